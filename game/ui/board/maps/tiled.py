"""Loads a board drawn in Tiled, and refuses one that the game cannot show."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import ParseError

import pygame
import pytmx

from game.ui.board.maps.board_map import HEIGHT, RING, WIDTH, BoardMap, MapError, SpacePlace
from game.ui.board.maps.geography import Globe
from game.ui.board.maps.tiles import Layer, Placed
from game.ui.board.maps.tmx import (
    FaultError,
    flag_of,
    label,
    number_of,
    rect_of,
    required,
    tile_of,
    whole_of,
)
from game.ui.board.scenery.reading import read_cast

_SIDES = ("bottom", "left", "top", "right", "corner")
_CELL_PROPERTIES = ("cell_x", "cell_y", "cell_width", "cell_height")
_WORLD_PROPERTIES = ("north", "south", "west", "east")


def load_map(path: Path, space_count: int) -> BoardMap:
    """Reads a TMX file that must place the spaces 0 to `space_count` - 1."""
    try:
        tmx = _parse(path)
        _check_format(tmx)
        _layer(tmx, RING, pytmx.TiledTileLayer)
        places = _layer(tmx, "places", pytmx.TiledObjectGroup)
        return BoardMap(
            _spaces(tmx, space_count),
            _centre(places),
            rect_of(_place(places, "dice"), places).center,
            _world(places),
            read_cast(tmx, _centre(places)),
            path,
            _background(tmx),
            _visible_layers(tmx),
        )
    except FaultError as fault:
        raise MapError(" ".join(f"{path}: {fault}".splitlines())) from fault


def _parse(path: Path) -> Any:
    if not path.is_file():
        raise FaultError("file not found")
    try:
        return pytmx.TiledMap(str(path), image_loader=_find_image)
    except FaultError:
        raise
    except ParseError as error:
        raise FaultError(f"bad XML in the map or one of its tilesets ({error})") from error
    except Exception as error:  # pytmx raises plain Exception, and whatever bad values cause
        raise FaultError(f"cannot read the map ({error})") from error


def _find_image(filename: str, _colorkey: object, **options: object) -> Callable[[], Path]:
    """A pytmx image loader that yields paths: the scale is not known until rendering."""
    image = Path(os.path.normpath(filename))
    if "tileset" in options:
        raise FaultError(f"{image} is a tile sheet; use a collection of images")
    if not image.is_file():
        raise FaultError(f"missing tile image {image}")
    if image.suffix.lower() != ".svg":
        raise FaultError(f"tile image {image} is not an SVG file")
    return lambda: image


def _check_format(tmx: Any) -> None:
    """Refuses what Tiled would show one way and the game another."""
    if (tmx.orientation, tmx.renderorder) != ("orthogonal", "right-down"):
        raise FaultError("the map must be orthogonal, with the render order Right Down")
    width, height = tmx.width * tmx.tilewidth, tmx.height * tmx.tileheight
    if (width, height) != (WIDTH, HEIGHT):
        raise FaultError(f"the map is {width}x{height} pixels, not {WIDTH}x{HEIGHT}")
    for layer in tmx.layers:
        if not isinstance(layer, pytmx.TiledTileLayer | pytmx.TiledObjectGroup):
            raise FaultError(f'layer "{layer.name}" must be a tile layer or an object layer')
    if any(any(flips) for uses in tmx.gidmap.values() for _, flips in uses):
        raise FaultError("flipped and rotated tiles are not supported")


def _background(tmx: Any) -> pygame.Color:
    text = tmx.background_color or "#000000"
    try:
        # Tiled puts any alpha first, and the scenery is opaque.
        return pygame.Color(f"#{text[-6:]}")
    except ValueError:
        raise FaultError(f'the background colour "{text}" is not a colour') from None


def _layer(tmx: Any, name: str, kind: type) -> Any:
    for layer in tmx.layers:
        if layer.name == name and isinstance(layer, kind):
            return layer
    noun = "tile" if kind is pytmx.TiledTileLayer else "object"
    raise FaultError(f'missing {noun} layer "{name}"')


def _visible_layers(tmx: Any) -> list[Layer]:
    return [
        Layer(
            layer.name, float(layer.opacity), flag_of(layer, "upright"), _placed_tiles(tmx, layer)
        )
        for layer in tmx.visible_layers
        if isinstance(layer, pytmx.TiledTileLayer)
    ]


def _placed_tiles(tmx: Any, layer: Any) -> list[Placed]:
    cells = [(column, row, gid) for column, row, gid in layer.iter_data() if gid]
    tiles = {gid: tile_of(tmx, gid, f'layer "{layer.name}"') for gid in {cell[2] for cell in cells}}
    placed = []
    for column, row, gid in cells:
        tile = tiles[gid]
        # Tiled stands an oversize tile on its cell's bottom-left corner.
        x = column * tmx.tilewidth + tile.offset[0] + layer.offsetx
        y = (row + 1) * tmx.tileheight - tile.size[1] + tile.offset[1] + layer.offsety
        placed.append(Placed(tile, x, y, row * tmx.tileheight + layer.offsety))
    return placed


def _place(places: Any, name: str) -> Any:
    for thing in places:
        if thing.name == name:
            return thing
    raise FaultError(f'missing object "{name}" in layer "places"')


def _centre(places: Any) -> pygame.Rect:
    centre = rect_of(_place(places, "centre"), places)
    if not centre:
        raise FaultError('object "centre" must be a rectangle')
    return centre


def _world(places: Any) -> Globe | None:
    thing = next((thing for thing in places if thing.name == "world"), None)
    if thing is None:
        return None
    rect = rect_of(thing, places)
    if not rect or thing.rotation:
        raise FaultError('object "world" must be an unrotated rectangle')
    bounds = [number_of(thing, name) for name in _WORLD_PROPERTIES]
    try:
        return Globe(rect, *bounds)
    except ValueError as error:
        raise FaultError(f"{label(thing)}: {error}") from None


def _spaces(tmx: Any, count: int) -> list[SpacePlace]:
    layer = _layer(tmx, "spaces", pytmx.TiledObjectGroup)
    spaces = _in_order((_space(tmx, thing, layer) for thing in layer), count)
    if all(space.cell is None for space in spaces):
        raise FaultError(f"the jail is missing the properties {', '.join(_CELL_PROPERTIES)}")
    return spaces


def _in_order(spaces: Iterable[SpacePlace], count: int) -> list[SpacePlace]:
    found: dict[int, SpacePlace] = {}
    for space in spaces:
        if not 0 <= space.number < count:
            raise FaultError(f"space number {space.number} is outside 0 to {count - 1}")
        if space.number in found:
            raise FaultError(f"space number {space.number} is used twice")
        found[space.number] = space
    for number in range(count):
        if number not in found:
            raise FaultError(f"space number {number} is missing")
    return [found[number] for number in range(count)]


def _space(tmx: Any, thing: Any, layer: Any) -> SpacePlace:
    if not thing.gid or thing.rotation:
        raise FaultError(f"{label(thing)} must be an unrotated tile object")
    face = tile_of(tmx, thing.gid, label(thing))
    rect = rect_of(thing, layer).move(face.offset)
    spot = rect.x + whole_of(thing, "token_x"), rect.y + whole_of(thing, "token_y")
    number = whole_of(thing, "number")
    return SpacePlace(number, rect, _side(thing), spot, _cell(thing, rect), face.image)


def _side(thing: Any) -> str:
    side = str(required(thing, "side"))
    if side not in _SIDES:
        raise FaultError(f'{label(thing)}: "side" must be one of {", ".join(_SIDES)}')
    return side


def _cell(thing: Any, rect: pygame.Rect) -> pygame.Rect | None:
    if not any(name in thing.properties for name in _CELL_PROPERTIES):
        return None
    x, y, width, height = (whole_of(thing, name) for name in _CELL_PROPERTIES)
    return pygame.Rect(rect.x + x, rect.y + y, width, height)
