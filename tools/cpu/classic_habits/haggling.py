"""Habits that learn a rival's prices from its counter-offers."""

from bisect import bisect_left
from collections.abc import Iterator

from game import Mortgage, Move, Offer, View
from tools.cpu.classic_habits.outlook import Outlook
from tools.cpu.classic_habits.player import (
    BROWN,
    COLOURS,
    RAILROADS,
    Deeds,
    PlainPlayer,
    offer_of,
    offers_made,
    price,
    share,
    spare_deeds,
)

Swap = tuple[int, Deeds, Deeds]
"""The partner, what the seat gives, and what it takes."""


class PriceReader(PlainPlayer):
    """Offers low, and takes the counter-offer only if it gains by it. It also buys a ruined
    player's deeds for the bare shortfall."""

    offers_out_of_turn = 1
    edge = 0.01
    """The chance to win that a deal must bring."""

    def swaps(self, view: View) -> Iterator[Swap]:
        me, bill, sets = view.seat, view.debt(), (*COLOURS, RAILROADS)
        looks_widely = bill or view.chance().below(3) == 0
        for rival in view.partners():
            if bill and bill.player not in (me, rival):
                continue
            shares = [(share(view, me, each), share(view, rival, each)) for each in sets]
            common = list(filter(all, shares))
            for mine, theirs in shares:
                if mine and theirs:
                    yield from ((rival, (), theirs), (rival, mine, ()))
                    yield from ((rival, mine, other) for _, other in common if other != theirs)
                elif looks_widely and theirs and not view.level(theirs[-1]):
                    yield rival, (), theirs
                elif looks_widely and mine and view.set_owner(mine[0]) != me:
                    yield rival, mine[:1], ()

    def opening(self, view: View, swap: Swap, fair: int) -> int:
        """The cash that it offers first, given the least that should do."""
        return fair - view.chance().below(180) * view.edition.scale

    def dealings(self, view: View) -> Iterator[Move]:
        yield from _to_the_ruined(view)
        me, unit, chance = view.seat, 10 * view.edition.scale, view.chance()
        tried = {(o.partner, o.give.deeds, o.take.deeds) for o in offers_made(view)}
        swaps = chance.shuffled([swap for swap in self.swaps(view) if swap not in tried])[:16]
        outlook = Outlook(view)
        plans = [(*_fair_terms(outlook, swap), swap) for swap in swaps]
        plans.sort(key=lambda plan: -plan[0] * (0.3 + chance.fraction()))
        for gain, fair, (rival, give, take) in plans:
            if gain > 4 * self.edge and fair > view.cash(me) and view.question():
                yield from (Mortgage(me, space) for space in _pledges(view, give, take))
            low = self.opening(view, (rival, give, take), fair) // unit * unit
            cash = max(-view.cash(rival), min(view.cash(me), low))
            if gain > self.edge / 2 and outlook.gains(rival, give, take)(cash)[0] > self.edge:
                yield offer_of(view, rival, give, take, cash)

    def likes(self, view: View, offer: Offer) -> bool:
        gains = Outlook(view).gains(offer.player, tuple(offer.take.deeds), tuple(offer.give.deeds))
        return gains(offer.take.cash - offer.give.cash)[0] > self.edge


def _to_the_ruined(view: View) -> Iterator[Move]:
    """An offer of the least cash that covers the debt, for all of the estate that is worth it."""
    me, bill, unit = view.seat, view.debt(), 10 * view.edition.scale
    if not bill or bill.creditor == me or bill.player not in view.partners():
        return
    if bill.amount <= view.means(bill.player) or len(offers_made(view)) > 1:
        return
    estate = view.deeds_of(bill.player)
    shares = [held for each in COLOURS if (held := share(view, bill.player, each))]
    lots = [tuple(estate), tuple(filter(view.mortgaged, estate)), *shares]
    outlook, shortfall, bids = Outlook(view), bill.amount - view.means(bill.player), []
    for lot in filter(None, lots):
        cash = shortfall + price(view, (s for s in lot if not view.mortgaged(s))) // 2
        cash += -cash % unit
        gain, _ = outlook.gains(bill.player, (), lot)(cash)
        bids.append((gain, cash, lot))
    for gain, cash, lot in sorted(bids, reverse=True):
        if gain > 0:
            if view.cash(me) < cash <= view.cash(me) + price(view, spare_deeds(view)) // 2:
                yield from (Mortgage(me, space) for space in spare_deeds(view))
            yield offer_of(view, bill.player, (), lot, cash)


def _pledges(view: View, give: Deeds, take: Deeds) -> list[int]:
    """The deeds that it would mortgage to pay for a deal: none, unless for a set."""
    is_for_set = view.sets_won(view.seat, take, give)
    return spare_deeds(view, give + view.board.set_of(take[0])) if is_for_set else []


def _fair_terms(outlook: Outlook, swap: Swap) -> tuple[float, int]:
    """Its gain at the least price that the partner should take, and that price."""
    view, gains, (rival, give, take) = outlook.view, outlook.gains(*swap), swap
    unit, funds = 10 * view.edition.scale, price(view, _pledges(view, give, take)) // 2
    prices = range(-(view.cash(rival) // unit) * unit, view.cash(view.seat) + funds + 1, unit)

    def is_enough(cash: int) -> bool:
        mine, theirs = gains(cash)
        return theirs >= mine / 5

    fair = prices[bisect_left(prices, True, hi=len(prices) - 1, key=is_enough)]
    mine, theirs = gains(fair)
    return (mine if theirs > -0.02 else 0), fair


class Haggler(PriceReader):
    """Opens far too low with every offer that it is allowed, and waits for a slip."""

    offers_out_of_turn = 3
    edge = 0.02

    def opening(self, view: View, swap: Swap, fair: int) -> int:
        rival, give, take = swap
        if fair < 0:
            return -view.cash(rival)
        return min(fair // 2, fair - price(view, give + take))


class Drainer(Haggler):
    """Sells a colour only for so much that the buyer cannot build, and never pays dearly."""

    offers_out_of_turn = 2

    def dealings(self, view: View) -> Iterator[Move]:
        for move in super().dealings(view):
            if not isinstance(move, Offer) or _is_thrifty(view, move):
                yield move

    def likes(self, view: View, offer: Offer) -> bool:
        as_its_own = Offer(view.seat, offer.player, offer.take, offer.give)
        return _is_thrifty(view, as_its_own) and super().likes(view, offer)


def _is_thrifty(view: View, offer: Offer) -> bool:
    give, take, paid = offer.give.deeds, offer.take.deeds, offer.give.cash - offer.take.cash
    if view.sets_won(view.seat, take, give):
        return paid + price(view, give) <= 2 * price(view, take) + 450 * view.edition.scale
    if set(view.sets_won(offer.partner, give, take)) - {BROWN}:
        return view.cash(offer.partner) + paid <= 200 * view.edition.scale
    return True
