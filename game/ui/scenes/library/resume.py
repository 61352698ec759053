"""From the files of earlier games to their screens."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from game.storage.io.files import StorageError
from game.storage.records.move_check import open_replay
from game.storage.saves.listing import open_save
from game.storage.saves.resume import Resumed
from game.ui.app import App
from game.ui.editions import skin_for
from game.ui.input.actions import Device
from game.ui.keeper import Keeper
from game.ui.language import tr
from game.ui.match import Match
from game.ui.scenes.library.replay import ReplayScene
from game.ui.scenes.library.seat_assignment import saved_seats
from game.ui.scenes.play.board import BoardScene

T = TypeVar("T")


def resumed_board(app: App, resumed: Resumed, device: Device | None = None) -> BoardScene:
    """A lone person plays on the device that asked; several are asked for theirs."""
    skin = skin_for(resumed.table.game.edition)
    seats = saved_seats(skin, resumed.summary.seats)
    people = [seat for seat in seats if seat.is_person]
    if len(people) == 1:
        people[0].device = device
    match = Match.taken_up(app, skin, seats, resumed.table, Keeper(app, seats, resumed=resumed))
    match.live.set_clock(resumed.clock)
    match.live.real_dice = resumed.screen.get("real_dice") is True
    app.tell_once(resumed.notices)
    return BoardScene(match)


def continue_game(
    app: App, path: Path, device: Device, refused: Callable[[], None] = lambda: None
) -> None:
    _open(app, partial(open_save, path), lambda r: app.show(resumed_board(app, r, device)), refused)


def watch_game(app: App, path: Path) -> None:
    _open(app, partial(open_replay, path), lambda replay: app.push(ReplayScene(app, replay)))


def _open(
    app: App,
    read: Callable[[], T],
    show: Callable[[T], None],
    refused: Callable[[], None] = lambda: None,
) -> None:
    """Nothing is shown to a player who has gone elsewhere while the file was read."""
    asker = app.top

    def refuse(error: StorageError) -> None:
        app.mixer.play("refuse")
        app.notice.say(tr("notice-cannot-open", cause=str(error)), seconds=10)
        refused()

    app.fetch(read, lambda opened: show(opened) if app.top is asker else None, refuse)
