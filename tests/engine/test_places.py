"""Places follow the totals that are shown, and agree with the winners."""

import random
from dataclasses import replace
from functools import partial
from itertools import pairwise

import pytest

from game.cpu.random_bot import RandomBot
from game.cpu.seats import make_bot
from game.editions import EDITIONS
from game.engine.core.events import WentBankrupt
from game.engine.core.moves import CallTime, Count, Gavel
from game.engine.positions.position import Holding, Position, set_up
from game.engine.rules.ending import finish, leaders
from game.match.places import Place, places, total
from game.table.table import Table
from tests.editions.test_random_play import PROFILES

EVERYWHERE = {"round-limit": {"round_limit": 2}, "time": {"minutes": 1}, "count": {}}
CLASSIC = {
    "last-solvent": {},
    "first-bankruptcy": {"short_game": True},
    "second-bankruptcy": {"quick_game": True},
}
ENDINGS = {
    "classic": EVERYWHERE | CLASSIC,
    "world": EVERYWHERE | CLASSIC,
    "inventors": EVERYWHERE | {"last-invention": {}, "last-solvent": {}},
    "passport": EVERYWHERE | {"passport-full": {}},
    "tour": EVERYWHERE | {"goals-stamped": {}},
}
STOPS = {"time": CallTime(), "count": Count()}
GAMES = 6


def with_one_landlord(start):
    """Players take long to ruin each other unaided."""
    everyone = start.players
    landlord = replace(
        everyone[0],
        cash=100 * max(1, *(each.cash for each in everyone)),
        owns=tuple(space for each in everyone for space in each.owns),
        mortgaged=(),
        buildings={space: level for each in everyone for space, level in each.buildings.items()},
    )
    rest = (replace(each, cash=0, owns=(), mortgaged=(), buildings={}) for each in everyone[1:])
    return replace(start, players=(landlord, *rest))


def played(edition_id, cause, seed):
    """A random game that may have ended that way, and its bankrupts in order."""
    rng, edition = random.Random(seed), EDITIONS[edition_id]
    edition = edition.with_options(ENDINGS[edition_id][cause])
    # Random players give too much away to end a game soon by its own rules.
    player = RandomBot if cause in EVERYWHERE else partial(make_bot, "easy")
    names = "ABCD"[: rng.choice([2, 3, 4, 4])]
    start = PROFILES[edition_id].mid_game(edition, names, rng)
    if cause.endswith(("solvent", "bankruptcy")):
        start = with_one_landlord(start)
    if cause == "last-invention":
        start = replace(start, players=tuple(replace(p, cash=p.cash + 900) for p in start.players))
    table, fallen = Table(edition, start, [player() for _ in names]), []
    while table.game.outcome is None and len(table.history) < 300:
        stop = STOPS.get(cause) if len(table.history) > 40 else None
        stops = stop and table.game.refusal(stop) is None
        events = table.play(stop if stops else table.bot_move() or Gavel())
        fallen += [event.player for event in events if isinstance(event, WentBankrupt)]
    return table.game, fallen


def check(game, fallen):
    ranking = places(game, fallen)
    assert sorted(place.player for place in ranking) == list(range(len(game.players)))
    assert tuple(place.player for place in ranking if place.rank == 1) == game.outcome.winners
    solvent, bankrupt = ranking[: len(game.playing())], ranking[len(game.playing()) :]
    assert [place.player for place in bankrupt][: len(fallen)] == fallen[::-1]
    assert all(place.total is None for place in bankrupt)
    for place in solvent:
        assert place.total == total(game, place.player)
        if game.edition.id == "inventors":
            assert place.total == game.players[place.player].cash
    for number, (above, below) in enumerate(pairwise(solvent), 2):
        higher, lower = (above.total, above.cash or 0), (below.total, below.cash or 0)
        assert higher >= lower
        assert below.rank == (above.rank if higher == lower else number)


@pytest.mark.parametrize(
    ("edition_id", "cause"), [(e, cause) for e, causes in ENDINGS.items() for cause in causes]
)
def test_places_follow_the_totals_in_random_games(edition_id, cause):
    met = 0
    for seed in range(100):
        game, fallen = played(edition_id, cause, seed)
        if game.outcome:
            check(game, fallen)
            met += game.outcome.cause == cause
        if met == GAMES:
            break
    assert met == GAMES


def ended(edition_id, cause, *holdings):
    players = tuple(Holding(f"P{seat}", **held) for seat, held in enumerate(holdings))
    game = set_up(EDITIONS[edition_id].with_options({}), Position(players))
    finish(game, leaders(game), cause)
    return game


def test_the_final_count_is_added_once():
    game = ended(
        "inventors", "time", {"cash": 2000}, {"cash": 730, "owns": (37, 1)}, {"cash": 1000}
    )
    assert places(game) == [Place(0, 1, 2000), Place(2, 2, 1000), Place(1, 3, 935)]


def test_cash_is_shown_where_it_breaks_a_tie():
    game = ended("inventors", "time", {"cash": 800, "owns": (39,)}, {"cash": 1000}, {"cash": 5})
    assert places(game) == [Place(1, 1, 1000, 1000), Place(0, 2, 1000, 800), Place(2, 3, 5)]


def test_ties_share_a_place():
    game = ended("classic", "time", *({"cash": cash} for cash in (5, 9, 5, 9, 1)))
    assert [(p.player, p.rank) for p in places(game)] == [(1, 1), (3, 1), (0, 3), (2, 3), (4, 5)]
