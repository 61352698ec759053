"""Mortgaging, lifting, and the question put to whoever receives a mortgaged deed."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.engine.core.game import Game
from game.engine.core.kinds import Kind
from game.engine.core.money import Bill, cash_refusal, transfer
from game.engine.core.moves import Keep, Lift, Mortgage, Move
from game.engine.core.parties import BANK
from game.engine.core.refusals import Refusal
from game.engine.core.state import HasBoard
from game.engine.core.steps import Action, Dealing, Decision
from game.engine.rules.deeds import set_mortgaged


def loan(game: HasBoard, space: int) -> int:
    deed = game.board.deeds.get(space)
    return deed.price // 2 if deed else 0


def interest(game: HasBoard, space: int) -> int:
    """A tenth of the loan, rounded up."""
    return -(-loan(game, space) // 10)


def lifting_cost(game: HasBoard, space: int) -> int:
    return loan(game, space) + interest(game, space)


def _lift(game: Game, player: int, space: int) -> None:
    transfer(game, player, BANK, lifting_cost(game, space), "lift", space)
    set_mortgaged(game, space, False)


class Mortgaging(Action[Mortgage]):
    def candidates(self, game: Game, player: int) -> Iterable[Mortgage]:
        return (Mortgage(player, space) for space in game.deeds_of(player))

    def refusal(self, game: Game, move: Mortgage) -> Refusal | None:
        if refusal := game.pending.dealing_refusal(game, Dealing.RAISE, move.player):
            return refusal
        if game.owner[move.space] != move.player:
            return Refusal.NOT_OWNER
        if game.mortgaged[move.space]:
            return Refusal.ALREADY_MORTGAGED
        built = any(game.level[member] for member in game.board.set_of(move.space))
        return Refusal.SET_HAS_BUILDINGS if built else None

    def quote(self, game: Game, move: Mortgage) -> int:
        return loan(game, move.space)

    def apply(self, game: Game, move: Mortgage) -> None:
        set_mortgaged(game, move.space, True)
        transfer(game, BANK, move.player, loan(game, move.space), "mortgage", move.space)


class Lifting(Action[Lift]):
    def candidates(self, game: Game, player: int) -> Iterable[Lift]:
        return (Lift(player, space) for space in game.deeds_of(player))

    def refusal(self, game: Game, move: Lift) -> Refusal | None:
        if refusal := game.pending.dealing_refusal(game, Dealing.INVEST, move.player):
            return refusal
        if game.owner[move.space] != move.player:
            return Refusal.NOT_OWNER
        if not game.mortgaged[move.space]:
            return Refusal.NOT_MORTGAGED
        return cash_refusal(game, move.player, lifting_cost(game, move.space))

    def quote(self, game: Game, move: Lift) -> int:
        return lifting_cost(game, move.space)

    def apply(self, game: Game, move: Lift) -> None:
        _lift(game, move.player, move.space)


@dataclass(slots=True)
class ReceiveMortgage(Decision):
    """Lift the mortgage now, or keep it and pay the interest."""

    kind = Kind.LIFT_OR_KEEP
    answers = (Lift, Keep)
    space: int
    interest: int

    def waits(self, game: Game) -> bool:
        # The deed may have gone on to someone else to pay the interest on an earlier one.
        return game.owner[self.space] == self.player and game.mortgaged[self.space]

    def owed_by(self, game: Game, player: int) -> int:
        return self.interest if player == self.player and self.waits(game) else 0

    def candidates(self, game: Game, player: int) -> Iterable[Move]:
        return Lift(player, self.space), Keep(player, self.space)

    def refusal(self, game: Game, move: Move) -> Refusal | None:
        assert isinstance(move, Lift | Keep)
        if move.player != self.player:
            return Refusal.NOT_YOUR_MOVE
        if move.space != self.space:
            return Refusal.WRONG_DEED
        if isinstance(move, Lift):
            return cash_refusal(game, self.player, lifting_cost(game, self.space))
        return None

    def quote(self, game: Game, move: Move) -> int:
        return lifting_cost(game, move.space) if isinstance(move, Lift) else self.interest

    def answer(self, game: Game, move: Move) -> None:
        if isinstance(move, Lift):
            _lift(game, self.player, self.space)
        else:
            game.push(Bill(self.player, BANK, self.interest, "interest", self.space))
