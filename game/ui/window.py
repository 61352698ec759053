"""The window, and the 16:9 canvas in the middle of it."""

import io
import os
import sys

import pygame

from game.text.language import first_known
from game.ui.gfx.art import Art, picture
from game.ui.gfx.canvas import SCREEN, Canvas
from game.ui.gfx.margins import margins_around
from game.ui.language import set_language, tr

_SMALLEST = 640, 360
_HEADLESS_DRIVERS = ("dummy", "offscreen", "evdev")


class NoDisplayError(Exception):
    """There is no screen to open a window on."""


class Window:
    def __init__(self, size: tuple[int, int] | None = None, fullscreen: bool = False) -> None:
        """Opens the window. With no size, it takes most of the desktop."""
        _open_display()
        size = size or _comfortable_size()
        self._window = pygame.Window(tr("game-title"), size, resizable=True, allow_high_dpi=True)
        self._window.minimum_size = min(size[0], _SMALLEST[0]), min(size[1], _SMALLEST[1])
        self.is_fullscreen = self._is_maximised = False
        self._takes_text = True
        self._text_field: pygame.Rect | None = None
        self._fit()
        self._window.set_icon(picture(Art("icons/app"), 128))
        self.set_fullscreen(fullscreen)

    def set_fullscreen(self, fullscreen: bool) -> None:
        """Enters or leaves full screen.

        The display keeps its mode, and the window goes back to the state that it was in.
        """
        if fullscreen:
            self._window.set_fullscreen(desktop=True)
        elif self.is_fullscreen:
            self._window.set_windowed()
            if self._is_maximised:
                self._window.maximize()
        self.is_fullscreen = fullscreen

    def note(self, event: pygame.Event) -> None:
        """Follows the window's state through an event.

        SDL forgets, in full screen, that the window was maximised.
        """
        if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED) and not self.is_fullscreen:
            self._is_maximised = event.type == pygame.WINDOWMAXIMIZED

    def show_pointer(self, visible: bool) -> None:
        if visible != pygame.mouse.get_visible():
            pygame.mouse.set_visible(visible)

    def speak(self, *wishes: str | None) -> None:
        """Takes up the first of these languages that the game has, or else the system's."""
        system = (locale["language"] for locale in pygame.system.get_pref_locales())
        set_language(first_known((*wishes, *system)))
        self._window.title = tr("game-title")

    def take_text(self, wanted: bool) -> None:
        """Turns text input on or off.

        Left on, an input method would swallow the letter keys that play the game.
        """
        if wanted != self._takes_text:
            self._takes_text, self._text_field = wanted, None
            (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()

    def place_candidates(self, field: pygame.Rect) -> None:
        """Has the input method open its list of candidates beside this part of the layout."""
        density = self._fitted_size[0] / max(1, self._window.size[0])
        pixels = self._canvas.pixels(field).move(self._area.topleft)
        points = pygame.Rect([round(each / density) for each in pixels])
        if points != self._text_field:
            self._text_field = points
            pygame.key.set_text_input_rect(points)

    def canvas(self) -> Canvas:
        if self.surface().size != self._fitted_size:
            self._fit()
        return self._canvas

    def locate(self, point: tuple[int, int]) -> tuple[int, int]:
        """Turns a point of the window into layout units.

        On a dense display, a point of the window is several pixels.
        """
        density = self._fitted_size[0] / max(1, self._window.size[0])
        x, y = (pygame.Vector2(point) * density - self._area.topleft) / self._canvas.scale
        return round(x), round(y)

    def show(self) -> None:
        surface = self.surface()
        for margin in self._margins:
            margin.draw(surface, self._canvas.surface)
        surface.blit(self._canvas.surface, self._area)
        self._window.flip()

    def screenshot(self) -> bytes:
        """The last frame, as a PNG file."""
        file = io.BytesIO()
        pygame.image.save(self._canvas.surface, file, "png")
        return file.getvalue()

    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    def _fit(self) -> None:
        window = self.surface().get_rect()
        scale = max(0.1, min(window.width / SCREEN.width, window.height / SCREEN.height))
        self._fitted_size = window.size
        self._area = pygame.Rect(0, 0, round(SCREEN.width * scale), round(SCREEN.height * scale))
        self._area.center = window.center
        self._margins = margins_around(self._area, window)
        # Its own surface, since SDL frees the window's whenever it is resized.
        self._canvas = Canvas(pygame.Surface(self._area.size).convert(), scale)


def is_headless() -> bool:
    return pygame.display.get_driver() in _HEADLESS_DRIVERS


def _open_display() -> None:
    # Or SDL would hide the input method's list of candidates.
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    if sys.platform == "linux" and not {"XDG_RUNTIME_DIR", "WAYLAND_DISPLAY"} & os.environ.keys():
        # Wayland cannot work here, and its library would print an error of its own.
        os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(f"no display was found: {error}") from error
    # With no screen, SDL falls back on a driver that shows nothing.
    driver = pygame.display.get_driver()
    if driver in _HEADLESS_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower():
        pygame.display.quit()
        raise NoDisplayError("no display was found (SDL_VIDEODRIVER=dummy runs without one)")


def _comfortable_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    scale = min(1.0, 0.9 * width / SCREEN.width, 0.9 * height / SCREEN.height)
    return round(SCREEN.width * scale), round(SCREEN.height * scale)
