"""The third die: a number, the bus or the tycoon."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.core.board import Deed
from game.engine.core.game import Game
from game.engine.core.parties import BANK
from game.engine.core.state import PublicState
from game.engine.core.steps import Step
from game.engine.rules.dice import Dice, Die, Faces
from game.engine.rules.movement import Advance, ChooseSpace, advance_to

SPEED_DIE: Die = (1, 2, 3, "bus", "tycoon", "tycoon")


def _are_triples(faces: Faces) -> bool:
    return len(faces) == 3 and len(set(faces)) == 1


class SpeedDice(Dice):
    def for_turn(self, game: PublicState, player: int) -> tuple[Die, ...]:
        return (*self.pair, SPEED_DIE) if game.players[player].passed_go else self.pair

    def are_doubles(self, faces: Faces) -> bool:
        return faces[0] == faces[1] and not _are_triples(faces)

    def steps(self, game: Game, player: int, faces: Faces) -> Sequence[Step]:
        at, total = game.players[player].at, self.total(faces)

        def ahead(distances: Sequence[int]) -> tuple[int, ...]:
            return tuple(game.board.ahead(at, distance) for distance in distances)

        if _are_triples(faces):
            return (ChooseSpace(player, ahead(range(1, len(game.board) + 1)), "triples"),)
        if "bus" in faces:
            return (ChooseSpace(player, ahead(sorted({*map(int, faces[:2]), total})), "bus"),)
        if "tycoon" in faces:
            return Advance(player, total), TycoonMove(player)
        return (Advance(player, total),)


@dataclass(slots=True)
class TycoonMove(Step):
    """Moves on to the next unowned deed or, if there is none, the next where rent is owed."""

    def run(self, game: Game) -> None:
        mover = game.players[self.player]
        if mover.jailed:
            return
        target = game.board.next_from(
            mover.at, lambda space: isinstance(space, Deed) and game.owner[space.number] == BANK
        ) or game.board.next_from(
            mover.at, lambda space: isinstance(space, Deed) and space.charges(game, self.player)
        )
        if target is not None:
            advance_to(game, self.player, target.number)
