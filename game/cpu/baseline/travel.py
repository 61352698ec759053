"""Where it goes when it has a choice: to a goal if it can, and otherwise nowhere special."""

from game.cpu.view import View
from game.editions.passport import passports
from game.editions.passport.cities import size_of
from game.editions.passport.moves import Swap, Walk
from game.editions.tour import Travels
from game.editions.tour.destinations import DESTINATIONS
from game.editions.tour.moves import Goal, Ticket
from game.engine.core.moves import Choose, Fly, Move, SpaceMove, Stay
from game.engine.core.parties import NOBODY


def shortcut(view: View) -> Move | None:
    """The golden ticket comes last, since it can be used only once."""
    return _to_goal(view, Goal) or _to_goal(view, Ticket)


def choose_space(view: View) -> Move:
    return _to_goal(view, Choose) or view.chance().choice(list(view.moves()))


def fly_or_stay(view: View) -> Move:
    return _to_goal(view, Fly) or stay(view)


def stay(view: View) -> Move:
    return Stay(view.seat)


def _to_goal(view: View, way: type[SpaceMove]) -> Move | None:
    state = view.extra
    if not isinstance(state, Travels):
        return None
    goals = (DESTINATIONS[card].goal for card in view.deeds_of(view.seat))
    moves = (way(view.seat, goal) for goal in goals if state.stamper(goal) == NOBODY)
    return next((move for move in moves if view.refusal(move) is None), None)


def swap_or_walk(view: View) -> Move:
    def top_units(player: int) -> int:
        stamp = passports(view).top(player)
        return 0 if stamp is None else size_of(stamp)

    swaps = (move for move in view.moves() if isinstance(move, Swap))
    gains = [swap for swap in swaps if top_units(swap.target) > top_units(view.seat)]
    return max(gains, key=lambda swap: top_units(swap.target)) if gains else Walk(view.seat)
