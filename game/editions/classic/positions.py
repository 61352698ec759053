"""Refuses a position whose buildings could not have been put up."""

from game.editions.classic.construction import STOCK, Construction
from game.editions.classic.deeds import HOTEL, Street
from game.engine.core.game import Game
from game.engine.positions.position import require


def check_buildings(game: Game, construction: Construction) -> None:
    for space, level in enumerate(game.level):
        if level:
            _check_street(game, construction, space)
    for building, stock in STOCK.items():
        left = construction.in_bank(game, building)
        require(left >= 0, "players", f"{stock - left} {building}s are built, but {stock} exist")


def _check_street(game: Game, construction: Construction, space: int) -> None:
    owner, level, street = game.owner[space], game.level[space], game.board.deeds[space]
    key = f"players.{game.players[owner].name}.buildings"
    members, most = game.board.set_of(space), construction.houses_per_hotel
    require(isinstance(street, Street), key, f"space {space} is not a street")
    require(
        0 < level <= most or level == HOTEL,
        key,
        f"space {space} takes 1 to {most} houses, or {HOTEL} for a hotel, not {level}",
    )
    require(game.set_owner[street.group] == owner, key, f"the set of space {space} is not whole")
    mortgaged = any(game.mortgaged[member] for member in members)
    require(not mortgaged, key, f"the set of space {space} has a mortgage in it")
    houses_paid = [construction.houses_paid(game.level[member]) for member in members]
    require(
        max(houses_paid) - min(houses_paid) <= 1, key, f"the set of space {space} is built unevenly"
    )
