"""A line at the top of the screen: why a choice is greyed, or what could not be saved."""

from pygame import Rect

from game.ui.gfx import fonts
from game.ui.gfx.canvas import SCREEN, Canvas
from game.ui.gfx.fonts import Weight
from game.ui.gfx.palette import INK, NIGHT, PAPER, RED, WHITE
from game.ui.gfx.panels import PILL, Style
from game.ui.language import tr

_STYLE = Style(WHITE, PAPER, 34, RED, 4, halo=NIGHT)
_MARK = Style(RED, radius=PILL, border=WHITE, border_width=3)
_WIDEST = 1500
_MOST_LINES = 5


def draw_unsaved_mark(canvas: Canvas) -> None:
    """Draws the mark of a failing save.

    It stays for as long as something cannot be written, in a corner where it hides no words.
    """
    text = tr("not-saved")
    rect = Rect(12, 8, fonts.width_of(text, 26, Weight.BOLD) + 44, 44)
    canvas.panel(rect, _MARK)
    canvas.text(text, rect.center, 26, WHITE, weight=Weight.BOLD, align="centre")


class Notice:
    def __init__(self) -> None:
        self.text = ""
        self._seconds_left = 0.0

    def say(self, text: str, seconds: float = 2.8) -> None:
        self.text, self._seconds_left = text, seconds

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self.text = ""

    def draw(self, canvas: Canvas, zoom: float) -> None:
        if not self.text:
            return
        size = round(30 * zoom)
        lines = min(_MOST_LINES, len(fonts.wrap(self.text, size, Weight.MEDIUM, _WIDEST)))
        width = min(_WIDEST, fonts.width_of(self.text, size, Weight.MEDIUM))
        rect = Rect(0, 40, width + 80, 34 + 35 * zoom * lines)
        rect.centerx = SCREEN.centerx
        canvas.panel(rect, _STYLE)
        canvas.paragraph(
            self.text, rect.center, _WIDEST, size, INK, align="centre", most_lines=lines
        )
