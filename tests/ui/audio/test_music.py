import shutil
from types import SimpleNamespace

import numpy as np
import pygame
import pytest

from game.resources import data_path
from game.ui.audio import music as music_module
from game.ui.audio.device import BUFFER, RATE, open_device
from game.ui.audio.music import RELAX_SECONDS, TENSE_SECONDS, TENSE_THEME_LEVEL, Music
from tools.audio.slices import unpack

MUSIC = data_path("assets", "music")
LAYER = unpack((MUSIC / "tour-tense.zip").read_bytes())[0]


class Channel:
    """Plays until told otherwise, so no test races the audio thread."""

    def __init__(self):
        self.heard, self.busy, self.waiting, self.gain = [], False, None, None

    def play(self, sound):
        self.heard.append(pygame.sndarray.array(sound)[:, 0] / 32768)
        self.busy, self.waiting = True, None

    def stop(self):
        self.busy = False
        if self.waiting:
            self.play(self.waiting)

    def queue(self, sound):
        self.waiting = sound

    def get_queue(self):
        return self.waiting

    def get_sound(self):
        return self.heard[-1] if self.busy else None

    def set_volume(self, gain):
        self.gain = gain


@pytest.fixture
def device(monkeypatch):
    assert open_device()
    device = SimpleNamespace(channel=Channel(), buffers=0, starts=[])
    monkeypatch.setattr(pygame.mixer, "Channel", lambda _: device.channel)
    stream = pygame.mixer.music
    monkeypatch.setattr(stream, "get_pos", lambda: device.buffers * BUFFER * 1000 // RATE)
    monkeypatch.setattr(stream, "play", lambda loops, start: device.starts.append(start))
    yield device
    pygame.mixer.quit()


def play(music, tune, music_intensity=0.0, seconds=1.0):
    music.wanted_tune, music.wanted_intensity = tune, music_intensity
    for _ in range(round(seconds * 60)):
        music.update(1 / 60)
    return music


def is_layer_from(sample, sounds):
    heard = np.concatenate(sounds)
    return np.abs(heard - LAYER.take(sample + np.arange(len(heard)), mode="wrap")).max() < 0.001


def test_the_layer_swells_and_dies_away(device):
    music = play(Music(), "tour")
    assert not device.channel.busy
    play(music, "tour", 1, TENSE_SECONDS / 2)
    assert device.channel.gain == pytest.approx(0.5)
    play(music, "tour", 1, TENSE_SECONDS)
    assert device.channel.gain == 1
    assert pygame.mixer.music.get_volume() == TENSE_THEME_LEVEL
    play(music, "tour", 0, RELAX_SECONDS + 0.1)
    assert not device.channel.busy
    assert pygame.mixer.music.get_volume() == 1


@pytest.mark.parametrize("buffers", [0, 777, len(LAYER) // BUFFER, 100_000])
def test_the_layer_joins_where_the_theme_is_and_runs_on_through_the_loop(device, buffers):
    music = play(Music(), "tour")
    device.buffers = buffers
    for _ in range(3):
        play(music, "tour", 1, 0.1)
        device.channel.stop()
    assert len(device.channel.heard) == 4
    assert is_layer_from(buffers * BUFFER, device.channel.heard)


def test_after_a_stall_the_layer_swells_in_again_in_step(device):
    music = play(Music(), "tour", 1, 3)
    device.channel.busy, device.buffers = False, 2000
    music.update(10)
    assert device.channel.gain < 0.02
    assert is_layer_from(2000 * BUFFER, device.channel.heard[-1:])


def test_a_theme_and_its_layer_go_on_after_an_auction_but_not_after_the_podium(device):
    music = play(Music(), "tour", 1)
    device.buffers = 1000
    play(music, "auction", 1)
    assert not device.channel.busy
    assert pygame.mixer.music.get_volume() == 1
    device.buffers = 0
    play(music, "tour", 1)
    assert is_layer_from(11 * RATE, device.channel.heard[-1:])
    play(play(music, "podium"), "tour")
    assert device.starts == [0, 0, 11, 0, 0]


def test_the_layer_obeys_the_volume_and_ducks(device):
    music = play(Music(), "tour", 1, 3)
    music.volume = 0.5
    music.duck(2)
    play(music, "tour", 1)
    assert device.channel.gain == 0.125


@pytest.mark.parametrize(
    "damage", [lambda data: data[:5000], lambda data: data[:500] + bytes(500) + data[1000:]]
)
def test_a_damaged_layer_leaves_the_theme_alone(device, monkeypatch, tmp_path, damage):
    folder = shutil.copytree(MUSIC, tmp_path / "assets" / "music")
    (folder / "tour-tense.zip").write_bytes(damage((MUSIC / "tour-tense.zip").read_bytes()))
    monkeypatch.setattr(music_module, "data_path", tmp_path.joinpath)
    play(Music(), "tour", 1, 3)
    assert (device.channel.busy, pygame.mixer.music.get_volume()) == (False, 1)
    with pytest.raises(OSError, match="tour-tense"):
        music_module.SlicedLoop(folder / "tour-tense.zip").check()
