"""The Chance deck of Here & Now."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.editions.passport import stamps
from game.editions.passport.cities import CITY_SPACES, FIRST_CLASS
from game.editions.passport.events import DuelBegan, DuelEnded
from game.editions.passport.swap_die import card_total
from game.engine.core.game import Game
from game.engine.core.kinds import Kind
from game.engine.core.money import Bill
from game.engine.core.moves import ChoosePlayer, Move
from game.engine.core.parties import BANK, NOBODY
from game.engine.core.refusals import Refusal
from game.engine.core.steps import Decision
from game.engine.rules.cards import AdvanceTo, Arrest, Card, Collect, GoToAnyOf, Pay
from game.engine.rules.dice import Faces, SideRoll
from game.engine.rules.movement import Advance, advance_to


@dataclass(frozen=True)
class NextUnowned(Card):
    def play(self, game: Game, player: int, deck: str) -> None:
        city = game.board.next_from(
            game.players[player].at,
            lambda space: space.number in game.board.deeds and game.owner[space.number] == BANK,
        )
        if city is not None:
            advance_to(game, player, city.number)


@dataclass(frozen=True)
class Upgrade(Card):
    def play(self, game: Game, player: int, deck: str) -> None:
        stamps.issue(game, player, FIRST_CLASS, self.id)


@dataclass(frozen=True)
class LostLuggage(Card):
    def play(self, game: Game, player: int, deck: str) -> None:
        stamps.surrender(game, player, BANK, self.id)


@dataclass(frozen=True)
class Tailwind(Card):
    def play(self, game: Game, player: int, deck: str) -> None:
        game.push(RollOnward(player))


@dataclass(slots=True)
class RollOnward(SideRoll):
    def use(self, game: Game, faces: Faces) -> None:
        game.push(Advance(self.player, card_total(faces)))


@dataclass(frozen=True)
class Duel(Card):
    stake: int

    def play(self, game: Game, player: int, deck: str) -> None:
        game.push(ChooseOpponent(player, self.stake))


@dataclass(slots=True)
class ChooseOpponent(Decision):
    kind = Kind.CHOOSE_PLAYER
    answers = (ChoosePlayer,)
    stake: int

    def candidates(self, game: Game, player: int) -> Iterable[Move]:
        return (ChoosePlayer(player, target) for target in game.others(self.player))

    def refusal(self, game: Game, move: Move) -> Refusal | None:
        assert isinstance(move, ChoosePlayer)
        if move.player != self.player:
            return Refusal.NOT_YOUR_MOVE
        return None if move.target in game.others(self.player) else Refusal.NO_TARGET

    def answer(self, game: Game, move: Move) -> None:
        assert isinstance(move, ChoosePlayer)
        game.emit(DuelBegan(self.player, move.target))
        game.push(DuelRoll(self.player, move.target, self.stake))


@dataclass(slots=True)
class DuelRoll(SideRoll):
    opponent: int
    stake: int
    to_beat: int | None = None
    """The drawer's total, once it has been rolled."""

    def use(self, game: Game, faces: Faces) -> None:
        total = card_total(faces)
        if self.to_beat is None:
            game.push(DuelRoll(self.opponent, self.player, self.stake, total))
            return
        sides = self.opponent, self.player
        winner, loser = sides if self.to_beat > total else sides[::-1]
        tied = total == self.to_beat
        game.emit(DuelEnded(*sides, (self.to_beat, total), NOBODY if tied else winner))
        if not tied:
            game.push(Bill(loser, winner, self.stake, "duel"))


CHANCE: tuple[Card, ...] = (
    AdvanceTo("go", 0),
    Arrest(),
    *[GoToAnyOf("any-city", CITY_SPACES)] * 2,
    *[NextUnowned("next-unowned")] * 2,
    *[Upgrade("upgrade")] * 2,
    LostLuggage("lost-luggage"),
    *[Duel("duel", stake=100)] * 2,
    Tailwind("tailwind"),
    Collect("get-100", 100),
    Pay("pay-100", 100),
)
