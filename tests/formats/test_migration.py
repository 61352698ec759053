"""Records and saves of format 1 that pass through a ruling or a range that has since changed.

The first release wrote those in `format-1/`; their "!" lines were added by hand, and held in that
release. `format-1-results.json` has its referee's report on each, and the number of moves played.
"""

import json
from pathlib import Path

import pytest

from game.commands import referee
from game.engine.core.moves import End, Roll, Sell
from game.engine.notation.report import report
from game.storage.records.move_check import open_replay
from game.storage.records.record_file import parse_record, read_record, write_record
from game.storage.saves.resume import read_save, resume
from game.table.clock import Clock
from game.table.replay import table_after
from tests.storage.sittings import data_of

SAMPLES = Path(__file__).parent / "format-1"
RESULTS = json.loads(SAMPLES.with_name("format-1-results.json").read_text("utf-8"))


def sample(name):
    return (SAMPLES / name).read_text("utf-8")


def result_of(table):
    return {"moves": len(table.history), "report": report(table.game)}


def played(path):
    replay = open_replay(path)
    return table_after(
        replay.edition, replay.start, replay.moves, [None] * len(replay.start.players)
    )


@pytest.fixture
def judge(tmp_path, capsys):
    def judge(text):
        (tmp_path / "game.toml").write_text(text, "utf-8")
        return referee.run(tmp_path / "game.toml"), *capsys.readouterr()

    return judge


def test_every_sample_has_a_result():
    names = {f"{name}.{kind}" for name in RESULTS for kind in ("toml", "json")}
    assert {path.name for path in SAMPLES.iterdir()} == names


@pytest.mark.parametrize("name", RESULTS)
def test_a_record_replays_whole_and_is_written_anew(name, judge, tmp_path):
    assert judge(sample(f"{name}.toml"))[0] == 0
    table = played(SAMPLES / f"{name}.toml")
    assert result_of(table) == RESULTS[name]
    assert result_of(played(write_record(table, tmp_path))) == RESULTS[name]


@pytest.mark.parametrize("name", RESULTS)
def test_a_save_opens_whole_and_is_written_anew(name):
    old = read_save(SAMPLES / f"{name}.json")
    new = resume(data_of(old.table), Path("new.json"))
    assert old.notices == new.notices == ()
    assert result_of(old.table) == result_of(new.table) == RESULTS[name]


@pytest.mark.parametrize("name", RESULTS)
def test_a_save_with_no_format_has_the_first(name):
    resumed = resume(sample(f"{name}.json").replace('"format": 1,', "").encode(), Path("old.json"))
    assert (resumed.notices, result_of(resumed.table)) == ((), RESULTS[name])


@pytest.mark.parametrize("head", ["", "format = 2"])
@pytest.mark.parametrize(
    "name",
    [
        *("card-bankruptcy-boxed", "card-bankruptcy-world", "hotel-in-the-record", "hotel-in-debt"),
        *("trade-while-unclaimed", "trade-before-buying-tour", "rescue-without-cash"),
    ],
)
def test_any_other_record_gets_the_new_rulings(name, head, judge):
    assert judge(sample(f"{name}.toml").replace("format = 1", head))[0] == 1


def test_a_move_that_was_always_legal_still_fails_its_mark(judge):
    text = sample("trade-while-unclaimed.toml")
    status, _, err = judge(text.replace("B claim\n", "B claim\n! A offer B give $70 take 3\n"))
    assert status == 1 and "line 8: ! A offer B give $70 take 3: the move is legal" in err


def test_an_illegal_move_is_named_as_it_was_written(judge):
    status, _, err = judge(sample("hotel-in-the-record.toml").replace("A sell", "B sell"))
    assert status == 1 and "B sell 19: refused (not-owner)" in err


def test_a_roll_that_cannot_be_read_is_forgiven_only_under_a_mark(judge):
    assert (
        judge(sample("dice-that-are-no-faces.toml").replace("! A roll 1,2", "A roll 1,2"))[0] == 2
    )


def test_play_goes_on_under_the_new_rulings_but_for_the_heir():
    document = json.loads(sample("hotel-world.json"))
    document["position"] = {**document["record"], "moves": ""}
    document["record"]["moves"] = ""
    table = resume(json.dumps(document).encode(), Path("old.json")).table
    table.play(Sell(0, 19))
    again = resume(data_of(table), Path("new.json")).table.game
    assert report(again)["players"]["A"]["buildings"] == {"16": 1, "18": 1}
    assert again.rules.card_heir is False


def test_the_largest_numbers_can_be_played_on_and_saved():
    resumed = read_save(SAMPLES / "largest-numbers.json")
    table = resumed.table
    for move in (End(0), Roll(1, (4, 6)), End(1), Roll(0, (4, 6)), End(0)):
        table.play(move)
    again = resume(data_of(table, Clock(resumed.clock.ticks + 600)), Path("new.json"))
    assert (again.notices, again.clock) == ((), resumed.clock)
    assert (again.summary.round, again.table.game.players[0].cash) == (10**15 + 1, 2 * 10**15)


def test_a_seed_past_the_range_gives_the_dice_that_it_gave():
    written = json.loads(sample("largest-numbers.json"))["table"]["dice"]
    assert played(SAMPLES / "largest-numbers.toml").game.dice.state == int(written, 16)
    assert read_record(SAMPLES / "largest-numbers.toml").start.seed == 2**64 - 7


def test_a_title_that_slipped_under_the_expectations_does_not_keep_it_shut():
    text = sample("hotel-in-debt.toml") + 'title = "Sunday"\n'
    assert len(parse_record(text, Path("old.toml")).lines) == RESULTS["hotel-in-debt"]["moves"]
