import pytest

from game.cpu.seats import make_bot
from game.editions import EDITIONS
from game.editions.classic import Classic
from game.editions.passport.cities import ALL_CITIES
from game.editions.world import World
from game.editions.world.places import CITIES, TRANSPORT
from game.engine.core.options import OptionError
from game.engine.positions.opening import open_game
from game.table.table import Table


def test_the_editions_are_in_the_order_of_the_shelf():
    assert list(EDITIONS) == ["classic", "world", "passport", "tour", "inventors"]


def test_the_rules_are_the_boxed_ones():
    boxed = vars(Classic.with_options({"preset": "boxed"}).rules)
    assert {**vars(World.with_options({}).rules), "preset": "boxed"} == boxed


@pytest.mark.parametrize("name", ["preset", "equal_pay", "itinerary"])
def test_an_option_of_another_edition_is_refused_by_name(name):
    with pytest.raises(OptionError, match=name):
        World.with_options({name: "boxed"})


def test_every_deed_has_a_place():
    assert {*CITIES, *TRANSPORT, 12, 28} == set(World.printed.board.deeds)
    assert len(set(CITIES.values()) & set(ALL_CITIES)) == 22
    assert [CITIES[space] for space in (1, 23, 37, 39)] == [
        "gdynia",
        "new-york",
        "riga",
        "montreal",
    ]


def test_only_its_auctions_are_timed():
    timed = {key: kind.auction_seconds for key, kind in EDITIONS.items() if kind.auction_seconds}
    assert timed == {"world": range(13, 51)}


@pytest.mark.parametrize("seed", range(3))
def test_cpu_seats_play_as_in_classic_until_interest_is_rounded(seed):
    classic, world = (
        Table(edition, open_game(edition, "ABCD", seed).position, [make_bot("normal")] * 4)
        for edition in (Classic.with_options({"preset": "boxed"}), World.with_options({}))
    )
    for _ in zip(classic.play_out(), world.play_out(), strict=False):
        if any(classic.game.mortgaged):
            break
        assert world.game.owner == classic.game.owner
        assert [p.cash for p in world.game.players] == [
            10_000 * p.cash for p in classic.game.players
        ]
    assert len(classic.history) > 50
