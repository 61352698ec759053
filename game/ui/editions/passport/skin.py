"""How Here & Now looks."""

from collections.abc import Mapping, Sequence
from copy import copy
from typing import ClassVar, Self

from game.editions.passport import passports
from game.editions.passport.board import Airport, FirstClassDesk
from game.editions.passport.cities import CITIES, FIRST_CLASS_PRICE, FULL_PASSPORT, PUBLISHED
from game.editions.passport.moves import Play
from game.editions.passport.state import HAND_DECK
from game.engine.core.events import Event
from game.engine.core.game import Game
from game.engine.core.moves import Buy
from game.engine.core.parties import BANK
from game.engine.core.state import PublicState
from game.text.messages import tr
from game.ui import guide
from game.ui.board.music_intensity import best_score, ramp
from game.ui.board.narration import Narrator, Remark
from game.ui.dialogs.dialog import Prompt
from game.ui.dialogs.travel import CardJourneyPrompt, FlightPrompt
from game.ui.dialogs.turn import TurnOption
from game.ui.editions.passport import narration, questions, shows, targets
from game.ui.editions.passport.decor import PassportDecor
from game.ui.editions.passport.hand import Hand
from game.ui.gfx.art import Art
from game.ui.input.actions import Action
from game.ui.scenes.play.board import BoardScene
from game.ui.skin import DeedRow, Skin

_PUBLISHED = dict(zip(CITIES, PUBLISHED, strict=True))
_CARD_ART = {
    "jail": "emoji:police",
    "any-city": "travel/airport",
    "next-unowned": "travel/passport",
    "get-100": "emoji:banknote",
    "pay-100": "emoji:taxi",
}


class PassportSkin(Skin):
    tune = "passport"
    colour = "#B03E18"
    minutes = 30
    tokens = ("eiffel-tower", "sphinx", "liberty", "moai")
    is_race = True
    unit = stride = 20
    deck_colours: ClassVar[Mapping[str, str]] = {"chance": "#FF9330", HAND_DECK: "#B03E18"}
    option_groups: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "length": ("itinerary", "start_cash", "round_limit", "minutes"),
        "house": ("claim_rent", "auctions", "double_go", "jail_rent", "first_lap"),
    }
    decor = PassportDecor
    deal_dialog = Hand
    shows = shows.SHOWS
    prompts: ClassVar[Mapping[str, type[Prompt]]] = {
        "flight": FlightPrompt,
        "choose-space": CardJourneyPrompt,
        "first-class": questions.FirstClassPrompt,
        "veto": questions.VetoPrompt,
        "guest": questions.GuestPrompt,
        "swap-or-walk": targets.SwapOrWalkPrompt,
        "choose-player": targets.OpponentPrompt,
    }
    _itinerary: Mapping[int, str] = _PUBLISHED

    def at_table(self, game: PublicState) -> Self:
        skin = copy(self)
        skin._itinerary = {space: passports(game).city(space) for space in CITIES}
        return skin

    def suspense(self, game: PublicState) -> float:
        return ramp(FULL_PASSPORT - best_score(game), 9, 3)

    def tell(self, narrator: Narrator, event: Event) -> Remark | None:
        return narration.tell(self, narrator, event)

    def score(self, score: int) -> str:
        return tr("so-many-of", count=score, most=FULL_PASSPORT)

    def guide_entry(self, space: int) -> guide.GuideEntry | None:
        return guide.CITIES[self._itinerary[space]] if space in CITIES else None

    def picture(self, space: int, muted: bool = False) -> Art:
        here = self.board[space]
        if isinstance(here, Airport | FirstClassDesk):
            return Art(f"travel/{here.kind}")
        return super().picture(space)

    def label(self, game: PublicState, space: int) -> str:
        here = self.board[space]
        if isinstance(here, Airport | FirstClassDesk):
            return self.money(here.fare if isinstance(here, Airport) else FIRST_CLASS_PRICE)
        return super().label(game, space)

    def deed_rows(self, game: PublicState, space: int) -> list[DeedRow]:
        city = CITIES[space]
        return [
            DeedRow(tr("stamp-size"), tr("units", count=city.size)),
            DeedRow(self.say("deed-rent"), self.money(city.fee), (), game.owner[space] != BANK),
        ]

    def sales_talk(self, game: Game, player: int, space: int) -> str:
        trial, buy = game.copy(), Buy(player)
        if trial.refusal(buy) is None:
            trial.apply(buy)
        return tr("fills-your-passport") if trial.outcome else ""

    def arrival_talk(self, game: PublicState, player: int, space: int) -> str:
        if game.owner[space] != BANK:
            return ""
        city = CITIES[space]
        return tr("stamp-for-sale", size=city.size, sum=self.money(city.price))

    def deck_picture(self, deck: str) -> Art:
        return Art(f"travel/{deck}" if deck == HAND_DECK else deck)

    def card_art(self, card: str) -> Art:
        return Art(_CARD_ART.get(card, f"travel/{card}"))

    def turn_options(self, board: BoardScene, player: int) -> Sequence[TurnOption]:
        if not any(isinstance(move, Play) for move in board.match.game.moves(player)):
            return ()
        wins = isinstance(board.habitual_move(player), Play)
        return [TurnOption("play-card", lambda: board.ask_to_deal(player), Action.DEAL, wins)]
