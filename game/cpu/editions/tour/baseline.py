"""Where `baseline` goes in World Tour: to a goal if it can, and otherwise as anywhere else."""

from game.cpu.baseline import seat
from game.cpu.valuation.base import BaselineAnswer
from game.cpu.view import View
from game.editions.tour import travels
from game.editions.tour.destinations import destinations
from game.editions.tour.moves import Goal, Ticket
from game.engine.core.kinds import Kind
from game.engine.core.moves import Choose, Fly, Move, SpaceMove
from game.engine.core.parties import NOBODY


def _to_goal(view: View, *ways: type[SpaceMove]) -> Move | None:
    """The first of these ways that leads to a goal; the ticket, which is used up, comes last."""
    state, places = travels(view), destinations(view.board)
    goals = [places[card].goal for card in view.deeds_of(view.seat)]
    unstamped = [goal for goal in goals if state.stamper(goal) == NOBODY]
    moves = (way(view.seat, goal) for way in ways for goal in unstamped)
    return next((move for move in moves if view.refusal(move) is None), None)


ANSWERS: dict[str, BaselineAnswer] = {
    Kind.ROLL: lambda view: _to_goal(view, Goal, Ticket) or seat.roll(view),
    Kind.END: lambda view: _to_goal(view, Goal, Ticket) or seat.end_turn(view),
    Kind.CHOOSE_SPACE: lambda view: _to_goal(view, Choose) or seat.choose_at_random(view),
    Kind.FLIGHT: lambda view: _to_goal(view, Fly) or seat.stay(view),
}
