"""The entries of a game's stack, and the moves that need no entry of their own.

Entries are never changed once made, so copies of a game share them.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, ClassVar, Generic, TypeVar

from game.engine.core.moves import NOTHING, Goods, Move
from game.engine.core.parties import NOBODY
from game.engine.core.refusals import Refusal

if TYPE_CHECKING:
    from game.engine.core.game import Game

M = TypeVar("M", bound=Move)


class Dealing(Enum):
    """What a player may do on the side while the game waits."""

    TRADE = auto()
    INVEST = auto()
    """Build, or lift a mortgage."""
    RAISE = auto()
    """Sell or mortgage."""


@dataclass(slots=True)
class Step:
    """An entry of the stack, which runs by itself when it reaches the top of the stack."""

    player: int

    def waits(self, game: Game) -> bool:
        return False

    def run(self, game: Game) -> None:
        """Carries the step out, once it has left the stack."""

    def concerns(self, player: int) -> bool:
        """Whether it is void once that player is out."""
        return player == self.player

    def owed_by(self, game: Game, player: int) -> int:
        """What it binds that player to pay."""
        return 0

    def promised_by(self, player: int) -> Goods:
        """What it binds that player to hand over."""
        return NOTHING


@dataclass(slots=True)
class Decision(Step):
    """A step that waits at the top of the stack for one of its `answers`.

    An answer takes it off the stack; to go on waiting, it pushes its successor.
    """

    kind: ClassVar[str]
    """A `Kind`, or an id of its own in an edition that the API does not list."""
    answers: ClassVar[tuple[type[Move], ...]]
    allows_claims: ClassVar[bool] = False
    """Whether it is a turn's roll or end, when rent is claimed and the table may agree to stop."""

    def waits(self, game: Game) -> bool:
        return True

    def asks(self, game: Game) -> tuple[int, ...]:
        """The players who may answer it."""
        return (self.player,)

    def lead(self, game: Game) -> int:
        """The player who is asked last; the others are asked clockwise from them."""
        return game.turn

    def candidates(self, game: Game, player: int) -> Iterable[Move]:
        """Answers worth trying; `refusal` alone decides which are legal."""
        return ()

    def refusal(self, game: Game, move: Move) -> Refusal | None:
        return None if move.player == self.player else Refusal.NOT_YOUR_MOVE

    def answer(self, game: Game, move: Move) -> None:
        raise NotImplementedError

    def quote(self, game: Game, move: Move) -> int:
        """The sum that an answer costs or brings."""
        return 0

    def dealing_refusal(
        self, game: Game, dealing: Dealing, player: int, partner: int = NOBODY
    ) -> Refusal | None:
        return Refusal.NOT_NOW


class Action(Generic[M]):
    """The rule for a move that answers no question, such as building."""

    def candidates(self, game: Game, player: int) -> Iterable[M]:
        """Moves worth trying; `refusal` alone decides which are legal."""
        return ()

    def refusal(self, game: Game, move: M) -> Refusal | None:
        raise NotImplementedError

    def apply(self, game: Game, move: M) -> None:
        raise NotImplementedError

    def quote(self, game: Game, move: M) -> int:
        """The sum that the move costs or brings."""
        return 0
