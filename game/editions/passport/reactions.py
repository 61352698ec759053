"""What a player may cancel with a card. Only someone who holds the card is asked."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from game.editions.passport import stamps
from game.editions.passport.board import price_of
from game.editions.passport.events import CardPlayed, Vetoed
from game.editions.passport.moves import BUYOUT, EXPIRED, GUEST, SWAP, VETO, Allow, Play
from game.editions.passport.state import HAND_DECK, passports
from game.engine.core.events import RentWaived
from game.engine.core.game import Game
from game.engine.core.kinds import Kind
from game.engine.core.money import Bill, cash_refusal, transfer
from game.engine.core.moves import Move
from game.engine.core.parties import BANK
from game.engine.core.refusals import Refusal
from game.engine.core.steps import Decision

SWAP_FACE = "swap-face"


def discard(game: Game, player: int, card: str, target: int) -> None:
    game.put_under(HAND_DECK, card)
    game.change(CardPlayed(player, card, target))


def aim_refusal(game: Game, attacker: int, target: int, threat: str) -> Refusal | None:
    """Why a card or the swap face cannot be aimed at the target's top stamp."""
    if target == attacker or not game.plays(target):
        return Refusal.NO_TARGET
    top = passports(game).top(target)
    if top is None or (threat in (SWAP, SWAP_FACE) and passports(game).top(attacker) is None):
        return Refusal.NO_STAMP
    return cash_refusal(game, attacker, price_of(game.board, top)) if threat == BUYOUT else None


@dataclass(slots=True)
class Reaction(Decision):
    """A step that runs unless the player cancels it with the card."""

    card: ClassVar[str]
    answers = (Play, Allow)

    def waits(self, game: Game) -> bool:
        return self.card in passports(game).hands[self.player]

    def candidates(self, game: Game, player: int) -> Iterable[Move]:
        return Play(player, self.card), Allow(player)

    def refusal(self, game: Game, move: Move) -> Refusal | None:
        if move.player != self.player:
            return Refusal.NOT_YOUR_MOVE
        return Refusal.NOT_NOW if isinstance(move, Play) and move.card != self.card else None

    def answer(self, game: Game, move: Move) -> None:
        if isinstance(move, Play):
            self.cancel(game)
        else:
            self.run(game)

    def cancel(self, game: Game) -> None:
        raise NotImplementedError


@dataclass(slots=True)
class Threat(Reaction):
    """The attacker has aimed a card, or the swap face, at the player's top stamp."""

    kind = Kind.VETO
    card = VETO
    attacker: int
    threat: str

    def run(self, game: Game) -> None:
        if self.threat == EXPIRED:
            stamps.surrender(game, self.player, BANK, EXPIRED)
        elif self.threat == BUYOUT:
            price = price_of(game.board, passports(game).stamps[self.player][-1])
            transfer(game, self.attacker, self.player, price, BUYOUT)
            stamps.surrender(game, self.player, self.attacker, BUYOUT)
        else:
            stamps.swap(game, self.attacker, self.player)

    def cancel(self, game: Game) -> None:
        discard(game, self.player, VETO, self.attacker)
        game.emit(Vetoed(self.player, self.attacker, self.threat))


@dataclass(slots=True)
class FeeCollection(Reaction):
    kind = Kind.GUEST
    card = GUEST
    bill: Bill

    def run(self, game: Game) -> None:
        self.bill.run(game)

    def cancel(self, game: Game) -> None:
        discard(game, self.player, GUEST, self.bill.creditor)
        game.emit(RentWaived(self.player, self.bill.space, GUEST))
