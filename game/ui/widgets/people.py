"""A player's portrait, token, shape and chip."""

from pygame import Rect

from game.ui.gfx import fonts
from game.ui.gfx.art import Art
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.easing import Point
from game.ui.gfx.fonts import Weight
from game.ui.gfx.palette import WHITE, lighter
from game.ui.gfx.panels import PILL, Style, tinted
from game.ui.seats import Seat


def token_art(seat: Seat) -> Art:
    return Art(f"tokens/{seat.token}", paint=seat.colour, outline=True)


def draw_portrait(
    canvas: Canvas, seat: Seat, centre: Point, size: int, mood: str = "", grey: bool = False
) -> None:
    """Draws a seat's face. `mood` is "happy", "cross" or empty."""
    disc = Rect(0, 0, size, size)
    disc.center = round(centre[0]), round(centre[1])
    rim = max(2, size // 26)
    backing = Style(lighter(seat.colour, 0.85), lighter(seat.colour, 0.6), PILL, WHITE, rim)
    canvas.panel(disc, backing)
    face = f"portraits/{seat.face}-{mood}" if mood else f"portraits/{seat.face}"
    canvas.art(Art(face, corners=0.5, grey=grey), disc.center, size - 2 * rim)


def draw_shape(canvas: Canvas, seat: Seat, centre: Point, size: int, colour: str = WHITE) -> None:
    canvas.art(Art(f"shapes/{seat.shape}", ink=colour), centre, size)


def draw_badge(canvas: Canvas, seat: Seat, centre: Point, size: int = 34) -> None:
    disc = Rect(centre[0] - size / 2, centre[1] - size / 2, size, size)
    canvas.panel(disc, Style(seat.colour, radius=PILL, border=WHITE, border_width=2))
    draw_shape(canvas, seat, disc.center, size // 2)


def draw_chip(canvas: Canvas, seat: Seat, left: Point, label: str, size: int = 20) -> None:
    """The player's shape and a word or sum, on their colour."""
    mark = round(size * 0.7)
    width = fonts.width_of(label, size, Weight.BOLD) + mark + 17
    rect = Rect(left[0], left[1] - size * 0.8, width, size * 1.6)
    canvas.panel(rect, tinted(seat.colour, 10))
    draw_shape(canvas, seat, (rect.x + 6 + mark / 2, rect.centery), mark)
    canvas.text(label, (rect.x + mark + 10, rect.centery), size)
