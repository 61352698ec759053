"""How `expert` searches in Classic."""

from game.cpu.search.base import Search


class ClassicSearch(Search):
    prior_weight = 0.2
    buying_edge = 0.03
