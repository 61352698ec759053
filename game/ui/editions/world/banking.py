"""Payments by card, and the Deal button's auction."""

from collections.abc import Iterator
from typing import cast

from pygame import Rect

from game.engine.core.events import Paid
from game.ui.board.animations.owning import payment
from game.ui.board.stage import Stage
from game.ui.board.timeline import Beat
from game.ui.dialogs.auction import AuctionPrompt
from game.ui.editions.world.painter import WorldPainter
from game.ui.gfx.art import Art
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.easing import Point
from game.ui.gfx.palette import MIST
from game.ui.language import tr

_SLOW_BLINK, _FAST_BLINK = 60, 21
"""In ticks; the fast one stays under three flashes a second."""


def paid(stage: Stage, event: Paid) -> Iterator[Beat]:
    """Animates a payment by bank card.

    It takes no longer than coins do: the cards linger while play goes on.
    """
    painter = cast(WorldPainter, stage.painter)
    painter.swipe(event.payer, event.payee, event.amount)
    stage.sound("beep", painter.terminal())
    yield from payment(stage, event, None, "approved")


class DealButtonPrompt(AuctionPrompt):
    """The auction that runs on a secret timer.

    Nothing on it tells how long is left, until the light hurries.
    """

    def _is_ending(self) -> bool:
        return self.presenter.status.timer_is_ending

    def tick(self) -> None:
        if self._is_ending() and self.age % _FAST_BLINK == 0:
            self.app.mixer.play("blink")

    def heading(self) -> str:
        return tr("last-bids" if self._is_ending() else "auction")

    def draw_emblem(self, canvas: Canvas, at: Point) -> None:
        period = _FAST_BLINK if self._is_ending() else _SLOW_BLINK
        is_lit = self.app.settings.reduced_motion or self.age % period < period / 2
        canvas.art(Art(f"world/deal-button-{'on' if is_lit else 'off'}", outline=True), at, 104)

    def draw_countdown(self, canvas: Canvas, rect: Rect) -> None:
        canvas.text(tr("secret-timer"), rect.center, 26, MIST, align="centre")
