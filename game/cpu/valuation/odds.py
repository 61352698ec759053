"""How often each space is landed on, from a Markov chain over a layout's board and decks."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import fsum
from operator import mul
from typing import NamedTuple

from game.engine.core.board import CardSpace, GoToJail
from game.engine.core.layout import Layout
from game.engine.rules.cards import Arrest
from game.engine.rules.dice import PLAIN_DIE
from game.engine.rules.turn import DOUBLES_TO_JAIL

Odds = Sequence[float]
"""A probability for each space, and one more at the end for being sent to jail."""
Ends = dict[int, float]
"""The probability of each space on which a roll may end."""

MEAN_ROLL = 7
_SETTLING_TURNS = 40


class LandingOdds(NamedTuple):
    landings: Odds
    """The landings in one turn of one player, in the long run."""
    reach: Sequence[Odds]
    """The landings in a turn, by the space that it starts on."""


@lru_cache(maxsize=8)
def landing_odds(layout: Layout) -> LandingOdds:
    """The odds with two plain dice, for a player who leaves jail at once."""
    spaces = range(len(layout.board))
    stops = [list(_stops(layout, space)) for space in spaces]
    rolls = [(_roll(stops, space, False), _roll(stops, space, True)) for space in spaces]
    turns = [_turn(rolls, space) for space in (*spaces, layout.board.jail)]
    return LandingOdds(_long_run(turns), tuple(tuple(landings) for landings, _ in turns))


def _stops(layout: Layout, space: int) -> Iterator[tuple[int, float]]:
    """Where a token that reaches a space stays, after any cards."""
    board, in_jail = layout.board, len(layout.board)
    target = None if space == in_jail else board[space]
    if not isinstance(target, CardSpace):
        yield in_jail if isinstance(target, GoToJail) else space, 1.0
        return
    deck = layout.decks[target.deck]
    sent_to = (in_jail if isinstance(c, Arrest) else c.destination(board, space) for c in deck)
    for sent, cards in Counter(sent_to).items():
        for stop, odds in [(space, 1.0)] if sent == space else _stops(layout, sent):
            yield stop, odds * cards / len(deck)


def _roll(stops: list[list[tuple[int, float]]], origin: int, doubles: bool) -> Ends:
    """Where the rolls that are doubles, or those that are not, end."""
    ends: Ends = {}
    for first, second in product(range(1, len(PLAIN_DIE) + 1), repeat=2):
        if (first == second) == doubles:
            for stop, odds in stops[(origin + first + second) % len(stops)]:
                ends[stop] = ends.get(stop, 0) + odds / len(PLAIN_DIE) ** 2
    return ends


def _turn(rolls: list[tuple[Ends, Ends]], origin: int) -> tuple[Odds, Odds]:
    """The landings in a turn, and where it ends."""
    in_jail = len(rolls)
    landings, ends = [0.0] * (in_jail + 1), [0.0] * (in_jail + 1)
    rolling = {origin: 1.0}
    for roll in range(1, DOUBLES_TO_JAIL + 1):
        again: dict[int, float] = {}
        for (space, share), doubles in product(rolling.items(), (False, True)):
            for stop, odds in rolls[space][doubles].items():
                stop = in_jail if doubles and roll == DOUBLES_TO_JAIL else stop
                landings[stop] += share * odds
                if doubles and stop != in_jail:
                    again[stop] = again.get(stop, 0) + share * odds
                else:
                    ends[stop] += share * odds
        rolling = again
    return landings, ends


def _long_run(turns: list[tuple[Odds, Odds]]) -> tuple[float, ...]:
    """The landings in a turn, once it no longer matters where the player began."""
    landings, ends = (list(zip(*rows, strict=True)) for rows in zip(*turns, strict=True))
    starts = [1 / len(turns)] * len(turns)
    for _ in range(_SETTLING_TURNS):
        starts = [fsum(map(mul, starts, column)) for column in ends]
    return tuple(fsum(map(mul, starts, column)) for column in landings)
