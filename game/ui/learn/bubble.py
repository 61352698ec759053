"""The coach's bubble. It lies on the scenery or, if a dialog fills that, on a row not needed."""

from collections.abc import Iterable
from dataclasses import dataclass

from pygame import Rect

from game.engine.core.kinds import Kind
from game.storage.profiles.household import Profile
from game.ui.dialogs.dialog import Dialog
from game.ui.dialogs.turn import TurnPrompt
from game.ui.gfx import fonts
from game.ui.gfx.canvas import HUD_TEXT, Canvas
from game.ui.gfx.fonts import Weight
from game.ui.gfx.palette import GOLD, INK, NIGHT, PAPER, RED, WHITE
from game.ui.gfx.panels import Style
from game.ui.input.actions import Action, Device
from game.ui.presenter import Presenter
from game.ui.seats import seat_of
from game.ui.widgets.glyphs import draw_glyph
from game.ui.widgets.people import draw_portrait

COACH = seat_of(Profile("", "", "quill"), 5)
_STYLE = Style(WHITE, PAPER, 30, GOLD, 5, lip="#B87410", halo=NIGHT)
_PLACES = Rect(272, 918, 1376, 150), Rect(272, 10, 1376, 150)
_BAR_HEIGHT, _JAIL_HEIGHT = 110, 228
_OVER_TRADES = Rect(20, 4, 1880, 96)
TRADE_SCREENS = (Kind.OFFER, "trade")
"""They fill the screen, and only their heading can be spared."""


@dataclass(frozen=True)
class BubbleText:
    text: str
    task: str = ""
    button: Action | None = None


def place_for(
    presenter: Presenter, spaces: Iterable[int] = (), *, may_hide_cash: bool = False
) -> Rect:
    """The place where the bubble hides least.

    An enlarged dialog's buttons matter most, then its space, and then `spaces` in order.
    """
    top, game, dialog_zoom = presenter.app.top, presenter.game, presenter.app.dialog_zoom
    buttons = (c for c in top.controls() if c.id == top.focus or c.shortcut is Action.CONFIRM)
    needed = (
        [dialog_zoom.seen(button.rect) for button in buttons] if dialog_zoom.scene is top else []
    )
    places = list(_PLACES)
    if may_hide_cash and dialog_zoom.scene is None:
        places.append(_PLACES[0].move_to(centery=presenter.stage.layout.cards[0].centery))
    if top.name in TRADE_SCREENS:
        places.insert(0, _OVER_TRADES)
    else:
        spotlight = top.spotlight() if isinstance(top, Dialog) else None
        wanted = (spotlight, *spaces, game.players[game.turn].at)
        needed += [presenter.stage.map.spaces[space].rect for space in wanted if space is not None]
    is_clear = not isinstance(top, Dialog) or isinstance(top, TurnPrompt)
    if is_clear and not any(presenter.seats[bill.creditor].is_person for bill in game.unclaimed):
        area = presenter.stage.layout.open
        on_scenery = Rect(area.x, area.y - 4, area.width, _PLACES[0].height)
        if not (isinstance(top, TurnPrompt) and _crowds(on_scenery, top)):
            places.insert(0, on_scenery)
    return min(places, key=lambda place: [bool(place.colliderect(rect)) for rect in needed])


def _crowds(place: Rect, prompt: TurnPrompt) -> bool:
    """Whether the bubble would overlap the prompt.

    A prisoner's question is taller than the usual bar.
    """
    is_tall = prompt.game.players[prompt.player].jailed
    height = _JAIL_HEIGHT if is_tall else _BAR_HEIGHT
    return place.bottom > prompt.layout.open.bottom - height


def draw_bubble(canvas: Canvas, rect: Rect, bubble_text: BubbleText, device: Device) -> Rect:
    """Returns the room that is left beside the task."""
    is_slim = rect.height < _PLACES[0].height
    canvas.panel(rect, _STYLE)
    face = rect.height - 26
    draw_portrait(canvas, COACH, (rect.x + 14 + face / 2, rect.centery), face, "happy")
    left = rect.x + face + 32
    width = rect.right - 24 - left
    task_y = rect.bottom - (28 if is_slim else 33) if bubble_text.text else rect.centery
    text_y = (rect.y + task_y - 16) / 2 + 2 if bubble_text.task else rect.centery
    # Two lines are set large; a third, which a long translation may need, at the least size.
    is_long = len(fonts.wrap(bubble_text.text, 30, Weight.MEDIUM, width)) > (1 if is_slim else 2)
    size, lines = HUD_TEXT if is_long else 30, 1 + (not bubble_text.task) if is_slim else 3
    canvas.paragraph(bubble_text.text, (left, text_y), width, size, INK, most_lines=lines)
    if bubble_text.button:
        left += draw_glyph(canvas, bubble_text.button, device, (left, task_y)) + 12
    size, room = 30 if bubble_text.text else 40, rect.right - 24 - left
    left += canvas.text(
        bubble_text.task, (left, task_y), size, RED, weight=Weight.BLACK, width=room
    )
    return Rect(left + 24, task_y - 22, rect.right - left - 54, 44)
