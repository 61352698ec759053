import re
import tomllib
from dataclasses import fields, replace

import pytest

from game.editions.classic import Classic
from game.engine.core.moves import Roll
from game.engine.positions.position import Holding, Position, Unclaimed
from game.storage.io.files import StorageError
from game.storage.records.positions import PLAYER_KEYS, POSITION_KEYS
from game.storage.records.record_file import read_record, write_record
from game.table.table import Table

HEAD = 'edition = "classic"\n'
PLAYERS = "[players.A]\n[players.B]\n"
MISPLACED = "is a top-level key; move it above the first [table]"


@pytest.fixture
def read(tmp_path):
    def read(text):
        path = tmp_path / "game.toml"
        path.write_text(text, "utf-8")
        return read_record(path)

    return read


def table_at(position, **rules):
    return Table(Classic.with_options(rules), position, [None] * len(position.players))


def test_every_field_of_a_position_has_a_key():
    assert {field.name for field in fields(Holding)} == {"name", "own", *PLAYER_KEYS}
    assert {field.name for field in fields(Position)} == {"players", "own", *POSITION_KEYS}


def test_a_position_with_every_key_survives(tmp_path):
    players = (
        Holding("Z", 0, 3, (1, 3, 5), (5,), {1: 5, 3: 4}, passed_go=True),
        Holding("Y", jailed=True, jail_tries=2, jail_cards=1, jail_cards_from=("chest",)),
        Holding("X", out=True),
    )
    start = Position(
        players, 2**64 - 7, 0, 2, 9, 50, True, (Unclaimed(1, 0, 25, 5),), {"chest": ("go",)}
    )
    rules = {
        "preset": "boxed",
        "rescue": True,
        "claim_rent": True,
        "minutes": 5,
        "parking_pot": True,
    }
    table = table_at(start, **rules)
    record = read_record(write_record(table, tmp_path))
    assert replace(record.start, decks=start.decks) == start
    assert record.start.decks == {d: tuple(c.id for c in cs) for d, cs in table.game.decks.items()}
    assert record.edition.rules.changes() == rules


@pytest.mark.parametrize(
    "name",
    ['"""', "'''", "#", "! A", "a.b", "{0}", "../x", "ユキ", "\\n", " A ", "\t1", "a\u2028b"],
)
def test_any_name_survives_and_stays_out_of_the_file_name(tmp_path, name):
    table = table_at(Position((Holding(name), Holding("B")), turn=0))
    table.play(Roll(0))
    path = write_record(table, tmp_path)
    record = read_record(path)
    assert re.fullmatch(r"\d{4}-\d\d-\d\d-\d{6}-classic\.toml", path.name)
    assert record.start.players[0].name == record.expect["turn"] == name
    assert [line.move for line in record.lines] == table.history


def test_dice_are_spelled_out_and_each_record_has_its_own_file(tmp_path):
    table = table_at(Position((Holding("A"), Holding("B"))))
    table.play(Roll(0))
    first, second = (write_record(table, tmp_path / "records") for _ in range(2))
    written = tomllib.loads(first.read_text("utf-8"))
    assert first != second
    assert re.fullmatch(r"A roll \d \d\n", written["moves"])
    assert (written["format"], written["expect"]["over"]) == (2, False)


def test_a_player_may_be_named_like_a_key(read):
    record = read(HEAD + "[players.moves]\n[players.seed]\n[expect.players.moves]\nat = 0")
    assert [holding.name for holding in record.start.players] == ["moves", "seed"]


def test_a_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "records").touch()
    with pytest.raises(StorageError, match="cannot be written"):
        write_record(table_at(Position((Holding("A"), Holding("B")))), tmp_path / "records")


def test_other_letter_case_and_width_read_the_same(read):
    plain = read(
        HEAD
        + 'turn = "B"\nmoves = "! B roll 1 2"\nrules.preset = "boxed"\ndecks.chance = ["to-5"]\n'
        f"{PLAYERS}owns = [1, 3]\nbuildings = {{ 1 = 1 }}"
    )
    typed = read(
        'EDITION\t=\t"Classic"\nTurn = "b"\nMoves = "！b\tROLL １ ２"\nRules.Preset = "BOXED"\n'
        'Decks.Chance = ["To-５"]\n[Players.A]\n[Players.B]\nOwns = [1, 3]\nBuildings."１" = 1'
    )
    assert (typed.start, typed.edition.rules) == (plain.start, plain.edition.rules)
    assert replace(typed.lines[0], text="") == replace(plain.lines[0], text="")


@pytest.mark.parametrize(
    ("moves", "numbers"),
    [
        ('moves = """\nA end\n\n# note\n! B end\n"""', [3, 6]),
        ("moves = '''A end # \\n \\\nB end'''", [2, 3]),
        ('moves = "A end\\nB end\\u000AA end"', [2, 2, 2]),
        ('moves = """\nA \\\n\n  end\nB end # \\\\n\nA end"""', [3, 6, 7]),
        ('title = """\nmoves = "x"\n"""\n# moves = "y"\n"Moves" = """\nA end"""', [7]),
    ],
)
def test_moves_know_their_line_in_the_file(read, moves, numbers):
    assert [line.number for line in read(f"{HEAD}{moves}\n{PLAYERS}").lines] == numbers


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the file is empty"),
        (PLAYERS, "'edition' is missing"),
        (HEAD, "'players' is missing"),
        (HEAD + "seed = \n", "line 2, column 8: not valid TOML"),
        (HEAD + "title = “Rent”\n", "LEFT DOUBLE QUOTATION MARK"),
        pytest.param("a = " + "[" * 5000, "line 1: nested more than 32 deep", id="nested"),
        ("format = 3\nnovelty = 1", "format: 3 needs a newer Grand Tour"),
        ('edition = "clasic"\n' + PLAYERS, "edition: unknown edition 'clasic' (did you mean"),
        (HEAD + 'move = ""\n' + PLAYERS, "unknown key 'move' (did you mean 'moves'?)"),
        (HEAD + "moves = 1\n" + PLAYERS, "moves: expected text"),
        (HEAD + 'moves = """\n\nA rol\n"""\n' + PLAYERS, "line 4: unknown move 'rol'"),
        (HEAD + 'moves = "!"\n' + PLAYERS, "line 2: a player's name is missing"),
        (HEAD + 'turn = "C"\n' + PLAYERS, "turn: unknown player 'C'"),
        (HEAD + "rules.equal_pay = true\n" + PLAYERS, "rules: unknown option for this edition"),
        (HEAD + 'unclaimed = [{ owner = "A" }]\n' + PLAYERS, "'visitor' is missing"),
        (HEAD + 'players = ["A", "B"]', "players: expected a table"),
        (HEAD + "expect = 1\n" + PLAYERS, "expect: expected a table"),
        (HEAD + PLAYERS + "csah = 1", "players.B: unknown key 'csah' (did you mean 'cash'?)"),
        (HEAD + PLAYERS + "cash = 1\nCash = 2", "players.B.Cash: is given twice"),
        (HEAD + PLAYERS + "cash = true", "players.B.cash: expected a whole number, found true"),
        (HEAD + PLAYERS + 'cash = "30"', "without quotes"),
        (HEAD + PLAYERS + "cash = 2020-01-01", "expected a whole number"),
        (HEAD + PLAYERS + "jailed = 1", "players.B.jailed: expected true or false"),
        (HEAD + PLAYERS + "owns = 1", "players.B.owns: expected a list"),
        (HEAD + PLAYERS + "owns = [4]", "players.B.owns: space 4 cannot be owned"),
        (HEAD + PLAYERS + "buildings = { x = 1 }", "buildings.x: the key must be a space number"),
        (HEAD + PLAYERS + "buildings = { 1 = 1, 01 = 2 }", "is given twice"),
        (HEAD + PLAYERS + 'moves = "A end"', f"players.B.moves: 'moves' {MISPLACED}"),
        (HEAD + PLAYERS + "rules.auctions = false", f"players.B.rules: 'rules' {MISPLACED}"),
        (HEAD + PLAYERS + "[players.B.buildings]\nSeed = 1", f"Seed: 'seed' {MISPLACED}"),
        (PLAYERS + HEAD, f"players.B.edition: 'edition' {MISPLACED}"),
        (HEAD + '[players]\nA = {}\nB = {}\nturn = "B"', f"players.turn: 'turn' {MISPLACED}"),
        *(
            (f'{HEAD}{PLAYERS}{table}\nmoves = "A end"', f"moves: 'moves' {MISPLACED}")
            for table in ("[rules]", "[decks]", "[expect]", "[expect.players.A]", "[[unclaimed]]")
        ),
    ],
)
def test_errors_name_the_file_the_place_and_the_cause(read, text, message):
    with pytest.raises(StorageError, match=rf"^.*game\.toml: .*{re.escape(message)}.*$"):
        read(text)
