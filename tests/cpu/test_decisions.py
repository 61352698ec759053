import pytest

from game import (
    Accept,
    Bail,
    Bankrupt,
    Bid,
    Build,
    Buy,
    Choose,
    Claim,
    Contest,
    Decline,
    Drop,
    End,
    Gavel,
    Goods,
    Keep,
    Lift,
    Mortgage,
    Offer,
    Pardon,
    Reject,
    Rescue,
    Roll,
    Sell,
)
from game.cpu.advice import debt_plan
from game.cpu.seats import make_bot
from game.editions.classic import Classic
from game.engine.core.kinds import Kind
from game.engine.positions.position import Holding, Position
from game.table.table import Table

ORANGE, RED, YELLOW, GREEN = (16, 18, 19), (21, 23, 24), (26, 27, 29), (31, 32, 34)
TO_JUST_VISITING = Roll(0, (4, 6))


def act(table, seat):
    return make_bot("normal").act(table.views[seat])


def built(spaces, level, **more):
    return {"owns": spaces, "buildings": dict.fromkeys(spaces, level), **more}


def finish_turn(table):
    table.play(TO_JUST_VISITING)
    moves = []
    while (move := act(table, 0)) != End(0):
        moves.append(move)
        table.play(move)
        assert len(moves) < 40
    return moves


def test_an_unknown_level_is_refused_by_name():
    with pytest.raises(ValueError, match="master"):
        make_bot("master")


@pytest.mark.parametrize(("cash", "answer"), [(1500, Buy(0)), (0, Decline(0))])
def test_buys_what_it_can_pay_for(seated, cash, answer):
    table = seated({"cash": cash})
    table.play(Roll(0, (2, 4)))
    assert act(table, 0) == answer


def test_mortgages_to_buy_the_last_of_a_set(seated):
    table = seated({"cash": 100, "at": 10, "owns": (5, 12, 16, 18, 26)})
    table.play(Roll(0, (4, 5)))
    assert act(table, 0) == Buy(0)


def bids_against_a_small_raiser(table):
    table.play(Roll(0, (4, 5)))
    table.play(Decline(0))
    bids = []
    while (move := act(table, 1)) != Drop(1):
        bids.append(move.amount)
        table.play(move)
        assert act(table, 1) is None
        table.play(Bid(0, move.amount + 1))
    return bids


def test_reaches_its_limit_within_five_round_bids(seated):
    bids = bids_against_a_small_raiser(seated({"at": 10}))
    assert len(bids) <= 5
    assert all(bid % 10 == 0 for bid in bids)
    assert 200 <= bids[-1] <= 350


def test_bids_more_to_complete_a_set_or_to_block_one(seated):
    completing = bids_against_a_small_raiser(seated({"at": 10}, {"owns": (16, 18)}))
    blocking = bids_against_a_small_raiser(seated({"at": 10, "owns": (16, 18)}))
    assert 600 <= completing[-1] <= 1200
    assert 400 <= blocking[-1] < completing[-1]


def test_builds_evenly_and_keeps_a_small_reserve(seated):
    table = seated({"cash": 1000, "owns": ORANGE})
    finish_turn(table)
    assert [table.game.level[space] for space in ORANGE] == [3, 3, 3]


def test_takes_one_set_to_three_houses_before_starting_another(seated):
    table = seated({"cash": 1000, "owns": ORANGE + GREEN})
    assert {move.space for move in finish_turn(table)} == set(ORANGE)


def test_mortgages_spare_deeds_to_build(seated):
    table = seated({"cash": 50, "owns": (*ORANGE, 26, 31)})
    assert {type(move) for move in finish_turn(table)} == {Mortgage, Build}


def test_lifts_its_set_before_other_deeds(seated):
    table = seated({"cash": 400, "owns": (5, *ORANGE), "mortgaged": (5, 16)})
    moves = finish_turn(table)
    assert moves[0] == Lift(0, 16)
    assert Lift(0, 5) not in moves


def test_sits_on_houses_that_a_rival_needs(seated):
    table = seated(built(ORANGE + RED, 4), built(YELLOW, 2))
    assert finish_turn(table) == []


@pytest.mark.parametrize(("cash", "contests"), [(1500, True), (160, False)])
def test_contests_scarce_houses_if_it_can_pay(seated, cash, contests):
    table = seated(built(ORANGE + RED, 3), built(YELLOW, 2, cash=cash), built((1, 3), 3))
    table.play(Build(0, 16))
    assert act(table, 1) == (Contest(1) if contests else None)


def test_places_a_building_won_where_it_earns_most(seated):
    table = seated(built(ORANGE + RED, 3), built(YELLOW, 2), built((1, 3), 3))
    for move in (Build(0, 16), Contest(1), Bid(1, 200), Gavel()):
        table.play(move)
    assert act(table, 1).space in (26, 29)


@pytest.mark.parametrize(("cards", "move"), [(0, Bail(0)), (1, Pardon(0))])
def test_leaves_jail_early(seated, cards, move):
    assert act(seated({"jailed": True, "jail_cards": cards}), 0) == move


def test_stays_in_jail_late(seated):
    table = seated({"jailed": True}, built(ORANGE + RED + YELLOW + GREEN, 5))
    assert act(table, 0) == Roll(0)


def test_claims_rent(seated):
    table = seated({}, {"owns": (6,)}, claim_rent=True)
    table.play(Roll(0, (2, 4)))
    assert act(table, 1) == Claim(1)


def test_takes_the_bus_past_a_hotel_to_a_deed_it_needs(seated):
    table = seated(
        {"at": 15, "passed_go": True, "owns": (21, 23)}, built(ORANGE, 5), speed_die=True
    )
    table.play(Roll(0, (4, 5, "bus")))
    assert act(table, 0) == Choose(0, 24)


@pytest.mark.parametrize(("cash", "move"), [(1500, Lift(1, 19)), (50, Keep(1, 19))])
def test_lifts_a_received_mortgage_if_it_has_the_cash(seated, cash, move):
    table = seated({"owns": (19,), "mortgaged": (19,)}, {"cash": cash, "owns": (16, 18)})
    table.play(Offer(0, 1, Goods((19,))))
    table.play(Accept(1))
    assert act(table, 1) == move


def owing_rent(seated, debtor, level, *others, seats=4):
    """Seat 0 lands on seat 1's Illinois Avenue: 300 with two houses, 750 with three."""
    table = seated({"at": 20, "cash": 0, **debtor}, built(RED, level), *others, seats=seats)
    table.play(Roll(0, (1, 3)))
    return table


def test_mortgages_before_selling_houses(seated):
    debtor = {**built(ORANGE, 3), "owns": (*ORANGE, 5, 12)}
    table = owing_rent(seated, debtor, 2)
    plan = debt_plan(table.views[0])
    assert [type(move) for move in plan] == [Mortgage, Mortgage, Sell, Sell, Sell]
    for move in plan:
        assert act(table, 0) == move
        table.play(move)
    assert table.game.pending.kind == Kind.END


def test_has_no_plan_for_a_debt_beyond_its_means(seated):
    table = owing_rent(seated, {"owns": (5,)}, 3)
    assert debt_plan(table.views[0]) == []
    assert act(table, 0) == Bankrupt(0)


def test_rescues_once_for_a_deed_that_is_worth_the_debt(seated):
    table = owing_rent(seated, {"owns": (1, 19)}, 2, {"owns": (16, 18)})
    table.play(Bankrupt(0))
    assert act(table, 1) is None, "the landlord gets everything anyway"
    assert act(table, 2) == Rescue(2, (19,))
    table.play(Rescue(2, (19,)))
    assert act(table, 0) == Accept(0)
    table.play(Reject(0))
    assert act(table, 2) is None


def test_mortgages_a_spare_deed_to_pay_for_a_good_rescue(seated):
    debtor = {"cash": 0, "owns": (19,), "mortgaged": (19,)}
    table = seated(debtor, {"cash": 150, "owns": (*ORANGE[:2], 29, 34, 39)})
    for move in (Roll(0, (1, 3)), Bankrupt(0)):
        table.play(move)
    assert act(table, 1) == Rescue(1, (19,))
    for move in (Rescue(1, (19,)), Accept(0)):
        table.play(move)
    while table.game.pending.kind == Kind.DEBT:
        table.play(act(table, 1))
    assert table.game.set_owner["orange"] == 1


@pytest.mark.parametrize(("card_heir", "answer"), [(True, Reject(1)), (False, Accept(1))])
def test_knows_when_a_card_would_bring_it_the_estate(card_heir, answer):
    debtor = Holding("A", cash=0, owns=(19,), mortgaged=(19,))
    players = debtor, Holding("B", owns=ORANGE[:2]), Holding("C")
    start = Position(players, decks={"chance": ("pay-each-50",)})
    table = Table(Classic.with_options({"card_heir": card_heir}), start, [None] * 3)
    table.play(Roll(0, (3, 4)))
    table.play(Offer(0, 1, Goods([19]), Goods(cash=100)))
    assert act(table, 1) == answer


def test_does_not_rescue_for_a_poor_deed(seated):
    table = owing_rent(seated, {"owns": (1,)}, 2)
    table.play(Bankrupt(0))
    assert act(table, 2) is None


def test_does_not_buy_from_a_debtor_whose_estate_it_would_get(seated):
    table = owing_rent(seated, {"owns": (5, 15)}, 2)
    table.play(Offer(0, 1, Goods((5, 15)), Goods(cash=300)))
    assert act(table, 1) == Reject(1)
