"""The end: the bank pays everyone the rent of each invention that they own."""

from dataclasses import dataclass
from typing import NamedTuple

from game.engine.core.events import Event, RentLapsed
from game.engine.core.game import Game
from game.engine.core.money import transfer
from game.engine.core.parties import BANK
from game.engine.core.state import PublicState


class Payout(NamedTuple):
    player: int
    space: int
    amount: int


@dataclass(slots=True)
class FinalCount(Event):
    """Announces the payments that follow it, one for each payout and in the same order."""

    kind = "final-count"
    seconds_shown = 0, 2.25
    cash: tuple[int, ...]
    """Each seat's cash before the payments."""
    payouts: tuple[Payout, ...]
    """The payments, by seat and then in board order."""


def payouts(game: PublicState, player: int) -> list[Payout]:
    deeds = (game.board.deeds[space] for space in game.deeds_of(player))
    return [Payout(player, deed.number, deed.rent(game)[0]) for deed in deeds]


def hold_final_count(game: Game) -> None:
    for bill in game.unclaimed:
        game.emit(RentLapsed(bill.player, bill.creditor, bill.amount))
    due = tuple(payout for player in game.playing() for payout in payouts(game, player))
    game.emit(FinalCount(tuple(player.cash for player in game.players), due))
    for player, space, amount in due:
        transfer(game, BANK, player, amount, "final-count", space)
