"""Where the HUD and the dialogs lie inside the ring."""

from pygame import Rect

_PADDING = 17
_GAP = 13
_CARDS_HEIGHT = 140
_SIDE_WIDTH = 438
_TICKER_HEIGHT = 70


class HudLayout:
    """Where the cards, the ticker and the dialogs lie.

    The players' cards take the top or the bottom, and the ticker the other end.
    """

    def __init__(self, centre: Rect, cards: list[Rect]) -> None:
        inner, taken = inner_area(centre), cards[0].unionall(cards)
        self.cards = cards
        self.cards_on_top = taken.centery < inner.centery
        top = taken.bottom + 18 if self.cards_on_top else inner.top
        bottom = inner.bottom - 2 if self.cards_on_top else taken.top - 20
        self.stage = Rect(inner.x, top, inner.width, bottom - top)
        """Dialogs stay in here, so they hide no space and nobody's cash."""
        self.side = Rect(inner.right - _SIDE_WIDTH, top, _SIDE_WIDTH, self.stage.height)
        self.main = Rect(inner.x, top, inner.width - _SIDE_WIDTH - 14, self.stage.height)
        y = bottom - _TICKER_HEIGHT if self.cards_on_top else top
        self.ticker = Rect(inner.x, y, self.main.width, _TICKER_HEIGHT)
        self.corner = Rect(self.side.x, y, _SIDE_WIDTH, _TICKER_HEIGHT)
        self.open = Rect(inner.x, top, inner.width, self.stage.height - _TICKER_HEIGHT - 14)
        """The stage without the ticker."""
        if not self.cards_on_top:
            self.open.bottom = bottom

    def centred(self, width: int, height: int) -> Rect:
        """A place in the middle of the stage, clear of the ticker if it can be."""
        rect = Rect(0, 0, width, height)
        rect.center = self.open.center
        return rect.clamp(self.stage)

    def beside_card(self, seat: int, distance: int) -> tuple[int, int]:
        """A point on the stage, that far from the cards."""
        y = self.stage.top + distance if self.cards_on_top else self.stage.bottom - distance
        return self.cards[seat].centerx, y

    def by_corner(self) -> tuple[int, int]:
        """A point beside the hints."""
        return self.corner.centerx, self.corner.centery + (-76 if self.cards_on_top else 76)


def inner_area(centre: Rect) -> Rect:
    return centre.inflate(-2 * _PADDING, -2 * _PADDING)


def card_grid(area: Rect, players: int, most_columns: int, height: int) -> list[Rect]:
    """Centred rows from the top of the area."""
    rows = -(-players // most_columns)
    columns = -(-players // rows)
    width = (area.width - (most_columns - 1) * _GAP) // most_columns
    places = []
    for seat in range(players):
        row, column = divmod(seat, columns)
        in_row = min(columns, players - row * columns)
        x = area.centerx + (column - in_row / 2) * (width + _GAP) + _GAP // 2
        places.append(Rect(x, area.y + row * (height + 12), width, height))
    return places


def usual_cards(centre: Rect, players: int) -> list[Rect]:
    """One row of tall cards, or two rows of slim ones for more than four."""
    return card_grid(inner_area(centre), players, 4, _CARDS_HEIGHT if players <= 4 else 65)
