"""Whether one move would end the game, and in whose favour."""

from game.cpu.view import View
from game.engine.core import moves
from game.engine.core.moves import Move


def winners_after(view: View, move: Move) -> tuple[int, ...]:
    """Who wins by a legal move, with the gavel or the purchase that follows it, if anyone does."""
    if isinstance(move, moves.Roll):
        return ()
    trial = view.imagine(view.chance())
    trial.apply(move)
    sequel = moves.Gavel() if isinstance(move, moves.Bid) else moves.Buy(view.seat)
    if trial.refusal(sequel) is None:
        trial.apply(sequel)
    return trial.outcome.winners if trial.outcome else ()


def result_of(view: View, move: Move) -> int:
    """1 if the move wins the game, -1 if it ends the game in a rival's favour, and otherwise 0."""
    winners = winners_after(view, move)
    return 1 if view.seat in winners else -1 if winners else 0
