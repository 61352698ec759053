"""An exchange of deeds and jail cards, weighed for both sides at any price."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Self

from game.cpu.search.base import Search
from game.cpu.valuation.base import Valuation, WorthByCash
from game.cpu.view import View
from game.engine.core.moves import Goods, Mortgage, Offer

OUT_OF_REACH = 1e15
"""A sum beyond any price, yet finite, so that a mood can be worked out from it."""
STALLED_ROUND = 50
"""The round from which a seat that searches gives ground for a set, so that the game ends."""
GROUND_A_ROUND = 0.5
MOST_GROUND = 20
"""In round sums, as is GROUND_A_ROUND."""


class Deal:
    """A trade as this seat weighs it. A `price` is the cash it pays; if negative, receives."""

    def __init__(self, valuation: Valuation, partner: int, give: Goods, take: Goods) -> None:
        self.valuation = valuation
        self.partner = partner
        self.give = give
        self.take = take
        self.price = give.cash - take.cash
        self._cards = valuation.jail_card * (take.jail_cards - give.jail_cards)
        self._extras = (
            self._cards
            + valuation.preference_bonus(take.deeds)
            - valuation.preference_bonus(give.deeds)
        )
        self._rivalry = valuation.rivalry
        self._most, self._least = self._price_bounds()
        self._searched: dict[int, float] = {}

    @classmethod
    def of(cls, valuation: Valuation, offer: Offer) -> Self:
        return cls(valuation, *sides(offer, valuation.seat))

    @cached_property
    def _mine(self) -> tuple[WorthByCash, float]:
        valuation = self.valuation
        return valuation.worth_after(
            valuation.seat, self.take.deeds, self.give.deeds
        ), valuation.worth_now(valuation.seat)

    @cached_property
    def _theirs(self) -> tuple[WorthByCash, float]:
        valuation, partner = self.valuation, self.partner
        return valuation.worth_after(
            partner, self.give.deeds, self.take.deeds
        ), valuation.worth_now(partner)

    def my_gain(self, price: int) -> float:
        after, before = self._mine
        return after(-price) - before + self._extras

    def their_gain(self, price: int) -> float:
        after, before = self._theirs
        return after(price) - before - self._cards

    def advantage(self, price: int) -> float:
        """The gain by which one deal is chosen over another."""
        if search := self.valuation.search:
            if price not in self._searched:
                self._searched[price] = self.searched_advantage(search, price)
            return self._searched[price]
        return self.my_gain(price)

    def searched_advantage(self, search: Search, price: int, play_outs: int = 0) -> float:
        """The `advantage` by so many play-outs; by default, as many as an answer gets."""
        gain = search.trade_gain(self.offer(price), play_outs)
        return gain + self._extras - self._cards

    def merit(self, price: int) -> float:
        """How good the deal is for this seat: zero or more if it should agree."""
        if search := self.valuation.search:
            if not self.within_bounds(price):
                return self._most - price
            return min(self.advantage(price) - self._margin(search), self._most - price)
        net = self._net(self.my_gain(price), self.their_gain(price))
        return min(net - self.valuation.style.margin * self.valuation.unit, self._most - price)

    def within_bounds(self, price: int) -> bool:
        """Whether the price is one that the seat would consider, however great its need."""
        return price <= self._most

    def _margin(self, search: Search) -> float:
        """The gain that it wants, which varies from turn to turn."""
        valuation, view = self.valuation, self.valuation.view
        margin = valuation.style.margin * (1 + search.whim("margin", self.partner))
        if completed_sets(view, view.seat, self.take.deeds, self.give.deeds):
            margin -= min(MOST_GROUND, GROUND_A_ROUND * max(0, view.round - STALLED_ROUND))
        return margin * valuation.unit

    def their_merit(self, price: int) -> float:
        """The merit for a partner who thinks as this seat does."""
        net = self._net(self.their_gain(price), self.my_gain(price) - self._extras + self._cards)
        return min(net - self.valuation.unit / 2, price - self._least)

    def _net(self, own: float, other: float) -> float:
        return own - self._rivalry * max(0.0, other)

    def _price_bounds(self) -> tuple[float, float]:
        """The most that this seat pays, and the least that the partner takes.

        However badly a seller needs cash, a set's last deed does not go cheap, unless for
        another set's."""
        valuation, give, take = self.valuation, self.give.deeds, self.take.deeds
        mine = completed_sets(valuation.view, valuation.seat, take, give)
        theirs = completed_sets(valuation.view, self.partner, give, take)
        even = face_value(valuation, self.take) - face_value(valuation, self.give)
        set_premium = valuation.style.set_premium * (
            math.fsum(map(valuation.set_value, mine)) - math.fsum(map(valuation.set_value, theirs))
        )
        most = even + set_premium if theirs and not mine else math.inf
        least = even + set_premium if mine and not theirs else -math.inf
        # Nor does any deed go for less than the price on it.
        if not take:
            most = min(most, even)
        if not give:
            least = max(least, even)
        if valuation.gives_away_game(valuation.seat, self.partner, give, take):
            most = -OUT_OF_REACH
        # Play-outs are too rough to be trusted with tearing down what has been built.
        view = valuation.view
        if valuation.search and not mine and not view.debt() and _built_on(view, give):
            most = -OUT_OF_REACH
        if valuation.gives_away_game(self.partner, valuation.seat, take, give):
            least = OUT_OF_REACH
        return most, least

    def offer(self, price: int) -> Offer:
        give, take = replace(self.give, cash=max(0, price)), replace(self.take, cash=max(0, -price))
        return Offer(self.valuation.seat, self.partner, give, take)


def _built_on(view: View, deeds: Sequence[int]) -> bool:
    return any(view.level(member) for space in deeds for member in view.board.set_of(space))


def completed_sets(
    view: View, player: int, gained: Sequence[int], lost: Sequence[int]
) -> list[str]:
    """The sets of the gained deeds that the player would then hold whole."""
    won = dict.fromkeys(view.sets_won(player, gained, lost))
    return [view.board.deeds[members[0]].group for members in won]


def face_value(valuation: Valuation, goods: Goods) -> int:
    """The list value of the deeds and jail cards, without the cash."""
    view = valuation.view
    prices = sum(view.board.deeds[space].price for space in goods.deeds)
    loans = sum(view.quote(Mortgage(valuation.seat, s)) for s in goods.deeds if view.mortgaged(s))
    return prices - loans + goods.jail_cards * valuation.jail_card


def sides(offer: Offer, seat: int) -> tuple[int, Goods, Goods]:
    """The other party, what the seat gives, and what it takes."""
    if offer.player == seat:
        return offer.partner, offer.give, offer.take
    return offer.player, offer.take, offer.give
