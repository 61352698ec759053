import pytest

import game
from game import Bid, Build, Goods, Offer, Play, Rescue, Roll, Swap
from game.engine.notation.move_validation import MalformedMoveError, validate_move

NOTATION = game.Notation(["A", "B"], game.ALL_MOVES)


@pytest.mark.parametrize(
    ("answer", "flaw"),
    [
        (Roll, "act must return a move"),
        (Roll("A"), "player must be an int"),
        (Roll(2), "player must be a seat from 0 to 1, not 2"),
        (Bid(0, 10.5), "amount must be an int of at most 18 digits, not 10.5"),
        (Bid(0, "10"), "amount must be an int"),
        (Bid(0, True), "amount must be an int"),
        (Bid(0, 10**18), "amount must be an int of at most 18 digits"),
        (Build(0, None), "space must be an int"),
        (Swap(0, -1), "target must be a seat"),
        (Offer(0, 1, [1]), "give must be a Goods, not [1]"),
        (Offer(0, 1, take=Goods(cash=1.5)), "take.cash must be an int"),
        (Offer(0, 1, Goods(("Baltic",))), "give.deeds must be a list or tuple of ints"),
        (Offer(0, 1, Goods(cash=5, jail_cards=-1)), "give.jail_cards cannot be -1"),
        (Rescue(0, ("Baltic",)), "deeds must be a list or tuple of ints"),
        (Play(0, "swap"), "target must be a seat"),
        (Play(0, "veto", 1), "target cannot be 1"),
        (Play(0, "vote"), "unknown card 'vote'"),
    ],
)
def test_the_field_at_fault_is_named(answer, flaw):
    with pytest.raises(MalformedMoveError) as caught:
        validate_move(answer, NOTATION, 2)
    assert str(caught.value).startswith(flaw)


def test_a_list_of_deeds_is_as_good_as_a_tuple():
    assert validate_move(Offer(0, 1, Goods([1, 3])), NOTATION, 2) == Offer(0, 1, Goods((1, 3)))
    assert validate_move(Rescue(0, [1, 3]), NOTATION, 2) == Rescue(0, (1, 3))
