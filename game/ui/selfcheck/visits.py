"""A walk through every screen. It stops on each, and gives its name."""

from collections.abc import Iterator

from game.storage.saves.snapshot import HUMAN
from game.ui.app import FRAMES_PER_SECOND
from game.ui.editions import SKINS, usual_skin
from game.ui.input.actions import Action
from game.ui.presenter import Presenter
from game.ui.scenes.play.board import BoardScene
from game.ui.scenes.settings.rows import PAGES
from game.ui.seats import seats_for
from game.ui.selfcheck.learning import school
from game.ui.selfcheck.pilot import PAD, Pilot, StuckError
from game.ui.selfcheck.saving import keeping_screens
from game.ui.selfcheck.stagings import stagings

_TURNS = 8
_LONGEST_PLAY = 180 * FRAMES_PER_SECOND


def every_screen(pilot: Pilot) -> Iterator[str]:
    yield from menus(pilot)
    yield from school(pilot)
    yield from keeping_screens(pilot)
    for edition in SKINS:
        for staging in stagings(edition):
            staging.open(pilot)
            yield staging.name


def menus(pilot: Pilot) -> Iterator[str]:
    app = pilot.app

    def arrive(name: str) -> str:
        pilot.wait_for(name, lambda: app.top.name == name, seconds=2)
        pilot.wait(0.5)
        return name

    app.go_home()
    app.last_device = PAD
    yield arrive("title")
    pilot.choose("settings")
    yield arrive("settings")
    for page in list(PAGES)[1:]:
        pilot.press(Action.NEXT)
        yield f"{arrive('settings')}-{page}"
    pilot.choose("buttons")
    yield arrive("remapping")
    pilot.press(Action.CONFIRM)
    yield arrive("button-question")
    pilot.press(Action.BACK, Action.BACK, Action.BACK)
    for page in ("guide", "journal", "collection"):
        pilot.choose(page)
        yield arrive(page)
        pilot.press(Action.BACK)
    pilot.choose("play")
    yield arrive("editions")
    for edition in list(SKINS)[1:]:
        pilot.choose(edition)
        yield f"{edition}-{arrive('lobby')}"
        pilot.choose("next")
        yield f"{edition}-{arrive('rules')}"
        pilot.press(Action.BACK, Action.BACK)
    pilot.choose(next(iter(SKINS)))
    yield arrive("lobby")
    pilot.choose(0)
    yield arrive("seat")
    pilot.choose("name")
    yield arrive("naming")
    pilot.press(Action.BACK, Action.BACK)
    pilot.choose("next")
    yield arrive("rules")
    pilot.choose("start")
    pilot.wait(1)
    yield "opening-roll"
    pilot.press(Action.PAUSE)
    yield arrive("pause")
    pilot.choose("leave-game")
    yield arrive("confirm")
    pilot.press(Action.BACK)
    for item, screen in (("ask-for-hint", "hint"), ("seats-and-dice", "table")):
        pilot.choose(item)
        yield arrive(screen)
        if screen == "hint":
            pilot.press(Action.BACK, Action.PAUSE)
    pilot.choose("change-controllers")
    yield arrive("seating")


def play_some_turns(pilot: Pilot, edition_id: str) -> None:
    """One person presses confirm against three CPUs, and every frame is drawn."""
    skin = usual_skin(edition_id)
    seats = seats_for([HUMAN, *["normal"] * 3], skin.tokens)
    seats[0].device = PAD
    presenter = Presenter.new(pilot.app, skin.edition, seats, seed=1)
    pilot.app.show(BoardScene(presenter))
    for frame in range(_LONGEST_PLAY):
        if len(presenter.match.stats.race) > _TURNS or presenter.game.outcome:
            return
        if frame % 20 == 0 and not presenter.busy:
            pilot.press(Action.CONFIRM)
        pilot.frame()
    raise StuckError(f"{edition_id} did not get through {_TURNS} turns")
