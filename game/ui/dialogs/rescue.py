"""Provisional bankruptcy: offering a rescue, and answering one."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, cast

from pygame import Rect

from game.editions.classic.bankruptcy import AwaitRescue
from game.engine.moves import Accept, Goods, Reject, Rescue
from game.ui.dialogs.close_up import draw_close_up
from game.ui.dialogs.dialog import Dialog, PublicPrompt, button_row
from game.ui.gfx.art import Art
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.palette import MIST
from game.ui.gfx.panels import FOCUS, WELL
from game.ui.input.actions import Action, Press
from game.ui.scene import Control
from game.ui.text import tr
from game.ui.widgets.buttons import Button, HintSpec, spread
from game.ui.widgets.deeds import draw_small_deed, small_deed_places

if TYPE_CHECKING:
    from game.ui.scenes.board import BoardScene


class RescuePrompt(PublicPrompt):
    name = "rescue"
    deaf_ticks = 30
    focus = Reject.verb

    def __init__(self, board: BoardScene) -> None:
        super().__init__(board)
        self._wait = cast(AwaitRescue, self.decision)
        self._rect = self.layout.centred(1120, 460)

    def players(self) -> Sequence[int]:
        return [seat for seat in super().players() if next(self.game.moves(seat), None)]

    def _make_offer(self, press: Press) -> None:
        self.app.push(RescuePicker(self.board, self.player, self.pressers(press)))

    def controls(self) -> Sequence[Control]:
        left, right = spread(button_row(self._rect), 2)
        if not self.players():
            return []
        if self._wait.offer:
            return [
                self.move_button(Accept(self.player), left, tr("accept")),
                self.move_button(Reject(self.player), right, tr("reject"), Action.BACK),
            ]
        return [
            Button("let-go", left, self.let_go, Action.CONFIRM, False, label=tr("no-rescue")),
            Button(
                "offer", right, self._make_offer, Action.SECOND, False, label=tr("offer-rescue")
            ),
        ]

    def draw_dialog(self, canvas: Canvas) -> None:
        rect, offer, narrator = self._rect, self._wait.offer, self.match.stage.narrator
        debtor, owed = self.seats[self.player].name, self.skin.money(self._wait.bill.amount)
        deeds = self.game.deeds_of(self.player)
        if offer:
            title = tr("rescue-offer", name=self.seats[offer.player].name, other=debtor)
            detail = tr(
                "rescue-offer.terms",
                sum=owed,
                take=narrator.goods(Goods(offer.deeds)),
                count=len(offer.deeds),
            )
            self.draw_frame(canvas, rect, offer.player, title, detail, "happy")
        else:
            detail = tr("last-chance.why" if deeds else "last-chance.no-deeds", sum=owed)
            self.draw_frame(
                canvas, rect, self.player, tr("last-chance", name=debtor), detail, "cross"
            )
        well = Rect(rect.x + 22, rect.y + 122, rect.width - 44, 208)
        canvas.panel(well, WELL)
        canvas.art(
            Art("icons/lifebuoy", outline=True),
            (well.x + 90 if deeds else well.centerx, well.centery),
            130,
        )
        area = Rect(well.x + 180, well.y + 10, well.width - 196, well.height - 20)
        for space, place in small_deed_places(self.skin, deeds, area).items():
            draw_small_deed(
                canvas, self.skin, self.game, space, place, bool(offer and space in offer.deeds)
            )
        self.draw_countdown(canvas, Rect(well.x, well.bottom + 14, well.width, 16))
        self.draw_waiting(canvas, button_row(rect))


class RescuePicker(Dialog):
    """The gavel waits while a rescuer names the deeds."""

    name = "rescue-picker"
    freezes = True

    def __init__(self, board: BoardScene, debtor: int, rescuers: list[int]) -> None:
        super().__init__(board)
        self._debtor, self._rescuers = debtor, rescuers
        self._chosen: set[int] = set()
        main = self.layout.main
        self._well = Rect(main.x + 22, main.y + 122, main.width - 44, 236)
        self._places = small_deed_places(
            self.skin, self.game.deeds_of(debtor), self._well.inflate(-24, -24)
        )
        self.focus = self._shown = next(iter(self._places))

    def players(self) -> Sequence[int]:
        return self._rescuers

    def spotlight(self) -> int:
        if isinstance(self.focus, int):
            self._shown = self.focus
        return self._shown

    def _offer(self) -> Rescue:
        return Rescue(self._rescuers[0], tuple(sorted(self._chosen)))

    def _toggle(self, space: int, _: Press) -> None:
        self._chosen ^= {space}

    def _send(self, _: Press) -> None:
        self.close()
        self.match.play(self._offer())

    def _next_rescuer(self, _: Press) -> None:
        self._rescuers.append(self._rescuers.pop(0))

    def controls(self) -> Sequence[Control]:
        main = self.layout.main
        send = Rect(main.right - 382, self._well.bottom + 22, 360, 62)
        hints: list[HintSpec] = [
            (Action.CONFIRM, tr("add-or-remove"), None),
            (Action.BACK, tr("cancel"), self.close),
        ]
        if len(self._rescuers) > 1:
            hints.append((Action.NEXT, tr("next-player"), self._next_rescuer))
        return [
            *(
                Control(s, rect, partial(self._toggle, s), sound="toggle")
                for s, rect in self._places.items()
            ),
            Button(
                "send",
                send,
                self._send,
                Action.SECOND,
                why_not=self.match.why_not(self._offer()),
                label=tr("send-offer"),
            ),
            *self.hints(main, *hints),
        ]

    def draw_dialog(self, canvas: Canvas) -> None:
        main, offer = self.layout.main, self._offer()
        title = tr("name-your-price", name=self.seats[offer.player].name)
        detail = tr(
            "name-your-price.why",
            sum=self.skin.money(self.game.quote(offer)),
            other=self.seats[self._debtor].name,
        )
        self.draw_frame(canvas, main, offer.player, title, detail)
        canvas.panel(self._well, WELL)
        for space, place in self._places.items():
            draw_small_deed(canvas, self.skin, self.game, space, place, space in self._chosen)
            if space == self.focus:
                canvas.panel(place.inflate(12, 12), FOCUS)
        text = self.match.why_not(offer) or tr("deeds-named", count=len(self._chosen))
        canvas.paragraph(
            text, (self._well.x + 6, self._well.bottom + 54), 470, 28, MIST, most_lines=2
        )
        draw_close_up(canvas, self.match.stage, self.game, self.spotlight())
