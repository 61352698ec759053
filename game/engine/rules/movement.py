"""Moving round the board, and the salary for passing GO."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.engine.core.events import Jumped, Moved
from game.engine.core.kinds import Kind
from game.engine.core.money import transfer
from game.engine.core.moves import Choose, Move
from game.engine.core.parties import BANK
from game.engine.core.refusals import Refusal
from game.engine.core.steps import Decision, Step

if TYPE_CHECKING:
    from game.engine.core.game import Game


def walk(game: Game, player: int, steps: int, salary: bool = True) -> int:
    """Moves the token and returns its space, without doing what the space says."""
    mover = game.players[player]
    reached, lap = mover.at + steps, len(game.owner)
    space = reached % lap
    game.events.append(Moved(player, mover.at, steps, space))
    mover.at = space
    if reached >= lap:
        mover.passed_go = True
        if salary:
            _pay_salary(game, player)
    return space


def _pay_salary(game: Game, player: int) -> None:
    salary = game.edition.salary_of(game, player)
    if game.rules.double_go and game.players[player].at == 0:
        transfer(game, BANK, player, 2 * salary, "double-salary", 0)
    else:
        transfer(game, BANK, player, salary, "salary", 0)


@dataclass(slots=True)
class Advance(Step):
    """Moves, backwards if `steps` is negative, and does what the space says."""

    steps: int

    def run(self, game: Game) -> None:
        player = self.player
        game.board.spaces[walk(game, player, self.steps)].land(game, player)


def advance_to(game: Game, player: int, space: int) -> None:
    game.push(Advance(player, game.board.distance(game.players[player].at, space)))


def jump(game: Game, player: int, space: int, means: str, salary: bool = False) -> None:
    """Goes straight to the space, clockwise, and does what it says."""
    carry(game, player, space, means, salary)
    game.board[space].land(game, player)


def passes_go(origin: int, space: int) -> bool:
    """Whether going straight there, clockwise, passes GO."""
    return space < origin


def carry(game: Game, player: int, space: int, means: str, salary: bool) -> None:
    """Takes the token straight there, clockwise, without doing what the space says."""
    mover = game.players[player]
    game.emit(Jumped(player, mover.at, space, means))
    origin, mover.at = mover.at, space
    if passes_go(origin, space):
        mover.passed_go = True
        if salary:
            _pay_salary(game, player)


@dataclass(slots=True)
class ChooseSpace(Decision):
    """The player picks which of these spaces to move forward to."""

    kind = Kind.CHOOSE_SPACE
    answers = (Choose,)
    spaces: tuple[int, ...]
    cause: str
    jumps: bool = False
    """Whether the token goes straight there with no salary, as by a card."""

    def candidates(self, game: Game, player: int) -> Iterable[Move]:
        return (Choose(player, space) for space in self.spaces)

    def refusal(self, game: Game, move: Move) -> Refusal | None:
        assert isinstance(move, Choose)
        if move.player != self.player:
            return Refusal.NOT_YOUR_MOVE
        return None if move.space in self.spaces else Refusal.OUT_OF_REACH

    def answer(self, game: Game, move: Move) -> None:
        assert isinstance(move, Choose)
        if self.jumps:
            jump(game, self.player, move.space, "card")
        else:
            advance_to(game, self.player, move.space)
