"""The answers to the decisions that only Here & Now has."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.cpu.valuation.base import Answer
from game.cpu.valuation.race import fly_or_stay
from game.editions.passport.chance import ChooseOpponent
from game.editions.passport.cities import FIRST_CLASS
from game.editions.passport.moves import GUEST, VETO, Allow, Play, Swap, Walk
from game.editions.passport.reactions import SWAP_FACE, FeeCollection, Threat
from game.editions.passport.swap_die import SwapOrWalk
from game.engine.core.kinds import Kind
from game.engine.core.moves import Buy, ChoosePlayer, Decline, Move

if TYPE_CHECKING:
    from game.cpu.editions.passport.valuation import PassportValuation


def _first_class(mind: PassportValuation) -> Move:
    view, buy = mind.view, Buy(mind.seat)
    wanted = view.refusal(buy) is None and mind.purchase(FIRST_CLASS, view.quote(buy)) > 0
    return buy if wanted else Decline(mind.seat)


def _swap_or_walk(mind: PassportValuation) -> Move:
    view, pending = mind.view, mind.view.pending
    assert isinstance(pending, SwapOrWalk)
    laps, space = divmod(view.at(mind.seat) + pending.steps, len(view.board))
    walking = mind.arrival(space, laps * view.edition.salary)
    swaps = [move for move in view.moves() if isinstance(move, Swap)]
    best = max(swaps, key=lambda swap: mind.attack(SWAP_FACE, swap.target), default=None)
    if best and mind.attack(SWAP_FACE, best.target) > max(0.0, walking) and mind.notices():
        return best
    return Walk(mind.seat)


def _veto(mind: PassportValuation) -> Move:
    threat = mind.view.pending
    assert isinstance(threat, Threat)
    theirs, mine = mind.outcome(threat.threat, threat.attacker, mind.seat)
    harm = mind.weight(threat.attacker, theirs) * theirs - mine
    return Play(mind.seat, VETO) if harm > mind.card_worth(VETO) else Allow(mind.seat)


def _guest(mind: PassportValuation) -> Move:
    fee = mind.view.pending
    assert isinstance(fee, FeeCollection)
    wanted = -mind.payment(fee.bill.amount) > mind.card_worth(GUEST)
    return Play(mind.seat, GUEST) if wanted else Allow(mind.seat)


def _choose_opponent(mind: PassportValuation) -> Move:
    """One who cannot pay stakes a stamp. With only its own at stake, it picks the weakest."""
    cash, duel = mind.view.cash, mind.view.pending
    assert isinstance(duel, ChooseOpponent)
    if cash(mind.seat) < duel.stake:
        return ChoosePlayer(mind.seat, min(mind.rivals, key=mind.standing))
    target = max(mind.rivals, key=lambda rival: (cash(rival) < duel.stake, -mind.standing(rival)))
    return ChoosePlayer(mind.seat, target)


ANSWERS: dict[str, Answer] = {
    Kind.FLIGHT: fly_or_stay,
    Kind.FIRST_CLASS: _first_class,
    Kind.SWAP_OR_WALK: _swap_or_walk,
    Kind.VETO: _veto,
    Kind.GUEST: _guest,
    Kind.CHOOSE_PLAYER: _choose_opponent,
}
