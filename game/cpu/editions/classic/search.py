"""How `hard` and `expert` search in Classic."""

from functools import cached_property

from game.cpu.search.base import Search
from game.cpu.search.partners import holdouts


class ClassicSearch(Search):
    sifting_play_outs = 64
    buying_edge = 0.03

    @cached_property
    def holdouts(self) -> frozenset[int]:
        """The seat itself too, since it would not take the offers that play-outs make."""
        return holdouts(self.view.history) | {self.seat}
