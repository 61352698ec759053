"""`expert` in World Tour."""

from itertools import pairwise

import pytest

from game import Goods, Offer
from game.cpu.advice import counter_terms, opinion
from game.cpu.seats import make_bot
from game.editions.tour import Tour
from game.editions.tour.positions import PlayerKeys
from game.engine.positions.position import Holding, Position
from game.table.table import Table
from tests.cpu.race_kernels import SHARED_OPTIONS, new_table
from tools.cpu.tour_habits import TOUR_HABITS, GoalBuyer

EXPERT = make_bot("expert")


def table_of(*holdings):
    players = tuple(Holding(f"P{seat}", **held) for seat, held in enumerate(holdings))
    return Table(Tour.with_options({}), Position(players, turn=0), [None] * len(players))


def test_it_buys_its_own_goal_before_the_roll_and_stamps_it_at_once():
    # The card of space 1 names space 19, whose own card has been used.
    buyer = {"cash": 3000, "owns": (1,), "own": PlayerKeys(stamps=(37, 3))}
    leader = {"owns": (6, 8, 9), "own": PlayerKeys(stamps=(11, 13, 14))}
    table = table_of(buyer, {"cash": 100, "owns": (19,)}, leader, {})
    table.bots = [EXPERT, *[make_bot("normal")] * 3]
    for _ in range(3):
        table.play(table.bot_move())
    assert [move.verb for move in table.history] == ["offer", "accept", "goal"]


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_no_price_buys_the_card_that_wins_the_game(level):
    buyer = {"cash": 5000, "owns": (1,), "own": PlayerKeys(stamps=(3, 6, 8))}
    view = table_of(buyer, {"owns": (19,)}, {}, {}).views[1]
    assert opinion(view, Offer(0, 1, Goods(cash=5000), Goods((19,))), level).mood < 0


def test_it_accepts_the_price_that_it_named():
    table = table_of({"cash": 3000}, {"cash": 100, "owns": (19,)}, {}, {})
    terms = counter_terms(table.views[1], Offer(0, 1, Goods(), Goods((19,))), "expert")
    table.play(terms)
    assert EXPERT.act(table.views[1]).verb == "accept"


@pytest.mark.parametrize("habit", TOUR_HABITS.values(), ids=TOUR_HABITS)
def test_a_habit_bot_finds_a_price_that_normal_takes(habit):
    table = new_table(Tour.with_options({}), [habit, *[make_bot("normal")] * 3], 0)
    for _ in table.play_out():
        pass
    deals = [offer for offer, answer in pairwise(table.history) if answer.verb == "accept"]
    assert any(offer.player == 0 for offer in deals)


@pytest.mark.parametrize(("seed", "options"), list(enumerate(SHARED_OPTIONS)))
def test_it_plays_a_game_to_its_end(seed, options):
    bots = [EXPERT, GoalBuyer(), make_bot("expert", "pip"), make_bot("easy")][: 2 + seed % 3]
    table = new_table(Tour.with_options(options), bots, seed)
    for _ in table.play_out():
        pass
    assert table.game.outcome is not None
