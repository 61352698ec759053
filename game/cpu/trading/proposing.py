"""Choosing a deal to propose, and putting a price on it."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from game.cpu.trading import offer_history
from game.cpu.trading.deal import Deal
from game.cpu.trading.list_price import dealers_at_list, list_price, looks_fair
from game.cpu.trading.swaps import swaps_with
from game.cpu.valuation.base import Swap, Valuation
from game.cpu.valuation.rounding import least, most, rounded
from game.engine.core.moves import Build, Goods, Lift, Mortgage, Move, Offer
from game.engine.core.rng import Stream

USUAL_RIVALS = 3
STALLED_ROUNDS = 10
"""After so long without an offer, even a player who deals at list is offered more."""


class Plan(NamedTuple):
    gain: float
    deal: Deal
    price: int


def proposal(mind: Valuation) -> Move | None:
    """An offer, or a mortgage that raises the cash for one."""
    view, style = mind.view, mind.style
    if not offer_history.may_offer(view, style.deals_a_turn) or _has_looked(mind):
        return None
    if view.chance().fraction() >= mind.zeal * style.initiative or not view.partners():
        return None
    talks = Talks(mind)
    # At a large table each swap takes longer to weigh.
    breadth = style.breadth * USUAL_RIVALS // max(USUAL_RIVALS, len(mind.rivals))
    plans = filter(None, map(talks.plan, islice(talks.swaps(), breadth)))
    moves = (
        _first_step(mind, deal.offer(price))
        for _, deal, price in sorted(plans, key=lambda plan: -plan.gain)
        if deal.merit(price) >= 0
    )
    return next((move for move in moves if view.refusal(move) is None), None)


def _has_looked(mind: Valuation) -> bool:
    """It invests only after finding no deal, so there is no use in looking again."""
    investments = (Build, Lift) if mind.style.borrows_to_deal else (Build, Lift, Mortgage)
    return any(type(m) in investments and m.player == mind.seat for m in mind.view.history[-1:])


def _first_step(mind: Valuation, offer: Offer) -> Move:
    in_hand = offer.give.cash <= mind.view.cash(mind.seat)
    return offer if in_hand else _loans(mind, offer.give.deeds, offer.take.deeds)[0][0]


def _loans(mind: Valuation, give: Sequence[int], take: Sequence[int]) -> list[tuple[Mortgage, int]]:
    """Not on what it gives, nor on a set that it is buying into."""
    return mind.loans(
        [*give, *(space for taken in take for space in mind.view.board.set_of(taken))]
    )


class Talks:
    """What the seat could propose, given what has been said so far."""

    def __init__(self, mind: Valuation) -> None:
        self.mind = mind
        self._haggles = offer_history.haggles(mind.view)
        self._rebuffs = offer_history.Rebuffs(mind.view, self._haggles)

    @cached_property
    def _at_list(self) -> dict[int, bool]:
        return dealers_at_list(self.mind.view.board, self._haggles)

    def swaps(self) -> Iterator[Swap]:
        """The polite ones, the more promising first."""
        mind, view = self.mind, self.mind.view
        swaps = [
            swap
            for partner in filter(self._rebuffs.may_approach, view.partners())
            for swap in swaps_with(mind, partner, mind.style.looks_widely)
        ]
        # The less promising get their day, but the order holds while cash is being raised.
        shuffle = Stream(view.round * len(view.board) + mind.seat)
        swaps.sort(key=lambda swap: -swap.promise * shuffle.fraction() ** 2)
        return filter(self._is_worth_asking, swaps)

    def _is_worth_asking(self, swap: Swap) -> bool:
        earlier = self._rebuffs.asking_for(swap)
        if earlier and earlier[0].rounds_ago < self.mind.style.patience:
            return False
        if not (self.mind.style.tries_list_price and self._at_list.get(swap.partner)):
            return True
        return looks_fair(self.mind, swap) or self._rebuffs.silence(swap.partner) >= STALLED_ROUNDS

    def plan(self, swap: Swap) -> Plan | None:
        """The offer, if some price should suit both sides."""
        mind = self.mind
        deal = Deal(mind, swap.partner, Goods(swap.give), Goods(swap.take))
        price = self._price(deal, swap)
        if price is None:
            return None
        gain = deal.advantage(price)
        return Plan(gain, deal, price) if gain >= mind.style.least_gain * mind.unit else None

    def _price(self, deal: Deal, swap: Swap) -> int | None:
        mind, unit = self.mind, self.mind.unit
        low = max([-mind.view.cash(swap.partner), *self._improvements(swap)])
        high = mind.view.cash(mind.seat)
        if mind.style.borrows_to_deal:
            high += sum(loan for _, loan in _loans(mind, swap.give, swap.take))
        if (
            mind.style.tries_list_price
            and self._at_list.get(swap.partner, True)
            and looks_fair(mind, swap)
        ):
            price = list_price(mind, swap)
            return price if low <= price <= high else None
        if deal.their_merit(high) < 0:
            return None
        floor = least(lambda price: deal.their_merit(price) >= 0, low, high, unit)
        if floor is None or not mind.style.generosity:
            return floor
        ceiling = most(lambda price: deal.merit(price) >= 0, floor, high, unit)
        return (
            None if ceiling is None else _round_price(floor, ceiling, mind.style.generosity, unit)
        )

    def _improvements(self, swap: Swap) -> Iterator[int]:
        """For each time that this swap was refused, the least price that is plainly better."""
        unit = self.mind.unit
        for offer, _ in self._rebuffs.asking_for(swap):
            if set(swap.give) <= set(offer.give.deeds):
                price = offer.give.cash - offer.take.cash
                yield rounded(price + max(2 * unit, abs(price) / 10), unit)


def _round_price(floor: int, ceiling: int, generosity: float, unit: int) -> int:
    aim = floor + min(1, generosity) * (ceiling - floor)
    coarse = rounded(aim, 5 * unit)
    return coarse if floor <= coarse <= ceiling else rounded(aim, unit)
