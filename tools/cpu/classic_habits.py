"""Two habits by which a person can beat a CPU at Classic, as bots on the public API.

Each is a plain player, who buys, bids, builds and pays, with one habit on top.
"""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import Any

from game import (
    Accept,
    Bail,
    Bankrupt,
    Bid,
    Build,
    Buy,
    Claim,
    Decline,
    Drop,
    End,
    Goods,
    Keep,
    Kind,
    Lift,
    Mortgage,
    Move,
    Offer,
    Pardon,
    Reject,
    Roll,
    Sell,
    View,
)

Deeds = tuple[int, ...]

CUSHION = 120
OFFERS_A_TURN = 3
HOUSE_WORTH = 1.5
"""What a house will earn, in prices of its street."""


def _colours(view: View) -> list[Deeds]:
    return [each for each in view.board.sets.values() if view.board[each[0]].kind == "street"]


def _share(view: View, player: int, members: Deeds) -> Deeds:
    return tuple(space for space in members if view.owner(space) == player)


def _price(view: View, deeds: Iterable[int]) -> int:
    return sum(view.board.deeds[space].price for space in deeds)


def _offers_made(view: View) -> list[Offer]:
    """The seat's offers in this turn, the latest first."""
    moves = takewhile(lambda move: not isinstance(move, End), reversed(view.history))
    return [move for move in moves if isinstance(move, Offer) and move.player == view.seat]


def _completes(view: View, player: int, gained: Deeds, lost: Deeds = ()) -> bool:
    return any(members in _colours(view) for members in view.sets_won(player, gained, lost))


def _sets_within_reach(view: View) -> Iterator[tuple[int, Deeds]]:
    """Each rival who holds all that the seat lacks of a colour, with those deeds."""
    for members in _colours(view)[1:]:
        for rival in view.partners():
            theirs = _share(view, rival, members)
            if theirs and theirs != members and _completes(view, view.seat, theirs):
                yield rival, theirs


class PlainPlayer:
    def act(self, view: View) -> Move | None:
        if view.may_claim():
            return Claim(view.seat)
        return next((move for move in self.wishes(view) if view.refusal(move) is None), None)

    def wishes(self, view: View) -> Iterator[Move]:
        """The moves that it would like to make, the best first."""
        me, question = view.seat, view.question()
        if question == Kind.END:
            if len(_offers_made(view)) < OFFERS_A_TURN:
                yield from (o for o in self.offers(view) if o not in _offers_made(view))
            yield from self._investments(view)
        elif question == Kind.ROLL and not any(map(view.level, view.board.deeds)):
            yield from (Pardon(me), Bail(me))
        elif question == Kind.BUY:
            yield Buy(me) if self.limit(view, _pending(view).space) else Decline(me)
        elif question == Kind.AUCTION:
            yield from self._bids(view)
            return
        elif question == Kind.OFFER:
            yield Accept(me) if self.likes(view, _pending(view).offer) else Reject(me)
        elif question == Kind.DEBT:
            deeds = sorted(view.deeds_of(me), key=lambda space: view.set_owner(space) == me)
            yield Bankrupt(me)
            yield from (kind(me, space) for kind in (Mortgage, Sell) for space in deeds)
        elif question == Kind.RESCUE:
            yield Accept(me)
        elif question == Kind.LIFT_OR_KEEP:
            yield Keep(me, _pending(view).space)
        if question not in (None, Kind.RESCUE, Kind.CONTEST):
            yield from (Roll(me), End(me), Decline(me))
            yield from view.moves()

    def limit(self, view: View, space: int) -> int:
        """The most that it bids for a deed. With none, it does not buy at the price either."""
        price = view.board.deeds[space].price
        return 2 * price if _completes(view, view.seat, (space,)) else price

    def offers(self, view: View) -> Iterator[Offer]:
        raise NotImplementedError

    def likes(self, view: View, offer: Offer) -> bool:
        raise NotImplementedError

    def _bids(self, view: View) -> Iterator[Move]:
        auction = _pending(view)
        if auction.player != view.seat:
            amount = auction.high_bid + 10 * view.edition.scale
            if auction.lot.what == "deed" and amount <= self.limit(view, auction.lot.space):
                yield Bid(view.seat, amount)
            yield Drop(view.seat)

    def _investments(self, view: View) -> Iterator[Move]:
        me, cushion = view.seat, CUSHION * view.edition.scale
        sites = [s for each in _colours(view) if view.set_owner(each[0]) == me for s in each]
        steps = [kind(me, s) for kind in (Lift, Build) for s in sorted(sites, key=view.level)]
        yield from (step for step in steps if view.cash(me) - view.quote(step) >= cushion)
        if any(view.level(space) < 3 for space in sites) and view.stock("houses"):
            yield from (Mortgage(me, space) for space in view.deeds_of(me) if space not in sites)
        elif view.cash(me) > 6 * cushion:
            yield from (Lift(me, space) for space in view.mortgages(me))


def _pending(view: View) -> Any:
    """The decision, whose fields depend on its kind."""
    return view.pending


class Blocker(PlainPlayer):
    """Gets one deed of every colour, never sells it, and then buys one set."""

    def limit(self, view: View, space: int) -> int:
        members = view.board.set_of(space)
        is_first = members in _colours(view) and not _share(view, view.seat, members)
        return 2 * _price(view, (space,)) if is_first else super().limit(view, space)

    def offers(self, view: View) -> Iterator[Offer]:
        me, unit = view.seat, 10 * view.edition.scale
        for members in _colours(view):
            owners = [view.owner(space) for space in members]
            if me not in owners and view.set_owner(members[0]) not in view.partners():
                for space, owner in zip(members, owners, strict=True):
                    if owner in view.partners():
                        cash = _price(view, (space,)) + 4 * unit
                        yield Offer(me, owner, Goods(cash=cash), Goods((space,)))
        if not any(view.set_owner(members[0]) == me for members in _colours(view)):
            for rival, deeds in view.chance().shuffled(_sets_within_reach(view)):
                cash = min(view.cash(me), _price(view, deeds) * (2 + view.round // 10))
                yield Offer(me, rival, Goods(cash=cash), Goods(deeds))

    def likes(self, view: View, offer: Offer) -> bool:
        me, gained = view.seat, offer.give.deeds
        if offer.take.deeds or not gained:
            return False
        if _completes(view, me, gained):
            return True
        is_first = not _share(view, me, view.board.set_of(gained[0]))
        return is_first and offer.take.cash <= 2 * _price(view, gained)


class PriceReader(PlainPlayer):
    """Offers low, and takes the counter-offer only if it gains by it. It also buys a ruined
    player's deeds for the bare shortfall."""

    def wishes(self, view: View) -> Iterator[Move]:
        yield from self._to_the_ruined(view)
        yield from super().wishes(view)

    def _to_the_ruined(self, view: View) -> Iterator[Offer]:
        me, bill = view.seat, view.debt()
        if not bill or view.question() or bill.player not in view.partners() or bill.creditor == me:
            return
        shortfall = bill.amount - view.means(bill.player)
        if shortfall > 0 and not any(o.partner == bill.player for o in _offers_made(view)):
            owned = view.deeds_of(bill.player)
            owned.sort(key=lambda space: -len(_share(view, me, view.board.set_of(space))))
            for deeds in (tuple(owned[:count]) for count in range(len(owned), 0, -1)):
                loans = sum(view.quote(Mortgage(me, s)) for s in deeds if not view.mortgaged(s))
                if shortfall + loans < _price(view, deeds) or _completes(view, me, deeds):
                    yield Offer(me, bill.player, Goods(cash=shortfall + loans), Goods(deeds))

    def offers(self, view: View) -> Iterator[Offer]:
        me, low = view.seat, []
        for rival, deeds in _sets_within_reach(view):
            cash = min(view.cash(me) // 2, 3 * _price(view, deeds))
            low.append(Offer(me, rival, Goods(cash=cash), Goods(deeds)))
            for members in _colours(view):
                spare = _share(view, me, members)
                if spare not in ((), members) and deeds[0] not in members:
                    low.append(Offer(me, rival, Goods(spare), Goods(deeds)))
        yield from (offer for offer in view.chance().shuffled(low) if _gain(view, offer) > 0)

    def likes(self, view: View, offer: Offer) -> bool:
        as_its_own = Offer(view.seat, offer.player, offer.take, offer.give)
        is_counter = isinstance(view.history[-2], Offer)
        return is_counter and _gain(view, as_its_own) > 0


def _gain(view: View, offer: Offer) -> float:
    """What the seat's own offer gains it, less what it gains the partner."""
    paid, give, take = offer.give.cash - offer.take.cash, offer.give.deeds, offer.take.deeds
    mine = _worth(view, view.seat, take, give, -paid) - _worth(view, view.seat, (), (), 0)
    theirs = _worth(view, offer.partner, give, take, paid) - _worth(view, offer.partner, (), (), 0)
    return mine - theirs


def _worth(view: View, player: int, gained: Deeds, lost: Deeds, cash: int) -> float:
    """Cash and deeds, and the rent from the houses that the player could pay for."""
    held = {*view.deeds_of(player), *gained}.difference(lost)
    streets = [s for members in _colours(view) if held.issuperset(members) for s in members]
    spare = [s for s in held if s not in streets and not view.mortgaged(s)]
    means = view.cash(player) + cash + _price(view, spare) // 2 + view.salary(player)
    standing = sum(view.level(space) for space in streets)
    houses = min(
        3 * len(streets), standing + means * len(streets) / max(1, _price(view, streets) / 2)
    )
    rent = HOUSE_WORTH * houses * _price(view, streets) / max(1, len(streets))
    return cash + _price(view, held) + rent


CLASSIC_HABITS = {"blocker": Blocker(), "price-reader": PriceReader()}
