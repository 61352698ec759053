"""Reads single tiles, objects and properties out of what pytmx has parsed."""

from typing import Any

import pygame
import pytmx

from game.ui.board.maps.tiles import Tile


class FaultError(Exception):
    """A cause to which `load_map` has yet to add the file's name."""


def tile_of(tmx: Any, gid: int, user: str) -> Tile:
    if tmx.images[gid] is None:
        raise FaultError(f"{user} uses tile {tmx.tiledgidmap[gid]}, which is in no tileset")
    image, properties = tmx.images[gid], tmx.tile_properties[gid]
    x, y = tmx.get_tileset_from_gid(gid).offset
    try:
        size = int(properties["width"]), int(properties["height"])
        return Tile(image, size, (int(x), int(y)))
    except (TypeError, ValueError):
        raise FaultError(f"the tileset gives no whole size or offset for {image}") from None


def rect_of(thing: Any, layer: Any) -> pygame.Rect:
    x, y = thing.x + layer.offsetx, thing.y + layer.offsety
    return pygame.Rect(round(x), round(y), round(thing.width), round(thing.height))


def whole_of(thing: Any, name: str) -> int:
    try:
        return int(str(required(thing, name)))
    except ValueError:
        raise FaultError(f'{label(thing)}: "{name}" must be a whole number') from None


def number_of(thing: Any, name: str) -> float:
    try:
        return float(str(required(thing, name)))
    except ValueError:
        raise FaultError(f'{label(thing)}: "{name}" must be a number') from None


def required(thing: Any, name: str) -> object:
    if name not in thing.properties:
        raise FaultError(f'{label(thing)} is missing the property "{name}"')
    return thing.properties[name]


def label(thing: Any) -> str:
    if not isinstance(thing, pytmx.TiledObject):
        return f'layer "{thing.name}"'
    return f'object {thing.id} "{thing.name}"' if thing.name else f"object {thing.id}"


def flag_of(thing: Any, name: str) -> bool:
    value = thing.properties.get(name, False)
    if not isinstance(value, bool):
        raise FaultError(f'{label(thing)}: "{name}" must be a bool')
    return value
