import pytest

from game.engine.core.moves import Bid, Build, Goods, Offer
from game.engine.core.refusals import Refusal
from game.engine.core.rng import Rng
from game.engine.notation.explanations import RULES
from game.engine.positions.position import Holding
from tests.engine.games import classic, play


def test_every_refusal_has_a_rule_in_words():
    assert set(RULES) == set(Refusal)


@pytest.mark.parametrize("amount", [10.5, 10.0, True])
def test_sums_are_whole_numbers(amount):
    game = classic(Holding("A", owns=(1,)), Holding("B"))
    assert game.refusal(Offer(0, 1, Goods((1,)), Goods(cash=amount))) is not None
    play(game, "A roll 2 4; A decline")
    assert game.refusal(Bid(0, amount)) == Refusal.BID_OFF_STEP


def test_a_space_off_the_board_is_quoted_at_nothing():
    assert classic().quote(Build(0, 40)) == classic().quote(Build(0, -1)) == 0


def test_the_range_of_bids_is_what_the_auction_accepts():
    game = classic(Holding("A", 20, owns=(1,)), Holding("B"))
    play(game, "A roll 2 4; A decline; B bid 10")
    accepted = [amount for amount in range(100) if game.refusal(Bid(0, amount)) is None]
    assert list(game.pending.bids(game, 0)) == accepted == list(range(11, 51))


def test_dice_follow_the_seed():
    first, again = ([play(classic(seed=s), "A roll")[0].faces for s in range(400)] for _ in "12")
    assert first == again
    assert len(set(first)) == 36


def test_the_stream_is_splitmix64():
    rng = Rng(0)
    assert [rng.next(), rng.next()] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]
