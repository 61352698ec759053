"""The answer to each kind of decision."""

from collections.abc import Callable

from game.cpu import bidding, debts
from game.cpu.editions.inventors.riding import ride_or_stay
from game.cpu.editions.passport import answers as passport
from game.cpu.trading.proposing import proposal
from game.cpu.trading.replying import reply
from game.cpu.valuation import race
from game.cpu.valuation.base import Builder, Mortgagor, Valuation
from game.editions.classic.mortgages import ReceiveMortgage
from game.engine.core.moves import Bail, Build, Choose, End, Keep, Lift, Move, Pardon, Roll
from game.engine.rules.movement import ChooseSpace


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
    assert isinstance(mind, Builder)
    sites = (move for move in mind.view.moves() if isinstance(move, Build))
    return max(sites, key=lambda site: mind.site_worth(site.space))


def _lift_or_keep(mind: Valuation) -> Move:
    pending = mind.view.pending
    assert isinstance(pending, ReceiveMortgage) and isinstance(mind, Mortgagor)
    lift = Lift(mind.seat, pending.space)
    wanted = mind.view.refusal(lift) is None and mind.lifts_on_receipt(pending.space)
    return lift if wanted else Keep(mind.seat, pending.space)


def _choose_space(mind: Valuation) -> Move:
    pending = mind.view.pending
    assert isinstance(pending, ChooseSpace)
    return Choose(mind.seat, max(pending.spaces, key=mind.landing))


ANSWERS: dict[str, Callable[[Valuation], Move | None]] = {
    "roll": _roll,
    "end": _end,
    "buy": bidding.buy_or_decline,
    "auction": bidding.bid_or_drop,
    "contest": bidding.contest,
    "place-building": _place_building,
    "offer": reply,
    "debt": debts.raise_or_give_up,
    "rescue": debts.rescue,
    "lift-or-keep": _lift_or_keep,
    "side-roll": _side_roll,
    "choose-space": _choose_space,
    "flight": race.fly_or_stay,
    "ride": ride_or_stay,
    **passport.ANSWERS,
}
