"""What happens only in Here & Now."""

from dataclasses import dataclass, replace

from game.editions.passport.cities import Stamp
from game.editions.passport.state import Passports
from game.editions.tuples import with_item, without_first
from game.engine.core.events import Change, Event
from game.engine.core.parties import BANK


@dataclass(slots=True)
class StampMoved(Change):
    """A stamp went from the top of one passport to another's; the bank stands for the board."""

    kind = "stamp-moved"
    seconds_shown = 1.35, 0
    stamp: Stamp
    giver: int
    taker: int
    cause: str

    def after(self, state: Passports) -> Passports:
        stamps = state.stamps
        if self.giver != BANK:
            stamps = with_item(stamps, self.giver, stamps[self.giver][:-1])
        if self.taker != BANK:
            stamps = with_item(stamps, self.taker, (*stamps[self.taker], self.stamp))
        return replace(state, stamps=stamps)


@dataclass(slots=True)
class StampsSwapped(Change):
    kind = "stamps-swapped"
    seconds_shown = 1.4, 0
    player: int
    target: int
    given: Stamp
    taken: Stamp

    def after(self, state: Passports) -> Passports:
        stamps = state.stamps
        for seat, top in ((self.player, self.taken), (self.target, self.given)):
            stamps = with_item(stamps, seat, (*stamps[seat][:-1], top))
        return replace(state, stamps=stamps)


@dataclass(slots=True)
class BonusEarned(Change):
    """A set is whole for the first time. Its First Class stamp follows, if one is left."""

    kind = "bonus-earned"
    seconds_shown = 0, 0
    player: int
    group: str

    def after(self, state: Passports) -> Passports:
        return replace(state, bonuses_given=state.bonuses_given | {self.group})


@dataclass(slots=True)
class CardKept(Change):
    """The card just drawn goes into the player's hand."""

    kind = "card-kept"
    seconds_shown = 0.3, 0
    player: int
    card: str

    def after(self, state: Passports) -> Passports:
        hand = (*state.hands[self.player], self.card)
        return replace(state, hands=with_item(state.hands, self.player, hand))


@dataclass(slots=True)
class CardPlayed(Change):
    """A card was played from a hand. `target` is whom it is aimed at or answers, or NOBODY."""

    kind = "card-played"
    seconds_shown = 0, 1.4
    player: int
    card: str
    target: int

    def after(self, state: Passports) -> Passports:
        hand = without_first(state.hands[self.player], self.card)
        return replace(state, hands=with_item(state.hands, self.player, hand))


@dataclass(slots=True)
class SwapCalled(Event):
    """The swap face is aimed at a player, who may yet veto it."""

    kind = "swap-called"
    seconds_shown = 0, 1.3
    player: int
    target: int


@dataclass(slots=True)
class Vetoed(Event):
    """An attack was vetoed. `threat` is the id of the attacker's card, or "swap-face"."""

    kind = "vetoed"
    seconds_shown = 0, 0
    player: int
    attacker: int
    threat: str


@dataclass(slots=True)
class DuelBegan(Event):
    kind = "duel-began"
    seconds_shown = 0, 1.3
    player: int
    target: int


@dataclass(slots=True)
class DuelEnded(Event):
    """A duel is over; NOBODY wins a tie. `totals` are the player's, then the target's."""

    kind = "duel-ended"
    seconds_shown = 0, 1.3
    player: int
    target: int
    totals: tuple[int, int]
    winner: int
