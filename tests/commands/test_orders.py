from collections import Counter
from itertools import combinations, permutations
from math import factorial

import pytest

from game.commands.simulate.orders import seat_order
from game.editions import EDITIONS
from tools import cpu_benchmark
from tools.cpu import habits

TABLES = sorted({seats for edition in EDITIONS.values() for seats in edition.seats})


def spread(counts, keys):
    return max(counts[key] for key in keys) - min(counts[key] for key in keys)


@pytest.mark.parametrize("players", TABLES)
def test_every_order_comes_once_and_then_they_repeat(players):
    games = factorial(players)
    orders = sorted(tuple(seat_order(players, number)) for number in range(games))
    assert orders == list(permutations(range(players)))
    assert seat_order(players, 0) == seat_order(players, games) == list(range(players))


@pytest.mark.parametrize("players", [*TABLES, len(habits.CAST)])
def test_any_number_of_games_is_even_in_seats_and_neighbours(players):
    seated, follows = Counter(), Counter()
    places = [(seat, player) for seat in range(players) for player in range(players)]
    pairs = list(permutations(range(players), 2))
    for games in range(1, 800):
        order = seat_order(players, games - 1)
        seated.update(enumerate(order))
        follows.update((order[seat - 1], order[seat]) for seat in range(players))
        assert order[0] == (games - 1) % players
        assert spread(seated, places) == (games % players != 0)
        assert spread(follows, pairs) <= (4 if games % len(pairs) else 0)


@pytest.mark.parametrize("players", [3, 4, 5, 7, 8, 9])
def test_each_pair_of_players_soon_has_each_pair_of_seats(players):
    orders = [seat_order(players, number) for number in range(players * (players - 1))]
    for one, other in combinations(range(players), 2):
        assert len({(order[one], order[other]) for order in orders}) == len(orders)


def test_the_benchmark_goes_through_every_order(monkeypatch):
    seen, usual = set(), cpu_benchmark.table_for

    def noting(bots, *arguments):
        seen.add(tuple(map(type, bots)))
        return usual(bots, *arguments)

    monkeypatch.setattr(cpu_benchmark, "table_for", noting)
    tally = cpu_benchmark.series("passport", ["easy", "baseline", "random"], 6)
    assert len(seen) == tally.games == 6
