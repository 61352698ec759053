import base64
import re
import shutil
import struct
import zlib
from itertools import combinations
from pathlib import Path

import pygame
import pytest

from game.resources import data_path
from game.ui.board.maps.board_map import BoardMap, MapError
from game.ui.board.maps.tiled import load_map

SCREEN = pygame.Rect(0, 0, 1920, 1080)
WOOD = pygame.Color("#5A3426")


@pytest.fixture(scope="module")
def board() -> BoardMap:
    return load_map(data_path("maps", "classic.tmx"), 40)


@pytest.fixture
def copy(tmp_path: Path) -> Path:
    folder = tmp_path / "my cartes é"
    shutil.copytree(data_path("maps"), folder)
    return folder / "classic.tmx"


def edit(path: Path, pattern: str, replacement: str) -> None:
    text, count = re.subn(pattern, replacement, path.read_text("utf-8"), count=1, flags=re.DOTALL)
    assert count == 1, pattern
    path.write_text(text, "utf-8")


def pixels(surface: pygame.Surface) -> int:
    return zlib.crc32(pygame.image.tobytes(surface, "RGB"))


def layout(board: BoardMap) -> list[object]:
    spaces = [(s.number, s.rect, s.side, s.token_spot, s.cell, s.face.name) for s in board.spaces]
    return [*spaces, board.centre, board.dice]


def refusal(path: Path, space_count: int = 40) -> str:
    with pytest.raises(MapError) as caught:
        load_map(path, space_count)
    message = str(caught.value)
    assert message.startswith(f"{path}: ")
    assert "\n" not in message
    return message


def test_forty_spaces_lie_on_the_screen_without_overlap(board: BoardMap) -> None:
    assert [space.number for space in board.spaces] == list(range(40))
    rects = [space.rect for space in board.spaces] + [board.centre]
    assert all(SCREEN.contains(rect) for rect in rects)
    assert not any(a.colliderect(b) for a, b in combinations(rects, 2))


def test_spaces_run_clockwise_from_the_bottom_right(board: BoardMap) -> None:
    assert board.spaces[0].rect == pygame.Rect(1655, 911, 248, 155)
    sides = [s for edge in ("bottom", "left", "top", "right") for s in ["corner"] + [edge] * 9]
    assert [space.side for space in board.spaces] == sides
    for space in board.spaces:
        assert space.rect.inflate(10, 10).colliderect(board.spaces[space.number - 1].rect)


def test_faces_fit_their_spaces_and_tokens_stand_on_them(board: BoardMap) -> None:
    for space in board.spaces:
        assert pygame.image.load(space.face).get_size() == space.rect.size
        assert space.rect.collidepoint(space.token_spot)


def test_only_the_jail_has_a_cell_and_the_bars_fit_it(board: BoardMap) -> None:
    assert [space.number for space in board.spaces if space.cell] == [10]
    jail = board.spaces[10]
    assert jail.cell is not None
    assert jail.rect.contains(jail.cell)
    bars = pygame.image.load(data_path("maps", "tiles", "jail-bars.svg"))
    assert bars.get_size() == jail.cell.size


def test_the_dice_land_in_the_opening(board: BoardMap) -> None:
    assert board.centre == pygame.Rect(267, 171, 1386, 738)
    assert board.dice == (960, 552)


def test_moving_an_object_moves_its_space(board: BoardMap, copy: Path) -> None:
    edit(copy, r'(name="Jail" gid="\d+") x="17" y="1066"', r'\1 x="117.2" y="1015.9"')
    moved = load_map(copy, 40)
    before, after = board.spaces[10], moved.spaces[10]
    assert before.cell is not None
    assert after.rect == before.rect.move(100, -50)
    assert after.cell == before.cell.move(100, -50)
    assert after.token_spot == (before.token_spot[0] + 100, before.token_spot[1] - 50)
    assert moved.spaces[11].rect == board.spaces[11].rect


def test_layer_offsets_move_objects_and_tiles(board: BoardMap, copy: Path) -> None:
    for name in ("spaces", "ground", "edges", "paving", "things"):
        edit(copy, f'name="{name}"', f'name="{name}" offsetx="8" offsety="-4"')
    moved = load_map(copy, 40)
    assert moved.spaces[0].rect == board.spaces[0].rect.move(8, -4)
    before = board.render_town(1).subsurface(board.centre)
    after = moved.render_town(1).subsurface(board.centre.move(8, -4))
    assert pixels(after) == pixels(before)


@pytest.mark.parametrize(
    ("pattern", "replacement", "cause"),
    [
        ("</map>", "", "bad XML"),
        ('name="spaces"', 'name="squares"', 'missing object layer "spaces"'),
        ('name="places"', 'name="spots"', 'missing object layer "places"'),
        ('name="ring"', 'name="table"', 'missing tile layer "ring"'),
        ('name="centre"', 'name="middle"', 'missing object "centre"'),
        ('name="dice"', 'name="die"', 'missing object "dice"'),
        (' width="1386" height="738"', "", '"centre" must be a rectangle'),
        ('name="number"', 'name="n"', '"GO" is missing the property "number"'),
        ('name="side"', 'name="s"', '"GO" is missing the property "side"'),
        ('name="token_y"', 'name="y2"', '"GO" is missing the property "token_y"'),
        ('name="cell_x"', 'name="c"', '"Jail" is missing the property "cell_x"'),
        (r'(<property name="cell_[^>]*>\s*)+', "", "the jail is missing the properties"),
        ('value="corner"', 'value="edge"', '"side" must be one of'),
        ('type="int" value="0"', 'value="nil"', '"number" must be a whole number'),
        ('type="int" value="7"', 'type="int" value="6"', "space number 6 is used twice"),
        ('type="int" value="7"', 'type="int" value="40"', "space number 40 is outside 0 to 39"),
        ('<object id="8" .*?</object>', "", "space number 7 is missing"),
        (r'( name="GO"[^>]*) gid="\d+"', r"\1", '"GO" must be an unrotated tile object'),
        (' name="GO"', ' name="GO" rotation="90"', '"GO" must be an unrotated tile object'),
        (r' gid="\d+"', ' gid="9999"', "uses tile 9999, which is in no tileset"),
        (r'csv">\s*\d+', 'csv">9999', 'layer "ground" uses tile 9999'),
        (r'csv">\s*\d+', f'csv">{2**31 + 1}', "flipped and rotated tiles"),
        (r'csv">\s*\d+', 'csv">x', "cannot read the map"),
        ('"orthogonal"', '"isometric"', "must be orthogonal"),
        ('tilewidth="48"', 'tilewidth="32"', "1280x1080 pixels, not 1920x1080"),
        (r'backgroundcolor="#\w+"', 'backgroundcolor="sea"', "is not a colour"),
        ("</map>", '<group id="9" name="g"/></map>', '"g" must be a tile layer or an object'),
        ("tiles/things.tsx", "tiles/gone.tsx", "gone.tsx"),
    ],
)
def test_a_broken_map_is_explained(copy: Path, pattern: str, replacement: str, cause: str) -> None:
    edit(copy, pattern, replacement)
    assert cause in refusal(copy)


@pytest.mark.parametrize(
    ("pattern", "replacement", "cause"),
    [
        ("</tileset>", "", "bad XML"),
        ("things/hall.svg", "things/gone.svg", "missing tile image"),
        ("things/hall.svg", "ring.tsx", "is not an SVG file"),
        (r'<image width="\d+"', "<image", "no whole size"),
        ("<grid", '<image source="a.png" width="9" height="9"/><grid', "is a tile sheet"),
    ],
)
def test_a_broken_tileset_is_explained(
    copy: Path, pattern: str, replacement: str, cause: str
) -> None:
    edit(copy.parent / "tiles" / "things.tsx", pattern, replacement)
    assert cause in refusal(copy)


def test_a_missing_file_is_explained(tmp_path: Path) -> None:
    assert "file not found" in refusal(tmp_path / "none.tmx")


def test_a_map_for_a_shorter_board_is_refused(copy: Path) -> None:
    assert "space number 40 is missing" in refusal(copy, 44)


def test_an_undrawable_tile_is_explained(copy: Path) -> None:
    (copy.parent / "tiles" / "things" / "hall.svg").write_text("not a picture")
    with pytest.raises(MapError, match=r"cannot draw tile image .*hall\.svg"):
        load_map(copy, 40).render_scenery(0.25)


@pytest.mark.parametrize("scale", [1, 2 / 3, 0.437, 1366 / 1920])
def test_scenery_is_opaque_and_fills_the_screen(board: BoardMap, scale: float) -> None:
    for surface in (board.render_scenery(scale), board.render_town(scale)):
        assert surface.get_size() == (round(1920 * scale), round(1080 * scale))
        assert not surface.get_flags() & pygame.SRCALPHA
        assert set(pygame.image.tobytes(surface, "RGBA")[3::4]) == {255}


@pytest.mark.parametrize("scale", [1, 2 / 3, 0.437, 1366 / 1920, 4 / 3])
def test_no_background_shows_between_tiles(copy: Path, scale: float) -> None:
    towns = []
    for colour in ("#000000", "#ffffff"):
        edit(copy, r'backgroundcolor="#\w+"', f'backgroundcolor="{colour}"')
        town = load_map(copy, 40).render_town(scale)
        # No cell can hold the diamond that would cover the bottom-left corner.
        town.fill("black", (0, town.height - 30 * scale, 60 * scale, 40 * scale))
        towns.append(town)
    alike = pygame.mask.from_threshold(towns[0], "black", (8, 8, 8), towns[1])
    assert alike.count() == towns[0].width * towns[0].height


def test_the_ring_covers_the_town_under_the_spaces(board: BoardMap) -> None:
    scenery, town = board.render_scenery(1), board.render_town(1)
    for space in board.spaces:
        wood = pygame.mask.from_threshold(scenery.subsurface(space.rect), WOOD, (16, 16, 16))
        assert wood.count() == space.rect.width * space.rect.height
        assert town.get_at(space.rect.center) != scenery.get_at(space.rect.center)
    assert scenery.get_at(board.dice) == town.get_at(board.dice)


@pytest.mark.parametrize("attribute", ['visible="0"', 'opacity="0"'])
def test_hidden_layers_are_not_drawn(board: BoardMap, copy: Path, attribute: str) -> None:
    edit(copy, 'name="ring"', f'name="ring" {attribute}')
    assert pixels(load_map(copy, 40).render_scenery(0.25)) == pixels(board.render_town(0.25))


def compressed(presenter: re.Match[str]) -> str:
    gids = [int(gid) for gid in presenter[1].split(",")]
    data = base64.b64encode(zlib.compress(struct.pack(f"<{len(gids)}L", *gids))).decode()
    return f'<data encoding="base64" compression="zlib">\n   {data}\n  </data>'


@pytest.mark.parametrize("change", ["line ends", "byte order mark", "base64 and zlib"])
def test_a_resaved_map_loads_the_same(board: BoardMap, copy: Path, change: str) -> None:
    for path in [copy, *copy.parent.rglob("*.tsx")]:
        text = path.read_text("utf-8")
        if change == "base64 and zlib":
            text = re.sub(r'<data encoding="csv">([^<]*)</data>', compressed, text)
        encoding = "utf-8-sig" if change == "byte order mark" else "utf-8"
        path.write_text(text, encoding, newline="\r\n" if change == "line ends" else "\n")
    resaved = load_map(copy, 40)
    assert layout(resaved) == layout(board)
    assert pixels(resaved.render_scenery(0.25)) == pixels(board.render_scenery(0.25))
