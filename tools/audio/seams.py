"""`python -m tools.audio.seams` plays each tune round its loop point in the real mixer.

It prints how far the recording strays from the files played end to end, themes with their layers.
"""

import os
import sys
import time

import numpy as np

from game.resources import data_path
from game.ui.audio.device import BUFFER, BYTES_PER_SAMPLE
from game.ui.audio.mixer import Mixer
from game.ui.audio.music import TENSE_THEME_LEVEL, THEMES, TUNES
from tools.audio import disk, faults, measure, ogg, slices
from tools.audio.dsp import Signal, samples

_SETTLED = samples(10)
_PROBE = samples(1)
_TOLERANCE = 0.001


def main() -> None:
    # About ten times as fast as a real device.
    os.environ["SDL_DISKAUDIODELAY"] = "1"
    passed = [_check(tune) for tune in sorted(TUNES)]
    sys.exit(0 if all(passed) else 1)


def _check(tune: str) -> bool:
    folder = data_path("assets", "music")
    theme = ogg.read(folder / f"{tune}.ogg")
    whole = _record(tune, theme.shape[1] + 2 * _SETTLED)
    heard = whole[:, _SETTLED:]
    start, expected = _locate(heard, theme)
    note = ""
    if tune in THEMES:
        expected *= TENSE_THEME_LEVEL
        layer = slices.unpack((folder / f"{tune}-tense.zip").read_bytes())
        layer_start, expected_layer = _locate(heard - expected, layer)
        expected += expected_layer
        note = f", layer {start - layer_start} samples late"
    error, clicks = measure.peak(heard - expected), faults.clicks(whole)
    print(f"{tune:10} largest error {error:.4f}, {len(clicks)} clicks{note}")
    return error < _TOLERANCE and not clicks


def _record(tune: str, count: int) -> Signal:
    with disk.tape() as path:
        mixer = Mixer()
        if not mixer.available:
            sys.exit("This build of SDL cannot record to disk.")
        mixer.play_music(tune, music_intensity=1)
        while path.stat().st_size < count * BYTES_PER_SAMPLE:
            mixer.update(1 / 60)
            time.sleep(0.001)
        mixer.close()
        return disk.read(path)[:, :count]


def _locate(heard: Signal, loop: Signal) -> tuple[int, Signal]:
    """The sample of the loop at which the recording begins, and the loop repeated from there."""
    first = _SETTLED - 200 * BUFFER
    near = loop[0, first : _SETTLED + _PROBE + 4 * BUFFER]
    size = 1 << len(near).bit_length()
    spectrum = np.fft.rfft(near, size) * np.fft.rfft(heard[0, :_PROBE], size).conj()
    # Whitening makes the true match a spike, whatever else is playing.
    start = first + int(np.fft.irfft(spectrum / (np.abs(spectrum) + 1)).argmax())
    return start, loop.take(start + np.arange(heard.shape[1]), axis=1, mode="wrap")


if __name__ == "__main__":
    main()
