"""A lesson follows its record move by move. The record's comments are the coach's lines.

`# hello; roll 9 6` stands for the messages `lesson-ID-hello` and `lesson-ID-roll`, the second
pointing at spaces 9 and 6. A line on the learner's move stays up until that move is made, and
any other waits for a press.
"""

from dataclasses import dataclass, replace
from itertools import takewhile

from game.cpu.advice import Opinion
from game.editions.passport.moves import Play
from game.engine.core.moves import Move, Offer, Roll, SpaceMove
from game.storage.profiles.household import Profile
from game.storage.records.move_lines import MoveLine
from game.ui.app import App
from game.ui.language import tr
from game.ui.learn.exercises import LEARNER, Exercise
from game.ui.learn.practice import Practice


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


class Lesson(Practice):
    def __init__(self, app: App, exercise: Exercise, pupil: Profile) -> None:
        super().__init__(app, exercise, pupil)
        self.steps = list(map(_step, exercise.record.lines))
        """Those still to come."""

    def is_over(self) -> bool:
        return not self.steps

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

    def others_move(self) -> Move | None:
        return None if self.speech or self.wanted else self.steps[0].move

    def words(self, line: Line) -> str:
        first = self.skin.words.name(line.spaces[0]) if line.spaces else ""
        return tr(
            f"{self.exercise.key}-{line.id}", first=first, **self.skin.words.figures(self.game)
        )

    def task(self) -> str:
        move, skin = self.wanted, self.skin
        if move is None:
            return tr("coach-wait")
        words = {"sum": skin.words.money(getattr(move, "amount", None) or self.game.quote(move))}
        if isinstance(move, SpaceMove):
            words["space"] = skin.words.name(move.space)
        elif isinstance(move, Play):
            words["card"] = tr(f"hand-{move.card}")
        elif isinstance(move, Offer):
            goods = self.stage.narrator.goods
            words |= {"give": goods(move.give), "take": goods(move.take)}
        return tr(f"coach-{move.verb}", **words)

    def _step_of(self, move: Move) -> Step | None:
        """Several moves of one kind in a row, such as houses, may come in any order."""
        if not self.steps or self.speech:
            return None
        first = self.steps[0].move
        if isinstance(first, Roll):
            return self.steps[0] if move in (first, Roll(first.player)) else None
        run = takewhile(lambda step: type(step.move) is type(first), self.steps)
        return next((step for step in run if step.move == move), None)

    def why_not(self, move: Move) -> str | None:
        if reason := super().why_not(move):
            return reason
        return None if self._step_of(move) else tr("coach-refusal", task=self.task())

    def let_go(self, seat: int) -> None:
        self.app.top.refuse(tr("coach-refusal", task=self.task()))

    def opinion(self, offer: Offer) -> Opinion:
        """The rival welcomes the one trade that the lesson allows."""
        return replace(super().opinion(offer), mood=0.6, reason="good-deal", asking=0)

    def play_legal(self, move: Move) -> None:
        step = self._step_of(move)
        assert step is not None
        advice = self.steps[0].advice
        self.steps.remove(step)
        if self.wanted and self.wanted.verb == move.verb:
            self.steps[0].advice = self.steps[0].advice or advice
        super().play_legal(step.move)
