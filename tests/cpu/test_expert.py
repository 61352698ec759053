"""How `expert` deals in Classic."""

import pytest

from game import Accept, Bankrupt, Build, End, Goods, Mortgage, Offer, Reject, Roll, Sell
from game.cpu.advice import counter_terms, opinion
from game.cpu.search.partners import holdouts
from game.cpu.seats import make_bot
from game.cpu.view import View
from game.engine.core.rng import Rng
from tools.cpu.classic_habits import CLASSIC_HABITS
from tools.cpu_benchmark import table_for

EXPERT = make_bot("expert")
DARK_BLUE_HOTELS = {"owns": (37, 39), "buildings": {37: 5, 39: 5}}


def ruined(seated):
    """Seat 0 owes seat 1 a rent of 600, which is 120 more than the bank would lend."""
    table = seated(
        {"owns": (5, 16, 18, 21, 23), "cash": 0, "at": 36},
        {"owns": (37, 39), "buildings": {37: 2, 39: 2}},
        {"owns": (19, 24)},
    )
    table.play(Roll(0, (1, 2)))
    assert table.game.refusal(Bankrupt(0)) is None
    return table


def test_three_refusals_in_a_row_mark_a_holdout_until_a_sale():
    ask = Offer(0, 1, Goods(cash=100), Goods((5,)))
    refusals = [ask, Reject(1)] * 3
    assert holdouts(refusals[:4]) == set()
    assert holdouts(refusals) == {1}
    assert holdouts([*refusals, ask, Accept(1)]) == set()


def test_it_keeps_its_only_hotels_from_its_only_rival(seated):
    table = seated({"cash": 1500}, DARK_BLUE_HOTELS, seats=2)
    table.play(Offer(0, 1, Goods(cash=1000), Goods((39,))))
    assert EXPERT.act(table.views[1]) == Reject(1)


def test_ruined_it_offers_deeds_to_each_rival_once_and_never_to_the_heir(seated):
    table, asked = ruined(seated), []
    while isinstance(move := EXPERT.act(table.views[0]), Offer):
        asked.append(move.partner)
        table.play(move)
        table.play(Reject(move.partner))
    assert move == Bankrupt(0)
    assert sorted(asked) == [2, 3]


def test_ruined_it_asks_more_than_the_shortfall(seated):
    table = ruined(seated)
    table.play(Offer(2, 0, Goods(cash=300), Goods((16, 18))))
    counter = EXPERT.act(table.views[0])
    assert isinstance(counter, Offer)
    assert counter.take.cash > 360


def test_its_price_is_accepted_and_is_not_its_limit(seated):
    margins = set()
    for round_number in range(1, 4):
        table = seated({"cash": 3000, "owns": (26,)}, {"owns": (5, 21)})
        table.game.round, view = round_number, table.views[1]
        terms = counter_terms(view, Offer(0, 1, take=Goods((5,))), "expert")
        lower = (
            Offer(0, 1, Goods(terms.give.deeds, cash), terms.take) for cash in range(100, 900, 10)
        )
        limit = next(offer for offer in lower if opinion(view, offer, "expert").mood >= 0)
        margins.add(terms.give.cash - limit.give.cash)
        table.play(terms)
        assert EXPERT.act(view) == Accept(1)
    assert len(margins - {0}) > 1


def test_it_takes_no_mortgage_for_an_offer(seated):
    table = seated({"owns": (5, 15, 16, 18, 25, 35), "cash": 20}, {"owns": (19,), "cash": 20})
    table.play(Roll(0, (4, 6)))
    assert not isinstance(EXPERT.act(table.views[0]), Mortgage)


@pytest.mark.usefixtures("hasty_search")
@pytest.mark.parametrize("edition_id", ["classic", "world"])
def test_it_plays_the_habits_without_repeating_a_refused_offer(edition_id):
    table = table_for([EXPERT, *CLASSIC_HABITS.values()], 1, edition_id)
    for _ in table.play_out(14):
        pass
    history = table.history
    opened = [
        (move.partner, move.give, move.take)
        for before, move, answer in zip(history, history[1:], history[2:], strict=False)
        if isinstance(move, Offer) and move.player == 0 and not isinstance(before, Offer)
        if isinstance(answer, Reject)
    ]
    assert End(0) in history
    assert len(set(opened)) == len(opened) > 0


@pytest.mark.usefixtures("hasty_search")
def test_its_moves_owe_nothing_to_deck_order_or_dice():
    table, rng = table_for([make_bot("normal")] * 3, 2), Rng(7)
    for _ in table.play_out(8):
        for seat in table.views[0].asked():
            view = table.views[seat]
            shuffled = View(view.imagine(rng), seat, table.history, table.start.seed)
            assert EXPERT.act(shuffled) == EXPERT.act(view)


def test_having_had_to_sell_houses_it_keeps_more_back(seated):
    def builds(*earlier):
        table = seated({"owns": (16, 18, 19), "cash": 200}, DARK_BLUE_HOTELS, seats=2)
        table.history += earlier
        table.play(Roll(0, (4, 6)))
        return isinstance(EXPERT.act(table.views[0]), Build)

    assert builds()
    assert not builds(Sell(0, 19), End(0), End(1))
