"""A CPU's answer to a decision. An edition's valuation brings those that only it has."""

from game.cpu import bidding, debts
from game.cpu.trading.proposing import proposal
from game.cpu.trading.replying import reply
from game.cpu.valuation.base import Answer, Valuation
from game.cpu.view import View
from game.engine.core.kinds import Kind
from game.engine.core.moves import Bail, Build, Choose, End, Move, Pardon, Roll
from game.engine.rules.movement import ChooseSpace


def answer(valuation: Valuation) -> Move | None:
    """The move for what is pending, which must ask this seat; None is silence."""
    kind = valuation.view.pending.kind
    rules = valuation.answers if kind in valuation.answers else ANSWERS
    usual = rules[kind](valuation) if kind in rules else first_legal_answer(valuation.view)
    return valuation.search.improve(usual) if valuation.search else usual


def first_legal_answer(view: View) -> Move | None:
    """The answer to a kind of decision that the seat has no rule for."""
    return next((move for move in view.moves() if type(move) in view.pending.answers), None)


def _roll(valuation: Valuation) -> Move:
    view, seat = valuation.view, valuation.seat
    if special_move := valuation.special_move():
        return special_move
    if view.jailed(seat) and not _stays_in_jail(valuation):
        for way_out in (Pardon(seat), Bail(seat)):
            if view.refusal(way_out) is None:
                return way_out
    return Roll(seat)


def _stays_in_jail(valuation: Valuation) -> bool:
    """Whether to stay: by the character's liking on some turns, by judgement on the rest."""
    liking = valuation.style.jail_liking
    return (
        liking > 0
        if valuation.view.chance().fraction() < abs(liking)
        else valuation.stays_in_jail()
    )


def _end(valuation: Valuation) -> Move:
    """Deals and invests, now that it knows what the turn has cost, and then ends the turn."""
    return (
        valuation.special_move()
        or proposal(valuation)
        or valuation.investment()
        or End(valuation.seat)
    )


def _side_roll(valuation: Valuation) -> Move:
    return Roll(valuation.seat)


def _place_building(valuation: Valuation) -> Move:
    sites = (move for move in valuation.view.moves() if isinstance(move, Build))
    return max(sites, key=lambda site: valuation.site_worth(site.space))


def _choose_space(valuation: Valuation) -> Move:
    pending = valuation.view.pending
    assert isinstance(pending, ChooseSpace)
    return Choose(valuation.seat, max(pending.spaces, key=valuation.landing))


ANSWERS: dict[str, Answer] = {
    Kind.ROLL: _roll,
    Kind.END: _end,
    Kind.BUY: bidding.buy_or_decline,
    Kind.AUCTION: bidding.bid_or_drop,
    Kind.CONTEST: bidding.contest,
    Kind.PLACE_BUILDING: _place_building,
    Kind.OFFER: reply,
    Kind.DEBT: debts.raise_or_give_up,
    Kind.SIDE_ROLL: _side_roll,
    Kind.CHOOSE_SPACE: _choose_space,
}
