"""The only ways in which a deed's owner, buildings and mortgage change."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from game.engine.core.events import DeedMoved, LevelChanged, MortgageChanged, SetCompleted
from game.engine.core.parties import BANK

if TYPE_CHECKING:
    from game.engine.core.game import Game


def hand_over(game: Game, takers: Mapping[int, int]) -> None:
    """Gives each deed to its taker, all at once: no set is whole halfway through a swap."""
    for space, taker in takers.items():
        game.emit(DeedMoved(space, game.owner[space], taker))
        game.owner[space] = taker
    for group in dict.fromkeys(game.board.deeds[space].group for space in takers):
        holders = {game.owner[member] for member in game.board.sets[group]}
        game.set_owner[group] = holder = holders.pop() if len(holders) == 1 else BANK
        if holder != BANK:
            game.emit(SetCompleted(holder, group))


def set_level(game: Game, space: int, level: int) -> None:
    game.emit(LevelChanged(game.owner[space], space, game.level[space], level))
    game.level[space] = level


def set_mortgaged(game: Game, space: int, mortgaged: bool) -> None:
    game.emit(MortgageChanged(space, mortgaged))
    game.mortgaged[space] = mortgaged
