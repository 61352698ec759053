"""What a match refuses from a seat, whatever the rules would say."""

from collections.abc import Sequence

from game.editions import ALL_MOVES
from game.engine.core.game import Game
from game.engine.core.moves import Move, Roll
from game.engine.core.refusals import Refusal
from game.engine.notation.move_text import Notation
from game.engine.notation.move_validation import MalformedMoveError, validate_move
from game.match.intents import MatchRefusal


class Admission:
    def __init__(self, game: Game) -> None:
        self._game = game
        names = [player.name for player in game.players]
        self._notation = Notation(names, (*ALL_MOVES, *game.edition.own_moves))

    def checked(self, seat: int, move: Move, real_dice: bool) -> Move | str:
        """A person's move as a record would hold it, or the id of the refusal."""
        if isinstance(move, Move) and move.by_table:
            return MatchRefusal.TABLES_MOVE
        try:
            move = validate_move(move, self._notation, len(self._game.players))
        except MalformedMoveError:
            return MatchRefusal.MALFORMED
        if move.player != seat:
            return MatchRefusal.NOT_YOUR_SEAT
        if isinstance(move, Roll) and move.faces and not real_dice:
            return MatchRefusal.DICE_SPELLED_OUT
        return Refusal.GAME_OVER if self._game.outcome else move

    def press_refusal(self, moves: Sequence[Move]) -> str | None:
        """Why several moves cannot be one press, which is played whole and answers no question."""
        trial = self._game.copy()
        for move in moves:
            if refusal := trial.refusal(move):
                return refusal
            if type(move) in trial.pending.answers:
                return MatchRefusal.QUESTION_GONE
            trial.apply(move)
        return None
