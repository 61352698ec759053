"""The pause menu."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, cast

from pygame import Rect

from game.table.take_back import take_back
from game.ui.gfx.canvas import SCREEN, Canvas
from game.ui.gfx.panels import DIALOG
from game.ui.input.actions import Action, Press
from game.ui.language import tr
from game.ui.match import Match
from game.ui.scene import Control
from game.ui.scenes.confirm import Confirm
from game.ui.scenes.overlay import Overlay
from game.ui.scenes.play.end_now import EndNowScene
from game.ui.scenes.play.hint import HintScene
from game.ui.scenes.play.save_as import SaveAsScene
from game.ui.scenes.play.table import TableScene
from game.ui.scenes.play.take_back import TakeBackScene
from game.ui.scenes.settings.screen import SettingsScene
from game.ui.widgets.buttons import Button
from game.ui.widgets.frames import draw_ribbon
from game.ui.widgets.people import token_art

if TYPE_CHECKING:
    from game.ui.scenes.play.board import BoardScene

_PITCH = 88


class PauseScene(Overlay):
    name = "pause"

    def __init__(self, match: Match) -> None:
        super().__init__(match.app)
        self._match = match
        self._board = cast("BoardScene", self.app.scenes[0])
        self.focus = "resume"
        self._may_take_back = take_back(match.table) is not None

    def _items(self) -> dict[str, Callable[[Press], None]]:
        app = self.app
        own = {"take-back": self._take_back, "save-as": self._save_as}
        return {
            "resume": self.close,
            "ask-for-hint": self._hint,
            **({} if self._match.keeper.keeps_nothing else own),
            "seats-and-dice": lambda _: app.push(TableScene(self._match)),
            "settings": lambda _: app.push(SettingsScene(app)),
            "do-not-end" if self._board.will_count else "end-now": self._end_now,
            "leave-game": lambda _: app.push(Confirm(app, "leave-game", self._leave)),
        }

    def _leave(self) -> None:
        self._match.save()
        self.app.go_home()

    def _take_back(self, _: Press) -> None:
        if before := take_back(self._match.table):
            self.app.push(TakeBackScene(self._match, before))
        else:
            self.refuse(tr("take-back.impossible"))

    def _end_now(self, _: Press) -> None:
        """Until the count, anyone may withdraw their agreement."""
        if self._board.will_count:
            self._board.will_count = False
            self.close()
        else:
            self.app.push(EndNowScene(self._match))

    def _save_as(self, _: Press) -> None:
        self.app.push(SaveAsScene(self._match))

    def _why_not(self, item: str) -> str | None:
        if item == "take-back" and not self._may_take_back:
            return tr("take-back.impossible")
        if item in ("end-now", "do-not-end") and self._match.game.outcome:
            return tr("refusal-game-over")
        return tr("save-as.over") if item == "save-as" and self._match.game.outcome else None

    def _hint(self, press: Press) -> None:
        match = self._match
        mine = [] if match.game.outcome else match.seats_on(press.device)
        if mine:
            self.app.push(HintScene(match, max(mine, key=match.live.people_asked().__contains__)))
        else:
            self.refuse(tr("no-seat-for-hint"))

    def _panel(self) -> Rect:
        return Rect(0, 0, 660, 236 + _PITCH * len(self._items())).move_to(
            center=SCREEN.move(0, 20).center
        )

    def controls(self) -> Sequence[Control]:
        panel = self._panel()
        first = Rect(panel.x + 70, panel.y + 206, panel.width - 140, 68)
        return [
            Button(
                key,
                first.move(0, _PITCH * row),
                act,
                why_not=self._why_not(key),
                label=tr(key),
                size=32,
            )
            for row, (key, act) in enumerate(self._items().items())
        ]

    def unhandled(self, press: Press) -> None:
        if press.action is Action.PAUSE:
            self.close()
        super().unhandled(press)

    def draw_dialog(self, canvas: Canvas) -> None:
        panel, seats = self._panel(), self._match.seats
        canvas.panel(panel, DIALOG)
        draw_ribbon(canvas, tr("paused"), panel.y - 42)
        for seat in seats:
            x = panel.centerx + (seat.number - (len(seats) - 1) / 2) * min(110, 580 / len(seats))
            canvas.art(token_art(seat), (x, panel.y + 124), 104 if len(seats) < 6 else 80)
