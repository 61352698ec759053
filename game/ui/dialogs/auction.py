"""A live auction. Everyone bids at once; on a shared device, up and down pick the row."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.engine.core.kinds import Kind
from game.engine.core.moves import Bid, Drop
from game.engine.core.parties import NOBODY
from game.match.status import Bidding
from game.ui.dialogs.close_up import draw_close_up
from game.ui.dialogs.dialog import PublicPrompt
from game.ui.dialogs.host import DialogHost
from game.ui.gfx.art import Art
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.easing import Point
from game.ui.gfx.fonts import Weight
from game.ui.gfx.palette import GOLD, INK, MINT, MIST, NIGHT, WHITE, darker
from game.ui.gfx.panels import DIALOG, PILL, Style
from game.ui.input.actions import DIRECTIONS, SHOULDERS, Action, Device, Press
from game.ui.language import tr
from game.ui.scene import Control
from game.ui.widgets.buttons import draw_arrow
from game.ui.widgets.people import draw_portrait, draw_shape

_CALLS = ((0.2, "going-twice"), (0.45, "going-once"))
_STEADY_TICKS = 10
"""A bid is ignored this soon after another's, since its sum has just changed under the thumb."""


class AuctionPrompt(PublicPrompt):
    name = Kind.AUCTION
    tune = "auction"

    def __init__(self, board: DialogHost) -> None:
        super().__init__(board)
        self._rows = self.decision.asked
        self._stride = self.skin.stride
        self._wanted: dict[int, int] = {}
        self._picked: dict[Device | None, int] = {}
        self._call = ""
        self._bid_at = -_STEADY_TICKS

    @property
    def _bidding(self) -> Bidding:
        assert self.decision.bidding is not None
        return self.decision.bidding

    def is_current(self) -> bool:
        if not super().is_current():
            return False
        high_bid = self._bidding.high_bid
        self.decision = self.presenter.status.pending or self.decision
        if self._bidding.high_bid != high_bid:
            self._bid_at = self.age
        return True

    def spotlight(self) -> int:
        return self.decision.space

    def tick(self) -> None:
        left = self.presenter.status.countdown
        call = next((call for share, call in _CALLS if left is not None and left < share), "")
        if call and call != self._call:
            self.app.mixer.play("tick")
        self._call = call

    # Bidding.

    def _bids(self, player: int) -> range:
        question = self.presenter.question(player)
        return question.bids if question else range(0)

    def _has_set_sum(self, player: int) -> bool:
        return self._wanted.get(player, -1) in self._bids(player)

    def _sum(self, player: int) -> int:
        """What the player's next press would bid: their own choice, or a round raise."""
        question = self.presenter.question(player)
        if self._has_set_sum(player):
            return self._wanted[player]
        return question.usual_bid if question else self._bidding.least_bid

    def _would_lose(self, player: int) -> bool:
        is_bidding = player != self.decision.player or self._has_set_sum(player)
        return is_bidding and self.presenter.preview(Bid(player, self._sum(player))).loses

    def _drops_out(self, player: int) -> bool:
        """Whether confirm leaves the auction.

        A bid that loses the game is made only on purpose, by setting a sum first.
        """
        return not self._has_set_sum(player) and self.presenter.likely(player) == Drop(player)

    def _adjust(self, player: int, change: int, _: Press | None = None) -> None:
        if bids := self._bids(player):
            self._wanted[player] = max(bids[0], min(bids[-1], self._sum(player) + change))
            self.app.mixer.play("toggle")

    def _bid(self, player: int, _: Press) -> None:
        # The leader raises only on purpose, by setting a sum first.
        idle = (
            player == self.decision.player and self._wanted.get(player, 0) <= self._bidding.high_bid
        )
        if not idle and self.age - self._bid_at >= _STEADY_TICKS:
            bid = Bid(player, self._sum(player))
            self.presenter.play(Drop(player) if self._drops_out(player) else bid)

    def _row_of(self, device: Device | None) -> int | None:
        mine = [seat for seat in self.players() if self.seats[seat].device == device]
        return self._picked[device] if self._picked.get(device) in mine else next(iter(mine), None)

    def _presser(self, press: Press) -> int | None:
        pressers = self.pressers(press)
        return self._row_of(self.seats[pressers[0]].device) if pressers else None

    def operate(self, press: Press) -> bool:
        player = self._presser(press)
        assert player is not None
        across, down = DIRECTIONS.get(press.action, (0, 0))
        sharers = self.pressers(press)
        if down and len(sharers) > 1:
            following = sharers[(sharers.index(player) + down) % len(sharers)]
            self._picked[self.seats[player].device] = following
            self.app.mixer.play("focus")
        elif across or down:
            self._adjust(player, (across - down) * self._stride * (5 if press.repeats > 8 else 1))
        elif press.action in SHOULDERS:
            self._adjust(player, SHOULDERS[press.action] * self.skin.unit)
        else:
            return super().operate(press)
        return True

    def _for_presser(self, verb: str, press: Press) -> None:
        player = self._presser(press)
        assert player is not None
        if verb == Bid.verb:
            self._bid(player, press)
        else:
            self.presenter.play(Drop(player))

    def controls(self) -> Sequence[Control]:
        if not self.players():
            return []
        step = self.skin.words.figure(self.skin.unit)
        all_drop = all(map(self._drops_out, self.players()))
        controls = self.hints(
            self.layout.main,
            (Action.CONFIRM, "" if all_drop else tr("bid"), partial(self._for_presser, Bid.verb)),
            (Action.SECOND, tr("drop-out"), partial(self._for_presser, Drop.verb)),
            (Action.LEFT, tr("amount"), None),
            (Action.PREVIOUS, tr("loss", sum=step), partial(self._nudge, Action.PREVIOUS)),
            (Action.NEXT, tr("gain", sum=step), partial(self._nudge, Action.NEXT)),
        )
        for player in self.players():
            pill = self._pill(player)
            less, more = (
                Rect(pill.topleft, (44, pill.height)),
                Rect(pill.right - 44, pill.y, 44, pill.height),
            )
            for rect, act in (
                (pill, partial(self._bid, player)),
                (less, partial(self._adjust, player, -self._stride)),
                (more, partial(self._adjust, player, self._stride)),
            ):
                controls.append(
                    Control(
                        (player, rect.x),
                        rect,
                        partial(self._if_own, player, act),
                        focusable=False,
                        sound=None,
                    )
                )
        return controls

    def _nudge(self, action: Action, press: Press) -> None:
        self.operate(Press(press.device, action))

    def _if_own(self, player: int, act: partial[None], press: Press) -> None:
        if player in self.pressers(press):
            self._picked[self.seats[player].device] = player
            act(press)

    # Drawing.

    def _row(self, player: int) -> Rect:
        main = self.layout.main
        pitch = min(84, (main.height - 216) // len(self._rows))
        return Rect(
            main.x + 20, main.y + 146 + pitch * self._rows.index(player), main.width - 40, pitch - 4
        )

    def _pill(self, player: int) -> Rect:
        row = self._row(player)
        height = min(56, row.height - 4)
        return Rect(row.right - 278, row.centery - height // 2, 270, height)

    def draw_dialog(self, canvas: Canvas) -> None:
        canvas.panel(self.layout.main, DIALOG)
        self._draw_head(canvas)
        for player in self._rows:
            self._draw_row(canvas, player)
        if not self.decision.building:
            draw_close_up(canvas, self.presenter.stage, self.game, self.decision.space)
        else:
            self._draw_building(canvas)

    def heading(self) -> str:
        return tr(self._call or "auction")

    def draw_emblem(self, canvas: Canvas, at: Point) -> None:
        swing = -24 * abs(math.sin(self.idle_time * 5)) if self._call else 0
        canvas.art(Art("icons/gavel", outline=True), at, 88, degrees=swing)

    def _draw_head(self, canvas: Canvas) -> None:
        main, leader, bidding = self.layout.main, self.decision.player, self._bidding
        self.draw_emblem(canvas, (main.x + 70, main.y + 60))
        canvas.text(self.heading(), (main.x + 134, main.y + 42), 42, weight=Weight.BLACK)
        if leader == NOBODY:
            lead, high = tr("opens-at"), bidding.least_bid
        else:
            lead, high = tr("leads", name=self.seats[leader].name), bidding.high_bid
        canvas.text(lead, (main.x + 134, main.y + 86), 28, MIST, weight=Weight.MEDIUM)
        canvas.text(
            self.skin.words.money(high),
            (main.right - 32, main.y + 60),
            72,
            GOLD,
            weight=Weight.BLACK,
            align="right",
        )
        self.draw_countdown(canvas, Rect(main.x + 20, main.y + 118, main.width - 40, 16))

    def _draw_row(self, canvas: Canvas, player: int) -> None:
        row, seat, bidding = self._row(player), self.seats[player], self._bidding
        is_in, leads = player in self.decision.asked, player == self.decision.player
        fill = darker(seat.colour, 0.1) if is_in else NIGHT
        if leads:
            canvas.panel(row.inflate(8, 8), Style(MINT, radius=PILL))
        canvas.panel(row, Style(fill, radius=PILL))
        mood = "happy" if leads else ""
        draw_portrait(
            canvas, seat, (row.x + row.height / 2, row.centery), row.height - 6, mood, not is_in
        )
        left = row.x + row.height + 8
        draw_shape(canvas, seat, (left + 10, row.centery), 20)
        size = 30 if row.height > 44 else 26
        canvas.text(seat.name, (left + 30, row.centery), size, WHITE if is_in else MIST, width=210)
        can_bid = player in bidding.limits
        state = "up-to" if can_bid else "cannot-bid"
        if leads or not is_in:
            state = "highest" if leads else "dropped-out"
        elif player in self.players() and self._would_lose(player):
            state = "bid-loses"
        limit = self.skin.words.money(bidding.limits.get(player, 0))
        canvas.text(
            tr(state, sum=limit), (row.x + 346, row.centery), 26, weight=Weight.MEDIUM, width=224
        )
        if player in self.players() and can_bid:
            self._draw_pill(canvas, player)
        elif leads:
            at = self._pill(player).center
            canvas.text(
                self.skin.words.money(bidding.high_bid), at, 34, weight=Weight.BLACK, align="centre"
            )

    def _draw_pill(self, canvas: Canvas, player: int) -> None:
        pill = self._pill(player)
        active = self._row_of(self.seats[player].device) == player
        canvas.panel(
            pill, Style(GOLD if active else MIST, radius=PILL, border=WHITE if active else None)
        )
        label = tr("bid-sum", sum=self.skin.words.money(self._sum(player)))
        if self._drops_out(player):
            label = tr("drop-out")
        canvas.text(label, pill.center, 30, INK, align="centre", width=pill.width - 84)
        draw_arrow(canvas, (pill.x + 24, pill.centery), 180, INK, 22)
        draw_arrow(canvas, (pill.right - 24, pill.centery), 0, INK, 22)

    def _draw_building(self, canvas: Canvas) -> None:
        side, building = self.layout.side, self.decision.building
        canvas.panel(side, DIALOG)
        canvas.text(
            tr("for-auction"),
            (side.centerx, side.y + 56),
            42,
            weight=Weight.BLACK,
            align="centre",
        )
        canvas.art(
            Art(self.skin.building_picture(self.decision.space, building), outline=True),
            (side.centerx, side.y + 220),
            220,
        )
        canvas.paragraph(
            tr("for-auction.why", building=self.skin.words.say(f"piece-{building}")),
            (side.centerx, side.y + 440),
            side.width - 48,
            28,
            align="centre",
            most_lines=4,
        )
