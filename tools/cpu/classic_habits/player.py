"""A sound, plain player of Classic on the public API, on which the habits are built."""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import Any

from game import (
    BANK,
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

BROWN, LIGHT_BLUE, PINK, ORANGE = (1, 3), (6, 8, 9), (11, 13, 14), (16, 18, 19)
RED, YELLOW, GREEN, DARK_BLUE = (21, 23, 24), (26, 27, 29), (31, 32, 34), (37, 39)
COLOURS: tuple[Deeds, ...] = (ORANGE, DARK_BLUE, RED, PINK, YELLOW, LIGHT_BLUE, GREEN, BROWN)
"""The best first."""
RAILROADS: Deeds = (5, 15, 25, 35)
OFFERS_A_TURN = 3


def share(view: View, player: int, members: Deeds) -> Deeds:
    return tuple(space for space in members if view.owner(space) == player)


def price(view: View, deeds: Iterable[int]) -> int:
    return sum(view.board.deeds[space].price for space in deeds)


def house_price(members: Deeds) -> int:
    """In Classic money."""
    return 50 * (1 + members[0] // 10)


def colours_of(view: View, player: int) -> list[Deeds]:
    return [members for members in COLOURS if view.set_owner(members[0]) == player]


def spare_deeds(view: View, sparing: Deeds = ()) -> list[int]:
    """The deeds that the seat would mortgage, railroads last."""
    kept = {*sparing, *view.mortgages(view.seat)}.union(*colours_of(view, view.seat))
    return sorted(sorted(set(view.deeds_of(view.seat)) - kept), key=RAILROADS.__contains__)


def offer_of(view: View, partner: int, give: Deeds, take: Deeds, cash: int) -> Offer:
    """An offer in which the seat pays `cash`; if negative, receives."""
    return Offer(view.seat, partner, Goods(give, max(0, cash)), Goods(take, max(0, -cash)))


def offers_made(view: View) -> list[Offer]:
    return [m for m in _this_turn(view) if isinstance(m, Offer) and m.player == view.seat]


def _this_turn(view: View) -> Iterator[Move]:
    return takewhile(lambda move: not isinstance(move, End), reversed(view.history))


class PlainPlayer:
    """Buys, bids, builds and pays. A habit adds the dealing."""

    offers_out_of_turn = 0

    def act(self, view: View) -> Move | None:
        if view.may_claim():
            return Claim(view.seat)
        return next((move for move in self.wishes(view) if view.refusal(move) is None), None)

    def wishes(self, view: View) -> Iterator[Move]:
        """The moves that it would like to make, the best first."""
        me, question = view.seat, view.question()
        pending: Any = view.pending
        if pending.kind in (Kind.END, Kind.DEBT):
            made = offers_made(view)
            if len(made) < (OFFERS_A_TURN if question or view.debt() else self.offers_out_of_turn):
                yield from (move for move in self.dealings(view) if move not in made)
        if question == Kind.END or (not question and Accept in map(type, _this_turn(view))):
            yield from self._investments(view)
        elif question == Kind.ROLL and _is_early(view):
            yield from (Pardon(me), Bail(me))
        elif question == Kind.BUY:
            richest = max(view.budget(rival) for rival in view.playing() if rival != me)
            is_cheaper_at_auction = richest < 0.9 * price(view, (pending.space,))
            yield Decline(me) if is_cheaper_at_auction else Buy(me)
        elif question == Kind.AUCTION:
            yield from self._bids(view, pending)
            return
        elif question == Kind.OFFER:
            yield from (Accept(me),) if self.likes(view, pending.offer) else ()
            yield Reject(me)
        elif question == Kind.DEBT:
            deeds = sorted(view.deeds_of(me), key=lambda space: view.level(space) == 3)
            yield Bankrupt(me)
            yield from (Mortgage(me, space) for space in spare_deeds(view) + deeds)
            yield from (Sell(me, space) for space in deeds)
        elif question == Kind.RESCUE:
            yield Accept(me)
        elif question == Kind.LIFT_OR_KEEP:
            yield from (Lift(me, pending.space),) if view.set_owner(pending.space) == me else ()
            yield Keep(me, pending.space)
        if question not in (None, Kind.RESCUE, Kind.CONTEST):
            yield from (Roll(me), End(me), Decline(me))
            yield from view.moves()

    def limit(self, view: View, space: int) -> float:
        """The most that it bids for a deed, in list prices."""
        if space in RAILROADS:
            return 1.7
        if view.board.set_of(space) not in COLOURS:
            return 1
        return 2 if any(view.sets_won(player, (space,)) for player in view.playing()) else 1.2

    def dealings(self, view: View) -> Iterator[Move]:
        """Its offers, each after any mortgages that pay for it."""
        raise NotImplementedError

    def likes(self, view: View, offer: Offer) -> bool:
        raise NotImplementedError

    def _bids(self, view: View, auction: Any) -> Iterator[Move]:
        if auction.player != view.seat:
            lot, amount = auction.lot, auction.high_bid + 10 * view.edition.scale
            if lot.what == "deed" and amount <= self.limit(view, lot.space) * price(
                view, (lot.space,)
            ):
                yield Bid(view.seat, amount)
            yield Drop(view.seat)

    def _investments(self, view: View) -> Iterator[Move]:
        me, scale, spare = view.seat, view.edition.scale, spare_deeds(view)
        if step := _next_step(view):
            ahead = ((view.at(me) + roll) % len(view.board) for roll in range(2, 13))
            danger = max(view.rent(space) for space in ahead if space in view.board.deeds)
            left = view.cash(me) + price(view, spare) // 2 - view.quote(step)
            if left >= max(50 * scale, min(danger, 250 * scale)):
                yield step
                if view.level(step.space) < 3 and view.cash(me) < view.quote(step):
                    yield from (Mortgage(me, space) for space in spare)
        elif view.cash(me) > 400 * scale:
            is_rich = view.cash(me) > 900 * scale
            yield from (Lift(me, s) for s in view.mortgages(me) if is_rich or s in RAILROADS)


def _is_early(view: View) -> bool:
    rivals_deeds = (space for space in view.board.deeds if view.owner(space) != view.seat)
    return BANK in map(view.owner, view.board.deeds) and not any(map(view.level, rivals_deeds))


def _next_step(view: View) -> Build | Lift | None:
    """Three houses a street, then four, and hotels unless that frees houses for a rival."""
    me, houses = view.seat, view.stock("houses")
    hoards = houses < 12 and any(colours_of(view, p) for p in view.playing() if p != me)
    colours = sorted(colours_of(view, me), key=lambda members: not view.level(members[-1]))
    for top in (3, 4) if hoards else (3, 4, 5):
        for members in colours:
            if mortgaged := list(filter(view.mortgaged, members)):
                return Lift(me, mortgaged[0])
            site = min(reversed(members), key=view.level)
            if view.level(site) < top and (houses or top == 5):
                return Build(me, site)
    return None
