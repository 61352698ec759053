"""The walk through Learn: every page of the rulebooks, every line of the coach, every puzzle."""

from collections.abc import Iterator

from game.modes.lessons.exercises import LESSONS, PUZZLES, Exercise
from game.ui.editions import SKINS
from game.ui.input.actions import Action
from game.ui.learn.exercise_board import LessonBoard, PuzzleBoard
from game.ui.learn.rulebook.screen import RulebookScene
from game.ui.selfcheck.driver import UiDriver


def learn_screens(driver: UiDriver) -> Iterator[str]:
    """Walks through Learn, stopping on a few screens of each kind.

    `all_learn_screens` stops on all.
    """
    _go_to_learn(driver)
    yield "learn"
    driver.press(Action.DEAL)
    driver.wait(0.5)
    yield "rulebook"
    yield next(_lesson(driver, LESSONS[0]))
    yield from _puzzle(driver, PUZZLES[0])


def all_learn_screens(driver: UiDriver) -> Iterator[str]:
    _go_to_learn(driver)
    for exercise in (*LESSONS, *PUZZLES):
        driver.app.top.move_focus(exercise.key)
        yield f"learn-{exercise.key}"
    driver.press(Action.DEAL)
    driver.wait(0.5)
    for _ in SKINS:
        driver.press(Action.NEXT)
        scene = driver.app.top
        assert isinstance(scene, RulebookScene)
        for topic in scene.book.topics:
            scene.move_focus(topic.id)
            yield f"rulebook-{scene.book.skin.edition.id}-{topic.id}"
    for lesson in LESSONS:
        yield from _lesson(driver, lesson)
    for puzzle in PUZZLES:
        yield from _puzzle(driver, puzzle)


def _go_to_learn(driver: UiDriver) -> None:
    driver.app.go_home()
    driver.choose("learn")
    driver.wait(0.5)


def _lesson(driver: UiDriver, exercise: Exercise) -> Iterator[str]:
    _go_to_learn(driver)
    driver.choose(exercise.key)
    board = driver.app.scenes[0]
    assert isinstance(board, LessonBoard)
    lesson = board.presenter
    while lesson.script.steps:
        lesson.stage.timeline.finish()
        step = lesson.script.steps[0]
        if line := lesson.script.speech or step.advice:
            driver.wait(0.5)
            yield f"{exercise.key}-{line.id}"
        if lesson.script.speech:
            lesson.script.read_on()
        else:
            lesson.force_move(step.move)
    yield from _verdict(driver, exercise)


def _puzzle(driver: UiDriver, exercise: Exercise) -> Iterator[str]:
    _go_to_learn(driver)
    driver.choose(exercise.key)
    board = driver.app.scenes[0]
    assert isinstance(board, PuzzleBoard)
    driver.wait(0.5)
    driver.press(Action.PAUSE)
    driver.wait(0.5)
    yield f"{exercise.key}-pause"
    driver.choose("puzzle-hint")
    yield exercise.key
    for line in exercise.record.lines:
        board.presenter.stage.timeline.finish()
        board.presenter.force_move(line.move)
    yield from _verdict(driver, exercise)


def _verdict(driver: UiDriver, exercise: Exercise) -> Iterator[str]:
    driver.wait_for("the verdict", lambda: driver.app.top.name == "interlude")
    driver.wait(1)
    yield f"{exercise.key}-done"
