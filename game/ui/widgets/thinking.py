"""The sign that an answer is on its way."""

from pygame import Rect

from game.ui.gfx.canvas import Canvas
from game.ui.gfx.easing import Point, pulse
from game.ui.gfx.panels import PILL, Style

LEAST_THINKING_TICKS = 18
"""Once the sign is up it stays this long, or a quick answer would make it flicker."""


def draw_thinking_dots(
    canvas: Canvas, centre: Point, size: int, colour: str, seconds: float
) -> None:
    """Three dots, each `size` across, that hop in turn."""
    for place in (-1, 0, 1):
        lift = pulse(seconds - 0.14 * place, period=0.8)
        at = centre[0] + 1.6 * size * place, centre[1] + size * 0.6 * (0.5 - lift)
        dot = Rect(0, 0, size, size).move_to(center=at)
        canvas.panel(dot, Style(colour, radius=PILL), alpha=0.55 + 0.45 * lift)
