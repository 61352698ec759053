"""World Edition's thirty tokens, and how each is earned."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.editions.world.tokens import COLLECTION, FEATS, STARTING_TOKENS
from game.ui.app import App
from game.ui.gfx.art import Art
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.palette import GOLD, INK, MINT, MUTED, SAND
from game.ui.gfx.panels import BAR, CARD, FOCUS, Style
from game.ui.input.actions import SHOULDERS, Action, Press
from game.ui.language import tr
from game.ui.scene import Control, Scene
from game.ui.seats import COLOURS
from game.ui.widgets.buttons import HintSpec, hint_row, spread
from game.ui.widgets.frames import HINT_BAR, HINTS_LEFT, draw_hint_bar, draw_ribbon, draw_sky

_TEXT = Rect(84, 868, 1752, 104)
_SHELVES = {
    "start": (STARTING_TOKENS, Rect(530, 132, 860, 224)),
    **{
        continent: (tokens, Rect(84 + number % 3 * 592, 376 + number // 3 * 244, 568, 224))
        for number, (continent, tokens) in enumerate(COLLECTION.items())
    },
}
_PLACES = {
    token: place
    for tokens, shelf in _SHELVES.values()
    for token, place in zip(
        tokens, spread(shelf.inflate(-28, -68).move(0, 20), len(tokens), 10), strict=True
    )
}


class CollectionScene(Scene):
    name = "collection"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._people = sorted(app.household().people(), key=lambda person: -len(person.tokens))
        self._whose = 0
        self.focus = next(iter(FEATS))

    def _has(self, token: str) -> bool:
        earned = self._people[self._whose].tokens if self._people else ()
        return token in STARTING_TOKENS or token in earned

    def _turn(self, step: int, _: Press) -> None:
        self._whose = (self._whose + step) % len(self._people)
        self.app.mixer.play("page")

    def controls(self) -> Sequence[Control]:
        hints: list[HintSpec] = [
            (Action.LEFT, tr("move"), None),
            (Action.BACK, tr("back"), self.close),
        ]
        if len(self._people) > 1:
            previous, following = (partial(self._turn, step) for step in SHOULDERS.values())
            hints += [(Action.PREVIOUS, "", previous), (Action.NEXT, tr("next-player"), following)]
        return [
            *(Control(token, rect, lambda _: None, sound=None) for token, rect in _PLACES.items()),
            *hint_row(hints, HINTS_LEFT, self.app.last_device),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_sky(canvas, self.idle_time)
        draw_ribbon(canvas, tr("collection"), 26)
        for number, (name, (tokens, shelf)) in enumerate(_SHELVES.items()):
            canvas.panel(shelf, CARD)
            canvas.text(tr(f"shelf-{name}"), (shelf.centerx, shelf.y + 28), 30, INK, align="centre")
            for token in tokens:
                self._draw_token(canvas, token, COLOURS[number])
        token = str(self.focus)
        canvas.panel(_PLACES[token].inflate(10, 10), FOCUS)
        canvas.panel(_TEXT, BAR)
        canvas.text(tr(f"token-{token}"), (_TEXT.centerx, _TEXT.y + 32), 36, align="centre")
        how = tr("from-the-start")
        if token in FEATS:
            how = tr("earned" if self._has(token) else "to-earn", feat=tr(f"token-{token}.feat"))
        canvas.text(
            how,
            (_TEXT.centerx, _TEXT.y + 74),
            28,
            MINT if self._has(token) else GOLD,
            align="centre",
        )
        draw_hint_bar(canvas)
        count = sum(map(self._has, _PLACES))
        name = self._people[self._whose].name if self._people else tr("new-player")
        tally = tr("tokens-held", name=name, count=count, most=len(_PLACES))
        canvas.text(tally, (HINT_BAR.right - 40, HINTS_LEFT[1]), 30, align="right")
        self.draw_controls(canvas)

    def _draw_token(self, canvas: Canvas, token: str, colour: str) -> None:
        place = _PLACES[token]
        canvas.panel(place, Style(SAND, radius=14))
        if self._has(token):
            canvas.art(Art(f"tokens/{token}", paint=colour, outline=True), place.center, 132)
            return
        canvas.art(Art(f"tokens/{token}", two_tone=MUTED), place.center, 132, alpha=0.55)
        canvas.art(Art("emoji:lock", outline=True), (place.right - 24, place.bottom - 26), 36)
