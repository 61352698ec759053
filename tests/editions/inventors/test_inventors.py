import pytest

from game.editions import EDITIONS
from game.editions.inventors import INVENTIONS, Inventors, inventions_left, is_woman
from game.editions.inventors.final_count import FinalCount
from game.editions.inventors.positions import TableKeys
from game.engine.core.events import Jumped, Paid
from game.engine.core.options import OptionError
from game.engine.positions.opening import open_game
from game.engine.positions.position import Holding, Position, PositionError, set_up
from game.storage.records.record_file import read_record, write_record
from game.table.table import Table
from tests.engine.games import play

USUAL = Inventors.with_options({})
SITES = tuple(space for space in INVENTIONS if space not in (12, 28))


def game_of(a, b=None, **position):
    return set_up(USUAL, Position((Holding("A", **a), Holding("B", **(b or {}))), **position))


def test_the_inventions_are_in_board_order():
    assert list(INVENTIONS) == list(USUAL.board.deeds)
    assert [INVENTIONS[n] for n in (1, 12, 28, 39)] == [
        "dog-leash",
        "wi-fi",
        "solar-heating",
        "cookies",
    ]


@pytest.mark.parametrize("name", ["preset", "rescue", "speed_die", "short_game", "itinerary"])
def test_an_option_of_another_edition_is_refused_by_name(name):
    with pytest.raises(OptionError, match=name):
        Inventors.with_options({name: True})


def test_each_seat_chooses_and_the_record_carries_it(tmp_path):
    start = open_game(USUAL, ["Mary", "John"], 1, [{}, {"woman": True}]).position
    record = read_record(write_record(Table(USUAL, start, [None, None]), tmp_path))
    game = set_up(record.edition, record.start)
    assert [is_woman(game, seat) for seat in (0, 1)] == [False, True]
    assert [player.cash for player in game.players] == [1500, 1900]


@pytest.mark.parametrize(
    ("edition", "choices"), [("classic", [{"woman": True}, {}]), ("inventors", [{"woman": True}])]
)
def test_choices_that_do_not_fit_are_refused(edition, choices):
    with pytest.raises(PositionError, match="choice"):
        open_game(EDITIONS[edition].with_options({}), "AB", 1, choices)


def test_a_ride_is_a_jump():
    assert play(game_of({}), "A roll 2 3; A ride")[-1] == Jumped(0, 5, 15, "ride-share")


def test_the_final_count_is_announced_before_its_payments():
    game = game_of({"owns": (1,)}, {"owns": tuple(INVENTIONS)[2:], "cash": 7})
    assert inventions_left(game) == 1
    events = play(game, "A roll 1 2; A buy")
    (count,) = (event for event in events if isinstance(event, FinalCount))
    assert count.cash == (1440, 7)
    assert count.payouts[:3] == ((0, 1, 60), (0, 3, 60), (1, 6, 100))
    payments = [
        Paid(-1, seat, amount, "final-count", space) for seat, space, amount in count.payouts
    ]
    assert events[events.index(count) + 1 : -1] == payments
    assert (inventions_left(game), events[-1].cause) == (0, "last-invention")


@pytest.mark.parametrize(
    ("holding", "unowned", "cause"),
    [
        ({"owns": (1,), "mortgaged": (1,)}, (), "mortgaged"),
        ({"owns": (1, 3), "buildings": {1: 2}}, (), "not 2"),
        ({"owns": (12,), "buildings": {12: 1}}, (), "takes no HQ"),
        ({"owns": (5,)}, (), "cannot be owned"),
        ({"owns": tuple(INVENTIONS)}, (), "every invention"),
        ({"owns": (1,)}, (1,), "has an owner"),
        ({}, (99,), "takes no HQ"),
        ({}, (1, 1), "twice"),
        ({}, SITES[:13], "13 HQs"),
    ],
)
def test_a_position_that_could_not_arise_is_refused(holding, unowned, cause):
    with pytest.raises(PositionError, match=cause):
        game_of(holding, own=TableKeys(unowned))
