import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.commands import referee
from game.editions import EDITIONS
from game.storage.records.positions import PLAYER_KEYS, codecs_of
from game.storage.records.record_file import KEYS

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "records.md").read_text("utf-8")

RECORD = '''edition = "classic"
moves = """
{moves}
"""
[players.A]
[players.B]
owns = [1, 3]
buildings = {{ 1 = 1, 3 = 1 }}
[expect]
{expect}
'''


@pytest.fixture
def judge(tmp_path, capsys):
    def judge(moves="", expect="", text=None):
        path = tmp_path / "game.toml"
        path.write_text(text or RECORD.format(moves=moves, expect=expect), "utf-8")
        status = referee.run(path)
        out, err = capsys.readouterr()
        lines = err.splitlines()
        assert len(lines) in ((1, 2) if status else (0,))
        assert all(line.startswith(f"{path}: ") for line in lines)
        return status, json.loads(out) if out else None, err

    return judge


def test_the_report(judge):
    status, report, _ = judge("A roll 1 2\nA end")
    player = {"jailed": False, "jail_tries": 0, "jail_cards": 0, "out": False, "passed_go": False}
    built = {"owns": [1, 3], "mortgaged": [], "buildings": {"1": 1, "3": 1}}
    assert status == 0
    assert report == {
        **{"edition": "classic", "turn": "B", "over": False, "winners": []},
        **{"round": 1, "pending": "roll", "pot": 0, "bank": {"houses": 30, "hotels": 12}},
        "players": {
            "A": {**player, "cash": 1480, "at": 3, "owns": [], "mortgaged": [], "buildings": {}},
            "B": {**player, "cash": 1520, "at": 0, **built},
        },
    }


def test_an_illegal_move_stops_the_game_and_gives_the_rule(judge):
    status, report, err = judge("A roll 1 2\nB mortgage 1\nA end")
    assert (status, report["turn"], report["players"]["A"]["at"]) == (1, "A", 3)
    assert "line 4: B mortgage 1: refused (set-has-buildings): a set's buildings must" in err


def test_a_move_out_of_time_tells_what_the_game_waits_for(judge):
    assert "the game waits for A (roll)" in judge("B end")[2]


def test_a_legal_move_marked_as_refused_fails_and_is_not_played(judge):
    status, report, err = judge("! A roll 1 2")
    assert (status, report["players"]["A"]["at"]) == (1, 0)
    assert "line 3" in err and "is legal" in err


@pytest.mark.parametrize(
    ("expect", "message"),
    [
        ("players.A.cash = 1", "expect.players.A.cash: expected 1, found 1500"),
        ("players.A.csah = 1500", "did you mean 'cash'"),
        ("players.A.woman = false", "unknown key in the report 'woman'"),
        ("players.C = {}", "unknown key in the report 'C'"),
        ("players.A.cash.x = 1", "found 1500"),
        ("players.A.cash = {}", "found 1500"),
        ("round = true", "expected true, found 1"),
        ("over = 0", "expected 0, found false"),
        ('players.A.cash = "1500"', "found 1500"),
        ("turn = 2020-01-01", 'found "A"'),
        ('turn = "B"', 'found "A"'),
        ("players.B.owns = [1]", "found [1, 3]"),
        ("players.B.owns = [true, 3]", "found [1, 3]"),
        ("players.B.buildings = {}", "expected {}"),
        ("players.B.buildings = { 1 = 1 }", "players.B.buildings"),
        ("players.B.buildings = { 1 = 1, 6 = 1 }", "players.B.buildings"),
        ("players.B.buildings = { 1 = 1, 3 = true }", "players.B.buildings"),
        ("round = 2\npot = 2\nover = true\nbank.houses = 2", "expect.bank.houses"),
    ],
)
def test_a_failed_expectation_still_prints_the_position(judge, expect, message):
    status, report, err = judge(expect=expect)
    assert (status, report["turn"]) == (1, "A")
    assert message in err


def test_expectations_in_other_letter_case(judge):
    assert judge(expect='Turn = "a"\nEDITION = "Classic"\nPlayers.b.Cash = 1500')[0] == 0


def test_names_that_differ_only_in_case_are_not_confused(judge):
    assert judge(text='edition = "classic"\nexpect.turn = "a"\n[players.A]\n[players.a]')[0] == 1


def test_an_unreadable_record_prints_no_position(judge):
    assert judge("A dance")[:2] == judge(text="[")[:2] == (2, None)


@pytest.mark.parametrize("line", ["A roll 1,2", "A roll 1 2 A end", "! A roll one two"])
def test_a_move_that_cannot_be_read_is_not_ruled_on(judge, line):
    status, report, err = judge(line)
    assert (status, report) == (2, None)
    assert "line 3: expected a die" in err and "like `A roll 3 4`" in err


@pytest.mark.parametrize("name", ["absent.toml", "."])
def test_a_file_that_cannot_be_opened(tmp_path, capsys, name):
    assert referee.run(tmp_path / name) == 2
    assert "cannot be read" in capsys.readouterr().err


def test_pygame_is_never_imported():
    code = "import sys, game.commands.referee, game.storage.settings; exit('pygame' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)


def test_the_example_in_the_manual(judge):
    assert judge(text=re.search(r"```toml\n(.*?)```", MANUAL, re.S)[1])[0] == 0


def test_the_manuals_name_every_key_and_option():
    own = [
        key for e in EDITIONS.values() for key in codecs_of(e.player_keys) | codecs_of(e.table_keys)
    ]
    assert [
        key for key in (*KEYS, *PLAYER_KEYS, *own) if not re.search(rf"`\[?{key}\b", MANUAL)
    ] == []
    for edition_id, edition in EDITIONS.items():
        page = (ROOT / "docs" / f"{edition_id}.md").read_text("utf-8")
        assert [name for name in edition.rules_type.options() if f"`{name}`" not in page] == []
