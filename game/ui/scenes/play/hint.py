"""What a strong player would do now, and why."""

from collections.abc import Sequence

from pygame import Rect

from game.ui.gfx.art import Art
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.fonts import Weight
from game.ui.gfx.palette import INK, MUTED
from game.ui.gfx.panels import CARD
from game.ui.input.actions import Action, Press
from game.ui.language import tr
from game.ui.presenter import Presenter
from game.ui.scene import Control
from game.ui.scenes.overlay import Overlay
from game.ui.widgets.buttons import Button
from game.ui.widgets.frames import draw_ribbon

_PANEL = Rect(360, 290, 1200, 500)


class HintScene(Overlay):
    name = "hint"
    focus = "done"

    def __init__(self, presenter: Presenter, player: int) -> None:
        super().__init__(presenter.app)
        self._for = presenter.seats[player].name
        advice = presenter.match.hint(player)
        assert advice is not None
        self._what, self._why = (
            presenter.stage.narrator.advice(advice.move),
            tr(f"hint-{advice.reason}"),
        )

    def _back_to_the_game(self, _: Press) -> None:
        self.app.close(self.app.scenes[self.app.scenes.index(self) - 1])

    def controls(self) -> Sequence[Control]:
        rect = Rect(_PANEL.centerx - 190, _PANEL.bottom - 104, 380, 66)
        return [Button("done", rect, self._back_to_the_game, Action.BACK, label=tr("resume"))]

    def draw_dialog(self, canvas: Canvas) -> None:
        canvas.panel(_PANEL, CARD)
        draw_ribbon(canvas, tr("hint-for", name=self._for), _PANEL.y - 42)
        canvas.art(Art("emoji:bulb"), (_PANEL.x + 150, _PANEL.y + 216), 200)
        left, width = _PANEL.x + 290, _PANEL.width - 340
        canvas.paragraph(
            self._what, (left, _PANEL.y + 150), width, 46, INK, weight=Weight.BLACK, most_lines=2
        )
        canvas.paragraph(self._why, (left, _PANEL.y + 290), width, 34, MUTED)
