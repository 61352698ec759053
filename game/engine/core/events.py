"""What happened, in order. Events feed the screen, the log and the statistics."""

from dataclasses import dataclass
from typing import Any, ClassVar

from game.engine.core.moves import Face, Offer, Rescue


@dataclass(slots=True)
class Event:
    kind: ClassVar[str]


@dataclass(slots=True)
class Change(Event):
    """An event that alters the edition's own state, in the game and in a display's copy alike."""

    def after(self, state: Any) -> object:
        """What becomes of `Game.extra`."""
        raise NotImplementedError


@dataclass(slots=True)
class TurnBegan(Event):
    kind = "turn-began"
    player: int
    round: int


@dataclass(slots=True)
class Rolled(Event):
    kind = "rolled"
    player: int
    faces: tuple[Face, ...]
    doubles: bool


@dataclass(slots=True)
class Moved(Event):
    """A token walked along the board. `steps` is negative for a move backwards."""

    kind = "moved"
    player: int
    origin: int
    steps: int
    space: int


@dataclass(slots=True)
class Jumped(Event):
    """The token goes straight to the space, without visiting those between."""

    kind = "jumped"
    player: int
    origin: int
    space: int
    means: str


@dataclass(slots=True)
class Paid(Event):
    kind = "paid"
    payer: int
    payee: int
    amount: int
    reason: str
    space: int


@dataclass(slots=True)
class CardDrawn(Event):
    kind = "card-drawn"
    player: int
    deck: str
    card: str


@dataclass(slots=True)
class JailCardMoved(Event):
    """A jail card changed hands. The bank stands for the deck."""

    kind = "jail-card-moved"
    deck: str
    giver: int
    taker: int


@dataclass(slots=True)
class Jailed(Event):
    kind = "jailed"
    player: int
    cause: str


@dataclass(slots=True)
class StayedInJail(Event):
    kind = "stayed-in-jail"
    player: int
    tries: int


@dataclass(slots=True)
class Freed(Event):
    kind = "freed"
    player: int
    means: str


@dataclass(slots=True)
class Declined(Event):
    kind = "declined"
    player: int
    space: int


@dataclass(slots=True)
class DeedMoved(Event):
    kind = "deed-moved"
    space: int
    giver: int
    taker: int


@dataclass(slots=True)
class SetCompleted(Event):
    kind = "set-completed"
    player: int
    group: str


@dataclass(slots=True)
class LevelChanged(Event):
    kind = "level-changed"
    player: int
    space: int
    before: int
    level: int


@dataclass(slots=True)
class MortgageChanged(Event):
    kind = "mortgage-changed"
    space: int
    mortgaged: bool


@dataclass(slots=True)
class RentWaived(Event):
    kind = "rent-waived"
    player: int
    space: int
    cause: str


@dataclass(slots=True)
class RentFellDue(Event):
    kind = "rent-fell-due"
    visitor: int
    owner: int
    amount: int


@dataclass(slots=True)
class RentLapsed(Event):
    kind = "rent-lapsed"
    visitor: int
    owner: int
    amount: int


@dataclass(slots=True)
class AuctionOpened(Event):
    """An auction began. `lot` is "deed", or the kind of building requested for the space."""

    kind = "auction-opened"
    lot: str
    space: int


@dataclass(slots=True)
class BidMade(Event):
    kind = "bid-made"
    player: int
    amount: int


@dataclass(slots=True)
class Dropped(Event):
    kind = "dropped"
    player: int


@dataclass(slots=True)
class AuctionClosed(Event):
    """An auction ended. The winner is NOBODY if there was no bid."""

    kind = "auction-closed"
    winner: int
    amount: int


@dataclass(slots=True)
class BuildingRequested(Event):
    kind = "building-requested"
    player: int
    building: str
    space: int


@dataclass(slots=True)
class Contested(Event):
    kind = "contested"
    player: int
    building: str


@dataclass(slots=True)
class Offered(Event):
    kind = "offered"
    offer: Offer
    counter: bool


@dataclass(slots=True)
class OfferAnswered(Event):
    kind = "offer-answered"
    offer: Offer
    accepted: bool


@dataclass(slots=True)
class DebtBegan(Event):
    kind = "debt-began"
    player: int
    creditor: int
    amount: int


@dataclass(slots=True)
class DebtForgiven(Event):
    """A debt was written off. `amount` is the part that was not paid."""

    kind = "debt-forgiven"
    player: int
    creditor: int
    amount: int


@dataclass(slots=True)
class RescueSought(Event):
    kind = "rescue-sought"
    player: int


@dataclass(slots=True)
class RescueOffered(Event):
    kind = "rescue-offered"
    debtor: int
    rescue: Rescue


@dataclass(slots=True)
class RescueAnswered(Event):
    kind = "rescue-answered"
    debtor: int
    rescue: Rescue
    accepted: bool


@dataclass(slots=True)
class WentBankrupt(Event):
    kind = "went-bankrupt"
    player: int
    creditor: int


@dataclass(slots=True)
class TimeCalled(Event):
    kind = "time-called"


@dataclass(slots=True)
class GameEnded(Event):
    kind = "game-ended"
    winners: tuple[int, ...]
    cause: str
    cash: tuple[int, ...]
    """Each seat's cash before any closing payments."""
