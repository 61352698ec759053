"""The places of a board on its map of the world, and the flights between them."""

import math
from itertools import combinations
from typing import NamedTuple

from pygame import Rect, Vector2

from game.engine.core.parties import BANK
from game.ui.board.painter import BoardPainter
from game.ui.board.stage import Stage
from game.ui.gfx.art import Art, svg
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.easing import Point, between, ease_in_out, pulse
from game.ui.gfx.palette import GOLD, INK, NIGHT, WHITE
from game.ui.gfx.panels import PILL, Style
from game.ui.widgets.people import draw_badge

MARKER = 46
_DOT = Art(svg(12, 12, f'<circle cx="6" cy="6" r="4.6" fill="{GOLD}" stroke="{INK}"/>'))
_TRAIL = Art(svg(12, 12, f'<circle cx="6" cy="6" r="5" fill="{GOLD}"/>'))
_PLANE = Art("plane", outline=True)
_SHADOW = Art("plane", two_tone=NIGHT)


class Route(NamedTuple):
    start: Point
    end: Point
    arc: float

    def at(self, t: float) -> Point:
        return between(self.start, self.end, t, self.arc)


def spread_out(points: dict[int, Point], area: Rect, gap: float) -> dict[int, Point]:
    """Moves points apart, each as near its true place as leaves that gap between any two."""
    places = {key: Vector2(point) for key, point in points.items()}
    for _ in range(80):
        for one, other in combinations(places.values(), 2):
            apart = other - one or Vector2(1, 0)
            if apart.length() < gap:
                push = apart.normalize() * (gap - apart.length()) / 2
                one -= push
                other += push
        for place in places.values():
            place.x = min(max(place.x, area.left), area.right)
            place.y = min(max(place.y, area.top), area.bottom)
    return {key: (round(place.x), round(place.y)) for key, place in places.items()}


class WorldMapPainter(BoardPainter):
    """The painter of a board with the world in its middle."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._markers: dict[int, Point] = {}

    @property
    def markers(self) -> dict[int, Point]:
        """The markers' places on the map, by space."""
        if not self._markers:
            true = {
                space: self.stage.map.locate(*entry.location)
                for space in self.skin.board.deeds
                if (entry := self.skin.words.guide_entry(space))
            }
            area = self.stage.layout.open.inflate(-MARKER, 8 - MARKER)
            self._markers = spread_out(true, area, MARKER + 6)
        return self._markers

    def point(self, space: int) -> Point:
        """Where a flight touches down: at a place, or at the map's edge beside any other space."""
        face = self.stage.map.spaces[space].rect
        return self.markers.get(space) or face.scale_by(0.2).clamp(self.stage.layout.open).center

    def route(self, origin: int, space: int) -> Route:
        """A flight's route. It bows north, unless that would take it off the map."""
        start, end = self.point(origin), self.point(space)
        arc = min(150, 40 + math.dist(start, end) / 6)
        headroom = (start[1] + end[1]) / 2 - self.stage.layout.open.top - 20
        return Route(start, end, min(arc, headroom) if headroom > arc / 2 else -arc)

    def draw_scene(self, canvas: Canvas, idle_time: float, spotlight: int | None) -> None:
        for space in self.markers:
            self.draw_marker(canvas, space, MARKER)
        if spotlight in self.markers:
            self.draw_chosen(canvas, spotlight, idle_time)

    def draw_marker(self, canvas: Canvas, space: int, size: int) -> None:
        (x, y), owner = self.markers[space], self.game.owner[space]
        seat = None if owner == BANK else self.stage.seats[owner]
        rim = Style(seat.colour if seat else WHITE, radius=PILL, border=WHITE, border_width=2)
        canvas.panel(Rect(x - size / 2, y - size / 2, size, size), rim)
        canvas.art(self.skin.picture(space), (x, y), size - (12 if seat else 6))
        if seat:
            draw_badge(canvas, seat, (x + size * 0.36, y + size * 0.36), 20)

    def draw_chosen(self, canvas: Canvas, space: int, idle_time: float) -> None:
        x, y = self.markers[space]
        glow = Style(GOLD, radius=PILL, halo=GOLD)
        canvas.panel(Rect(x - 47, y - 47, 94, 94), glow, 0.7 + 0.3 * pulse(idle_time))
        self.draw_marker(canvas, space, 84)


def draw_route(canvas: Canvas, route: Route, flown: float = 0) -> None:
    """Draws a route as dots, which turn solid behind the plane."""
    steps = max(8, round(math.dist(route.start, route.end) / 22))
    for step in range(steps):
        canvas.art(_DOT, route.at(step / steps), 14)
    for step in range(round(flown * steps * 5)):
        canvas.art(_TRAIL, route.at(step / steps / 5), 14)


def draw_flight(route: Route, canvas: Canvas, t: float) -> None:
    flown = ease_in_out(t)
    draw_route(canvas, route, flown)
    (x, y), (ahead_x, ahead_y) = route.at(flown), route.at(flown + 0.01)
    degrees = round(math.degrees(math.atan2(y - ahead_y, ahead_x - x)) / 8) * 8
    height = math.sin(math.pi * flown)
    canvas.art(_SHADOW, (x + 22 * height, y + 30 * height), 96, degrees=degrees, alpha=0.3)
    canvas.art(_PLANE, (x, y), 120, degrees=degrees)
