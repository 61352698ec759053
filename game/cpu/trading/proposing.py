"""Choosing a deal to propose, and putting a price on it."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from game.cpu.search.base import Search
from game.cpu.trading import offer_history
from game.cpu.trading.deal import STALLED_ROUND, Deal
from game.cpu.trading.list_price import dealers_at_list, list_price, looks_fair
from game.cpu.trading.swaps import swaps_with
from game.cpu.valuation.base import Swap, Valuation
from game.cpu.valuation.rounding import least, most, rounded
from game.engine.core.moves import Build, Goods, Lift, Mortgage, Move, Offer
from game.engine.core.rng import Rng

USUAL_RIVALS = 3
STALLED_ROUNDS = 10
"""The rounds without an offer after which even a player who deals at list is offered more."""
SIFTING = 3
"""Each sifting keeps one deal in so many, and gives the next so many times the play-outs."""


class Plan(NamedTuple):
    gain: float
    deal: Deal
    price: int


def proposal(valuation: Valuation) -> Move | None:
    """The best offer that the seat can pay for as it stands, if it has one worth making."""
    view, style = valuation.view, valuation.style
    if not offer_history.may_offer(view, style.deals_a_turn) or _has_looked(valuation):
        return None
    if (
        view.chance().fraction() >= valuation.trade_frequency * style.initiative
        or not view.partners()
    ):
        return None
    proposer = Proposer(valuation)
    # At a large table each swap takes longer to weigh.
    breadth = style.breadth * USUAL_RIVALS // max(USUAL_RIVALS, len(valuation.rivals))
    if search := valuation.search:
        return proposer.searched_offer(search, breadth)
    plans = filter(None, map(proposer.plan, islice(proposer.swaps(), breadth)))
    moves = (
        deal.offer(price)
        for _, deal, price in sorted(plans, key=lambda plan: -plan.gain)
        if deal.merit(price) >= 0
    )
    return next((move for move in moves if view.refusal(move) is None), None)


def _better_part(search: Search, plans: Sequence[Plan], play_outs: int) -> list[Plan]:
    judged = (
        Plan(d.searched_advantage(search, price, play_outs), d, price) for _, d, price in plans
    )
    return sorted(judged, key=lambda plan: -plan.gain)[
        : max(search.shortlist, len(plans) // SIFTING)
    ]


def _has_looked(valuation: Valuation) -> bool:
    """Whether it has looked for a deal already: it invests only after finding none."""
    investments = Build, Lift, Mortgage
    return any(
        type(m) in investments and m.player == valuation.seat for m in valuation.view.history[-1:]
    )


class Proposer:
    """What the seat could propose, given what has been said so far."""

    def __init__(self, valuation: Valuation) -> None:
        self.valuation = valuation
        self._past_offers = offer_history.past_offers(valuation.view)
        self._rejections = offer_history.Rejections(valuation.view, self._past_offers)

    @cached_property
    def _at_list(self) -> dict[int, bool]:
        return dealers_at_list(self.valuation.view.board, self._past_offers)

    def swaps(self) -> Iterator[Swap]:
        """The swaps that would not nag, the more promising first."""
        valuation, view = self.valuation, self.valuation.view
        swaps = [
            swap
            for partner in filter(self._rejections.may_approach, view.partners())
            for swap in swaps_with(valuation, partner, valuation.style.looks_widely)
        ]
        # The less promising get their day, but the order holds while cash is being raised.
        rng = Rng(view.round * len(view.board) + valuation.seat)
        swaps.sort(key=lambda swap: -swap.priority * rng.fraction() ** 2)
        return filter(self._is_worth_asking, swaps)

    def _is_worth_asking(self, swap: Swap) -> bool:
        earlier = self._rejections.asking_for(swap)
        if earlier and earlier[0].rounds_ago < self.valuation.style.patience:
            return False
        if not (self.valuation.style.tries_list_price and self._at_list.get(swap.partner)):
            return True
        return (
            looks_fair(self.valuation, swap)
            or self._rejections.silence(swap.partner) >= STALLED_ROUNDS
        )

    def plan(self, swap: Swap) -> Plan | None:
        """The offer, if some price should suit both sides."""
        valuation = self.valuation
        deal = Deal(valuation, swap.partner, Goods(swap.give), Goods(swap.take))
        price = self._price(deal, swap)
        if price is None:
            return None
        gain = deal.advantage(price)
        return (
            Plan(gain, deal, price) if gain >= valuation.style.least_gain * valuation.unit else None
        )

    def searched_offer(self, search: Search, breadth: int) -> Offer | None:
        """The best offer: many are sifted with a few play-outs, and the best with more."""
        valuation, sifted = self.valuation, list[Plan]()
        for swap in islice(self.swaps(), breadth):
            deal = Deal(valuation, swap.partner, Goods(swap.give), Goods(swap.take))
            price = self._price(deal, swap)
            if price is not None and deal.within_bounds(price):
                sifted.append(Plan(0, deal, price))
        play_outs = search.sifting_play_outs
        while len(sifted) > search.shortlist and play_outs < search.trade_play_outs:
            sifted = _better_part(search, sifted, play_outs)
            play_outs *= SIFTING
        wanted = valuation.style.least_gain * valuation.unit
        plans = [
            Plan(deal.advantage(price), deal, price)
            for gain, deal, price in sifted[: search.shortlist]
            if gain >= 0 or valuation.view.round > STALLED_ROUND
            if valuation.view.refusal(deal.offer(price)) is None and deal.merit(price) >= 0
        ]
        if valuation.view.round <= STALLED_ROUND:
            plans = [plan for plan in plans if plan.gain >= wanted]
        best = max(plans, key=lambda plan: plan.gain, default=None)
        return best.deal.offer(best.price) if best else None

    def _price(self, deal: Deal, swap: Swap) -> int | None:
        valuation, unit = self.valuation, self.valuation.unit
        low = max([-valuation.view.cash(swap.partner), *self._improvements(swap)])
        high = valuation.view.cash(valuation.seat)
        if (
            valuation.style.tries_list_price
            and self._at_list.get(swap.partner, True)
            and looks_fair(valuation, swap)
        ):
            price = list_price(valuation, swap)
            return price if low <= price <= high else None
        if deal.their_merit(high) < 0:
            return None
        floor = least(lambda price: deal.their_merit(price) >= 0, low, high, unit)
        if floor is None or not valuation.style.generosity or valuation.search:
            return floor
        ceiling = most(lambda price: deal.merit(price) >= 0, floor, high, unit)
        return (
            None
            if ceiling is None
            else _round_price(floor, ceiling, valuation.style.generosity, unit)
        )

    def _improvements(self, swap: Swap) -> Iterator[int]:
        """The least price that is plainly better, for each time that this swap was refused."""
        unit = self.valuation.unit
        for offer, _ in self._rejections.asking_for(swap):
            if set(swap.give) <= set(offer.give.deeds):
                price = offer.give.cash - offer.take.cash
                yield rounded(price + max(2 * unit, abs(price) / 10), unit)


def _round_price(floor: int, ceiling: int, generosity: float, unit: int) -> int:
    aim = floor + min(1, generosity) * (ceiling - floor)
    coarse = rounded(aim, 5 * unit)
    return coarse if floor <= coarse <= ceiling else rounded(aim, unit)
