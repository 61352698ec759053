"""The evaluator of Inventors, and how `expert` plays by it."""

from itertools import pairwise
from math import fsum

import pytest

from game import Accept, Build, Buy, Decline, Gavel, Goods, Offer, Reject, Sell
from game.cpu.advice import counter_terms, opinion
from game.cpu.characters import CHARACTERS, style_of
from game.cpu.editions import appraise
from game.cpu.editions.inventors.evaluator import InventorsEvaluator
from game.cpu.seats import make_bot
from game.cpu.trading.proposer import Proposer
from game.cpu.valuation.base import Swap
from game.editions.inventors import INVENTIONS, Inventors
from game.engine.core.kinds import Kind
from game.engine.core.rng import Rng
from game.engine.positions.opening import open_game
from game.engine.positions.position import Holding, Position
from game.table.table import Table
from tests.engine.games import play
from tools.cpu.inventors_habits import INVENTORS_HABITS
from tools.cpu_benchmark import table_for

EXPERT, NORMAL = make_bot("expert"), make_bot("normal")
ALL_BUT_BROWN = {"owns": tuple(INVENTIONS)[2:], "cash": 0}
"""It counts 4,610 at the end."""
DEAR = tuple(space for space in INVENTIONS if space >= 28)
CHEAP = tuple(space for space in INVENTIONS if 3 < space < 28)


def table_after(moves, *holdings, bots=(EXPERT, NORMAL, NORMAL), **options):
    players = tuple(Holding(name, **held) for name, held in zip("ABC", holdings, strict=False))
    table = Table(Inventors.with_options(options), Position(players), bots[: len(players)])
    play(table.game, moves)
    return table


def chances(table, seed=1):
    return InventorsEvaluator(table.game.edition).chances(table.game, 400, seed)


def test_chances_add_up_and_follow_from_the_seed():
    table = table_after("A roll 4 6", {}, {}, {})
    assert fsum(chances(table)) == pytest.approx(1)
    assert chances(table) == chances(table) != chances(table, seed=2)
    assert chances(table) == pytest.approx([1 / 3] * 3, abs=0.08)


def test_a_set_with_headquarters_outweighs_its_cost():
    built = {"owns": (16, 18, 19), "buildings": {16: 1, 18: 1, 19: 1}, "cash": 740}
    assert chances(table_after("A roll 4 6", built, {"cash": 1900}))[0] > 0.6


@pytest.mark.parametrize(("cash", "expected"), [(4551, (1, 0)), (4550, (0.5, 0.5))])
def test_the_last_invention_is_counted_exactly(cash, expected):
    assert (
        chances(table_after("A roll 1 2", {"owns": (1,), "cash": cash}, ALL_BUT_BROWN)) == expected
    )


@pytest.mark.parametrize("character", [None, *CHARACTERS])
def test_neither_buys_nor_bids_into_a_lost_count(character):
    bots = make_bot("expert", character), NORMAL
    table = table_after("A roll 1 2", {"owns": (1,), "cash": 4400}, ALL_BUT_BROWN, bots=bots)
    assert table.bot_move() == Decline(0)
    table.play(Decline(0))
    while table.game.pending.kind == Kind.AUCTION:
        table.play(table.bot_move() or Gavel())
    assert table.game.outcome is None


def test_buys_the_last_invention_to_win():
    table = table_after("A roll 1 2", {"owns": (1,), "cash": 4551}, ALL_BUT_BROWN)
    assert table.bot_move() == Buy(0)


def behind_at_the_last_invention(**options):
    holdings = {"owns": (1, *DEAR), "cash": 2200}, {"owns": CHEAP, "cash": 2000}
    return table_after("A roll 1 2", *holdings, **options)


def test_sells_just_before_buying_the_last_invention_if_that_wins():
    table = behind_at_the_last_invention()
    for _ in table.play_out(rounds=1):
        pass
    assert list(map(type, table.history)) == [Offer, Accept, Buy]
    assert table.game.outcome.winners == (0,)


def test_asks_for_such_a_sale_only_once():
    table = behind_at_the_last_invention()
    table.play(table.bot_move())
    table.play(Reject(1))
    assert table.bot_move() == Decline(0)


def test_makes_no_such_sale_while_it_may_not_buy():
    table = table_after(
        "A roll 1 2",
        {"owns": (1, *DEAR), "cash": 2200, "passed_go": False},
        {"owns": CHEAP, "cash": 2000},
        first_lap=True,
    )
    assert table.bot_move() == Decline(0)


@pytest.mark.parametrize("character", [None, *CHARACTERS])
def test_refuses_a_sale_that_lets_a_rival_buy_and_win(character):
    table = behind_at_the_last_invention()
    sale = table.bot_move()
    assert opinion(table.views[1], sale, "expert", character).mood < 0
    table.play(sale)
    table.bots = [NORMAL, make_bot("expert", character)]
    for _ in table.play_out(rounds=1):
        pass
    assert table.game.outcome.winners == (1,)


def test_names_no_price_that_lets_a_rival_buy_and_win():
    table = table_after(
        "A roll 1 2", {"owns": (1, *CHEAP[1:]), "cash": 59}, {"owns": (6, *DEAR), "cash": 500}
    )
    draft = Offer(0, 1, Goods((12,)), Goods(cash=10))
    assert opinion(table.views[1], draft, "expert").mood < 0
    assert counter_terms(table.views[1], draft, "expert") is None


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_the_cash_in_a_deal_decides_whether_it_loses_the_count(level):
    holdings = {"owns": (1, *CHEAP), "cash": 3000}, {"owns": DEAR, "cash": 1500}
    view = table_after("A roll 1 2", *holdings).views[1]
    cheap, dear = (Offer(0, 1, Goods(cash=cash), Goods((28,))) for cash in (500, 2500))
    assert opinion(view, cheap, level).mood < 0 < opinion(view, dear, level).mood


@pytest.mark.parametrize("habit", INVENTORS_HABITS.values(), ids=INVENTORS_HABITS)
def test_a_habit_bot_plays_legally_and_makes_offers(habit):
    table = table_for([habit, NORMAL, NORMAL], 1, "inventors")
    for _ in table.play_out(rounds=60):
        pass
    assert any(type(move) is Offer and move.player == 0 for move in table.history)


def test_builds_on_a_whole_set():
    table = table_after("A roll 4 6", {"owns": (16, 18, 19)}, {})
    assert table.bot_move() == Build(0, 19)


def test_sells_an_odd_invention_before_breaking_a_set():
    table = table_after("A roll 1 3", {"cash": 0, "owns": (16, 18, 19, 21)}, {})
    assert table.bot_move() == Sell(0, 21)


def test_does_not_propose_to_send_an_invention_straight_back():
    table = table_after("A roll 4 6", {"owns": (16, 18, 19)}, {})
    for move in Offer(0, 1, Goods((19,)), Goods(cash=300)), Accept(1):
        table.play(move)
    proposer = Proposer(appraise(table.views[0], style_of("expert")))
    back = Swap(1, 1, (), (19,))
    assert not proposer.is_worth_asking(back)
    assert opinion(table.views[0], Offer(0, 1, Goods(cash=300), Goods((19,))), "expert").mood > 0


def test_does_not_deal_on_most_turns():
    table = table_for([EXPERT, NORMAL, NORMAL, NORMAL], 0, "inventors")
    for _ in table.play_out(rounds=100):
        pass
    offers = [m for before, m in pairwise(table.history) if Offer is type(m) is not type(before)]
    assert 0 < sum(offer.player == 0 for offer in offers) < table.game.round / 2


def test_two_experts_finish_their_game():
    edition = Inventors.with_options({})
    table = Table(edition, open_game(edition, "AB", 0).position, [EXPERT] * 2)
    for _ in table.play_out(rounds=300):
        pass
    assert table.game.outcome is not None


@pytest.mark.parametrize("seed", range(6))
def test_plays_legally_under_any_options(seed):
    rng = Rng(seed)
    choices = (option for option in Inventors.rules_type.options().values() if option.choices)
    options = {option.name: rng.choice(option.choices) for option in choices}
    cash = (0, 300, 10**12)[seed % 3]
    edition = Inventors.with_options({**options, "start_cash": cash, "round_limit": 12})
    names = "ABCDEF"[: rng.choice(Inventors.seats)]
    bots = [make_bot("expert", rng.choice(list(CHARACTERS))), *[NORMAL] * (len(names) - 1)]
    table = Table(edition, open_game(edition, names, seed).position, bots)
    for _ in table.play_out():
        pass
    assert table.game.outcome is not None
