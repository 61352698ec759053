from itertools import pairwise

import pytest

from game import Accept, Build, End, Goods, Offer, Reject, Roll
from game.cpu.advice import REASONS, opinion, stance
from game.cpu.seats import LEVELS, make_bot
from game.engine.core.rng import Rng

TWO_ORANGES, LAST_ORANGE = {"owns": (16, 18)}, {"owns": (19,)}


def act(table, seat, level="normal"):
    return make_bot(level).act(table.views[seat])


def for_last_orange(cash):
    return Offer(0, 1, Goods(cash=cash), Goods((19,)))


def idle_roll(table):
    """A roll that ends on Free Parking and changes nothing else."""
    seat = table.game.turn
    table.game.players[seat].at = 10
    table.play(Roll(seat, (4, 6)))


def test_the_last_orange_costs_three_to_six_times_its_price(seated):
    table = seated(TWO_ORANGES, LAST_ORANGE)
    view = opinion(table.views[1], for_last_orange(200), "normal")
    assert view.reason == "gives-you-a-set"
    assert 600 <= 200 + view.asking <= 1200
    assert opinion(table.views[1], for_last_orange(200 + view.asking), "normal").mood >= 0
    assert opinion(table.views[1], for_last_orange(190 + view.asking), "normal").mood < 0


def test_a_buyer_who_looks_poor_gets_no_bargain(seated):
    needy = {"cash": 0, "owns": (19, 21, 23, 24)}
    table = seated({"cash": 300, **TWO_ORANGES}, needy)
    assert opinion(table.views[1], for_last_orange(300), "normal").mood < 0


@pytest.mark.parametrize(
    ("give", "take", "reason"),
    [
        (Goods(cash=400), Goods((5,)), "good-deal"),
        (Goods(cash=100), Goods((5,)), "too-little"),
        (Goods((24,)), Goods(cash=100), "completes-my-set"),
        (Goods(cash=100), Goods((1,)), "breaks-my-set"),
        (Goods((24,)), Goods(cash=900), "short-of-cash"),
        (Goods(), Goods(), "too-little"),
        (Goods(cash=100), Goods(), "too-little"),
        (Goods((39,)), Goods(), "too-little"),
        (Goods((99,)), Goods((5, 5)), "too-little"),
        (Goods(cash=9000), Goods((5,)), "too-little"),
        (Goods(jail_cards=1), Goods(), "too-little"),
    ],
)
def test_gives_its_reason_for_any_draft(seated, give, take, reason):
    table = seated({"owns": (24,)}, {"cash": 800, "owns": (1, 3, 5, 21, 23)})
    view = opinion(table.views[1], Offer(0, 1, give, take), "normal")
    assert view.reason == reason
    assert (view.mood >= 0) == (reason in ("good-deal", "completes-my-set"))


@pytest.mark.usefixtures("hasty_search")
@pytest.mark.parametrize("level", LEVELS)
def test_its_opinion_of_a_draft_is_its_answer(seated, level):
    rng = Rng(1)
    mine, theirs = (5, 6, 16, 18, 24, 37), (1, 3, 15, 19, 21, 23, 39)
    for _ in range(100):
        table = seated({"owns": mine, "mortgaged": (24,)}, {"owns": theirs, "buildings": {1: 1}})
        give = Goods(tuple(rng.shuffled(mine)[: rng.below(3)]), rng.below(900))
        take = Goods(tuple(rng.shuffled(theirs)[: 1 + rng.below(2)]), rng.below(200))
        offer = Offer(0, 1, give, take)
        view = opinion(table.views[1], offer, level)
        assert view.reason in REASONS
        assert -1 <= view.mood <= 1
        table.play(offer)
        assert (act(table, 1, level) == Accept(1)) == (view.mood >= 0)


def test_counters_a_near_miss_once(seated):
    table = seated(TWO_ORANGES, LAST_ORANGE)
    table.play(for_last_orange(605))
    counter = act(table, 1)
    assert counter.give == Goods((19,))
    assert counter.take.cash > 605
    assert counter.take.cash % 10 == 0
    table.play(counter)
    table.play(for_last_orange(615))
    assert act(table, 1) == Reject(1)


def test_rejects_an_insult(seated):
    table = seated(TWO_ORANGES, LAST_ORANGE)
    table.play(for_last_orange(50))
    assert act(table, 1) == Reject(1)


def test_proposes_on_its_own_turn_a_deal_that_the_other_side_takes(seated):
    table = seated({"owns": (16, 18, 24)}, {"owns": (19, 21, 23)})
    idle_roll(table)
    assert act(table, 1) is None
    offer = act(table, 0)
    assert 19 in offer.take.deeds
    assert (offer.give.cash + offer.take.cash) % 10 == 0
    table.play(offer)
    assert act(table, 1) == Accept(1)


def test_builds_at_once_on_a_set_won_in_anothers_turn(seated):
    table = seated(LAST_ORANGE, TWO_ORANGES)
    table.play(Offer(0, 1, Goods((19,)), Goods(cash=500)))
    table.play(Accept(1))
    assert isinstance(act(table, 1), Build)


def test_asks_again_only_after_some_rounds_and_with_better_terms(seated):
    table = seated(TWO_ORANGES, LAST_ORANGE)
    offers = []
    while table.game.round < 80:
        idle_roll(table)
        if table.game.turn == 0 and isinstance(offer := act(table, 0), Offer):
            offers.append((table.game.round, offer.give.cash))
            table.play(offer)
            table.play(Reject(1))
            assert act(table, 0) == End(0)
        table.play(End(table.game.turn))
    assert 2 <= len(offers) <= 5
    for (before, less), (after, more) in pairwise(offers):
        assert after - before >= 4
        assert more > less


def test_bystanders_boo_a_new_set_and_cheer_a_leaders_loss(seated):
    table = seated({"owns": (5, 16, 18)}, {"owns": (19, 21, 23, 24)})
    watching = table.views[2]
    assert stance(watching, for_last_orange(600)) == -1
    assert stance(watching, Offer(0, 1, Goods((5,)), Goods(cash=200))) == 0
    assert stance(watching, Offer(0, 1, Goods(cash=200), Goods((24,)))) == 1
    assert stance(watching, Offer(0, 1, Goods((99,)))) == 0
