"""One die shows a swap face in place of its 1."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.editions.passport.events import SwapCalled
from game.editions.passport.moves import Swap, Walk
from game.editions.passport.reactions import SWAP_FACE, Threat, aim_refusal
from game.engine.core.game import Game
from game.engine.core.kinds import Kind
from game.engine.core.moves import Move
from game.engine.core.refusals import Refusal
from game.engine.core.steps import Decision, Step
from game.engine.rules.dice import PLAIN_DIE, Dice, Die, Faces
from game.engine.rules.movement import Advance

CROSS = "x"
SWAP_DIE: Die = (CROSS, 2, 3, 4, 5, 6)


class SwapDice(Dice):
    pair = (SWAP_DIE, PLAIN_DIE)

    def steps(self, game: Game, player: int, faces: Faces) -> Sequence[Step]:
        step = SwapOrWalk if CROSS in faces else Advance
        return (step(player, self.total(faces)),)


def card_total(faces: Faces) -> int:
    """The total of a roll for a card, where the swap face counts as 1."""
    return sum(face if isinstance(face, int) else 1 for face in faces)


@dataclass(slots=True)
class SwapOrWalk(Decision):
    """Whether to swap stamps, or to walk the `steps` on the other die."""

    kind = Kind.SWAP_OR_WALK
    answers = (Swap, Walk)
    steps: int

    def candidates(self, game: Game, player: int) -> Iterable[Move]:
        return Walk(player), *(Swap(player, target) for target in game.others(self.player))

    def refusal(self, game: Game, move: Move) -> Refusal | None:
        if move.player != self.player:
            return Refusal.NOT_YOUR_MOVE
        if isinstance(move, Swap):
            return aim_refusal(game, self.player, move.target, SWAP_FACE)
        return None

    def answer(self, game: Game, move: Move) -> None:
        if isinstance(move, Swap):
            game.emit(SwapCalled(self.player, move.target))
            game.push(Threat(move.target, self.player, SWAP_FACE))
        else:
            game.push(Advance(self.player, self.steps))
