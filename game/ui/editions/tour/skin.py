"""How World Tour looks."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import ClassVar

from game.editions.tour import events as ev
from game.editions.tour import travels
from game.editions.tour.board import Flight
from game.editions.tour.destinations import CARD_FOR, DESTINATIONS, open_goals
from game.editions.tour.journal import SLOTS
from game.editions.tour.moves import Goal, Ticket
from game.editions.tour.state import STAMPS_TO_WIN
from game.engine.core.board import CardSpace, FreeParking
from game.engine.core.events import Event
from game.engine.core.game import Game
from game.engine.core.moves import Move
from game.engine.core.parties import BANK, NOBODY
from game.engine.core.state import PublicState
from game.text.messages import tr
from game.ui import guide
from game.ui.board.music_intensity import best_score, ramp
from game.ui.board.narration import Narrator, Remark
from game.ui.dialogs.deed_manager import Manager
from game.ui.dialogs.dialog import Prompt
from game.ui.dialogs.travel import CardJourneyPrompt, FlightPrompt, Shortcut
from game.ui.dialogs.turn import TurnOption
from game.ui.editions.tour import shows
from game.ui.editions.tour.decor import TourDecor
from game.ui.editions.tour.journal import JournalScene
from game.ui.gfx.art import Art
from game.ui.scene import Scene
from game.ui.scenes.play.board import BoardScene
from game.ui.skin import DeedRow, Skin

_TAX_ART = {4: "travel/insurance", 38: "travel/guidebook"}
_CARD_ART = {
    "next-flight": "travel/local-flight",
    "back-3": "emoji:wind",
    "jail": "emoji:police",
    "jail-card": "emoji:key",
    "get-100": "emoji:banknote",
    "pay-50": "emoji:taxi",
    **{card: f"travel/{card}" for card in SLOTS},
}


class TourSkin(Skin):
    tune = "tour"
    colour = "#2A3596"
    minutes = 25
    tokens = ("dog", "cat", "dinosaur", "duck")
    is_race = True
    unit = stride = 10
    deck_colours: ClassVar[Mapping[str, str]] = {"chance": "#FF9330", "journal": "#2A3596"}
    option_groups: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "length": ("start_cash", "round_limit", "minutes", "auctions"),
        "house": ("claim_rent", "double_go", "snake_eyes", "jail_rent", "first_lap"),
    }
    decor = TourDecor
    deal_dialog = Manager
    shows = shows.SHOWS
    prompts: ClassVar[Mapping[str, type[Prompt]]] = {
        "flight": FlightPrompt,
        "choose-space": CardJourneyPrompt,
    }

    def suspense(self, game: PublicState) -> float:
        return ramp(STAMPS_TO_WIN - best_score(game), 2, 1)

    def tell(self, narrator: Narrator, event: Event) -> Remark | None:
        match event:
            case ev.GoalStamped():
                return narrator.say(event.kind, event.player, space=self.name(event.space))
            case ev.TicketTaken() | ev.TicketUsed() | ev.JournalStamped():
                return narrator.say(event.kind, event.player)
        return None

    def score(self, score: int) -> str:
        return tr("so-many-of", count=score, most=STAMPS_TO_WIN)

    def guide_entry(self, space: int) -> guide.GuideEntry | None:
        return guide.DESTINATIONS[DESTINATIONS[space].id] if space in DESTINATIONS else None

    def picture(self, space: int, muted: bool = False) -> Art:
        here = self.board[space]
        if isinstance(here, Flight):
            return Art(f"travel/{here.kind}")
        if isinstance(here, FreeParking):
            return Art("travel/ticket")
        return Art(_TAX_ART[space]) if space in _TAX_ART else super().picture(space)

    def label(self, game: PublicState, space: int) -> str:
        here = self.board[space]
        return self.money(here.fare) if isinstance(here, Flight) else super().label(game, space)

    def deed_rows(self, game: PublicState, space: int) -> list[DeedRow]:
        place = DESTINATIONS[space]
        charged = None if game.owner[space] == BANK else place.rent(game)[0]
        is_open = travels(game).stamper(place.goal) == NOBODY
        return [
            DeedRow(self.say("deed-rent"), self.money(place.fee), (), charged == place.fee),
            DeedRow(tr("deed-set"), self.money(place.set_fee), (), charged == place.set_fee),
            DeedRow(tr("deed-goal"), self.short_name(place.goal))
            if is_open
            else DeedRow(tr("deed-goal-taken"), self.tiny_name(place.goal)),
        ]

    def deed_note(self, game: PublicState, space: int) -> tuple[Art, str]:
        goal = DESTINATIONS[space].goal
        is_open = travels(game).stamper(goal) == NOBODY
        return self.picture(goal), self.tiny_name(goal) if is_open else tr("goal-taken")

    def sales_talk(self, game: Game, player: int, space: int) -> str:
        state, goal = travels(game), DESTINATIONS[space].goal
        if state.stamper(goal) != NOBODY:
            return ""
        return tr("goal-you-own" if game.owner[goal] == player else "a-new-goal")

    def arrival_talk(self, game: PublicState, player: int, space: int) -> str:
        if space not in open_goals(game, player):
            return ""
        return tr("earns-stamp", count=len(travels(game).stamps[player]) + 1, most=STAMPS_TO_WIN)

    def bank_status(self, game: PublicState) -> str:
        return tr("cards-name-goals")

    def summary(self, game: PublicState, space: int) -> str:
        if space not in DESTINATIONS:
            return ""
        stamper, card = travels(game).stamper(space), CARD_FOR[space]
        if stamper != NOBODY:
            return tr("stamped-already", name=game.players[stamper].name)
        return tr("goal-of-card", card=self.name(card))

    def more_about(self, board: BoardScene, space: int) -> tuple[str, Callable[[], Scene]] | None:
        here = self.board[space]
        if isinstance(here, CardSpace) and here.deck == "journal":
            return tr("journal"), partial(JournalScene, board.app, self, may_reset=False)
        return None

    def deck_picture(self, deck: str) -> Art:
        return Art("travel/journal" if deck == "journal" else deck)

    def card_art(self, card: str) -> Art:
        return Art(_CARD_ART.get(card, "travel/long-haul"))

    def turn_options(self, board: BoardScene, player: int) -> Sequence[TurnOption]:
        options, legal = [], list(board.match.game.moves(player))
        likely = board.habitual_move(player)
        for kind in (Goal, Ticket):
            moves: dict[int, Move] = {m.space: m for m in legal if isinstance(m, kind)}
            if moves:
                act = partial(_choose_where, board, moves, kind.verb)
                options.append(TurnOption(f"use-{kind.verb}", act, is_likely=type(likely) is kind))
        return options


def _choose_where(board: BoardScene, moves: Mapping[int, Move], means: str) -> None:
    board.app.push(Shortcut(board, moves, means))
