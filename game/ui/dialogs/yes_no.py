"""A question with a picture, a sentence and a button for each answer."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect

from game.engine.core.moves import Move
from game.ui.dialogs.dialog import Prompt, button_row
from game.ui.dialogs.host import DialogHost
from game.ui.gfx.art import Art
from game.ui.gfx.canvas import Canvas
from game.ui.input.actions import Action
from game.ui.scene import Control
from game.ui.widgets.buttons import spread


@dataclass(frozen=True)
class Wording:
    title: str
    detail: str
    text: str
    picture: str
    yes: tuple[Move, str]
    no: tuple[Move, str]


class YesNoPrompt(Prompt):
    """A prompt with two answers. The focus starts on what a CPU would answer."""

    caches_text = True

    def __init__(self, board: DialogHost) -> None:
        super().__init__(board)
        self._rect = self.layout.centred(940, 370)
        self.player_name = self.seats[self.player].name
        self._words = self.wording()
        self.focus = (self.likely() or self._words.no[0]).verb

    def wording(self) -> Wording:
        raise NotImplementedError

    def controls(self) -> Sequence[Control]:
        (yes, yes_label), (no, no_label) = self._words.yes, self._words.no
        left, right = spread(button_row(self._rect), 2)
        return [
            self.move_button(yes, left, yes_label),
            self.move_button(no, right, no_label, Action.SECOND),
        ]

    def draw_dialog(self, canvas: Canvas) -> None:
        rect, words = self._rect, self._words
        self.draw_frame(canvas, rect, self.player, words.title, words.detail)
        canvas.art(Art(words.picture, outline=True), (rect.x + 100, rect.y + 194), 130)
        area = Rect(rect.x + 190, rect.y + 124, rect.width - 220, 140)
        canvas.paragraph(words.text, area.midleft, area.width, 30)
