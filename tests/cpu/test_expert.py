"""How `hard` and `expert` deal in Classic."""

import pytest

from game import (
    Accept,
    Bankrupt,
    Build,
    Buy,
    Decline,
    End,
    Gavel,
    Goods,
    Kind,
    Mortgage,
    Offer,
    Reject,
    Rescue,
    Roll,
    Sell,
)
from game.cpu.advice import counter_terms, opinion
from game.cpu.search.partners import holdouts, takes_fair_offers
from game.cpu.seats import make_bot
from game.cpu.view import View
from game.editions import EDITIONS
from game.engine.core.rng import Rng
from tools.cpu.classic_habits import CLASSIC_HABITS
from tools.cpu_benchmark import table_for

DARK_BLUE_HOTELS = {"owns": (37, 39), "buildings": {37: 5, 39: 5}}


@pytest.fixture(params=["hard", "expert"])
def level(request):
    return request.param


@pytest.fixture
def cpu(level):
    return make_bot(level)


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


def test_it_keeps_its_only_hotels_from_its_only_rival(seated, cpu):
    table = seated({"cash": 1500}, DARK_BLUE_HOTELS, seats=2)
    table.play(Offer(0, 1, Goods(cash=1000), Goods((39,))))
    assert cpu.act(table.views[1]) == Reject(1)


def test_ruined_it_offers_deeds_to_each_rival_once_and_never_to_the_heir(seated, cpu):
    table, asked = ruined(seated), []
    while isinstance(move := cpu.act(table.views[0]), Offer):
        asked.append(move.partner)
        table.play(move)
        table.play(Reject(move.partner))
    assert move == Bankrupt(0)
    assert sorted(asked) == [2, 3]


def test_ruined_it_asks_more_than_the_shortfall(seated, cpu):
    table = ruined(seated)
    table.play(Offer(2, 0, Goods(cash=300), Goods((16, 18))))
    counter = cpu.act(table.views[0])
    assert isinstance(counter, Offer)
    assert counter.take.cash > 360


def test_its_price_is_accepted_and_is_not_its_limit(seated, cpu, level):
    margins = set()
    for round_number in range(1, 4):
        table = seated({"cash": 3000}, {"owns": (5, 21)})
        table.game.round, view = round_number, table.views[1]
        terms = counter_terms(view, Offer(0, 1, take=Goods((5,))), level)
        lower = (
            Offer(0, 1, Goods(terms.give.deeds, cash), terms.take) for cash in range(100, 900, 10)
        )
        limit = next(offer for offer in lower if opinion(view, offer, level).mood >= 0)
        margins.add(terms.give.cash - limit.give.cash)
        table.play(terms)
        assert cpu.act(view) == Accept(1)
    assert len(margins - {0}) > 1


def test_it_takes_no_mortgage_for_an_offer(seated, cpu):
    table = seated({"owns": (5, 15, 16, 18, 25, 35), "cash": 20}, {"owns": (19,), "cash": 20})
    table.play(Roll(0, (4, 6)))
    assert not isinstance(cpu.act(table.views[0]), Mortgage)


@pytest.mark.usefixtures("hasty_search")
@pytest.mark.parametrize("edition_id", ["classic", "world"])
def test_it_plays_the_habits_without_repeating_a_refused_offer(edition_id, cpu):
    table = table_for([cpu, *CLASSIC_HABITS.values()], 1, edition_id)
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
def test_its_moves_owe_nothing_to_deck_order_or_dice(cpu):
    table, rng = table_for([make_bot("normal")] * 3, 2), Rng(7)
    for _ in table.play_out(8):
        for seat in table.views[0].asked():
            view = table.views[seat]
            shuffled = View(view.imagine(rng), seat, table.history, table.start.seed)
            assert cpu.act(shuffled) == cpu.act(view)


def test_having_had_to_sell_houses_it_keeps_more_back(seated, cpu):
    def builds(*earlier):
        table = seated({"owns": (16, 18, 19), "cash": 200}, DARK_BLUE_HOTELS, seats=2)
        table.history += earlier
        table.play(Roll(0, (4, 6)))
        return isinstance(cpu.act(table.views[0]), Build)

    assert builds()
    assert not builds(Sell(0, 19), End(0), End(1))


def test_offering_a_deed_clears_a_holdout():
    refusals = [Offer(0, 1, Goods(cash=100), Goods((5,))), Reject(1)] * 3
    assert holdouts([*refusals, Offer(1, 2, Goods((5,)), Goods(cash=300)), Reject(2)]) == set()


def test_a_partner_is_shrewd_from_the_turn_after_refusing_what_was_fair(seated):
    table = seated({}, {"owns": (5,)}, {"owns": (15,)}, {"owns": (25,)})
    table.play(Roll(0, (4, 6)))
    for partner, cash, answer in ((1, 300, Reject), (2, 300, Accept), (3, 200, Reject)):
        table.play(Offer(0, partner, Goods(cash=cash), Goods(table.game.deeds_of(partner))))
        table.play(answer(partner))
    assert takes_fair_offers(table.views[0]) == {}
    table.play(End(0))
    assert takes_fair_offers(table.views[0]) == {1: False, 2: True}


def test_it_buys_the_first_street_of_a_colour(seated, cpu):
    for at, space in ((3, 6), (8, 11), (13, 16), (18, 21), (23, 26), (28, 31), (34, 37)):
        table = seated({"at": at})
        table.play(Roll(0, (1, 2)))
        assert (table.game.pending.space, cpu.act(table.views[0])) == (space, Buy(0))


def test_it_sells_no_set_to_a_player_who_blocks_every_other(seated, cpu):
    blocker = {"owns": (1, 6, 11, 16, 18, 21, 26, 31, 37), "cash": 3000}
    table = seated(
        blocker, {"owns": (8, 9, 19, 23, 24)}, {"owns": (3, 13, 14, 27, 29, 32, 34, 39)}, seats=3
    )
    table.play(Offer(0, 1, Goods(cash=2000), Goods((19,))))
    assert cpu.act(table.views[1]) == Reject(1)


def test_it_never_counters_with_less_than_it_has_offered(seated, cpu):
    for offered in range(200, 700, 100):
        table = seated({}, {"owns": (5,)})
        table.play(Offer(0, 1, Goods(cash=offered), Goods((5,))))
        table.play(Offer(1, 0, Goods((5,)), Goods(cash=offered + 300)))
        answer = cpu.act(table.views[0])
        assert answer == Reject(0) or answer.give.cash > offered


def test_ruined_it_refuses_a_rescue_that_only_serves_the_rescuer(seated, cpu):
    table = ruined(seated)
    table.play(Bankrupt(0))
    table.play(Rescue(2, (5, 16, 18, 21, 23)))
    assert cpu.act(table.views[0]) == Reject(0)
    table.play(Reject(0))
    table.play(Rescue(3, (21,)))
    assert cpu.act(table.views[0]) == Accept(0)


def test_in_a_slow_game_of_two_they_swap_for_a_colour_each(seated, cpu):
    mine = (1, 5, 6, 11, 12, 15, 16, 18, 21, 26, 31, 32, 37)
    theirs = (3, 8, 9, 13, 14, 19, 23, 24, 25, 27, 28, 29, 34, 35, 39)
    table = seated({"owns": mine}, {"owns": theirs}, seats=2)
    table.bots, table.game.round = [cpu, cpu], 60
    assert any(any(table.game.level) for _ in table.play_out(100))


def test_expert_buys_a_whole_set_from_a_player_who_cannot_build_on_it(seated):
    table = seated({"cash": 3000}, {"owns": (16, 18, 19), "cash": 0})
    table.history += [Offer(2, 3, Goods(cash=200), Goods((5,))), Reject(3), End(3)]
    table.play(Roll(0, (4, 6)))
    offer = make_bot("expert").act(table.views[0])
    table.play(offer)
    assert offer.take.deeds == (16, 18, 19)
    assert make_bot("normal").act(table.views[1]) == Accept(1)


@pytest.mark.usefixtures("hasty_search")
@pytest.mark.parametrize("edition_id", EDITIONS)
def test_an_auction_among_the_very_rich_ends_soon(edition_id, cpu):
    table = table_for([cpu] * 3, 1, edition_id, [("start_cash", str(10**9))])
    while table.game.pending.kind != Kind.BUY:
        table.play(table.bot_move() or Gavel())
    table.play(Decline(table.game.pending.player))
    bids = 0
    while table.game.pending.kind == Kind.AUCTION:
        table.play(table.bot_move() or Gavel())
        bids += 1
        assert bids < 150


def test_a_player_who_keeps_a_set_back_is_still_offered_the_printed_prices(seated, cpu):
    table = seated({"owns": (5, 15)}, {"owns": (25,)}, seats=2)
    table.history += [End(1), Offer(0, 1, Goods(cash=200), Goods((19,))), Accept(1), End(0)]
    table.history += [Offer(0, 1, Goods(cash=900), Goods((39,))), Reject(1), *[End(0), End(1)] * 20]
    table.history.append(Buy(1))
    table.play(Roll(0, (4, 6)))
    assert cpu.act(table.views[0]) == Offer(0, 1, Goods(cash=200), Goods((25,)))
