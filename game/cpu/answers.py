"""A CPU's answer to a decision. An edition's valuation brings those that only it has."""

from game.cpu import bidding, debts
from game.cpu.trading.proposing import proposal
from game.cpu.trading.replying import reply
from game.cpu.valuation.base import Answer, Valuation
from game.cpu.view import View
from game.engine.core.kinds import Kind
from game.engine.core.moves import Bail, Build, Choose, End, Move, Pardon, Roll
from game.engine.rules.movement import ChooseSpace


def answer(mind: Valuation) -> Move | None:
    """The move for what is pending, which must ask this seat; None is silence."""
    kind = mind.view.pending.kind
    rule = mind.answers.get(kind) or ANSWERS.get(kind)
    return rule(mind) if rule else first_legal_answer(mind.view)


def first_legal_answer(view: View) -> Move | None:
    """The answer to a kind of decision that the seat has no rule for."""
    return next((move for move in view.moves() if type(move) in view.pending.answers), None)


def _roll(mind: Valuation) -> Move:
    view, seat = mind.view, mind.seat
    if tactic := mind.tactic():
        return tactic
    if view.jailed(seat) and not _stays_in_jail(mind):
        for way_out in (Pardon(seat), Bail(seat)):
            if view.refusal(way_out) is None:
                return way_out
    return Roll(seat)


def _stays_in_jail(mind: Valuation) -> bool:
    """A character follows its liking on some turns, and its judgement on the rest."""
    liking = mind.style.jail_liking
    return liking > 0 if mind.view.chance().fraction() < abs(liking) else mind.stays_in_jail()


def _end(mind: Valuation) -> Move:
    """It deals after its move, when it knows what the turn has cost."""
    return mind.tactic() or proposal(mind) or mind.investment() or End(mind.seat)


def _side_roll(mind: Valuation) -> Move:
    return Roll(mind.seat)


def _place_building(mind: Valuation) -> Move:
    sites = (move for move in mind.view.moves() if isinstance(move, Build))
    return max(sites, key=lambda site: mind.site_worth(site.space))


def _choose_space(mind: Valuation) -> Move:
    pending = mind.view.pending
    assert isinstance(pending, ChooseSpace)
    return Choose(mind.seat, max(pending.spaces, key=mind.landing))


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
