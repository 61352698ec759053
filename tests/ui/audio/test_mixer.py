import shutil
import threading
from types import SimpleNamespace

import numpy as np
import pygame
import pytest

from game.resources import data_path
from game.ui.audio import clips, music
from game.ui.audio import mixer as mixer_module
from game.ui.audio.mixer import EFFECTS, Mixer
from game.ui.audio.music import DUCKED_LEVEL, FADE_SECONDS, MUSIC_PEAK, THEMES, TUNES

SOUNDS = data_path("assets", "sounds")


@pytest.fixture
def mixer(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    mixer = Mixer()
    yield mixer
    mixer.close()


@pytest.fixture
def channels(monkeypatch):
    """Stand-ins that play until told otherwise, so no test races the audio thread."""
    started = []
    monkeypatch.setattr(mixer_module, "time", SimpleNamespace(monotonic=lambda: 0.0))

    class Channel:
        def __init__(self, number):
            self.busy = True
            self.gains = None

        def set_volume(self, left, right):
            self.gains = (left, right)

        def play(self, sound):
            assert self.gains is not None, "the first buffer would be mixed at full volume"
            self.sound = sound
            started.append(self)

        def stop(self):
            self.busy = False

        def get_busy(self):
            return self.busy

    monkeypatch.setattr(pygame.mixer, "Channel", Channel)
    return started


@pytest.fixture
def tunes(monkeypatch):
    loaded = []
    load = pygame.mixer.music.load
    monkeypatch.setattr(pygame.mixer.music, "load", lambda p: (loaded.append(p.stem), load(p)))
    return loaded


def music_level():
    return pytest.approx(pygame.mixer.music.get_volume(), abs=0.03)


def run(mixer, seconds):
    for _ in range(round(seconds / 0.005)):
        mixer.update(0.005)


def settle_on(mixer, tune):
    mixer.play_music(tune)
    run(mixer, FADE_SECONDS + 0.02)


def were_played(channels, *names):
    files = [pygame.mixer.Sound(SOUNDS / f"{name}.ogg").get_raw() for name in names]
    return [channel.sound.get_raw() for channel in channels] == files


def test_opens_in_stereo_even_if_pygame_chose_otherwise(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.init(22050, 8, 1)
    mixer = Mixer()
    assert pygame.mixer.get_init() == (44100, -16, 2)
    mixer.close()


def test_without_a_device_everything_is_silent(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    mixer = Mixer()
    assert not mixer.available
    mixer.set_volumes(0.5, 0.5)
    mixer.play("win")
    mixer.play_music("title")
    run(mixer, 1)
    assert mixer.load_all() == 0
    with pytest.raises(KeyError):
        mixer.play("kazoo")
    mixer.close()


def test_unknown_names_are_refused(mixer):
    with pytest.raises(KeyError):
        mixer.play("kazoo")
    with pytest.raises(KeyError):
        mixer.play_music("polka")


def test_the_buses_are_separate_and_reach_what_is_playing(mixer, channels):
    settle_on(mixer, "title")
    mixer.play("coin")
    mixer.set_volumes(music=0.25, effects=0.75)
    mixer.update(0)
    assert music_level() == 0.25
    assert channels[0].gains == (0.75, 0.75)
    mixer.set_volumes(music=7, effects=-1)
    mixer.update(0)
    assert music_level() == 1
    assert channels[0].gains == (0, 0)


@pytest.mark.parametrize(("pan", "gains"), [(-1, (1, 0)), (0.5, (0.5, 1)), (9, (0, 1))])
def test_pan(mixer, channels, pan, gains):
    mixer.play("coin", pan)
    assert channels[0].gains == gains


def test_variants_cycle_and_numbers_are_clamped(mixer, channels):
    asked = [("coin", None)] * 4 + [("hop", -3), ("hop", 2), ("hop", 40)]
    for effect, variant in asked:
        mixer.play(effect, variant=variant)
        mixer.update(0)
    assert were_played(channels, "coin-0", "coin-1", "coin-2", "coin-0", "hop-0", "hop-2", "hop-11")


def test_an_effect_sounds_once_between_updates(mixer, channels):
    for step in range(5):
        mixer.play("hop", variant=step)
    mixer.play("land")
    assert were_played(channels, "hop-0", "land-0")


def test_everything_at_once_leaves_room_for_the_music(mixer, channels):
    def sum_of_peaks():
        return sum(
            np.abs(pygame.sndarray.array(channel.sound) / 32768).max() * max(channel.gains)
            for channel in channels
            if channel.busy
        )

    settle_on(mixer, "title")
    for effect in sorted(EFFECTS):
        mixer.play(effect)
        assert sum_of_peaks() + MUSIC_PEAK / 3 < 1
    assert len(channels) == len(EFFECTS)
    run(mixer, 2)
    assert sum_of_peaks() + MUSIC_PEAK * pygame.mixer.music.get_volume() < 1


def test_a_sound_gives_way_to_the_next_by_steps_too_small_to_click(mixer, channels):
    settle_on(mixer, "title")
    mixer.play("gavel")
    mixer.play("jail")
    assert channels[0].gains == (1, 1)
    assert 0.4 < channels[1].gains[0] < 0.7
    mixer.update(1)
    assert 0.97 < channels[0].gains[0] < 1


def test_a_slow_frame_does_not_cut_the_music(mixer):
    settle_on(mixer, "title")
    mixer.play_music("classic")
    mixer.update(1)
    assert music_level() == 0.95


def test_preloaded_effects_are_not_decoded_again(mixer, channels, monkeypatch):
    monkeypatch.setattr(mixer_module.Thread, "start", mixer_module.Thread.run)
    monkeypatch.setattr(mixer_module.Thread, "join", lambda _: None)
    mixer.preload()
    monkeypatch.delattr(pygame.mixer, "Sound")
    for effect in EFFECTS:
        mixer.play(effect)
    assert len(channels) == len(EFFECTS)


def test_closing_waits_for_the_preload(mixer):
    mixer.preload()
    mixer.close()
    assert "effects" not in [thread.name for thread in threading.enumerate()]


def test_a_sound_ringing_out_does_not_hush_the_next(mixer, channels):
    settle_on(mixer, "title")
    mixer.play("dice")
    mixer_module.time.monotonic = lambda: 0.85
    mixer.play("land")
    assert channels[1].gains == (1, 1)


def test_a_jingle_ducks_the_music_until_it_ends(mixer):
    settle_on(mixer, "classic")
    mixer.play("coin")
    run(mixer, 0.2)
    assert music_level() == 1
    mixer.play("win")
    run(mixer, 2)
    assert music_level() == DUCKED_LEVEL
    run(mixer, 3)
    assert music_level() == 1


def test_a_muted_jingle_leaves_the_music_alone(mixer):
    settle_on(mixer, "classic")
    mixer.set_volumes(music=1, effects=0)
    mixer.play("win")
    run(mixer, 0.5)
    assert music_level() == 1


def test_one_tune_fades_out_before_the_next_fades_in(mixer, tunes):
    settle_on(mixer, "title")
    mixer.play_music("auction")
    run(mixer, FADE_SECONDS / 2)
    assert (tunes, music_level()) == (["title"], 0.5)
    run(mixer, FADE_SECONDS / 2 + 0.01)
    assert (tunes, music_level()) == (["title", "auction"], 0)
    run(mixer, FADE_SECONDS / 4)
    assert music_level() == 0.25


def test_the_same_tune_is_never_restarted(mixer, tunes):
    settle_on(mixer, "title")
    settle_on(mixer, "title")
    mixer.play_music("auction")
    run(mixer, FADE_SECONDS / 2)
    settle_on(mixer, "title")
    assert (tunes, music_level()) == (["title"], 1)


def test_no_tune_fades_to_a_stop(mixer):
    settle_on(mixer, "title")
    assert pygame.mixer.music.get_busy()
    settle_on(mixer, None)
    assert not pygame.mixer.music.get_busy()


def test_load_all_opens_every_file(mixer):
    assert mixer.load_all() == len(list(SOUNDS.glob("*.ogg"))) + len(TUNES) + len(THEMES)


def test_damaged_files_are_silent_in_play_but_fail_load_all(mixer, monkeypatch, tmp_path):
    shutil.copytree(SOUNDS, tmp_path / "assets" / "sounds")
    (tmp_path / "assets" / "sounds" / "coin-0.ogg").write_text("not sound")
    monkeypatch.setattr(clips, "data_path", tmp_path.joinpath)
    monkeypatch.setattr(music, "data_path", tmp_path.joinpath)
    mixer.play("coin")
    settle_on(mixer, "title")
    with pytest.raises(pygame.error):
        mixer.load_all()


def test_a_closed_mixer_is_silent(mixer):
    mixer.close()
    mixer.play("coin")
    settle_on(mixer, "title")
    assert not mixer.available
