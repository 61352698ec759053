from collections import Counter

import pytest

from game.editions.passport import Passport, passports
from game.editions.passport.cities import ALL_CITIES, CITIES, CITY_SPACES, PUBLISHED
from game.editions.passport.moves import Play
from game.editions.passport.positions import PlayerKeys
from game.engine.core.options import OptionError
from game.engine.positions.opening import open_game
from game.engine.positions.position import Holding, Position, set_up
from game.storage.io.files import StorageError
from game.storage.records.record_file import read_record, record_text
from game.table.table import Table
from tests.engine.games import play

USUAL = Passport.with_options({})
SURPRISE = Passport.with_options({"itinerary": "surprise"})


def game_of(mine, theirs):
    return set_up(USUAL, Position((Holding("A", own=mine), Holding("B", own=theirs))))


def test_the_figures():
    assert len(USUAL.board) == 36
    assert len(set(ALL_CITIES)) == 50
    assert sum(city.price for city in CITIES.values()) == 4600
    assert sum(city.size for city in CITIES.values()) == 77
    assert all(city.fee == 40 * (city.size - 1) for city in CITIES.values())
    state = passports(game_of(None, None))
    assert [state.city(space) for space in (1, 12, 25, 35)] == [
        *("madrid", "new-york", "mexico-city", "lima")
    ]


def test_the_decks():
    counts = {deck: Counter(card.id for card in cards) for deck, cards in USUAL.decks.items()}
    assert counts == {
        "chance": dict.fromkeys(("go", "jail", "lost-luggage", "tailwind", "get-100", "pay-100"), 1)
        | dict.fromkeys(("any-city", "next-unowned", "upgrade", "duel"), 2),
        "here-and-now": {"swap": 3, "buyout": 2, "expired": 2, "jet": 2, "guest": 2, "veto": 3},
    }


def test_a_new_game_deals_two_cards_each():
    game = set_up(USUAL, open_game(USUAL, "ABCD", 5).position)
    assert [len(hand) for hand in passports(game).hands] == [2] * 4
    assert len(game.decks["here-and-now"]) == 6
    assert passports(game).itinerary == PUBLISHED


def test_surprise_itineraries_draw_on_all_the_cities():
    games = (set_up(SURPRISE, open_game(SURPRISE, "AB", seed).position) for seed in range(20))
    assert {passports(game).city(space) for game in games for space in CITY_SPACES} == {*ALL_CITIES}


@pytest.mark.parametrize("dealt", [True, False])
def test_a_record_holds_the_itinerary_and_hands_whatever_its_seed(tmp_path, dealt):
    bare = Position((Holding("A"), Holding("B")), seed=5)
    table = Table(SURPRISE, open_game(SURPRISE, "AB", 5).position if dealt else bare, [None] * 2)
    path = tmp_path / "game.toml"
    path.write_text(record_text(table).replace("seed = 5", "seed = 6"))
    record = read_record(path)
    assert record.start.seed == 6
    assert set_up(record.edition, record.start).extra == table.game.extra


def test_the_plays_on_offer_and_their_prices():
    game = game_of(PlayerKeys(hand=("buyout", "veto", "swap", "jet")), PlayerKeys((35,)))
    plays = [move for move in game.moves(0) if isinstance(move, Play)]
    assert plays == [Play(0, "buyout", 1), *(Play(0, "jet", space=s) for s in CITY_SPACES)]
    assert [game.quote(move) for move in plays[:2]] == [400, 0]
    assert [move.closes_claims for move in plays[:2]] == [False, True]


def test_what_the_screen_is_told():
    game = game_of(PlayerKeys((1,), ("buyout", "buyout")), PlayerKeys((2,), ("veto",)))
    events = play(game, "A play buyout B; B play veto; A play buyout B")
    assert [event.kind for event in events] == [
        *("card-played", "card-played", "vetoed", "card-played", "paid", "stamp-moved"),
        *("deed-moved", "set-completed", "bonus-earned", "stamp-moved"),
    ]


@pytest.mark.parametrize("option", ["snake_eyes", "parking_pot", "short_game", "preset"])
def test_options_of_other_editions_are_refused_by_name(option):
    with pytest.raises(OptionError, match=option):
        Passport.with_options({option: True})


FIRST_CLASS = '"first-class", '


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("A.stamps = [3]", "3 is neither a city's space"),
        ('A.stamps = ["first"]', "'first' is neither"),
        ("A.stamps = [true]", "expected a whole number"),
        ("A.stamps = [1]\nplayers.B.stamps = [1]", "owned twice"),
        (f"A.stamps = [{FIRST_CLASS * 14}]", "28 units would have won"),
        (f"A.stamps = [{FIRST_CLASS * 11}]\nplayers.B.stamps = [{FIRST_CLASS * 10}]", "only 20"),
        ("A.owns = [1]", "follows from stamps"),
        ("A.owns = [1]\nplayers.A.stamps = [1]\nplayers.A.mortgaged = [1]", "does not apply"),
        ('A.hand = ["jet", "jet", "jet"]', "more often"),
        ('A.hand = ["vet"]', "did you mean 'veto'"),
        ('A.hand = ["jet", "jet"]\ndecks.here-and-now = ["jet"]', "decks.here-and-now"),
        ("A.jail_cards = 1", "more than exist"),
        ("A.ticket = true", "unknown key 'ticket'"),
        ("A.at = 1\nticket_used = true", "unknown key 'ticket_used'"),
        ('A.at = 1\nbonuses_given = ["brwn"]', "did you mean 'brown'"),
        ('A.at = 1\nitinerary = ["kyiv"]', "needs the option"),
        ('A.at = 1\nrules.itinerary = "surprise"\nitinerary = ["kyiv"]', "22 different"),
        ('A.at = 1\nrules.itinerary = "surprise"\nitinerary = ["kiev"]', "unknown city"),
        ('A.at = 1\nmoves = "A play joker"', "unknown card 'joker'"),
    ],
)
def test_records_that_are_refused(tmp_path, text, message):
    path = tmp_path / "game.toml"
    path.write_text(f'edition = "passport"\nplayers.{text}\nplayers.B.at = 0')
    with pytest.raises(StorageError, match=message):
        read_record(path)
