"""Each event as a sentence, for the ticker and the log."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.engine.core import events as ev
from game.engine.core.moves import Goods
from game.engine.core.parties import BANK, NOBODY, NOWHERE, POT
from game.text.messages import joined, listed, tr
from game.ui.seats import Seat
from game.ui.skin import Skin

_MOST_NAMED = 2
"""More deeds than this are counted, so that a sentence fits the ticker."""


@dataclass(frozen=True)
class Remark:
    player: int
    """Whose portrait goes with it, or NOBODY."""
    text: str
    more: str = ""
    """For the log only."""


class Narrator:
    def __init__(self, skin: Skin, seats: Sequence[Seat]) -> None:
        self._skin = skin
        self._seats = seats

    def party(self, party: int) -> str:
        if party in (BANK, POT):
            return tr("the-bank" if party == BANK else "the-pot")
        return self._seats[party].name

    def goods(self, goods: Goods) -> str:
        parts = [self._skin.short_name(space) for space in goods.deeds]
        if len(parts) > _MOST_NAMED:
            parts = [tr("deeds", count=len(parts))]
        parts += [self._skin.money(goods.cash)] if goods.cash else []
        parts += [tr("jail-cards", count=goods.jail_cards)] if goods.jail_cards else []
        return listed(parts) or tr("nothing")

    def reason(self, reason: str, space: int) -> str:
        return self._skin.say(
            f"reason-{reason}", space="" if space == NOWHERE else self._skin.name(space)
        )

    def tell(self, event: ev.Event) -> Remark | None:
        """None for an event that the ones around it already tell."""
        own = self._skin.tell(self, event)
        return own or self._of_turn(event) or self._of_property(event) or self._of_deals(event)

    def say(self, key: str, player: int, **words: str | int) -> Remark:
        name = "" if player == NOBODY else self.party(player)
        return Remark(player, self._skin.say(f"log-{key}", name=name, **words))

    def _of_turn(self, event: ev.Event) -> Remark | None:
        say, skin = self.say, self._skin
        match event:
            case ev.Rolled():
                faces = joined("join-plus", (tr("die-face", face=face) for face in event.faces))
                return say("doubles" if event.doubles else "rolled", event.player, faces=faces)
            case ev.Moved():
                return say("moved", event.player, space=skin.name(event.space))
            case ev.Jumped():
                return say("jumped", event.player, space=skin.name(event.space), means=event.means)
            case ev.Paid():
                return self._of_payment(event)
            case ev.CardDrawn():
                told = say("card", event.player, deck=skin.say(f"deck-{event.deck}"))
                return replace(told, more=skin.card_text(event.deck, event.card))
            case ev.Jailed():
                return say("jailed", event.player, cause=event.cause)
            case ev.StayedInJail():
                return say("stayed", event.player, tries=event.tries)
            case ev.Freed():
                return say("freed", event.player, means=event.means)
            case ev.TimeCalled():
                return say("time", NOBODY)
            case ev.GameEnded():
                names = listed([self.party(winner) for winner in event.winners])
                told = say("won", event.winners[0], names=names, count=len(event.winners))
                return replace(told, more=tr(f"won-by-{event.cause}"))
        return None

    def _of_payment(self, paid: ev.Paid) -> Remark:
        words = {"sum": self._skin.money(paid.amount), "why": self.reason(paid.reason, paid.space)}
        if paid.payer < 0:
            return self.say("got", paid.payee, **words)
        if paid.payee < 0:
            return self.say("spent", paid.payer, **words)
        return self.say("paid", paid.payer, other=self.party(paid.payee), **words)

    def _of_property(self, event: ev.Event) -> Remark | None:
        say, name, money = self.say, self._skin.name, self._skin.money
        match event:
            case ev.Declined():
                return say("declined", event.player, space=name(event.space))
            case ev.SetCompleted():
                return say("set", event.player, set=tr(f"set-{event.group}"))
            case ev.LevelChanged() if event.level > event.before:
                return say(
                    "built",
                    event.player,
                    level=event.level,
                    space=name(event.space),
                    buildings=self._skin.building_name(event.space, event.level),
                )
            case ev.RentWaived():
                return say("waived", event.player, cause=event.cause, space=name(event.space))
            case ev.RentFellDue() | ev.RentLapsed():
                visitor = self.party(event.visitor)
                return say(event.kind, event.owner, other=visitor, sum=money(event.amount))
            case ev.AuctionOpened():
                is_deed = event.lot == "deed"
                lot = name(event.space) if is_deed else self._skin.say(f"piece-{event.lot}")
                return say("auction", NOBODY, lot=lot)
            case ev.BidMade():
                return say("bid", event.player, sum=money(event.amount))
            case ev.Dropped():
                return say("dropped", event.player)
            case ev.AuctionClosed():
                key = "unsold" if event.winner == NOBODY else "sold"
                return say(key, event.winner, sum=money(event.amount))
            case ev.BuildingRequested() | ev.Contested():
                return say(
                    event.kind, event.player, building=self._skin.say(f"piece-{event.building}")
                )
        return None

    def _of_deals(self, event: ev.Event) -> Remark | None:
        say = self.say
        match event:
            case ev.Offered(offer=offer):
                give, take = self.goods(offer.give), self.goods(offer.take)
                return say(
                    "offered", offer.player, other=self.party(offer.partner), give=give, take=take
                )
            case ev.OfferAnswered(offer=offer):
                key = "accepted" if event.accepted else "rejected"
                return say(key, offer.partner, other=self.party(offer.player))
            case ev.DebtBegan() | ev.DebtForgiven():
                owed = self._skin.money(event.amount)
                return say(event.kind, event.player, other=self.party(event.creditor), sum=owed)
            case ev.RescueSought():
                return say("rescue-sought", event.player)
            case ev.RescueOffered(rescue=rescue):
                take = self.goods(rescue.goods)
                return say(
                    "rescue-offered", rescue.player, other=self.party(event.debtor), take=take
                )
            case ev.RescueAnswered(rescue=rescue):
                key = "rescued" if event.accepted else "rejected"
                return say(key, event.debtor, other=self.party(rescue.player))
            case ev.WentBankrupt():
                return say("bankrupt", event.player)
        return None
