"""A map's tiles, and how one becomes pixels."""

from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, NamedTuple

import pygame

Cutout = tuple[pygame.Surface, tuple[int, int]]
"""A picture without its empty margins, and where that part begins."""


@dataclass(frozen=True)
class Tile:
    image: Path
    size: tuple[int, int]
    offset: tuple[int, int]


class Placed(NamedTuple):
    tile: Tile
    x: int
    y: int
    foot: int
    """The top of its cell, where it meets the ground."""


@dataclass(frozen=True)
class Layer:
    name: str
    opacity: float
    upright: bool
    tiles: list[Placed]
    """Back to front."""


def rasterise(svg: Path | BinaryIO, size: tuple[float, float], scale: float) -> Cutout:
    # The SVG is fitted inside this box. Slack on the short side lets the long side set the
    # scale, which keeps the rounding error under half a pixel.
    width, height = (max(1, round(length * scale)) for length in size)
    box = (width, height + 2) if size[0] >= size[1] else (width + 2, height)
    image = pygame.image.load_sized_svg(svg, box)
    drawn = image.get_bounding_rect()
    # Blits are faster in the target's byte order, and `convert_alpha` would need a window.
    pixels = pygame.Surface(drawn.size, pygame.SRCALPHA, 32)
    pixels.blit(image, (0, 0), drawn)
    return pixels, drawn.topleft
