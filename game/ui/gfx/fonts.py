"""Cached lines of text: Rubik in three weights, and Noto Sans for each character that it lacks."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

import pygame
import pygame.freetype

from game.resources import package_path
from game.ui.gfx import breaks
from game.ui.gfx.art import outlined, rasterise, svg

CAP_HEIGHT = 0.7
"""Of the font's size. Text is centred on its capitals."""
MONEY_SIGN = "\ue000"
"""A zigzag M on a bar, drawn here in the room of the letter."""
_KEPT_GLYPHS = 512


class Weight(IntEnum):
    """Named instances of the variable font."""

    MEDIUM = 3
    BOLD = 5
    BLACK = 6


@dataclass(frozen=True, slots=True)
class Line:
    image: pygame.Surface
    baseline: int


@dataclass(frozen=True, slots=True)
class _Run:
    font: pygame.freetype.Font
    text: str
    ink: pygame.Rect
    """From the start of the line's baseline."""


def font_path() -> Path:
    return package_path("fontpkg_rubik", "files", "Rubik[wght].ttf")


def japanese_font_path() -> Path:
    return package_path("noto_cjk_sans_jp_bold", "NotoSansCJKjp-Bold.otf")


@cache
def _font(weight: Weight) -> pygame.freetype.Font:
    pygame.freetype.init(cache_size=_KEPT_GLYPHS)
    return pygame.freetype.Font(font_path(), font_index=weight << 16)


@cache
def _japanese_font() -> pygame.freetype.Font:
    pygame.freetype.init(cache_size=_KEPT_GLYPHS)
    return pygame.freetype.Font(japanese_font_path())


@cache
def _is_in_rubik(character: str) -> bool:
    return None not in _font(Weight.BOLD).get_metrics(character, 20)


def has_glyph(character: str) -> bool:
    if character == MONEY_SIGN or _is_in_rubik(character):
        return True
    return None not in _japanese_font().get_metrics(character, 20)


def can_draw(character: str) -> bool:
    """Whether it may stand in a name."""
    return character.isprintable() and has_glyph(character)


def _runs(text: str, size: float, weight: Weight) -> list[_Run]:
    """The stretches of a line that each take one font."""
    runs: list[_Run] = []
    pen = 0.0
    for in_rubik, characters in groupby(text.replace(MONEY_SIGN, "M"), _is_in_rubik):
        if runs:
            metrics = runs[-1].font.get_metrics(runs[-1].text, size)
            pen += sum(glyph[4] if glyph else size for glyph in metrics)
        font, part = _font(weight) if in_rubik else _japanese_font(), "".join(characters)
        bounds = font.get_rect(part, size=size)
        runs.append(_Run(font, part, bounds.move_to(x=round(pen) + bounds.x, y=-bounds.y)))
    return runs


def _extent(runs: list[_Run]) -> pygame.Rect:
    return runs[0].ink.unionall([run.ink for run in runs]) if runs else pygame.Rect()


@lru_cache(maxsize=4096)
def width_of(text: str, size: float, weight: Weight) -> int:
    return _extent(_runs(text, size, weight)).width


@lru_cache(maxsize=512)
def line(text: str, size: float, weight: Weight, colour: str, outline: str | None) -> Line:
    runs = _runs(text, size, weight)
    extent = _extent(runs)
    image, baseline = pygame.Surface(extent.size, pygame.SRCALPHA), -extent.top
    for run in runs:
        drawn, _ = run.font.render(run.text, colour, size=size)
        corner = run.ink.x - extent.x, run.ink.y - extent.y
        image.blit(drawn, corner, special_flags=pygame.BLEND_RGBA_MAX)
    for index, character in enumerate(text):
        if character == MONEY_SIGN:
            letter = _font(weight).get_rect("M", size=size)
            corner = width_of(text[: index + 1], size, weight), baseline
            _draw_money_sign(image, letter.move_to(bottomright=corner), colour)
    if outline is None:
        return Line(image, baseline)
    border = max(2, round(size / 11))
    return Line(outlined(image, outline, border), baseline + border)


def _draw_money_sign(image: pygame.Surface, place: pygame.Rect, colour: str) -> None:
    pen = f'fill="none" stroke="{colour}" stroke-linecap="round" stroke-linejoin="round"'
    zigzag = f'<path d="M2.6 12.6L5.6 2.4L10 10.4L14.4 2.4L17.4 12.6" stroke-width="4" {pen}/>'
    bar = f'<path d="M2 18.4H18" stroke-width="3" {pen}/>'
    sign = rasterise(svg(20, 20, zigzag + bar), 80, 80)
    image.fill((0, 0, 0, 0), place.inflate(1, 0).clip(image.get_rect()))
    image.blit(pygame.transform.smoothscale(sign, place.size), place)


@lru_cache(maxsize=1024)
def fit(text: str, size: int, weight: Weight, width: float, least: int) -> tuple[str, int]:
    """The text at the largest size that fits, cut short if even the least does not."""
    while size > least and width_of(text, size, weight) > width:
        size -= 1
    while len(text) > 1 and width_of(text, size, weight) > width:
        text = text.removesuffix("…")[:-1].rstrip() + "…"
    return text, size


@lru_cache(maxsize=512)
def wrap(
    text: str, size: int, weight: Weight, width: float, most_lines: int | None = None
) -> tuple[str, ...]:
    """Breaks text into lines.

    Japanese is parted within its phrases only if it would otherwise pass `most_lines`.
    """

    def fits(part: str) -> bool:
        return width_of(part.rstrip(" "), size, weight) <= width

    def filled(tight: bool) -> tuple[str, ...]:
        lines: list[str] = []
        for piece in breaks.pieces(text, fits, tight):
            if lines and fits(lines[-1] + piece):
                lines[-1] += piece
            else:
                lines.append(piece)
        return tuple(each.rstrip(" ") for each in lines)

    lines = filled(tight=False)
    return lines if most_lines is None or len(lines) <= most_lines else filled(tight=True)
