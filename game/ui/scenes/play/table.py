"""Changing the table in the middle of a game: who plays each seat, and whose dice are rolled."""

from collections.abc import Sequence

from game.ui.gfx.canvas import Canvas
from game.ui.input.actions import Action, Press
from game.ui.language import tr
from game.ui.presenter import Presenter
from game.ui.scene import Control
from game.ui.scenes.overlay import Overlay
from game.ui.widgets.buttons import Button
from game.ui.widgets.choices import choice
from game.ui.widgets.seat_rows import PITCH, SeatRows


class TableScene(Overlay):
    name = "table"

    def __init__(self, presenter: Presenter) -> None:
        super().__init__(presenter.app)
        playing = [presenter.seats[number] for number in presenter.game.playing()]
        self._presenter, self._rows = presenter, SeatRows(playing, PITCH, presenter.reseat)
        self.focus = playing[0].number

    def _change_dice(self, _: int) -> None:
        self._presenter.match.real_dice = not self._presenter.match.real_dice

    def _change_controllers(self, _: Press) -> None:
        for seat in self._presenter.seats:
            seat.device = None
        self.app.close(self.app.scenes[self.app.scenes.index(self) - 1])

    def controls(self) -> Sequence[Control]:
        devices, done = self._rows.button_places()
        dice, real = self._rows.row(len(self._rows.seats)), self._presenter.match.real_dice
        return [
            *self._rows.controls(),
            choice("real-dice", dice, tr("use-real-dice"), real, self._change_dice),
            Button(
                "change-controllers",
                devices,
                self._change_controllers,
                label=tr("change-controllers"),
            ),
            Button("done", done, self.close, Action.BACK, label=tr("done")),
        ]

    def draw_dialog(self, canvas: Canvas) -> None:
        self._rows.draw(canvas, tr("seats-and-dice"))
        canvas.art("emoji:die", self._rows.picture_spot(len(self._rows.seats)), 60)
