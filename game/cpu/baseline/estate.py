"""Building, lifting mortgages, and raising money in debt."""

from collections.abc import Iterator, Sequence

from game.cpu.baseline.reserves import AFTER_BUILDING, AFTER_LIFTING, spare
from game.cpu.baseline.sets import in_whole_set
from game.cpu.view import View
from game.engine.core.moves import Bankrupt, Build, Lift, Mortgage, Move, Sell


def build(view: View, sets: Sequence[tuple[int, ...]]) -> Move | None:
    budget = spare(view, AFTER_BUILDING)
    for members in sets if budget > 0 else ():
        site = min(reversed(members), key=view.level)
        if view.level(site) == view.board.deeds[site].top_level:
            continue
        move = Build(view.seat, site)
        if 0 < view.quote(move) <= budget and view.refusal(move) is None:
            return move
    return None


def lift(view: View) -> Move | None:
    mortgaged_deeds = view.mortgages(view.seat)
    if not mortgaged_deeds or (budget := spare(view, AFTER_LIFTING)) <= 0:
        return None
    for space in [
        space for space in mortgaged_deeds if in_whole_set(view, space)
    ] or mortgaged_deeds:
        move = Lift(view.seat, space)
        if view.quote(move) <= budget:
            return move
    return None


def place_building(view: View) -> Move:
    sites = (move for move in view.moves() if isinstance(move, Build))
    return max(sites, key=lambda site: view.board.deeds[site.space].price)


def raise_money(view: View) -> Move:
    legal = (move for move in _ways_to_raise(view) if view.refusal(move) is None)
    return next(legal, Bankrupt(view.seat))


def _ways_to_raise(view: View) -> Iterator[Move]:
    seat, deeds = view.seat, view.board.deeds
    held = sorted(view.deeds_of(seat), key=lambda space: deeds[space].price)
    unmortgaged = [space for space in held if not view.mortgaged(space)]
    # Where there are no mortgages, a deed is sold to the bank instead.
    raise_by = Mortgage if Mortgage in view.edition.actions else Sell
    yield from (raise_by(seat, space) for space in unmortgaged if not in_whole_set(view, space))
    if raise_by is Mortgage:
        yield from (Sell(seat, space) for space in held if view.level(space))
    yield from (raise_by(seat, space) for space in unmortgaged)
