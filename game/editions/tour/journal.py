"""The Travel Journal: cards that remember who has drawn them."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.editions.tour.events import JournalStamped
from game.editions.tour.state import travels
from game.engine.core.game import Game
from game.engine.core.money import Bill, transfer
from game.engine.core.parties import BANK
from game.engine.core.state import PublicState
from game.engine.rules.cards import Card

REASON = "journal"


@dataclass(frozen=True)
class JournalCard(Card):
    slots: int
    amount: int
    """What each stamper gets; a negative sum is paid."""

    def play(self, game: Game, player: int, deck: str) -> None:
        state = travels(game)
        if self.id not in state.journal[player] and state.slots_filled(self.id) < self.slots:
            game.change(JournalStamped(player, self.id))
        clockwise, signers = (player, *game.others(player)), travels(game).signers(self.id)
        self.settle(
            game,
            stampers=[seat for seat in clockwise if seat in signers],
            others=[seat for seat in clockwise if seat not in signers],
        )

    def settle(self, game: Game, stampers: list[int], others: list[int]) -> None:
        sums = {seat: self.amount * self.times(game, seat) for seat in stampers}
        if self.amount < 0:
            game.push(*(Bill(seat, BANK, -amount, REASON) for seat, amount in sums.items()))
        else:
            for seat, amount in sums.items():
                transfer(game, BANK, seat, amount, REASON)

    def times(self, game: PublicState, stamper: int) -> int:
        return 1


@dataclass(frozen=True)
class ForEachDestination(JournalCard):
    def times(self, game: PublicState, stamper: int) -> int:
        return len(game.deeds_of(stamper))


@dataclass(frozen=True)
class ForEachGoal(JournalCard):
    def times(self, game: PublicState, stamper: int) -> int:
        return len(travels(game).stamps[stamper])


@dataclass(frozen=True)
class FromEachOther(JournalCard):
    def settle(self, game: Game, stampers: list[int], others: list[int]) -> None:
        game.push(
            *(Bill(guest, host, self.amount, REASON) for guest in others for host in stampers)
        )


JOURNAL = (
    JournalCard("postcard", slots=4, amount=50),
    JournalCard("photo-prize", slots=2, amount=100),
    JournalCard("blog", slots=8, amount=20),
    JournalCard("frequent-flyer", slots=6, amount=30),
    FromEachOther("host", slots=3, amount=20),
    ForEachDestination("guide", slots=4, amount=10),
    JournalCard("sunburn", slots=8, amount=-20),
    JournalCard("excess-baggage", slots=6, amount=-30),
    JournalCard("lost-passport", slots=4, amount=-50),
    ForEachGoal("homesick", slots=4, amount=-20),
)


def slots_of(deck: Iterable[Card]) -> dict[str, int]:
    """How many stamps each journal card takes, by id."""
    return {card.id: card.slots for card in deck if isinstance(card, JournalCard)}


SLOTS = slots_of(JOURNAL)
