"""Small games to test on."""

from game.editions import ALL_MOVES
from game.editions.classic import Classic
from game.engine.core.game import Game
from game.engine.core.state import PublicState
from game.engine.notation.move_text import Notation
from game.engine.positions.position import Holding, Position, set_up


def classic(*holdings, rules=None, **position):
    """A game of Classic, between A and B unless others are given."""
    players = holdings or (Holding("A"), Holding("B"))
    return set_up(Classic.with_options(rules or {}), Position(players, **position))


def play(game, moves):
    """Applies moves in notation, separated by semicolons, and returns their events."""
    notation = Notation([player.name for player in game.players], ALL_MOVES)
    return [event for line in moves.split(";") for event in game.apply(notation.read(line))]


def snapshot(game):
    """All of a game's state, sharing nothing that play could change."""
    state = {
        name: getattr(game, name)
        for name in (*PublicState.__slots__, *Game.__slots__)
        if name != "events"
    }
    state["players"] = [[getattr(each, name) for name in each.__slots__] for each in game.players]
    state["dice"] = game.dice.state
    state["stack"] = [
        (type(step), *map(step.__getattribute__, step.__match_args__)) for step in game.stack
    ]
    return {
        name: value.copy() if isinstance(value, list | dict) else value
        for name, value in state.items()
        if name not in ("edition", "board")
    }
