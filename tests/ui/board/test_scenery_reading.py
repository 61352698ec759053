import shutil
from pathlib import Path

import pytest

from game.resources import data_path
from game.ui.board.maps.tiled import load_map
from game.ui.board.scenery.drawing import Drawing
from tests.ui.board.test_tiled import edit, refusal


@pytest.fixture(scope="module")
def folder(tmp_path_factory: pytest.TempPathFactory) -> Path:
    return Path(shutil.copytree(data_path("maps"), tmp_path_factory.mktemp("life") / "maps"))


@pytest.fixture
def copy(folder: Path) -> Path:
    """The folder is slow to copy, so only the two files that get edited are put back."""
    shutil.copy(data_path("maps", "tiles", "life", "windmill.svg"), folder / "tiles" / "life")
    return Path(shutil.copy(data_path("maps", "classic.tmx"), folder))


def value_of(name: str) -> str:
    return rf'(?<=name="{name}")[^>]*/>'


@pytest.mark.parametrize(
    ("pattern", "replacement", "cause"),
    [
        (value_of("speed"), ' value="fast"/>', '"speed" must be a number'),
        (value_of("speed"), ' value="0"/>', 'needs a "speed" above 0'),
        ('name="speed"', 'name="pace"', 'needs a "speed" above 0'),
        (value_of("bob"), ' value="nan"/>', '"bob" must be a number, 0 or more'),
        (value_of("every"), ' value="-1"/>', '"every" must be a number, 0 or more'),
        (value_of("period"), ' value="0"/>', 'needs a "period" above 0'),
        (value_of("flies"), ' value="yes"/>', '"flies" must be a bool'),
        (value_of("upright"), ' value="1"/>', 'layer "things": "upright" must be a bool'),
        (value_of("faces"), ' value="up"/>', '"faces" must be left or right'),
        (value_of("on"), ' value="jailed picnic"/>', '"picnic" is not an event'),
        (value_of("route"), ' value="999"/>', 'object 999, which is not in layer "life"'),
        (value_of("margin"), ' value="400"/>', "leave no opening"),
        ("<polyline [^>]*>", "<point/>", '"route" must be an unrotated polyline or polygon'),
        ("<polyline [^>]*>", '<polyline points="0,0 0,0"/>', "needs two different points"),
        ('name="route"', 'name="within"', '"within" must be an unrotated rectangle'),
        ('name="windmill"', 'name="windmill" rotation="9"', "must be an unrotated tile object"),
        ('name="paving"', 'name="life"', 'layer "life" must be an object layer'),
        (
            '(?<=name="windmill")([^>]*)/>',
            r'\1><properties><property name="on" value="hotel"/>'
            '<property name="lasts" value="0"/></properties></object>',
            'needs a "lasts" above 0',
        ),
    ],
)
def test_a_broken_layer_is_explained(
    copy: Path, pattern: str, replacement: str, cause: str
) -> None:
    edit(copy, pattern, replacement)
    assert cause in refusal(copy)


@pytest.mark.parametrize(
    ("pattern", "replacement", "cause"),
    [
        ("</svg>", "", "cannot be read"),
        ('viewBox="[^"]*"', "", "needs a viewBox"),
        ('values="[^"]*"', 'values="0"', '"values"'),
        ('values="[^"]*"', 'values="0;1 2"', '"values"'),
        ('values="[^"]*"', 'values="#111;#222"', '"values"'),
        ('dur="[^"]*"', 'dur="0s"', '"dur"'),
        ('dur="[^"]*"', 'dur="soon"', '"dur"'),
        (" dur=", ' keyTimes="1;0" dur=', '"keyTimes"'),
    ],
)
def test_a_broken_drawing_is_explained(
    copy: Path, pattern: str, replacement: str, cause: str
) -> None:
    edit(copy.parent / "tiles" / "life" / "windmill.svg", pattern, replacement)
    message = refusal(copy)
    assert "windmill.svg" in message
    assert cause in message


@pytest.mark.parametrize("replacement", ['name="notes"', 'name="life" visible="0"'])
def test_a_map_may_stand_still(copy: Path, replacement: str) -> None:
    edit(copy, 'name="life"', replacement)
    assert load_map(copy, 40).cast.actors == []


def test_the_offset_of_the_layer_moves_things_and_routes(copy: Path) -> None:
    before = [actor.pose(1) for actor in load_map(copy, 40).cast.actors]
    edit(copy, 'name="life"', 'name="life" offsetx="8" offsety="-4"')
    after = [actor.pose(1) for actor in load_map(copy, 40).cast.actors]
    for old, new in zip(before, after, strict=True):
        if old:
            assert new[:2] == pytest.approx((old[0] + 8, old[1] - 4))


def test_a_drawing_passes_through_its_values(tmp_path: Path) -> None:
    path = tmp_path / "dot.svg"
    path.write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-5 -20 20 20"><g>'
        '<animateTransform attributeName="transform" type="translate" values="0 0;8 -4;0 0" '
        'keyTimes="0;.25;1" dur="4s"/></g></svg>'
    )
    drawing = Drawing(path)
    assert (drawing.seconds, drawing.foot) == (4, (0.25, 1))
    for seconds in (0.5, 2.5, 4.5):
        assert 'transform="translate(4.000 -2.000)"' in drawing.still(seconds)
