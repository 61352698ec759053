"""The effects' files, decoded once and kept."""

import sys
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate, count, takewhile
from pathlib import Path

import pygame

from game.resources import data_path
from game.ui.audio.device import RATE

PEAK_SECONDS = 0.1

_HIGH_BYTE = int(sys.byteorder == "little")
_LEVELS = 128
_LEVEL_OF_HIGH_BYTE = bytes(byte + 1 if byte < _LEVELS else 256 - byte for byte in range(256))


@dataclass(frozen=True)
class Clip:
    sound: pygame.mixer.Sound
    peaks_to_come: list[float]
    """For each stretch of `PEAK_SECONDS`, the highest level from there to the end."""


class Clips:
    def __init__(self) -> None:
        self._files: dict[str, list[Path]] = {}
        self._clips: dict[Path, Clip] = {}

    def variants(self, effect: str) -> list[Path]:
        if effect not in self._files:
            folder = data_path("assets", "sounds")
            later = (folder / f"{effect}-{n}.ogg" for n in count(1))
            self._files[effect] = [folder / f"{effect}-0.ogg", *takewhile(Path.exists, later)]
        return self._files[effect]

    def get(self, path: Path) -> Clip:
        if path not in self._clips:
            sound = pygame.mixer.Sound(path)
            self._clips[path] = Clip(sound, _peaks_to_come(sound))
        return self._clips[path]

    def preload(self, effects: frozenset[str]) -> None:
        for effect in effects:
            for path in self.variants(effect):
                with suppress(OSError, pygame.error):
                    self.get(path)


def _peaks_to_come(sound: pygame.mixer.Sound) -> list[float]:
    # Searching the high bytes is many times faster than `max` over samples, and errs upwards.
    levels = sound.get_raw()[_HIGH_BYTE::2].translate(_LEVEL_OF_HIGH_BYTE)
    size = 2 * round(RATE * PEAK_SECONDS)
    parts = [levels[start : start + size] for start in range(0, len(levels), size)]
    peaks = [next(n for n in range(_LEVELS, 0, -1) if n in part) / _LEVELS for part in parts]
    return list(accumulate(reversed(peaks), max, initial=0.0))[::-1]
