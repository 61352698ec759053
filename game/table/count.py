"""Ending a game early, once the table has agreed to count."""

from game.engine.core.game import Game
from game.engine.core.moves import Claim, Count, Move
from game.engine.core.state import PublicState


def next_toward_count(game: Game) -> Move | None:
    """The next move on the way to counting up.

    None while something else is being decided. Rent is claimed first, or it would lapse.
    """
    moves = (*map(Claim, game.playing()), Count())
    return next((move for move in moves if game.refusal(move) is None), None)


def is_abandoned(game: PublicState) -> bool:
    """Whether the game was counted in its first round, and so earns nobody a result or a feat."""
    return game.outcome is not None and game.outcome.cause == Count.verb and game.round == 1
