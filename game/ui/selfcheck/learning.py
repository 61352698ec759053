"""The walk through Learn: every page of the rulebooks, every line of the coach, every puzzle."""

from collections.abc import Iterator

from game.modes.lessons.exercises import LESSONS, PUZZLES, Exercise
from game.ui.editions import SKINS
from game.ui.input.actions import Action
from game.ui.learn.classroom import LessonBoard, PuzzleBoard
from game.ui.learn.rulebook.screen import RulebookScene
from game.ui.selfcheck.pilot import Pilot


def school(pilot: Pilot) -> Iterator[str]:
    """It stops on a few screens of each kind; `whole_school` stops on all."""
    _go_to_learn(pilot)
    yield "learn"
    pilot.press(Action.DEAL)
    pilot.wait(0.5)
    yield "rulebook"
    yield next(_lesson(pilot, LESSONS[0]))
    yield from _puzzle(pilot, PUZZLES[0])


def whole_school(pilot: Pilot) -> Iterator[str]:
    _go_to_learn(pilot)
    for exercise in (*LESSONS, *PUZZLES):
        pilot.app.top.move_focus(exercise.key)
        yield f"learn-{exercise.key}"
    pilot.press(Action.DEAL)
    pilot.wait(0.5)
    for _ in SKINS:
        pilot.press(Action.NEXT)
        scene = pilot.app.top
        assert isinstance(scene, RulebookScene)
        for topic in scene.book.topics:
            scene.move_focus(topic.id)
            yield f"rulebook-{scene.book.skin.edition.id}-{topic.id}"
    for lesson in LESSONS:
        yield from _lesson(pilot, lesson)
    for puzzle in PUZZLES:
        yield from _puzzle(pilot, puzzle)


def _go_to_learn(pilot: Pilot) -> None:
    pilot.app.go_home()
    pilot.choose("learn")
    pilot.wait(0.5)


def _lesson(pilot: Pilot, exercise: Exercise) -> Iterator[str]:
    _go_to_learn(pilot)
    pilot.choose(exercise.key)
    board = pilot.app.scenes[0]
    assert isinstance(board, LessonBoard)
    lesson = board.presenter
    while lesson.script.steps:
        lesson.stage.timeline.finish()
        step = lesson.script.steps[0]
        if line := lesson.script.speech or step.advice:
            pilot.wait(0.5)
            yield f"{exercise.key}-{line.id}"
        if lesson.script.speech:
            lesson.script.read_on()
        else:
            lesson.stage_move(step.move)
    yield from _verdict(pilot, exercise)


def _puzzle(pilot: Pilot, exercise: Exercise) -> Iterator[str]:
    _go_to_learn(pilot)
    pilot.choose(exercise.key)
    board = pilot.app.scenes[0]
    assert isinstance(board, PuzzleBoard)
    pilot.wait(0.5)
    pilot.press(Action.PAUSE)
    pilot.wait(0.5)
    yield f"{exercise.key}-pause"
    pilot.choose("puzzle-hint")
    yield exercise.key
    for line in exercise.record.lines:
        board.presenter.stage.timeline.finish()
        board.presenter.stage_move(line.move)
    yield from _verdict(pilot, exercise)


def _verdict(pilot: Pilot, exercise: Exercise) -> Iterator[str]:
    pilot.wait_for("the verdict", lambda: pilot.app.top.name == "interlude")
    pilot.wait(1)
    yield f"{exercise.key}-done"
