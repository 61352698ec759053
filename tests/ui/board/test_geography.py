import math

import pygame
import pytest

from game.ui.board.maps.geography import Globe

RECT = pygame.Rect(100, 50, 720, 400)
GLOBE = Globe(RECT, north=70, south=-46, west=-170, east=190)


def test_the_bounds_lie_on_the_edges() -> None:
    globe = Globe(RECT, north=60, south=30, west=-10, east=40)
    assert globe.locate(60, -10) == pytest.approx(RECT.topleft)
    assert globe.locate(30, 40) == pytest.approx(RECT.bottomright)


def test_meridians_are_straight_and_evenly_spaced() -> None:
    assert GLOBE.locate(0, 0)[0] == pytest.approx(440)
    assert GLOBE.locate(60, 0)[0] == pytest.approx(440)
    assert GLOBE.locate(-30, 90)[0] == pytest.approx(620)


@pytest.mark.parametrize("latitude", [-90, -46, -10, 0, 35, 64, 90])
def test_parallels_follow_millers_formula(latitude: int) -> None:
    def miller(degrees: float) -> float:
        return 1.25 * math.log(math.tan(math.radians(45 + 0.4 * degrees)))

    down = (miller(70) - miller(latitude)) / (miller(70) - miller(-46))
    assert GLOBE.locate(latitude, 0)[1] == pytest.approx(50 + 400 * down)


def test_a_map_can_cross_the_date_line() -> None:
    assert GLOBE.locate(0, -175) == pytest.approx(GLOBE.locate(0, 185))
    assert GLOBE.locate(0, -175)[0] == pytest.approx(810)


def test_places_beyond_the_bounds_fall_outside_on_the_nearer_side() -> None:
    europe = Globe(RECT, north=60, south=30, west=-10, east=40)
    assert europe.locate(45, -74)[0] < RECT.left
    assert europe.locate(45, 140)[0] > RECT.right


@pytest.mark.parametrize(
    "bounds",
    [
        (10, 10, 0, 90),
        (-46, 70, 0, 90),
        (91, 0, 0, 90),
        (math.nan, 0, 0, 90),
        (70, 0, 90, 90),
        (70, 0, 0, math.inf),
    ],
)
def test_impossible_bounds_are_refused(bounds: tuple[float, float, float, float]) -> None:
    with pytest.raises(ValueError, match="must be less than"):
        Globe(RECT, *bounds)
