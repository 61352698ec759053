"""No value in an autosave stops a launch, the list of saves, or the game that goes on from it."""

import json
from functools import reduce
from operator import getitem

import pytest

from game.engine.positions.position import MOST_AT_START, MOST_IN_PLAY
from game.storage.io import folders
from game.ui.input.actions import Action, Press
from game.ui.scenes.library.saved_games import SavedGamesScene
from game.ui.scenes.title import TitleScene
from tests.storage.sittings import advance, cpu_table, data_of

ODD = {
    "position.round": (0, MOST_AT_START, MOST_IN_PLAY, 10**26, float("inf")),
    "position.players.Ann Lee.cash": (MOST_AT_START, 10**400),
    "date": ("0001-01-01T00:00:00+23:59", "0001-01-03", "1969-01-01", "9999-12-30T00:00:00"),
    "title": ("\0\x1b{$x}", "W" * 1900),
    "id": ("", "../\0"),
    "rules": ({"minutes": 10**12, "round_limit": 10**12}, {"start_cash": 10**12}),
    "seats": ([], [{"name": "", "kind": "human"}] * 2, [{"name": "A", "kind": "easy"}] * 99),
    "seats.0.name": ("", " ", "\0", "W" * 1900),
    "seats.0.face": ("", "../\0", "\ud800"),
    "seats.0.token": ("", "../\0", "\ud800"),
    "seats.0.profile": ("", "\ud800"),
    "seats.0.choices": ({"woman": True, "\ud800": False},),
    "table.ticks": (10**12 - 1, 10**26),
    "screen": (None, {"real_dice": 10**26}),
}


@pytest.mark.parametrize("key", ODD)
def test_the_game_starts_and_goes_on(couch, key):
    pad, sound = couch.plug_in(), data_of(advance(cpu_table(), 8))
    *parents, last = (int(part) if part.isdecimal() else part for part in key.split("."))
    folders.saves_folder().mkdir(exist_ok=True)
    for value in ODD[key]:
        document = json.loads(sound)
        reduce(getitem, parents, document)[last] = value
        folders.autosave_path().write_text(json.dumps(document))
        couch.app.show(SavedGamesScene(couch.app))
        couch.wait(2)
        couch.app.show(TitleScene(couch.app))
        couch.wait(2)
        set_aside = not folders.autosave_path().exists()
        assert set_aside or couch.app.top.focus == "continue"
        if not set_aside:
            couch.app.top.press(Press(pad.device, Action.CONFIRM))
            couch.wait(30)
            couch.app.draw()
            assert couch.app.writer.flush()
