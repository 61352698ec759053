"""The answers to the decisions that only Here & Now has."""

from collections.abc import Callable

from game.cpu.editions.passport.valuation import PassportValuation
from game.cpu.valuation.base import Valuation
from game.editions.passport.chance import DUEL_STAKE
from game.editions.passport.cities import FIRST_CLASS
from game.editions.passport.moves import GUEST, VETO, Allow, Play, Swap, Walk
from game.editions.passport.reactions import SWAP_FACE, FeeCollection, Threat
from game.editions.passport.swap_die import SwapOrWalk
from game.engine.core.moves import Buy, ChoosePlayer, Decline, Move


def _first_class(mind: Valuation) -> Move:
    assert isinstance(mind, PassportValuation)
    wanted = mind.view.refusal(Buy(mind.seat)) is None and mind.purchase(FIRST_CLASS) > 0
    return Buy(mind.seat) if wanted else Decline(mind.seat)


def _swap_or_walk(mind: Valuation) -> Move:
    view, pending = mind.view, mind.view.pending
    assert isinstance(pending, SwapOrWalk) and isinstance(mind, PassportValuation)
    laps, space = divmod(view.at(mind.seat) + pending.steps, len(view.board))
    walking = mind.arrival(space, laps * view.edition.salary)
    swaps = [move for move in view.moves() if isinstance(move, Swap)]
    best = max(swaps, key=lambda swap: mind.attack(SWAP_FACE, swap.target), default=None)
    if best and mind.attack(SWAP_FACE, best.target) > max(0.0, walking) and mind.notices():
        return best
    return Walk(mind.seat)


def _veto(mind: Valuation) -> Move:
    threat = mind.view.pending
    assert isinstance(threat, Threat) and isinstance(mind, PassportValuation)
    theirs, mine = mind.outcome(threat.threat, threat.attacker, mind.seat)
    harm = mind.weight(threat.attacker, theirs) * theirs - mine
    return Play(mind.seat, VETO) if harm > mind.card_worth(VETO) else Allow(mind.seat)


def _guest(mind: Valuation) -> Move:
    fee = mind.view.pending
    assert isinstance(fee, FeeCollection) and isinstance(mind, PassportValuation)
    wanted = -mind.payment(fee.bill.amount) > mind.card_worth(GUEST)
    return Play(mind.seat, GUEST) if wanted else Allow(mind.seat)


def _choose_opponent(mind: Valuation) -> Move:
    """One who cannot pay stakes a stamp. With only its own at stake, it picks the weakest."""
    assert isinstance(mind, PassportValuation)
    cash = mind.view.cash
    if cash(mind.seat) < DUEL_STAKE:
        return ChoosePlayer(mind.seat, min(mind.rivals, key=mind.standing))
    target = max(mind.rivals, key=lambda rival: (cash(rival) < DUEL_STAKE, -mind.standing(rival)))
    return ChoosePlayer(mind.seat, target)


ANSWERS: dict[str, Callable[[Valuation], Move]] = {
    "first-class": _first_class,
    "swap-or-walk": _swap_or_walk,
    "veto": _veto,
    "guest": _guest,
    "choose-player": _choose_opponent,
}
