"""Where tokens stand, alone or in a crowd, and how they hop."""

import math

from game.resources import data_path
from game.ui.board.dice import SHADOW
from game.ui.board.maps.board_map import SpacePlace
from game.ui.board.stage import Stage
from game.ui.gfx.art import Art
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.easing import Point, between
from game.ui.seats import Seat
from game.ui.widgets.people import token_art

BARS = Art(data_path("maps", "tiles", "jail-bars.svg"))
_FEET = (0.5, 0.96)
_CROWDED = 56


def token_height(place: SpacePlace) -> int:
    return {"top": 78, "bottom": 58, "corner": 86}.get(place.side, 68)


def draw_token(
    canvas: Canvas, seat: Seat, feet: Point, height: float, lift: float = 0, squash: float = 0
) -> None:
    canvas.art(SHADOW, (feet[0] + 2, feet[1] - 5), round(height * 0.28))
    stretch = 1 + squash, 1 - squash
    canvas.art(token_art(seat), (feet[0], feet[1] - lift), height, anchor=_FEET, stretch=stretch)


def draw_hop(canvas: Canvas, seat: Seat, start: Point, end: Point, t: float, arc: float) -> None:
    """Draws a hopping token: stretched in the air, squashed on the ground."""
    squash = 0.15 * math.cos(math.tau * t) if arc else 0
    draw_token(canvas, seat, between(start, end, t), 84, arc * 4 * t * (1 - t), squash)


def draw_tokens(canvas: Canvas, stage: Stage, idle_time: float) -> None:
    game, beat = stage.display.game, stage.timeline.beat
    crowds: dict[tuple[int, bool], list[int]] = {}
    for number, player in enumerate(game.players):
        if not player.out and not (beat and beat.moves == number):
            crowds.setdefault((player.at, player.jailed), []).append(number)
    for (space, jailed), crowd in crowds.items():
        spots, height = _spots(stage.map.spaces[space], len(crowd), jailed)
        # The player whose turn it is stands in front, and bobs.
        for number, feet in sorted(zip(crowd, spots, strict=True), key=lambda s: s[0] == game.turn):
            bob = 5 * abs(math.sin(idle_time * 3.5)) if number == game.turn else 0
            draw_token(canvas, stage.seats[number], feet, height, bob)
    if cell := stage.map.spaces[game.board.jail].cell:
        canvas.art(BARS, cell.center, cell.height)


def _spots(place: SpacePlace, count: int, jailed: bool) -> tuple[list[Point], int]:
    x, y = (
        (place.cell.centerx, place.cell.bottom - 8) if jailed and place.cell else place.token_spot
    )
    if count == 1:
        return [(x, y)], token_height(place)
    if jailed:
        return _cluster_spots((x, y), count, 3 if count > 4 else 2, 30, 16), _CROWDED
    if place.side == "corner":
        return _cluster_spots((max(x, place.rect.x + 46), y), count, 2, 30, 28), _CROWDED + 6
    if place.side in ("left", "right"):
        return _cluster_spots(
            (x, y), count, 2 if count <= 4 else 4, 30 if count <= 4 else 14, 20
        ), 50
    return _cluster_spots(
        (x, y), count, 2 if count <= 4 else 3, 32 if count <= 4 else 18, 22
    ), _CROWDED


def _cluster_spots(spot: Point, count: int, per_row: int, pitch: int, rise: int) -> list[Point]:
    """Places for a crowd of tokens: rows behind the spot, the farthest first."""
    spots = []
    for number in reversed(range(count)):
        row, column = divmod(number, per_row)
        in_row = min(per_row, count - row * per_row)
        spots.append((spot[0] + pitch * (column - (in_row - 1) / 2), spot[1] - rise * row))
    return spots
