"""How `baseline` answers the decisions that only Here & Now has."""

from game.cpu.baseline.buying import buy_leaving
from game.cpu.baseline.reserves import AFTER_BUYING
from game.cpu.baseline.seat import choose_at_random
from game.cpu.valuation.base import BaselineAnswer
from game.cpu.view import View
from game.editions.passport import passports
from game.editions.passport.moves import GUEST, VETO, Play, Swap, Walk
from game.engine.core.kinds import Kind
from game.engine.core.moves import Move


def _swap_or_walk(view: View) -> Move:
    state = passports(view)

    def top_units(player: int) -> int:
        stamp = state.top(player)
        return 0 if stamp is None else state.size(stamp)

    swaps = (move for move in view.moves() if isinstance(move, Swap))
    gains = [swap for swap in swaps if top_units(swap.target) > top_units(view.seat)]
    return max(gains, key=lambda swap: top_units(swap.target)) if gains else Walk(view.seat)


ANSWERS: dict[str, BaselineAnswer] = {
    Kind.FIRST_CLASS: lambda view: buy_leaving(view, AFTER_BUYING),
    Kind.CHOOSE_PLAYER: choose_at_random,
    Kind.SWAP_OR_WALK: _swap_or_walk,
    Kind.VETO: lambda view: Play(view.seat, VETO),
    Kind.GUEST: lambda view: Play(view.seat, GUEST),
}
