"""Choosing whom to trade with."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.engine.core.moves import Offer
from game.ui.dialogs.dialog import Dialog
from game.ui.dialogs.host import DialogHost
from game.ui.dialogs.trade.composer import Composer
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.palette import MIST
from game.ui.gfx.panels import FOCUS, WELL, tinted
from game.ui.input.actions import Action, Press
from game.ui.language import tr
from game.ui.scene import Control
from game.ui.widgets.deeds import draw_small_deed, small_deed_places
from game.ui.widgets.people import draw_portrait, draw_shape


def begin_trade(board: DialogHost, player: int, partners: Sequence[int]) -> None:
    if len(partners) == 1:
        board.app.push(Composer(board, Offer(player, partners[0])))
    else:
        board.app.push(PartnerPicker(board, player, sorted(partners)))


class PartnerPicker(Dialog):
    name = "trade-partner"

    def __init__(self, board: DialogHost, player: int, partners: list[int]) -> None:
        super().__init__(board)
        self._player, self._partners = player, partners
        self.focus = partners[0]

    def players(self) -> Sequence[int]:
        return (self._player,)

    def _place(self, partner: int) -> Rect:
        stage = self.layout.stage
        offset = self._partners.index(partner) - len(self._partners) / 2
        return Rect(stage.centerx + offset * 187 + 4, stage.y + 116, 180, 170)

    def _choose(self, partner: int, _: Press) -> None:
        self.close()
        self.app.push(Composer(self.board, Offer(self._player, partner)))

    def controls(self) -> Sequence[Control]:
        return [
            *(Control(p, self._place(p), partial(self._choose, p)) for p in self._partners),
            *self.hints(
                self.layout.stage,
                (Action.CONFIRM, tr("choose"), None),
                (Action.BACK, tr("back"), self.close),
            ),
        ]

    def draw_dialog(self, canvas: Canvas) -> None:
        stage = self.layout.stage
        self.draw_frame(
            canvas, stage, self._player, tr("trade-with-whom", name=self.seats[self._player].name)
        )
        for partner in self._partners:
            rect, seat = self._place(partner), self.seats[partner]
            canvas.panel(rect, tinted(seat.colour))
            draw_portrait(
                canvas,
                seat,
                (rect.centerx, rect.y + 66),
                110,
                "happy" if partner == self.focus else "",
            )
            draw_shape(canvas, seat, (rect.right - 20, rect.y + 20), 20)
            canvas.text(
                seat.name,
                (rect.centerx, rect.bottom - 26),
                28,
                align="centre",
                width=rect.width - 8,
            )
        assert isinstance(self.focus, int)
        canvas.panel(self._place(self.focus).inflate(10, 10), FOCUS)
        well = Rect(stage.x + 22, stage.y + 302, stage.width - 44, 168)
        canvas.panel(well, WELL)
        deeds = self.game.deeds_of(self.focus)
        for space, place in small_deed_places(self.skin, deeds, well.inflate(-24, -16)).items():
            draw_small_deed(canvas, self.skin, self.game, space, place)
        if not deeds:
            canvas.text(tr("holds-no-deeds"), well.center, 30, MIST, align="centre")
