"""Drawing a card, and the effects that editions share."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from game.engine.core.events import CardDrawn, JailCardMoved
from game.engine.core.money import Bill, transfer
from game.engine.core.parties import BANK
from game.engine.core.steps import Step
from game.engine.rules.jail import JAIL_CARD, send_to_jail
from game.engine.rules.movement import Advance, ChooseSpace, advance_to

if TYPE_CHECKING:
    from game.engine.core.board import Board
    from game.engine.core.game import Game


@dataclass(frozen=True)
class Card:
    kept: ClassVar[bool] = False
    """Whether it stays out of its deck until it is used."""
    id: str

    def play(self, game: Game, player: int, deck: str) -> None:
        raise NotImplementedError

    def destination(self, board: Board, origin: int) -> int:
        """The space that it moves its drawer to, apart from jail and from a choice of spaces."""
        return origin


@dataclass(slots=True)
class Draw(Step):
    deck: str

    def run(self, game: Game) -> None:
        if not game.decks[self.deck]:
            return
        card, rest = game.decks[self.deck][0], game.decks[self.deck][1:]
        game.decks[self.deck] = rest if card.kept else (*rest, card)
        game.emit(CardDrawn(self.player, self.deck, card.id))
        card.play(game, self.player, self.deck)


@dataclass(frozen=True)
class AdvanceTo(Card):
    space: int

    def play(self, game: Game, player: int, deck: str) -> None:
        advance_to(game, player, self.space)

    def destination(self, board: Board, origin: int) -> int:
        return self.space


@dataclass(frozen=True)
class GoToAnyOf(Card):
    spaces: tuple[int, ...]

    def play(self, game: Game, player: int, deck: str) -> None:
        game.push(ChooseSpace(player, self.spaces, self.id, jumps=True))


@dataclass(frozen=True)
class GoBack(Card):
    steps: int

    def play(self, game: Game, player: int, deck: str) -> None:
        game.push(Advance(player, -self.steps))

    def destination(self, board: Board, origin: int) -> int:
        return board.ahead(origin, -self.steps)


@dataclass(frozen=True)
class Arrest(Card):
    id: str = "jail"

    def play(self, game: Game, player: int, deck: str) -> None:
        send_to_jail(game, player, "card")


@dataclass(frozen=True)
class JailCard(Card):
    kept = True
    id: str = JAIL_CARD

    def play(self, game: Game, player: int, deck: str) -> None:
        game.players[player].jail_cards += (deck,)
        game.emit(JailCardMoved(deck, BANK, player))


@dataclass(frozen=True)
class Collect(Card):
    amount: int

    def play(self, game: Game, player: int, deck: str) -> None:
        transfer(game, BANK, player, self.amount, "card")


@dataclass(frozen=True)
class Pay(Card):
    amount: int

    def play(self, game: Game, player: int, deck: str) -> None:
        game.push(Bill(player, game.edition.fines_go_to, self.amount, "card"))


@dataclass(frozen=True)
class CollectFromEach(Card):
    amount: int

    def play(self, game: Game, player: int, deck: str) -> None:
        game.push(*(Bill(other, player, self.amount, "card") for other in game.others(player)))


@dataclass(frozen=True)
class PayEach(Card):
    amount: int

    def play(self, game: Game, player: int, deck: str) -> None:
        game.push(*(Bill(player, other, self.amount, "card") for other in game.others(player)))
