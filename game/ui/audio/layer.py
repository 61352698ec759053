"""Plays a sliced loop in step with the streamed music."""

import pygame

from game.ui.audio.device import BUFFER, LAYER_CHANNEL, RATE
from game.ui.audio.slices import SlicedLoop


class Layer:
    def __init__(self, loop: SlicedLoop, origin: int) -> None:
        """Starts the layer. `origin` is the sample of the loop at which the music was started."""
        self._loop = loop
        self._origin = origin
        self._channel = pygame.mixer.Channel(LAYER_CHANNEL)
        self._next = 0

    @property
    def playing(self) -> bool:
        # Not `get_busy`, which is false for a moment between two slices.
        return self._channel.get_sound() is not None

    def position(self) -> int:
        """The sample of the loop that the music has reached."""
        return (self._origin + _samples_played()) % self._loop.length

    def set_gain(self, gain: float) -> None:
        self._channel.set_volume(gain)

    def feed(self) -> None:
        """Keeps one slice waiting, which SDL joins to the last without a gap."""
        if not self.playing:
            self._join()
        elif self._channel.get_queue() is None:
            sound, count = self._loop.read(self._next)
            self._channel.queue(sound)
            self._next += count

    def stop(self) -> None:
        # Stopping a channel starts whatever waits on it.
        self._channel.stop()
        self._channel.stop()

    def _join(self) -> None:
        """Starts where the device's next buffer does, or waits for a surer frame."""
        buffers, since = divmod(_samples_played(), BUFFER)
        if since > BUFFER // 2:
            return
        start = self._origin + buffers * BUFFER
        sound, count = self._loop.read(start)
        if _samples_played() // BUFFER == buffers:
            self._channel.play(sound)
            self._next = start + count


def _samples_played() -> int:
    """How far the music has played.

    Whole buffers, plus the time since the last. pygame rounds it down to a millisecond.
    """
    return (pygame.mixer.music.get_pos() + 1) * RATE // 1000
