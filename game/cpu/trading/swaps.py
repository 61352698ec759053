"""The exchanges of deeds that may be worth pricing."""

from collections.abc import Iterator
from itertools import accumulate, combinations
from typing import NamedTuple

from game.cpu.valuation.base import Swap, Valuation
from game.engine.core.parties import BANK

PART_WAY = 0.15
"""The priority of deeds that leave a set incomplete, against those that complete it."""
FIRST_STAKE = 0.05
"""The priority of deeds of a set in which the taker has nothing yet."""
FILLER = 0.3
"""Scales the priority of a swap in which deeds only stand in for cash."""
MOST_SWEETENERS = 3


class Share(NamedTuple):
    """Deeds that might change hands together."""

    groups: frozenset[str] = frozenset()
    deeds: tuple[int, ...] = ()
    priority: float = 0.0
    completes: bool = False
    wanted: bool = False
    """Whether the taker has a stake in the set, and the bank has none of it left."""


def swaps_with(valuation: Valuation, partner: int, widely: bool) -> Iterator[Swap]:
    """The partner's share of a set, for cash and perhaps this seat's share of another.

    Looking widely, it also buys into new sets, sells, and deals in two sets at once.
    """
    yield from valuation.own_swaps(partner)
    takes = list(_shares(valuation, valuation.seat, partner, widely))
    if not widely:
        takes = [share for share in takes if share.wanted]
        if not takes:
            return
    gives = list(_shares(valuation, partner, valuation.seat, widely=False))
    if widely:
        takes, gives = [Share(), *takes, *_pairs(takes)], [*gives, *_pairs(gives)]
    else:
        gives = [share for share in gives if share.wanted or len(share.deeds) == 1]
    for take in takes:
        if take.deeds:
            yield Swap(take.priority, partner, (), take.deeds)
        for give in gives:
            if take.groups.isdisjoint(give.groups):
                both = give.wanted and take.deeds
                priority = (take.priority + give.priority) * (1 if both else FILLER)
                yield Swap(priority, partner, give.deeds, take.deeds)


def variations(valuation: Valuation, swap: Swap) -> Iterator[Swap]:
    """The swap with one more share of a set, on either side."""
    seat, partner = valuation.seat, swap.partner
    for share in _other_shares(valuation, swap, seat, partner):
        yield swap._replace(take=_joined(swap.take, share.deeds))
    for share in _other_shares(valuation, swap, partner, seat):
        yield swap._replace(give=_joined(swap.give, share.deeds))


def sweetened(valuation: Valuation, swap: Swap) -> Iterator[Swap]:
    """A swap that wins the seat a set, with ever more of its least useful deeds thrown in."""
    if valuation.view.sets_won(valuation.seat, swap.take, swap.give):
        shares = _other_shares(valuation, swap, swap.partner, valuation.seat)
        spare = sorted((s for s in shares if not s.completes), key=lambda share: share.priority)
        for deeds in accumulate(share.deeds for share in spare[:MOST_SWEETENERS]):
            yield swap._replace(give=_joined(swap.give, deeds))


def _joined(deeds: tuple[int, ...], more: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(sorted(deeds + more))


def _other_shares(valuation: Valuation, swap: Swap, taker: int, giver: int) -> Iterator[Share]:
    """The giver's shares of the sets that the swap leaves alone."""
    touched = {valuation.view.board.deeds[space].group for space in (*swap.give, *swap.take)}
    return (
        s for s in _shares(valuation, taker, giver, widely=False) if touched.isdisjoint(s.groups)
    )


def _shares(valuation: Valuation, taker: int, giver: int, widely: bool) -> Iterator[Share]:
    """What the giver holds of each set, but of a whole one only if the seat deals in those."""
    owners = valuation.view.owners()
    for group, members in valuation.view.board.sets.items():
        holders = [owners[space] for space in members]
        if giver not in holders:
            continue
        if holders.count(giver) == len(holders) and not valuation.style.deals_in_whole_sets:
            continue
        deeds = tuple([space for space in members if owners[space] == giver])
        stake, groups, set_value = (
            holders.count(taker),
            frozenset((group,)),
            valuation.set_value(group),
        )
        completes = stake + len(deeds) == len(members)
        priority = 1 if completes else PART_WAY if stake or len(deeds) > 1 else FIRST_STAKE
        yield Share(
            groups, deeds, set_value * priority, completes, stake > 0 and BANK not in holders
        )
        if widely and completes and stake and len(deeds) > 1:
            yield Share(groups, deeds[-1:], set_value * PART_WAY)


def _pairs(shares: list[Share]) -> Iterator[Share]:
    for one, other in combinations([share for share in shares if share.completes], 2):
        deeds, priority = tuple(sorted(one.deeds + other.deeds)), max(one.priority, other.priority)
        yield Share(one.groups | other.groups, deeds, priority, completes=True, wanted=True)
