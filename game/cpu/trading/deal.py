"""An exchange of deeds and jail cards, weighed for both sides at any price."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Self

from game.cpu.valuation.base import Prospect, Valuation
from game.cpu.valuation.win_probability import Payments
from game.cpu.view import View
from game.engine.core.moves import Goods, Mortgage, Offer

OUT_OF_REACH = 1e15
"""Beyond any price, yet finite, so that a mood can be worked out from it."""


class Deal:
    """A `price` is the cash that this seat pays; a negative one it receives."""

    def __init__(self, mind: Valuation, partner: int, give: Goods, take: Goods) -> None:
        self.mind = mind
        self.partner = partner
        self.give = give
        self.take = take
        self.price = give.cash - take.cash
        self._cards = mind.jail_card * (take.jail_cards - give.jail_cards)
        self._extras = self._cards + mind.fondness(take.deeds) - mind.fondness(give.deeds)
        self._rivalry = mind.rivalry
        self._most, self._least = self._price_bounds()

    @classmethod
    def of(cls, mind: Valuation, offer: Offer) -> Self:
        return cls(mind, *sides(offer, mind.seat))

    @cached_property
    def _mine(self) -> tuple[Prospect, float]:
        mind = self.mind
        return mind.prospect(mind.seat, self.take.deeds, self.give.deeds), mind.standing(mind.seat)

    @cached_property
    def _theirs(self) -> tuple[Prospect, float]:
        mind, partner = self.mind, self.partner
        return mind.prospect(partner, self.give.deeds, self.take.deeds), mind.standing(partner)

    def my_gain(self, price: int) -> float:
        after, before = self._mine
        return after(-price) - before + self._extras

    def their_gain(self, price: int) -> float:
        after, before = self._theirs
        return after(price) - before - self._cards

    def advantage(self, price: int) -> float:
        """By which one deal is chosen over another."""
        if self._edge is None:
            return self.my_gain(price)
        return self._edge({self.mind.seat: -price, self.partner: price}) + self._extras

    @cached_property
    def _edge(self) -> Callable[[Payments], float] | None:
        handover = dict.fromkeys(self.take.deeds, self.mind.seat)
        handover |= dict.fromkeys(self.give.deeds, self.partner)
        return self.mind.chances.edge(handover) if self.mind.chances else None

    def merit(self, price: int) -> float:
        """Zero or more if this seat should agree."""
        net = self.advantage(price)
        if self._edge is None:
            net = self._net(net, self.their_gain(price))
        return min(net - self.mind.style.margin * self.mind.unit, self._most - price)

    def their_merit(self, price: int) -> float:
        """The same for a partner who thinks as this seat does."""
        net = self._net(self.their_gain(price), self.my_gain(price) - self._extras + self._cards)
        return min(net - self.mind.unit / 2, price - self._least)

    def _net(self, own: float, other: float) -> float:
        return own - self._rivalry * max(0.0, other)

    def _price_bounds(self) -> tuple[float, float]:
        """However badly a seller needs cash, a set's last deed does not go cheap, unless for
        another set's."""
        mind, give, take = self.mind, self.give.deeds, self.take.deeds
        mine = completed_sets(mind.view, mind.seat, take, give)
        theirs = completed_sets(mind.view, self.partner, give, take)
        even = face_value(mind, self.take) - face_value(mind, self.give)
        ransom = mind.style.ransom * (
            math.fsum(map(mind.appeal, mine)) - math.fsum(map(mind.appeal, theirs))
        )
        most = even + ransom if theirs and not mine else math.inf
        least = even + ransom if mine and not theirs else -math.inf
        # Nor does any deed go for less than the price on it.
        if not take:
            most = min(most, even)
        if not give:
            least = max(least, even)
        if mind.concedes(mind.seat, self.partner, give, take):
            most = -OUT_OF_REACH
        if mind.concedes(self.partner, mind.seat, take, give):
            least = OUT_OF_REACH
        return most, least

    def offer(self, price: int) -> Offer:
        give, take = replace(self.give, cash=max(0, price)), replace(self.take, cash=max(0, -price))
        return Offer(self.mind.seat, self.partner, give, take)


def completed_sets(
    view: View, player: int, gained: Sequence[int], lost: Sequence[int]
) -> list[str]:
    """The sets of the gained deeds that the player would then hold whole."""
    won = dict.fromkeys(view.sets_won(player, gained, lost))
    return [view.board.deeds[members[0]].group for members in won]


def face_value(mind: Valuation, goods: Goods) -> int:
    """Of the deeds and jail cards, without the cash."""
    view = mind.view
    prices = sum(view.board.deeds[space].price for space in goods.deeds)
    loans = sum(view.quote(Mortgage(mind.seat, s)) for s in goods.deeds if view.mortgaged(s))
    return prices - loans + goods.jail_cards * mind.jail_card


def sides(offer: Offer, seat: int) -> tuple[int, Goods, Goods]:
    """The other party, what the seat gives, and what it takes."""
    if offer.player == seat:
        return offer.partner, offer.give, offer.take
    return offer.player, offer.take, offer.give
