"""What makes a seat strong, and quick samples of the benchmark in docs/performance.md."""

from statistics import fmean

import pytest

from game import Accept, Bankrupt, Build, End, Goods, Offer, Reject, Rescue, Roll
from game.cpu.advice import opinion
from game.cpu.seats import LEVELS, make_bot
from game.cpu.valuation.odds import landing_odds
from game.editions import EDITIONS
from game.editions.classic import Classic
from tools.cpu import habits
from tools.cpu.suites import HABITS
from tools.cpu_benchmark import Tally, play, table_for

LANDINGS, REACH = landing_odds(Classic.printed)
IN_JAIL = len(Classic.printed.board)
ORANGE, RED = (16, 18, 19), (21, 23, 24)
HARD = make_bot("hard")


def built(spaces, level, **more):
    return {"owns": spaces, "buildings": dict.fromkeys(spaces, level), **more}


def idle_roll(table):
    """To Free Parking."""
    table.game.players[table.game.turn].at = 10
    table.play(Roll(table.game.turn, (4, 6)))


def wins(name, against, games, edition="classic"):
    tally = Tally()
    for seed in range(games):
        play([name, *[against] * 3], seed, tally, edition)
    return tally.wins[name]


@pytest.mark.parametrize(
    ("space", "percent"),
    [(0, 3.0961), (7, 0.865), (10, 2.2695), (19, 3.0852), (24, 3.1858), (30, 0), (IN_JAIL, 3.9499)],
)
def test_the_chain_gives_truman_collins_odds(space, percent):
    assert 100 * LANDINGS[space] / sum(LANDINGS) == pytest.approx(percent, abs=1e-3)


def test_orange_is_within_reach_of_jail_and_not_of_free_parking():
    assert sum(REACH[10][s] for s in ORANGE) > 0.35 > 0.01 > sum(REACH[20][s] for s in ORANGE)


def test_offers_the_printed_price_until_it_is_refused(seated):
    table = seated({"owns": (5, 15)}, {"owns": (25,)}, seats=2)
    idle_roll(table)
    offer = HARD.act(table.views[0])
    assert offer == Offer(0, 1, Goods(cash=200), Goods((25,)))
    for move in (offer, Reject(1), End(0)):
        table.play(move)
    while table.game.round < 20:
        idle_roll(table)
        assert HARD.act(table.views[0]) != offer
        table.play(End(table.game.turn))


@pytest.mark.parametrize(("rivals_at", "builds"), [(10, True), (20, False)])
def test_facing_hotels_it_builds_only_when_the_rivals_are_coming(seated, rivals_at, builds):
    rival = {"at": rivals_at}
    table = seated(built(ORANGE, 2, cash=400), built(RED, 5, **rival), rival, rival)
    idle_roll(table)
    assert isinstance(HARD.act(table.views[0]), Build) == builds


def test_rescues_at_a_loss_to_keep_an_estate_from_the_leader(seated):
    debtor = {"at": 20, "cash": 0, "owns": (16, 26, 31), "mortgaged": (16, 26, 31)}
    leader = {**built(RED, 2), "owns": (*RED, 18, 19, 27, 29, 32, 34), "cash": 2500}
    table = seated(debtor, leader, built((6, 8, 9), 5))
    for move in (Roll(0, (1, 3)), Bankrupt(0)):
        table.play(move)
    rescue = HARD.act(table.views[2])
    assert rescue == Rescue(2, (16, 26, 31))
    table.play(rescue)
    assert make_bot("normal").act(table.views[0]) == Accept(0)


@pytest.mark.parametrize("level", LEVELS)
def test_sells_no_deed_under_its_price_however_poor(seated, level):
    view = seated({}, {"cash": 0, "owns": (12, *ORANGE)}).views[1]
    assert opinion(view, Offer(0, 1, Goods(cash=140), Goods((12,))), level).mood < 0


@pytest.mark.parametrize("edition", EDITIONS)
def test_hard_beats_the_baseline(edition):
    assert wins("hard", "baseline", 6, edition) >= 3


@pytest.mark.parametrize(
    ("edition", "habit"), [(edition, habit) for edition in HABITS for habit in HABITS[edition]]
)
def test_a_habit_bot_plays_legally_and_deals(edition, habit):
    table = table_for([HABITS[edition][habit], *[make_bot("normal")] * 3], 1, edition)
    for _ in table.play_out(40):
        pass
    assert any(type(move) is Offer and move.player == 0 for move in table.history)


def test_habits_show_in_a_few_games():
    readings = habits.observe("normal", 20)

    def mean(name, column):
        return fmean(readings[name, column])

    assert mean("ziggy", "stays in jail") > mean("pip", "stays in jail")
    assert mean("vesper", "counters") > mean("quill", "counters")
    assert mean("otto", "cash kept") > mean("bruno", "cash kept")
    assert len(habits.as_table(readings).splitlines()) == 11
