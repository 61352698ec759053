"""Reads a map's object layer `scenery`."""

import math
from pathlib import Path
from typing import Any

import pytmx
from pygame import Rect

from game.ui.board.maps.tmx import FaultError, flag_of, label, number_of, rect_of, tile_of, whole_of
from game.ui.board.scenery.cast import Actor, Cast, Cue, Travel
from game.ui.board.scenery.cues import known_cues
from game.ui.board.scenery.drawing import Drawing
from game.ui.board.scenery.route import Route
from game.ui.gfx.easing import Point

_FACINGS = {"": 0, "left": -1, "right": 1}
_GOLDEN_RATIO = 0.618034


def read_cast(tmx: Any, centre: Rect) -> Cast:
    layer = next((layer for layer in tmx.visible_layers if layer.name == "life"), None)
    if layer is None:
        return Cast([], centre, 0)
    if not isinstance(layer, pytmx.TiledObjectGroup):
        raise FaultError('layer "life" must be an object layer')
    margin, radius = (round(_amount(layer, name, 0)) for name in ("margin", "radius"))
    opening = centre.inflate(-2 * margin, -2 * margin)
    if min(opening.size) <= 2 * radius:
        raise FaultError('layer "life": "margin" and "radius" leave no opening')
    drawings: dict[Path, Drawing] = {}
    actors = [_actor(tmx, layer, thing, drawings) for thing in layer if thing.gid and thing.visible]
    return Cast(actors, opening, radius)


def _actor(tmx: Any, layer: Any, thing: Any, drawings: dict[Path, Drawing]) -> Actor:
    tile = tile_of(tmx, thing.gid, label(thing))
    rect = rect_of(thing, layer).move(tile.offset)
    if thing.rotation or not rect:
        raise FaultError(f"{label(thing)} must be an unrotated tile object with a size")
    if tile.image not in drawings:
        try:
            drawings[tile.image] = Drawing(tile.image)
        except ValueError as error:
            raise FaultError(f"tile image {tile.image} {error}") from None
    drawing = drawings[tile.image]
    home = rect.x + drawing.foot[0] * rect.width, rect.y + drawing.foot[1] * rect.height
    travel = _travel(thing, layer, home)
    cue = _cue(thing, travel.every if travel else drawing.seconds)
    return Actor(
        drawing,
        rect.size,
        home,
        phase=0 if cue else thing.id * _GOLDEN_RATIO % 1,
        travel=travel,
        bob=_amount(thing, "bob", 0),
        drift=_amount(thing, "drift", 0),
        period=_positive(thing, "period", 4),
        depth=math.inf if flag_of(thing, "flies") else _amount(thing, "forward", 0),
        within=_within(thing, layer),
        cue=cue,
    )


def _travel(thing: Any, layer: Any, home: Point) -> Travel | None:
    line = _linked(thing, "route", layer)
    if line is None:
        return None
    if not hasattr(line, "points") or line.rotation:
        raise FaultError(f'{label(thing)}: "route" must be an unrotated polyline or polygon')
    try:
        route = Route([(x + layer.offsetx, y + layer.offsety) for x, y in line.points], line.closed)
    except ValueError as error:
        raise FaultError(f"{label(line)}: {error}") from None
    speed = _positive(thing, "speed", 0)
    trip = route.length / speed
    facing = _FACINGS.get(thing.properties.get("faces", ""))
    if facing is None:
        raise FaultError(f'{label(thing)}: "faces" must be left or right')
    return Travel(
        route,
        start=0 if thing.properties.get("on") else route.nearest(home),
        speed=speed,
        every=trip if route.closed else max(trip, _amount(thing, "every", 0)),
        facing=facing,
        steers=flag_of(thing, "steers"),
        accelerates=flag_of(thing, "accelerates"),
    )


def _cue(thing: Any, natural_length: float) -> Cue | None:
    names = frozenset(str(thing.properties.get("on") or "").split())
    if not names:
        return None
    if unknown := names - known_cues():
        raise FaultError(f'{label(thing)}: "{min(unknown)}" is not an event')
    lasts = _positive(thing, "lasts", natural_length)
    return Cue(names, _amount(thing, "delay", 0), lasts, flag_of(thing, "waits"))


def _within(thing: Any, layer: Any) -> Rect | None:
    box = _linked(thing, "within", layer)
    if box is None:
        return None
    if hasattr(box, "points") or box.gid or box.rotation or not rect_of(box, layer):
        raise FaultError(f'{label(thing)}: "within" must be an unrotated rectangle')
    return rect_of(box, layer)


def _linked(thing: Any, name: str, layer: Any) -> Any:
    # Tiled writes 0 for a link that is not set.
    if not thing.properties.get(name):
        return None
    wanted = whole_of(thing, name)
    for other in layer:
        if other.id == wanted:
            return other
    raise FaultError(f'{label(thing)}: "{name}" is object {wanted}, which is not in layer "life"')


def _amount(thing: Any, name: str, default: float) -> float:
    value = number_of(thing, name) if name in thing.properties else default
    if not 0 <= value < math.inf:
        raise FaultError(f'{label(thing)}: "{name}" must be a number, 0 or more')
    return value


def _positive(thing: Any, name: str, default: float) -> float:
    if value := _amount(thing, name, default):
        return value
    raise FaultError(f'{label(thing)} needs a "{name}" above 0')
