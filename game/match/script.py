"""What a lesson or a puzzle tells its match."""

from collections.abc import Hashable, Sequence

from game.cpu.advice import Opinion, suggestion
from game.cpu.view import View
from game.engine.core.game import Game
from game.engine.core.moves import Move


class Script:
    """Plays the rivals and the table in place of the CPUs and the clocks, and sets the dice."""

    allows_passing = True

    @property
    def is_over(self) -> bool:
        raise NotImplementedError

    @property
    def stage(self) -> Hashable:
        """A mark of how far the script has come.

        Changes whenever `refusal` may answer differently though no move has been played.
        """
        return None

    def next_move(self, game: Game, people_asked: Sequence[int]) -> Move | None:
        """What a rival or the table is about to play."""
        raise NotImplementedError

    def refusal(self, move: Move) -> str | None:
        """The id of the reason why a person may not make a move that the rules allow."""
        return None

    def take(self, move: Move) -> Move | None:
        """The move to play for one that was allowed, with its dice; None if there is none."""
        raise NotImplementedError

    def follow(self, game: Game) -> None:
        """Takes in the move just played."""

    def likely(self, view: View) -> Move:
        return suggestion(view)

    def opinion(self, honest: Opinion) -> Opinion:
        """What a rival says of an offer."""
        return honest
