"""What the screens ask an edition about its looks and its words."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, ClassVar, Self

from game.editions.classic.deeds import Utility
from game.engine.core.board import CardSpace, FreeParking, Tax
from game.engine.core.edition import Edition
from game.engine.core.events import Event
from game.engine.core.game import Game
from game.engine.core.parties import BANK, POT
from game.engine.core.state import PublicState
from game.engine.rules.cards import AdvanceTo, Card
from game.resources import data_path
from game.text.messages import has_text, tr
from game.ui.board.maps.board_map import BoardMap
from game.ui.board.maps.tiled import load_map
from game.ui.gfx.art import Art
from game.ui.guide import GuideEntry

if TYPE_CHECKING:
    from game.ui.board.animations.simple import Show
    from game.ui.board.decor import Decor
    from game.ui.board.narration import Narrator, Remark
    from game.ui.dialogs.dialog import DealDialog, Prompt
    from game.ui.dialogs.turn import TurnOption
    from game.ui.scene import Scene
    from game.ui.scenes.play.board import BoardScene
    from game.ui.scenes.setup.lobby import LobbyScene

SET_COLOURS = {
    "brown": "#8A5230",
    "light-blue": "#8FD6F5",
    "pink": "#F27DBB",
    "orange": "#FF9A2E",
    "red": "#D92F35",
    "yellow": "#FFDA3A",
    "green": "#14854A",
    "dark-blue": "#2A4BB8",
    "railroad": "#4B4560",
    "utility": "#B9C7CC",
}
_CORNER_PICTURES = {
    "go": "money-bag",
    "jail": "key",
    "free-parking": "sofa",
    "go-to-jail": "police",
}
_SUMS_ON_CARDS = ("amount", "per_house", "per_hotel")


@dataclass(frozen=True)
class DeedRow:
    """One line of a deed card."""

    label: str
    value: str
    pictures: tuple[str, ...] = ()
    current: bool = False
    """It is what a visitor would pay now."""


@cache
def board_map(edition: str, spaces: int) -> BoardMap:
    return load_map(data_path("maps", f"{edition}.tmx"), spaces)


class Skin:
    """A message that begins with the edition's id replaces the shared one of that name."""

    tune: ClassVar[str]
    colour: ClassVar[str]
    minutes: ClassVar[int]
    """About how long a game of four takes."""
    tokens: ClassVar[tuple[str, ...]]
    collectables: ClassVar[tuple[str, ...]] = ()
    """Further tokens, for those who have earned them."""
    deck_colours: ClassVar[Mapping[str, str]] = {"chance": "#FF9330", "chest": "#1B68D2"}
    option_groups: ClassVar[Mapping[str, tuple[str, ...]]]
    """The columns of the rules screen."""
    is_race = False
    """It is won by a count of stamps, not by money."""
    unit = 1
    """The least that a press changes a sum by."""
    stride = 10
    """What a press usually changes a sum by."""

    decor: ClassVar[type[Decor]]
    deal_dialog: ClassVar[type[DealDialog]]
    lobby: ClassVar[type[LobbyScene] | None] = None
    """If the usual one will not do."""
    prompts: ClassVar[Mapping[str, type[Prompt]]] = {}
    """By kind, for its own decisions and those that it asks differently."""
    shows: ClassVar[Mapping[str, Show]] = {}

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.board = edition.board

    def at_table(self, game: PublicState) -> Self:
        """The skin for one game, whose board may have been dealt."""
        return self

    def suspense(self, game: PublicState) -> float:
        """From 0 to 1: how near the game is to one of the edition's own endings, for the music."""
        raise NotImplementedError

    @property
    def map(self) -> BoardMap:
        return board_map(self.edition.id, len(self.board))

    # Words.

    def key(self, key: str) -> str:
        own = f"{self.edition.id}-{key}"
        return own if has_text(own) else key

    def say(self, key: str, **arguments: str | int) -> str:
        return tr(self.key(key), **arguments)

    def money(self, amount: int) -> str:
        return self.say("money", amount=amount)

    def figure(self, amount: int) -> str:
        """A sum without its sign, where room is short."""
        return tr("figure", amount=amount)

    def score(self, score: int) -> str:
        return self.money(score)

    def salary_text(self) -> str:
        return self.money(self.edition.salary)

    def name(self, space: int, *shorter: str) -> str:
        """In the first of the shorter forms that the name has."""
        key = self.name_key(space)
        return tr(next((f"{key}.{form}" for form in shorter if has_text(f"{key}.{form}")), key))

    def name_key(self, space: int) -> str:
        here, entry = self.board[space], self.guide_entry(space)
        if entry:
            return entry.key
        if has_text(own := f"{self.edition.id}-space-{space}"):
            return own
        return self.key(
            f"deck-{here.deck}" if isinstance(here, CardSpace) else f"space-{here.kind}"
        )

    def short_name(self, space: int) -> str:
        return self.name(space, "short")

    def tiny_name(self, space: int) -> str:
        return self.name(space, "tiny", "short")

    def tell(self, narrator: Narrator, event: Event) -> Remark | None:
        """For the log, of the edition's own events."""
        return None

    # Spaces.

    def set_colour(self, space: int) -> str:
        return SET_COLOURS[self.board.deeds[space].group]

    def sets(self) -> list[str]:
        return [group for group in SET_COLOURS if group in self.board.sets]

    def guide_entry(self, space: int) -> GuideEntry | None:
        return None

    def picture(self, space: int, muted: bool = False) -> Art:
        """`muted` is for the ring, where tokens must stand out."""
        here = self.board[space]
        if entry := self.guide_entry(space):
            return entry.badge
        if isinstance(here, CardSpace):
            return self.deck_picture(here.deck)
        return Art(f"emoji:{_CORNER_PICTURES[here.kind]}")

    def buildings(self, space: int, level: int) -> tuple[str, ...]:
        """The pictures of what stands on a deed."""
        return ()

    def building_picture(self, space: int, building: str) -> str:
        return building

    def building_name(self, space: int, level: int) -> str:
        return ""

    def label(self, game: PublicState, space: int) -> str:
        """The sum on a space's face: a price, a rent or a charge."""
        here = self.board[space]
        if space in self.board.deeds:
            is_owned = game.owner[space] != BANK
            return self.rent_label(game, space) if is_owned else self.price_label(space)
        if isinstance(here, Tax):
            return tr("pay", sum=self.money(here.amount))
        return self.money(game.pot) if isinstance(here, FreeParking) and game.pot else ""

    def price_label(self, space: int) -> str:
        return self.money(self.board.deeds[space].price)

    def rent_label(self, game: PublicState, space: int) -> str:
        deed = self.board.deeds[space]
        if isinstance(deed, Utility):
            return tr("times", factor=self.figure(deed.rate(game)))
        return self.money(deed.rent(game)[0])

    def deed_rows(self, game: PublicState, space: int) -> list[DeedRow]:
        raise NotImplementedError

    def deed_note(self, game: PublicState, space: int) -> tuple[Art, str]:
        """The picture and the word under a deed's name in a trade."""
        return self.picture(space), self.price_label(space)

    def story(self, space: int) -> str:
        """Told beside the deed when it is for sale."""
        return ""

    def sales_talk(self, game: Game, player: int, space: int) -> str:
        """What buying this deed would bring, if that matters more than its set."""
        return ""

    def arrival_talk(self, game: PublicState, player: int, space: int) -> str:
        """The good news, if any, of travelling to a space."""
        return ""

    def bank_status(self, game: PublicState) -> str:
        """The line under a player's name in Deal."""
        return ""

    def about(self, game: PublicState, space: int) -> str:
        """A sentence or two for the close-up of a space."""
        here = self.board[space]
        if entry := self.guide_entry(space):
            return entry.about
        if isinstance(here, FreeParking) and self.edition.fines_go_to == POT:
            return self.say("about-pot", pot=self.money(game.pot))
        sums = {key: getattr(here, key, 0) for key in ("amount", "fare")}
        sums["fine"] = self.edition.fine
        key = f"about-{here.deck if isinstance(here, CardSpace) else here.kind}"
        return self.say(
            key,
            salary=self.salary_text(),
            **{name: self.money(amount) for name, amount in sums.items()},
        )

    def summary(self, game: PublicState, space: int) -> str:
        """One more line for the close-up, of how the space stands in this game."""
        return ""

    def more_about(self, board: BoardScene, space: int) -> tuple[str, Callable[[], Scene]] | None:
        """A screen of the edition's own that opens from a space, and its name."""
        return None

    # Cards.

    def card(self, deck: str, card: str) -> Card:
        return next(known for known in self.edition.decks[deck] if known.id == card)

    def card_text(self, deck: str, card: str) -> str:
        words: dict[str, str | int] = {"salary": self.salary_text()}
        for key, value in vars(self.card(deck, card)).items():
            if key in _SUMS_ON_CARDS:
                words[key] = self.money(abs(value))
            elif isinstance(value, int):
                words[key] = self.name(value) if key == "space" else self.figure(value)
        return self.say(f"{deck}-{card}", **words)

    def deck_picture(self, deck: str) -> Art:
        return Art(deck)

    def card_picture(self, deck: str, card: str) -> Art:
        drawn = self.card(deck, card)
        return self.picture(drawn.space) if isinstance(drawn, AdvanceTo) else self.card_art(card)

    def card_art(self, card: str) -> Art:
        raise NotImplementedError

    # A turn.

    def turn_options(self, board: BoardScene, player: int) -> Sequence[TurnOption]:
        """What the player may do besides rolling or ending the turn."""
        return ()
