"""Ending a game early, once the table has agreed to count."""

from game.engine.core.game import Game
from game.engine.core.moves import Claim, Count, Move


def next_toward_count(game: Game) -> Move | None:
    """None while something else is being decided. Rent is claimed first, or it would lapse."""
    moves = (*map(Claim, game.playing()), Count())
    return next((move for move in moves if game.refusal(move) is None), None)
