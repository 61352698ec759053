"""The coach's card: the pause of a lesson or a puzzle, and how it ended."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.ui.app import App
from game.ui.board.effects import burst
from game.ui.gfx.canvas import SCREEN, Canvas
from game.ui.gfx.panels import DIALOG
from game.ui.input.actions import Action, Press
from game.ui.language import tr
from game.ui.learn.bubble import COACH
from game.ui.scene import Control
from game.ui.scenes.overlay import Overlay
from game.ui.widgets.buttons import Button, spread
from game.ui.widgets.frames import draw_ribbon
from game.ui.widgets.people import draw_portrait

MenuActions = dict[str, Callable[[], None]]
"""By the key of its button's label."""

_PANEL = Rect(0, 0, 1400, 460).move_to(center=SCREEN.center)


class ExerciseMenu(Overlay):
    name = "interlude"
    input_delay_ticks = 20

    def __init__(
        self,
        app: App,
        title: str,
        text: str,
        actions: MenuActions,
        prize: str = "",
        final: bool = False,
    ) -> None:
        """Opens the menu. A `final` one has no game to go back to."""
        super().__init__(app)
        self._title, self._text, self._actions = title, text, actions
        self._prize, self._is_final = prize, final
        self.focus = next(iter(actions))

    def _take(self, way: str, _: Press) -> None:
        self.close()
        self._actions[way]()

    def press(self, press: Press) -> None:
        if self.age >= self.input_delay_ticks or not self._is_final:
            super().press(press)

    def unhandled(self, press: Press) -> None:
        if press.action is Action.BACK and self._is_final:
            self._take("school-leave", press)
        elif press.action in (Action.BACK, Action.PAUSE) and not self._is_final:
            self.close()

    def controls(self) -> Sequence[Control]:
        row = Rect(_PANEL.x + 36, _PANEL.bottom - 104, _PANEL.width - 72, 68)
        return [
            Button(way, rect, partial(self._take, way), label=tr(way))
            for way, rect in zip(self._actions, spread(row, len(self._actions)), strict=True)
        ]

    def draw_dialog(self, canvas: Canvas) -> None:
        canvas.panel(_PANEL, DIALOG)
        draw_ribbon(canvas, self._title, _PANEL.y - 42)
        face = _PANEL.x + 170, _PANEL.y + 200
        draw_portrait(canvas, COACH, face, 230, "happy" if self._prize else "")
        if self._prize:
            canvas.art(self._prize, (face[0] + 96, face[1] + 76), 120)
            if not self.app.settings.reduced_motion and self.seconds < 1:
                burst("icons/sparkle", face, 260, 60, 12)(canvas, self.seconds)
        at = _PANEL.x + 350, face[1]
        canvas.paragraph(self._text, at, _PANEL.width - 400, 42, most_lines=4)
