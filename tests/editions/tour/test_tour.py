import pytest

from game.editions.tour import Tour, travels
from game.editions.tour.destinations import DESTINATIONS, goals, open_goals
from game.editions.tour.journal import SLOTS
from game.editions.tour.moves import Goal, Ticket
from game.editions.tour.positions import PlayerKeys
from game.engine.core.events import DebtForgiven, Jumped
from game.engine.core.moves import Fly, Roll
from game.engine.core.options import OptionError
from game.engine.core.parties import NOBODY
from game.engine.positions.position import Holding, Position, set_up
from game.storage.io.files import StorageError
from game.storage.records.record_file import read_record
from tests.engine.games import play

TOUR = Tour.with_options({})


def game_of(theirs=(), **mine):
    return set_up(TOUR, Position((Holding("A", **mine), Holding("B", owns=theirs))))


def test_the_figures():
    assert len(TOUR.board) == 40
    assert [len(deck) for deck in TOUR.decks.values()] == [10, 10]
    assert sum(place.price for place in DESTINATIONS.values()) == 4590
    assert all(place.fee == -(-place.price // 20) * 10 for place in DESTINATIONS.values())
    assert sorted(place.goal for place in DESTINATIONS.values()) == list(DESTINATIONS)
    assert list(SLOTS.values()) == [4, 2, 8, 6, 3, 4, 8, 6, 4, 4]


@pytest.mark.parametrize(
    ("space", "fare", "reach"),
    [
        (5, 100, [6, 8, 9, 11]),
        (15, 100, [16, 18, 19, 21, 23, 24]),
        (25, 100, [26, 27]),
        (35, 100, [37, 39, 1, 3]),
        (12, 200, list(DESTINATIONS)),
        (28, 200, list(DESTINATIONS)),
    ],
)
def test_the_flights_on_offer(space, fare, reach):
    game = game_of(at=space - 3)
    play(game, "A roll 1 2")
    flights = {move.space: game.quote(move) for move in game.moves(0) if isinstance(move, Fly)}
    assert list(flights.items()) == [(target, fare) for target in reach]


def test_goals_and_the_moves_on_offer():
    game = game_of(owns=(1, 6, 8), own=PlayerKeys((23,), ticket=True))
    assert (goals(game, 0), open_goals(game, 0)) == ([1, 19, 23], [1, 19])
    assert [travels(game).stamper(space) for space in (23, 1)] == [0, NOBODY]
    assert list(game.moves(0)) == [Roll(0), Goal(0, 1), *(Ticket(0, s) for s in DESTINATIONS)]


def test_what_the_screen_is_told():
    game = game_of(theirs=(1, 6), cash=10, owns=(8,), own=PlayerKeys(ticket=True))
    events = play(game, "A ticket 1")
    assert [event.kind for event in events] == [
        *("ticket-used", "jumped", "goal-stamped", "rent-waived")
    ]
    assert events[1] == Jumped(0, 0, 1, "ticket")
    assert play(game, "A roll 2 3; B claim")[-1] == DebtForgiven(0, 1, 40)


@pytest.mark.parametrize("option", ["itinerary", "parking_pot", "speed_die", "rescue"])
def test_options_of_other_editions_are_refused_by_name(option):
    with pytest.raises(OptionError, match=option):
        Tour.with_options({option: True})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("A.stamps = [2]", "not a destination"),
        ("A.stamps = [1]\nplayers.B.stamps = [1]", "stamped twice"),
        ("A.stamps = [1, 3, 6, 8]", "would have won"),
        ("A.ticket = true\nplayers.B.ticket = true", "only one golden ticket"),
        ("A.ticket = true\nticket_used = true", "still holds"),
        ('A.journal = ["blogg"]', "did you mean 'blog'"),
        ('A.journal = ["blog", "blog"]', "stamped twice"),
        ('A.journal = ["host"]\njournal_taken.host = 3', "has 3 slots"),
        ("A.at = 1\njournal_taken.host = -1", "cannot be negative"),
        ("A.at = 1\njournal_taken.hots = 1", "did you mean 'host'"),
        ("A.owns = [1, 3]\nplayers.A.buildings = { 1 = 1 }", "does not apply"),
        ("A.out = true\nplayers.C.at = 0", "does not apply"),
        ("A.jail_cards = 2", "more than exist"),
    ],
)
def test_records_that_are_refused(tmp_path, text, message):
    path = tmp_path / "game.toml"
    path.write_text(f'edition = "tour"\nplayers.{text}\nplayers.B.at = 0')
    with pytest.raises(StorageError, match=message):
        read_record(path)
