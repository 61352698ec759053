"""The household's Travel Journal: who has stamped which card."""

from collections.abc import Sequence

from pygame import Rect

from game.editions.tour.journal import JournalCard
from game.storage.profiles.household import Profile
from game.ui.app import App
from game.ui.editions.tour.slots import draw_slots
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.palette import GOLD, INK
from game.ui.gfx.panels import BAR, CARD, Style, tinted
from game.ui.input.actions import Action, Press
from game.ui.language import listed, tr
from game.ui.scene import Control, Scene
from game.ui.scenes.confirm import Confirm
from game.ui.seats import seat_of
from game.ui.skin import Skin
from game.ui.widgets.buttons import HintSpec, hint_row
from game.ui.widgets.frames import HINTS_LEFT, draw_hint_bar, draw_ribbon, draw_sky

_DECK = "journal"
_TEXT = Rect(84, 862, 1752, 108)


def _place(number: int) -> Rect:
    row, column = divmod(number, 5)
    return Rect(84 + column * 355, 140 + row * 358, 332, 330)


class JournalScene(Scene):
    name = "journal"

    def __init__(self, app: App, skin: Skin, may_reset: bool) -> None:
        super().__init__(app)
        self._skin, self._may_reset = skin, may_reset
        self._cards = [card for card in skin.edition.decks[_DECK] if isinstance(card, JournalCard)]
        self.focus = self._cards[0].id

    def _ask_to_reset(self, _: Press) -> None:
        self.app.push(Confirm(self.app, "fresh-journal", self.app.profiles.start_fresh_journal))

    def controls(self) -> Sequence[Control]:
        hints: list[HintSpec] = [
            (Action.LEFT, tr("move"), None),
            (Action.BACK, tr("back"), self.close),
        ]
        if self._may_reset:
            hints.append((Action.SECOND, tr("fresh-journal"), self._ask_to_reset))
        return [
            *(
                Control(card.id, _place(n), lambda _: None, sound=None)
                for n, card in enumerate(self._cards)
            ),
            *hint_row(hints, HINTS_LEFT, self.app.last_device),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_sky(canvas, self.idle_time)
        draw_ribbon(canvas, tr("deck-journal"), 26)
        for number, card in enumerate(self._cards):
            self._draw_card(canvas, card, _place(number))
        card_id = str(self.focus)
        canvas.panel(_TEXT, BAR)
        text, width = self._skin.words.card_text(_DECK, card_id), _TEXT.width - 60
        canvas.text(text, (_TEXT.centerx, _TEXT.y + 34), 30, align="centre", width=width)
        signers = _names(self.app.household().signers(card_id))
        canvas.text(signers, (_TEXT.centerx, _TEXT.y + 76), 28, GOLD, align="centre", width=width)
        draw_hint_bar(canvas)
        self.draw_controls(canvas)

    def _draw_card(self, canvas: Canvas, card: JournalCard, rect: Rect) -> None:
        if card.id == self.focus:
            canvas.panel(rect.inflate(18, 24).move(0, 3), Style(GOLD, radius=32, halo=GOLD))
        canvas.panel(rect, CARD)
        head = Rect(rect.topleft, (rect.width, 58))
        canvas.panel(head, tinted(self._skin.colour, 24, flat_bottom=True))
        name = self._skin.words.say(f"{_DECK}-{card.id}.name")
        canvas.text(name, head.center, 32, align="centre", width=head.width - 20)
        canvas.art(self._skin.card_art(card.id), (rect.x + 86, rect.y + 124), 116)
        amount = tr(
            "gain" if card.amount > 0 else "loss", sum=self._skin.words.money(abs(card.amount))
        )
        canvas.text(amount, (rect.x + 236, rect.y + 124), 44, INK, align="centre")
        signers = [seat_of(p, n) for n, p in enumerate(self.app.household().signers(card.id))]
        area = Rect(rect.x + 20, rect.y + 190, rect.width - 40, 128)
        draw_slots(
            canvas, signers, self.app.household().departed.get(card.id, 0), card.slots, area, 4
        )


def _names(signers: Sequence[Profile]) -> str:
    if not signers:
        return tr("journal-unstamped")
    return tr("journal-signers", names=listed([profile.name for profile in signers]))
