import re

import pytest

from game.editions import ALL_MOVES
from game.editions.classic.speed_die import SPEED_DIE
from game.editions.passport.swap_die import SWAP_DIE
from game.engine.core.moves import COMMON_MOVES, Choose, ChoosePlayer, Gavel, Goods, Offer, Roll
from game.engine.notation.move_text import PICTURES, Notation, NotationError

NOTATION = Notation(["A", "B"])
LINES = [
    *("gavel", "time", "A roll", "A roll 3 4", "A roll x 4", "A roll 1 2 tycoon", "A bid 120"),
    *(f"B {verb}" for verb in ("end", "buy", "decline", "drop", "contest", "bail", "pardon")),
    *(f"B {verb}" for verb in ("accept", "reject", "bankrupt", "claim")),
    *(f"A {verb} 6" for verb in ("build", "sell", "mortgage", "lift", "keep", "choose")),
    *("A choose B", "A fly 11", "A stay"),
    *("A offer B give 21 $50 jail-card take 26", "A offer B give 1 3", "B rescue take 21 23"),
    *("B offer A take jail-card jail-card", "count", "A clear 19", "B rescue take 21 jail-card"),
]


@pytest.mark.parametrize("line", LINES)
def test_round_trip(line):
    assert NOTATION.write(NOTATION.read(line)) == line


def test_every_move_has_a_round_trip():
    assert {type(NOTATION.read(line)) for line in LINES} == set(COMMON_MOVES)


@pytest.mark.parametrize(
    "name", ["Ann Lee", 'a"b', "O'Neil", "'", "#1", "＃", "!", "a\\", "gavel", "take", "Юля", "7"]
)
def test_any_name_survives(name):
    notation = Notation([name, "B"])
    for move in (Roll(0), Offer(1, 0, Goods((1,)))):
        assert notation.read(notation.write(move)) == move


@pytest.mark.parametrize(
    "line",
    [
        "a ROLL 3 4 Bus",
        "\tA\troll  3 4 bus# why",
        "Ａ　ｒｏｌｌ　３　４ bus ＃ x",
        "'A' roll 3 4 bus",
    ],
)
def test_other_spellings(line):
    assert NOTATION.read(line) == Roll(0, (3, 4, "bus"))
    assert NOTATION.read("GAVEL") == Gavel()


def test_a_player_named_by_a_number_is_told_from_a_space():
    notation = Notation(["A", "14"])
    assert notation.write(ChoosePlayer(0, 1)) == 'A choose "14"'
    assert notation.read('A choose "14"') == ChoosePlayer(0, 1)
    assert notation.read("14 choose 14") == Choose(1, 14)


def test_names_that_differ_only_in_case_are_kept_apart():
    notation = Notation(["al", "AL"])
    assert [notation.read(f"{name} end").player for name in ("al", "AL")] == [0, 1]
    with pytest.raises(NotationError, match="unknown player"):
        notation.read("Al end")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("A bild 6", "did you mean 'build'"),
        ("gavle", "did you mean 'gavel'"),
        ("C end", "unknown player 'C'"),
        ("a", "the move is missing"),
        ("A bid", "a sum is missing"),
        ("A bid 1.5", "expected a sum"),
        ("A end now", "unexpected 'now'"),
        ("A offer B give house", "found 'house'"),
        ('"A end', "a quote is not closed"),
    ],
)
def test_errors(line, message):
    with pytest.raises(NotationError, match=message):
        NOTATION.read(line)


@pytest.mark.parametrize(
    ("line", "form"),
    [
        *((f"B roll {dice}", "B roll 3 4") for dice in ("1,2", "1, 2", "1+2", "1-2", "(1 2)")),
        *((line, "B roll 3 4") for line in ("B roll 1 2 B end", "B rolls 1 2", "B roll 1 2;")),
        *((line, "A roll 3 4") for line in ("roll 1 2", "A: roll 1 2", "C roll")),
        *((line, "gavel") for line in ("A gavel", "gavel A end", "gavel gavel", "gavle")),
        ("A end; B roll", "A end"),
        ("A bid $120", "A bid 120"),
        ("A build 6,8", "A build 6"),
        ("A offer B take 3 give 1", "A offer B give 21 $50 jail-card take 26"),
        ("B rescue take $50", "B rescue take 21 jail-card"),
    ],
)
def test_an_error_shows_the_form_of_the_move(line, form):
    with pytest.raises(NotationError, match=re.escape(f"like `{form}`")):
        NOTATION.read(line)


@pytest.mark.parametrize("kind", ALL_MOVES)
def test_every_verb_has_a_form_that_can_be_read_and_takes_a_line_of_its_own(kind):
    notation = Notation(["Ann Lee", "{B}"], ALL_MOVES)
    with pytest.raises(NotationError) as raised:
        notation.read(f'"Ann Lee" {kind.verb} ?')
    forms = re.findall("`(.*?)`", str(raised.value))
    assert kind in {type(notation.read(form)) for form in forms}
    for line in (f"{form} {second}" for form in forms for second in (form, "gavel")):
        with pytest.raises(NotationError, match="write one move a line"):
            notation.read(line)


def test_every_picture_on_a_die_can_be_read():
    assert {face for face in (*SPEED_DIE, *SWAP_DIE) if isinstance(face, str)} == set(PICTURES)
