import re
from collections import Counter

import numpy as np
import pytest

from game.resources import data_path
from game.ui.audio.mixer import EFFECTS, JINGLES
from game.ui.audio.music import LAYER_PEAK, MUSIC_PEAK, TENSE_THEME_LEVEL, THEMES, TUNES
from tools.audio import faults, measure, ogg, slices
from tools.audio.__main__ import main
from tools.audio.dsp import RATE, clock, samples
from tools.audio.orchestra import PITCHED, sound_of
from tools.audio.parser import ScoreError, parse, read_folder
from tools.audio.render import render

ASSETS = data_path("assets")
SCORES = {score.name: score for score in read_folder(ASSETS / "scores")}
HEAD = "tune test\nvoice p piano low=C3\n"


def notes(text):
    (score,) = parse(HEAD + text)
    return [(note.start, note.length, note.pitch) for note in score.notes]


def effect_files(name):
    return [ASSETS / "sounds" / f"{name}-{n}.ogg" for n in range(len(SCORES[name].variants))]


def strongest_pitch(sound):
    size = 1 << 17
    hz = np.abs(np.fft.rfft(sound, size)).argmax() * RATE / size
    return 69 + 12 * np.log2(hz / 440)


def test_steps_share_a_bar_and_holds_cross_bar_lines():
    assert notes("p | C4 . F#4+Bb4 - | - . |") == [(0, 1, 60), (2, 4, 66), (2, 4, 70)]


def test_short_parts_repeat_and_follow_the_chords():
    assert notes("chords | C | G7 |\np | 1 3 |") == [(0, 2, 48), (2, 2, 52), (4, 2, 55), (6, 2, 59)]


def test_phrases_and_form():
    text = "phrase up | D4 |\nsection a\np $up\nsection b\np | E4 |\nform a b a"
    assert notes(text) == [(0, 4, 62), (4, 4, 64), (8, 4, 62)]


def test_swing_delays_only_the_offbeat():
    (score,) = parse(HEAD + "tempo 60\nswing 0.6\np | C4 |")
    assert [score.seconds(beat) for beat in (1, 1.5, 2)] == pytest.approx([1, 1.6, 2])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("p | H4 |", "3: 'H4' is not a note"),
        ("p | C4 . . . . . . |", "3: a bar cannot have 7 steps"),
        ("p | - C4 |", "3: '-' has nothing to hold"),
        ("p", "3: expected at least one bar"),
        ("p | c |", "3: 'c' needs a chords line"),
        ("p $lost", "3: no phrase is called 'lost'"),
        ("q | C4 |", "3: 'q' is neither a keyword nor a voice"),
        ("chords | Cwhat |\np | c |", "3: 'Cwhat' is not a chord"),
        ("chords | C | F | G |\np | c | c |", "4: 2 bars do not repeat evenly to fill 3"),
        ("voice k kazoo", "3: no instrument is called 'kazoo'"),
        ("voice k bass wet=1", "3: 'wet=1' is not an option"),
        ("tempo fast", "3: expected a number"),
        ("tempo 0", "3: expected a number from 20"),
        ("p | C4 |\nform coda", "4: no section is called 'coda'"),
        ("tense q | C4 |", "3: 'tense' needs a tune and one of its voices"),
        ("p | . |", "1: this piece has no notes"),
    ],
)
def test_mistakes_name_their_line(text, message):
    with pytest.raises(ScoreError, match=re.escape(f"my.score:{message}")):
        parse(HEAD + text, "my.score")


def test_a_file_needs_a_heading():
    with pytest.raises(ScoreError, match="expected 'tune NAME'"):
        parse("tempo 100")


@pytest.mark.parametrize("instrument", PITCHED)
def test_instruments_are_in_tune(instrument):
    assert strongest_pitch(sound_of(instrument, 69, 0.5, 0)) == pytest.approx(69, abs=0.1)


def test_the_command_repeats_itself_and_drops_old_variants(tmp_path):
    (tmp_path / "scores").mkdir()
    score = tmp_path / "scores" / "a.score"
    score.write_text("effect tap\nvoice k knock\nk | x |\nvariants 0 2")
    main([], tmp_path)
    first = (tmp_path / "sounds" / "tap-0.ogg").read_bytes()
    score.write_text("effect tap\nvoice k knock\nk | x |")
    sound_of.cache_clear()
    main(["tap"], tmp_path)
    assert [path.read_bytes() for path in (tmp_path / "sounds").iterdir()] == [first]
    with pytest.raises(SystemExit):
        main(["tip"], tmp_path)


def test_scores_files_and_mixer_agree():
    assert {name for name, score in SCORES.items() if score.is_tune} == TUNES
    assert {name for name, score in SCORES.items() if not score.is_tune} == EFFECTS
    expected = {path for name in EFFECTS for path in effect_files(name)}
    assert set((ASSETS / "sounds").iterdir()) == expected
    expected = {f"{name}.ogg" for name in TUNES} | {f"{name}-tense.zip" for name in THEMES}
    assert {path.name for path in (ASSETS / "music").iterdir()} == expected


def test_all_audio_fits_in_sixteen_and_a_half_megabytes():
    files = [*ASSETS.glob("music/*"), *ASSETS.glob("sounds/*")]
    assert sum(path.stat().st_size for path in files) < 16_500_000


def test_thirty_effects_or_more_have_variations():
    assert sum(len(SCORES[name].variants) > 1 for name in EFFECTS - JINGLES) >= 30


@pytest.mark.parametrize("name", sorted(EFFECTS))
def test_effects_are_level_and_neither_clip_nor_click(name):
    for path in effect_files(name):
        sound = ogg.read(path)
        assert measure.peak(sound) < 0.65
        assert measure.peak(sound[:, [0, -1]]) < 0.001
        assert measure.burst_loudness(sound) == pytest.approx(SCORES[name].loudness, abs=1.5)


@pytest.mark.parametrize("name", sorted(TUNES))
def test_tunes_keep_time_leave_room_and_loop_without_a_click(name):
    score, sound = SCORES[name], ogg.read(ASSETS / "music" / f"{name}.ogg")
    assert sound.shape[1] == samples(score.seconds(score.beats))
    assert 0.1 < measure.peak(sound) < MUSIC_PEAK
    assert measure.peak(sound[:, 0] - sound[:, -1]) < 0.01


def test_a_tune_rings_on_into_its_own_start():
    (score,) = parse("tune test\nvoice b bell\nb | . . . C5 |")
    assert measure.peak(render(score)[:, :100]) > 0.01


def test_hops_climb_the_major_scale():
    pitches = [strongest_pitch(ogg.read(path)[0]) for path in effect_files("hop")]
    assert pitches == pytest.approx([60, 62, 64, 65, 67, 69, 71, 72, 74, 76, 77, 79], abs=0.15)


@pytest.mark.parametrize("name", ["title", *sorted(THEMES)])
def test_themes_last_a_minute_with_melody_harmony_bass_and_percussion(name):
    score = SCORES[name]
    pitched = [note for note in score.notes if note.voice.instrument in PITCHED]
    struck_together = Counter((note.voice, note.start) for note in pitched)
    parts = {
        "melody": [note for note in pitched if note.pitch >= 60 and note.voice.gain > -5],
        "harmony": [note for note in pitched if struck_together[note.voice, note.start] >= 3],
        "bass": [note for note in pitched if note.voice.instrument == "bass"],
        "percussion": [note for note in score.notes if note.voice.instrument not in PITCHED],
    }
    assert score.seconds(score.beats) >= 60
    for part, played in parts.items():
        assert sum(note.length for note in played) > score.beats / 3, part


def test_a_tense_part_follows_the_chords_of_every_section():
    text = "tense p | 1 |\nsection a\nchords | C | F |\np | c |\nsection b\nchords | G |"
    (score,) = parse(HEAD + text)
    assert [(note.start, note.pitch) for note in score.tense_notes] == [(0, 48), (4, 53), (8, 55)]
    assert len(score.notes) == 6


@pytest.mark.parametrize("name", sorted(THEMES))
def test_tense_layers_fit_their_themes_and_join_without_a_click(name):
    theme = ogg.read(ASSETS / "music" / f"{name}.ogg")
    layer = slices.unpack((ASSETS / "music" / f"{name}-tense.zip").read_bytes())
    assert layer.shape[1] == theme.shape[1]
    assert measure.peak(layer) < LAYER_PEAK
    assert faults.clicks(np.roll(layer, RATE, axis=1)) == []
    together = (TENSE_THEME_LEVEL * theme + layer)[:, : samples(20)]
    assert measure.loudness(together) == pytest.approx(SCORES[name].loudness, abs=1.5)


def test_faults_are_found_where_they_are_and_drums_are_not_clicks():
    sound = np.stack([0.3 * np.cos(2 * np.pi * 100 * clock(8))] * 2)
    drum = ogg.read(effect_files("gavel")[0])
    sound[:, RATE : RATE + drum.shape[1]] += drum
    assert (faults.clicks(sound), faults.clipped_samples(sound)) == ([], 0)
    sound[:, 4 * RATE :] /= 2
    assert faults.clicks(sound) == pytest.approx([4], abs=0.002)
    lowest, *_, highest = faults.loudness_range(sound)
    assert highest - lowest > 5
    sound[0, :3] = -1
    assert faults.clipped_samples(sound) == 3
