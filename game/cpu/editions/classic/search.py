"""How `expert` searches in Classic."""

from game.cpu.search.base import Search


class ClassicSearch(Search):
    buying_edge = 0.03
