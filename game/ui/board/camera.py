"""Leans in on a big moment, and back out."""

import pygame
from pygame import Rect

from game.ui.gfx.canvas import Canvas
from game.ui.gfx.easing import Point, ease_in_out

_CLOSEST = 0.12
_EASE_SECONDS = 0.25


class Camera:
    def __init__(self) -> None:
        self._at: Point = (0, 0)
        self._began = self._ends = 0.0

    def zoom_in(self, at: Point, now: float, seconds: float) -> None:
        if now >= self._ends:
            self._at, self._began = at, now
        self._ends = now + seconds

    def release(self) -> None:
        self._ends = 0.0

    def apply(self, canvas: Canvas, now: float) -> None:
        """Enlarges what has been drawn, about the point of interest."""
        closeness = _CLOSEST * ease_in_out(min(now - self._began, self._ends - now) / _EASE_SECONDS)
        if closeness <= 0:
            return
        surface, (x, y), kept = canvas.surface, canvas.pixel(self._at), 1 / (1 + closeness)
        view = Rect(x * (1 - kept), y * (1 - kept), surface.width * kept, surface.height * kept)
        # Smooth scaling would cost half a frame, and the motion hides the difference.
        part = surface.subsurface(view.clamp(surface.get_rect())).copy()
        pygame.transform.scale(part, surface.size, surface)
