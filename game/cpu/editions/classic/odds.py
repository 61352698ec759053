"""How often each space is landed on, from a Markov chain over Classic's board and decks."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from math import fsum
from operator import mul

from game.editions.classic import Classic
from game.editions.classic.cards import NextRailroad, NextUtility
from game.editions.classic.deeds import Railroad, Utility
from game.engine.core.board import CardSpace, GoToJail
from game.engine.rules.cards import AdvanceTo, Arrest, Card, GoBack
from game.engine.rules.dice import PLAIN_DIE
from game.engine.rules.turn import DOUBLES_TO_JAIL

Odds = list[float]
"""By space, with IN_JAIL last."""

_BOARD = Classic.printed.board
IN_JAIL = len(_BOARD)
MEAN_ROLL = 7
_SETTLING_TURNS = 40


def _sent_to(card: Card, space: int) -> int:
    if isinstance(card, AdvanceTo):
        return card.space
    if isinstance(card, NextRailroad | NextUtility):
        kind = Railroad if isinstance(card, NextRailroad) else Utility
        return (_BOARD.next_from(space, lambda s: isinstance(s, kind)) or _BOARD[space]).number
    if isinstance(card, GoBack):
        return space - card.steps
    return IN_JAIL if isinstance(card, Arrest) else space


def _rests(space: int) -> Iterator[tuple[int, float]]:
    """Where a token that reaches a space stays, after any cards."""
    target = None if space == IN_JAIL else _BOARD[space]
    if not isinstance(target, CardSpace):
        yield IN_JAIL if isinstance(target, GoToJail) else space, 1.0
        return
    deck = Classic.printed.decks[target.deck]
    for sent, cards in Counter(_sent_to(card, space) for card in deck).items():
        for rest, odds in [(space, 1.0)] if sent == space else _rests(sent):
            yield rest, odds * cards / len(deck)


def _roll(origin: int, doubles: bool) -> dict[int, float]:
    """Where the rolls that are doubles, or those that are not, end."""
    ends: dict[int, float] = {}
    for first, second in product(range(1, len(PLAIN_DIE) + 1), repeat=2):
        if (first == second) == doubles:
            for rest, odds in _RESTS[(origin + first + second) % IN_JAIL]:
                ends[rest] = ends.get(rest, 0) + odds / len(PLAIN_DIE) ** 2
    return ends


def _turn(origin: int) -> tuple[Odds, Odds]:
    """The landings in a turn, and where it ends."""
    landings, ends = [0.0] * (IN_JAIL + 1), [0.0] * (IN_JAIL + 1)
    rolling = {origin: 1.0}
    for roll in range(1, DOUBLES_TO_JAIL + 1):
        again: dict[int, float] = {}
        for (space, share), doubles in product(rolling.items(), (False, True)):
            for rest, odds in _ROLLS[space][doubles].items():
                rest = IN_JAIL if doubles and roll == DOUBLES_TO_JAIL else rest
                landings[rest] += share * odds
                if doubles and rest != IN_JAIL:
                    again[rest] = again.get(rest, 0) + share * odds
                else:
                    ends[rest] += share * odds
        rolling = again
    return landings, ends


def _long_run(turns: list[tuple[Odds, Odds]]) -> tuple[float, ...]:
    """For a player who leaves jail at once."""
    landings, ends = (list(zip(*rows, strict=True)) for rows in zip(*turns, strict=True))
    starts = [1 / len(turns)] * len(turns)
    for _ in range(_SETTLING_TURNS):
        starts = [fsum(map(mul, starts, column)) for column in ends]
    return tuple(fsum(map(mul, starts, column)) for column in landings)


_RESTS = [list(_rests(space)) for space in range(IN_JAIL)]
_ROLLS = [(_roll(space, False), _roll(space, True)) for space in range(IN_JAIL)]
_TURNS = [_turn(space) for space in (*range(IN_JAIL), _BOARD.jail)]

REACH = tuple(tuple(landings) for landings, _ in _TURNS)
"""By the space that a turn starts on, then by the space landed on in it."""
LANDINGS = _long_run(_TURNS)
"""By space, in one turn of one player."""
