"""A lesson or a puzzle on screen. It leaves nothing behind."""

from dataclasses import replace

from game.engine.core.moves import Offer, SpaceMove
from game.match.intents import MatchRefusal
from game.match.script import Script
from game.modes.lessons.exercises import LEARNER, Exercise
from game.modes.lessons.lesson import Lesson, Line
from game.modes.lessons.puzzle import Puzzle
from game.storage.profiles.household import Profile
from game.ui.app import App
from game.ui.board.hud.recap import Recap
from game.ui.editions import skin_for
from game.ui.input.actions import Device
from game.ui.language import tr
from game.ui.presenter import Presenter, open_match
from game.ui.seats import new_seat, seat_of


class Practice(Presenter):
    script: Script

    def __init__(self, app: App, exercise: Exercise, learner: Profile) -> None:
        tokens = skin_for(exercise.record.edition).tokens
        seats = [replace(seat_of(learner, LEARNER), token=tokens[0], device=app.last_device)]
        for _ in exercise.record.start.players[1:]:
            seats.append(new_seat("normal", tokens, seats))
        spec = exercise.spec([seat.spec() for seat in seats], self.script)
        super().__init__(app, open_match(app, spec), seats)
        # One that hears nothing stays empty, and leaves its place to the coach.
        self.recap = Recap(self.stage)

    def seats_on(self, device: Device) -> list[int]:
        """The seats that a device plays. Any device plays the learner."""
        return [LEARNER] if self.game.plays(LEARNER) else []


class LessonPractice(Practice):
    script: Lesson

    def __init__(self, app: App, exercise: Exercise, learner: Profile) -> None:
        self.script = Lesson(exercise)
        super().__init__(app, exercise, learner)

    def words(self, line: Line) -> str:
        words, key = self.skin.words, f"{self.script.exercise.key}-{line.id}"
        first = words.name(line.spaces[0]) if line.spaces else ""
        return tr(key, first=first, **words.figures(self.game))

    def task(self) -> str:
        move, money = self.script.wanted, self.skin.words.money
        if move is None:
            return tr("coach-wait")
        words = {"sum": money(getattr(move, "amount", None) or self.option(move).cost)}
        if isinstance(move, SpaceMove):
            words["space"] = self.skin.words.name(move.space)
        elif card := getattr(move, "card", ""):
            words["card"] = tr(f"hand-{card}")
        elif isinstance(move, Offer):
            goods = self.stage.narrator.goods
            words |= {"give": goods(move.give), "take": goods(move.take)}
        return tr(f"coach-{move.verb}", **words)

    def explain(self, refusal: str | None) -> str | None:
        is_ours = refusal == MatchRefusal.OFF_SCRIPT
        return tr("coach-refusal", task=self.task()) if is_ours else super().explain(refusal)


class PuzzlePractice(Practice):
    script: Puzzle

    def __init__(self, app: App, exercise: Exercise, learner: Profile) -> None:
        self.script = Puzzle(exercise)
        self.shows_hint = False
        super().__init__(app, exercise, learner)

    def explain(self, refusal: str | None) -> str | None:
        is_ours = refusal == MatchRefusal.OFF_SCRIPT
        return tr("puzzle-no-trades") if is_ours else super().explain(refusal)
