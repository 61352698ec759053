"""Selling buildings, one level at a time and evenly, or a whole set's at once."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.editions.classic.construction import Construction
from game.editions.classic.deeds import HOTEL
from game.engine.core.game import Game
from game.engine.core.moves import Clear, Sell
from game.engine.core.refusals import Refusal
from game.engine.core.state import PublicState
from game.engine.core.steps import Action, Dealing


@dataclass(frozen=True)
class Selling(Action[Sell]):
    construction: Construction

    def candidates(self, game: Game, player: int) -> Iterable[Sell]:
        return (Sell(player, space) for space in game.deeds_of(player))

    def refusal(self, game: Game, move: Sell) -> Refusal | None:
        if refusal := game.pending.dealing_refusal(game, Dealing.RAISE, move.player):
            return refusal
        level = game.level[move.space]
        if game.owner[move.space] != move.player:
            return Refusal.NOT_OWNER
        if not level:
            return Refusal.NOTHING_BUILT
        uneven = any(game.level[member] > level for member in game.board.set_of(move.space))
        return Refusal.UNEVEN if uneven else None

    def quote(self, game: Game, move: Sell) -> int:
        if not game.level[move.space]:
            return 0
        after = self.levels_after(game, move.space).items()
        return sum(self.construction.refund(game, space, level) for space, level in after)

    def apply(self, game: Game, move: Sell) -> None:
        self.construction.sell_down(game, self.levels_after(game, move.space))

    def levels_after(self, game: PublicState, sold: int) -> dict[int, int]:
        """The level that each street which the sale bears on is left with."""
        level, in_bank = game.level[sold], self.construction.in_bank(game, "house")
        if not game.edition.sale_meets_shortage(game, sold):
            return {sold: self.construction.houses_paid(level) - 1}
        # Too few houses to replace the hotel: the set shares out those that there are.
        members = game.board.set_of(sold)
        own = sum(game.level[member] for member in members if game.level[member] != HOTEL)
        each, odd = divmod(own + in_bank, len(members))
        favoured = [member for member in reversed(members) if member != sold][:odd]
        return {member: each + (member in favoured) for member in members}


@dataclass(frozen=True)
class Clearing(Action[Clear]):
    construction: Construction

    def candidates(self, game: Game, player: int) -> Iterable[Clear]:
        return (Clear(player, space) for space in game.deeds_of(player))

    def refusal(self, game: Game, move: Clear) -> Refusal | None:
        if refusal := game.pending.dealing_refusal(game, Dealing.RAISE, move.player):
            return refusal
        if game.owner[move.space] != move.player:
            return Refusal.NOT_OWNER
        built = any(game.level[member] for member in game.board.set_of(move.space))
        return None if built else Refusal.NOTHING_BUILT

    def quote(self, game: Game, move: Clear) -> int:
        members = game.board.set_of(move.space) if move.space in game.board.deeds else ()
        return sum(self.construction.cost_of(game, member) // 2 for member in members)

    def apply(self, game: Game, move: Clear) -> None:
        self.construction.clear(game, game.board.set_of(move.space))
