"""A lesson follows its record move by move. The record's comments are the coach's lines.

`# hello; roll 9 6` stands for the messages `lesson-ID-hello` and `lesson-ID-roll`, the second
pointing at spaces 9 and 6. A line on the learner's move stays up until that move is made, and
any other waits for a press.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from game.cpu.advice import Opinion
from game.engine.core.game import Game
from game.engine.core.moves import Move, Roll
from game.match.intents import MatchRefusal
from game.match.script import Script
from game.modes.lessons.exercises import LEARNER, Exercise
from game.storage.records.move_lines import MoveLine


@dataclass(frozen=True)
class Line:
    id: str
    spaces: tuple[int, ...]


@dataclass
class Step:
    move: Move
    speeches: list[Line]
    """Still to be read before the move."""
    advice: Line | None


def _step(written: MoveLine) -> Step:
    parts = (part.split() for part in written.text.partition("#")[2].split(";"))
    lines = [Line(words[0], tuple(map(int, words[1:]))) for words in parts if words]
    advice = lines.pop() if lines and written.move.player == LEARNER else None
    return Step(written.move, lines, advice)


class Lesson(Script):
    allows_passing = False

    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self.steps = list(map(_step, exercise.record.lines))
        """Those still to come."""

    @property
    def is_over(self) -> bool:
        return not self.steps

    @property
    def stage(self) -> Line | None:
        return self.speech

    @property
    def progress(self) -> float:
        return 1 - len(self.steps) / len(self.exercise.record.lines)

    @property
    def speech(self) -> Line | None:
        return next(iter(self.steps[0].speeches), None) if self.steps else None

    @property
    def wanted(self) -> Move | None:
        """The move that the learner should make now."""
        is_due = self.steps and not self.speech and self.steps[0].move.player == LEARNER
        return self.steps[0].move if is_due else None

    def read_on(self) -> None:
        del self.steps[0].speeches[0]

    def next_move(self, game: Game, people_asked: Sequence[int]) -> Move | None:
        return None if self.speech or self.wanted else self.steps[0].move

    def _step_of(self, move: Move) -> Step | None:
        """The lesson's step that a move fulfils.

        Several moves of one kind in a row, such as houses, may come in any order.
        """
        if not self.steps or self.speech:
            return None
        first = self.steps[0].move
        if isinstance(first, Roll):
            return self.steps[0] if move in (first, Roll(first.player)) else None
        run = takewhile(lambda step: type(step.move) is type(first), self.steps)
        return next((step for step in run if step.move == move), None)

    def refusal(self, move: Move) -> str | None:
        return None if self._step_of(move) else MatchRefusal.OFF_SCRIPT

    def opinion(self, honest: Opinion) -> Opinion:
        """The rival's opinion of an offer.

        The rival welcomes the one trade that the lesson allows.
        """
        return replace(honest, mood=0.6, reason="good-deal", asking=0)

    def take(self, move: Move) -> Move:
        step = self._step_of(move)
        assert step is not None
        advice = self.steps[0].advice
        self.steps.remove(step)
        if self.wanted and self.wanted.verb == move.verb:
            self.steps[0].advice = self.steps[0].advice or advice
        return step.move
