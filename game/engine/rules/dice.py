"""Two plain dice. An edition with other dice overrides what they show and how they move."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from game.engine.core.events import Rolled
from game.engine.core.kinds import Kind
from game.engine.core.moves import Face, Move, Roll
from game.engine.core.refusals import Refusal
from game.engine.core.steps import Decision, Step
from game.engine.rules.movement import Advance

if TYPE_CHECKING:
    from game.engine.core.game import Game
    from game.engine.core.state import PublicState

Die = tuple[Face, ...]
Faces = tuple[Face, ...]

PLAIN_DIE: Die = (1, 2, 3, 4, 5, 6)


class Dice:
    pair: tuple[Die, ...] = (PLAIN_DIE, PLAIN_DIE)
    """What is rolled in jail and for a card."""

    def for_turn(self, game: PublicState, player: int) -> tuple[Die, ...]:
        return self.pair

    def total(self, faces: Faces) -> int:
        return _pips(faces)

    def are_doubles(self, faces: Faces) -> bool:
        return faces[0] == faces[1]

    def steps(self, game: Game, player: int, faces: Faces) -> Sequence[Step]:
        """How a free player moves on a turn's roll, whose total is `game.last_roll`."""
        return _advance(player, game.last_roll)


@cache
def _pips(faces: Faces) -> int:
    return sum(face for face in faces if isinstance(face, int))


@cache
def _advance(player: int, steps: int) -> tuple[Step]:
    """The step for a roll. Steps never change, so equal rolls share one."""
    return (Advance(player, steps),)


def roll_refusal(dice: tuple[Die, ...], roll: Roll) -> Refusal | None:
    """Refuses named faces that these dice lack; the first two may be in either order."""
    faces = roll.faces
    if not faces or _can_show(dice, faces) or _can_show(dice, (*faces[1::-1], *faces[2:])):
        return None
    return Refusal.WRONG_DICE


def _can_show(dice: tuple[Die, ...], faces: Faces) -> bool:
    return len(faces) == len(dice) and all(f in die for f, die in zip(faces, dice, strict=True))


def throw(game: Game, dice: tuple[Die, ...], roll: Roll) -> Faces:
    # The dice advance even for named faces, so a replayed game goes on as the original would.
    thrown = game.dice.choices(dice)
    return roll.faces or thrown


@dataclass(slots=True)
class SideRoll(Decision):
    """A roll that a card or a space calls for. It is never doubles."""

    kind = Kind.SIDE_ROLL
    answers = (Roll,)

    def candidates(self, game: Game, player: int) -> Iterable[Move]:
        return (Roll(player),)

    def refusal(self, game: Game, move: Move) -> Refusal | None:
        assert isinstance(move, Roll)
        if move.player != self.player:
            return Refusal.NOT_YOUR_MOVE
        return roll_refusal(game.edition.dice.pair, move)

    def answer(self, game: Game, move: Move) -> None:
        assert isinstance(move, Roll)
        faces = throw(game, game.edition.dice.pair, move)
        game.emit(Rolled(self.player, faces, doubles=False))
        self.use(game, faces)

    def use(self, game: Game, faces: Faces) -> None:
        raise NotImplementedError
