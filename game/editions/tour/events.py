"""What happens only in World Tour."""

from dataclasses import dataclass, replace

from game.editions.tour.state import Travels
from game.editions.tuples import with_item
from game.engine.core.events import Change
from game.engine.core.parties import NOBODY


@dataclass(slots=True)
class GoalStamped(Change):
    kind = "goal-stamped"
    seconds_shown = 0.86, 1.3
    player: int
    space: int

    def after(self, state: Travels) -> Travels:
        spaces = (*state.stamps[self.player], self.space)
        return replace(state, stamps=with_item(state.stamps, self.player, spaces))


@dataclass(slots=True)
class TicketTaken(Change):
    kind = "ticket-taken"
    seconds_shown = 0.5, 2.0
    player: int

    def after(self, state: Travels) -> Travels:
        return replace(state, ticket=self.player)


@dataclass(slots=True)
class TicketUsed(Change):
    kind = "ticket-used"
    seconds_shown = 0, 1.3
    player: int

    def after(self, state: Travels) -> Travels:
        return replace(state, ticket=NOBODY)


@dataclass(slots=True)
class JournalStamped(Change):
    kind = "journal-stamped"
    seconds_shown = 0, 1.3
    player: int
    card: str

    def after(self, state: Travels) -> Travels:
        cards = state.journal[self.player] | {self.card}
        return replace(state, journal=with_item(state.journal, self.player, cards))
