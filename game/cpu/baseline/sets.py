"""What counts as a set: a colour, but not the railroads or the utilities."""

from collections.abc import Sequence
from functools import lru_cache

from game.cpu.view import View
from game.engine.core.board import Board


@lru_cache(maxsize=8)
def colour_sets(board: Board) -> tuple[tuple[int, ...], ...]:
    """The spaces of each colour, ordered by the price of its dearest deed."""
    deeds = board.deeds
    colours = (members for members in board.sets.values() if deeds[members[0]].in_colour_set)
    return tuple(sorted(colours, key=lambda spaces: max(deeds[s].price for s in spaces)))


def in_whole_set(view: View, space: int) -> bool:
    members = view.board.set_of(space)
    return view.set_owner(space) == view.seat and members in colour_sets(view.board)


def completes(view: View, player: int, gained: Sequence[int], lost: Sequence[int] = ()) -> bool:
    won = view.sets_won(player, gained, lost)
    return any(members in colour_sets(view.board) for members in won)
