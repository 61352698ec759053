import re
from pathlib import Path

import pytest

from game.editions.world import World
from game.editions.world.feats import WorldFeats
from game.editions.world.tokens import COLLECTION, FEATS, STARTING_TOKENS
from game.engine.positions.position import Holding, Position, set_up
from tests.engine.games import play

WORDING = Path(__file__).parents[3] / "assets/locales/en/tokens.ftl"

BROKE = {"cash": 0}
HOTELS = {"owns": (37, 39), "buildings": {37: 5, 39: 5}}
B_RESTS = "A end; B roll 4 6; B end"
B_SINKS = "A end; B roll 1 3; B bankrupt"
AUCTION = "A decline; A bid 10000; gavel"
BACK_TO_GO = "A end; hop; B roll 4 6; B end; A roll 1 2"

# The last move of each story earns A the token: A's holding, the others', and the moves.
STORIES = {
    "giraffe": ({"owns": (1, 3), "buildings": {1: 4, 3: 4}}, [{}], "A roll 4 6; A build 1"),
    "djembe": ({}, [{}], "A roll 5 5; A roll 5 5"),
    "baobab": ({}, [{}], "A roll 4 6; A end; B roll 4 6; B end"),
    "camel": ({"at": 37}, [{}], "A roll 1 2; " + "; ".join([BACK_TO_GO] * 4)),
    "panda": (BROKE, [{}], "A roll 1 3; A bankrupt"),
    "tuk-tuk": ({"owns": (15, 25, 35)}, [{}], "A roll 2 3; A buy"),
    "lucky-cat": (HOTELS, [{"at": 34}], "A roll 4 6; A end; B roll 1 2"),
    "elephant": ({"cash": 68_000_000, "at": 30}, [{}], "A roll 4 6"),
    "windmill": ({"owns": (28,), "at": 5}, [{}], "A roll 3 4; A buy"),
    "gondola": ({}, [{"owns": (1,)}], "B offer A give 1; A accept"),
    "matryoshka": ({"owns": (1, 6, 8, 9, 37, 39)}, [{}], "A roll 1 2; A buy"),
    "viking-ship": (
        {"owns": (3,)},
        [BROKE, BROKE],
        "A roll 4 6; A end; B roll 1 2; B bankrupt; C roll 1 2; C bankrupt",
    ),
    "bison": ({"owns": (6, 8, 9), "buildings": {6: 4, 8: 4, 9: 3}}, [{}], "A roll 4 6; A build 9"),
    "cactus": ({"cash": 0, "owns": (39,)}, [BROKE], f"A roll 1 3; A mortgage 39; {B_SINKS}"),
    "baseball": ({}, [{}], "A roll 5 5; A roll 5 5; A roll 5 5"),
    "sombrero": ({}, [BROKE], f"A roll 4 6; {B_SINKS}"),
    "llama": ({"owns": (1, 5, 6, 8, 9, 11, 12, 13, 14, 15, 16)}, [{}], "A roll 1 2; A buy"),
    "toucan": ({"owns": (6, 11, 16, 21, 26, 31, 37)}, [{}], "A roll 1 2; A buy"),
    "football": ({}, [{}], f"A roll 3 3; {AUCTION}; A roll 1 1; {AUCTION}; A roll 1 2; {AUCTION}"),
    "maracas": ({"jailed": True}, [{}], "A roll 5 5"),
    "koala": ({"jailed": True}, [{}], "A roll 1 2; A end; B roll 4 6; B end; A roll 1 2"),
    "kiwi": ({}, [BROKE], f"A roll 4 6; {B_SINKS}"),
    "surfboard": ({"at": 37}, [HOTELS], f"A roll 1 2; {BACK_TO_GO}"),
    "boomerang": ({"owns": (1,)}, [{}], "A offer B give 1; B accept; B offer A give 1; A accept"),
}


def earnings(mine, others, moves, **position):
    """What each move earned."""
    holdings = (Holding(name, **held) for name, held in zip("ABC", [mine, *others], strict=False))
    game = set_up(World.with_options({}), Position(tuple(holdings), **position))
    tracker, earned = WorldFeats(game), []
    for move in moves.split(";"):
        if move.strip() == "hop":
            # The tracker hears nothing of this, and A stands three short of GO again.
            game.players[0].at, game.players[1].at = 37, 0
        else:
            earned.append(tracker.follow(play(game, move)))
    return earned


@pytest.mark.parametrize("token", FEATS)
def test_a_feat_earns_its_token_at_that_move(token):
    *before, last = earnings(*STORIES[token], round=49)
    assert (0, token) in last
    assert not any((0, token) in earned for earned in before)


def test_a_token_is_reported_once():
    earned = earnings(*STORIES["baseball"])
    assert [pair for move in earned for pair in move] == [(0, "djembe"), (0, "baseball")]


def test_the_loser_earns_only_the_token_for_finishing():
    assert [token for seat, token in earnings(*STORIES["sombrero"])[-1] if seat] == ["panda"]


def test_a_winner_who_landed_on_air_earns_no_kiwi():
    last = earnings({"at": 5, "owns": (15,)}, [BROKE], f"A roll 4 6; {B_SINKS}")[-1]
    assert (0, "sombrero") in last
    assert (0, "kiwi") not in last


def test_a_lap_with_rent_earns_no_surfboard():
    rival = {**HOTELS, "owns": (3, 37, 39)}
    moves = f"A roll 1 2; {B_RESTS}; A roll 1 2; {BACK_TO_GO}"
    assert (0, "surfboard") not in earnings({"at": 37}, [rival], moves)[-1]


def test_every_token_has_a_name_and_every_feat_a_short_wording():
    text = WORDING.read_text("utf-8")
    assert [token for tokens in COLLECTION.values() for token in tokens] == list(FEATS)
    assert len({*STARTING_TOKENS, *FEATS} & set(re.findall(r"^token-(\S+) =", text, re.M))) == 30
    assert re.findall(r"^token-(\S+) = .+\n +\.feat = .{1,70}$", text, re.M) == list(FEATS)
