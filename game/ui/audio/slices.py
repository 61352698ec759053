"""Reads a long loop a little at a time.

SDL streams only one file, and stops all sound while it decodes another whole. So a second loop
is kept as a zip of short OGG slices, each named after the sample at which it ends.
"""

import io
import zlib
from bisect import bisect_right
from pathlib import Path
from zipfile import BadZipFile, ZipFile

import pygame

from game.ui.audio.device import BYTES_PER_SAMPLE

MARGIN = 1024
"""Samples of its neighbours at both ends of a slice, where lossy coding is least exact."""

_DAMAGE = (BadZipFile, EOFError, KeyError, NotImplementedError, ValueError, zlib.error)


class SlicedLoop:
    """A loop of music, stored and read in slices. A damaged file raises OSError or pygame.error."""

    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            self._archive = ZipFile(io.BytesIO(path.read_bytes()))
            self._ends = sorted(int(Path(name).stem) for name in self._archive.namelist())
            self.length = max(self._ends)
        except _DAMAGE as error:
            raise OSError(f"{path}: {error}") from error
        self._latest = 0, b""

    def read(self, position: int) -> tuple[pygame.mixer.Sound, int]:
        """The sound from a sample to the end of its slice, and how many samples that is."""
        position %= self.length
        end = self._ends[bisect_right(self._ends, position)]
        if self._latest[0] != end:
            self._latest = end, self._decode(end)
        count = end - position
        part = self._latest[1][-(count + MARGIN) * BYTES_PER_SAMPLE : -MARGIN * BYTES_PER_SAMPLE]
        return pygame.mixer.Sound(buffer=part), count

    def check(self) -> None:
        for end in self._ends:
            self._decode(end)

    def _decode(self, end: int) -> bytes:
        try:
            coded = self._archive.read(f"{end}.ogg")
        except _DAMAGE as error:
            raise OSError(f"{self._path}: {error}") from error
        return pygame.mixer.Sound(io.BytesIO(coded)).get_raw()
