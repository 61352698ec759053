"""`hard` and `expert` in Here & Now."""

import pytest

from game import Bid, Decline, Play, Roll
from game.cpu.seats import make_bot
from game.editions.passport import Passport
from game.editions.passport.positions import PlayerKeys
from game.engine.positions.position import Holding, Position
from game.table.table import Table
from tests.cpu.race_kernels import SHARED_OPTIONS, new_table

EXPERT = make_bot("expert")
both_levels = pytest.mark.parametrize("bot", [make_bot("hard"), EXPERT], ids=["hard", "expert"])
NEARLY_FULL = (19, 23, 28, 29, 33)
"""Twenty-three units."""


def holding(seat, stamps=(), hand=(), **held):
    return Holding(f"P{seat}", own=PlayerKeys(stamps, hand), **held)


def table_of(*holdings):
    players = tuple(holding(seat, **held) for seat, held in enumerate(holdings))
    return Table(Passport.with_options({}), Position(players, turn=0), [None] * len(players))


@both_levels
def test_it_keeps_a_jet_for_the_finish(bot):
    assert bot.act(table_of({"hand": ("jet",)}, {}, {}).views[0]) == Roll(0)


@both_levels
@pytest.mark.parametrize("cash", [400, 10**12])
def test_it_jets_to_a_city_that_fills_its_passport(bot, cash):
    table = table_of({"stamps": NEARLY_FULL, "hand": ("jet",), "cash": cash}, {"cash": 0}, {})
    table.bots = [bot, None, None]
    for _ in range(2):
        table.play(table.bot_move())
    assert isinstance(table.history[0], Play)
    assert table.game.outcome.winners == (0,)


@both_levels
def test_it_outbids_a_rival_whom_the_city_would_make_the_winner(bot):
    table = table_of({"at": 25}, {"stamps": NEARLY_FULL, "cash": 1000}, {"cash": 1100})
    for move in (Roll(0, (2, 3)), Decline(0), Bid(1, 1000)):
        table.play(move)
    assert bot.act(table.views[2]) == Bid(2, 1020)


@pytest.mark.parametrize(("seed", "options"), list(enumerate(SHARED_OPTIONS)))
def test_it_plays_a_game_to_its_end(seed, options):
    bots = [EXPERT, make_bot("hard", "ziggy"), make_bot("expert", "lola"), make_bot("easy")]
    table = new_table(Passport.with_options(options), bots[: 2 + seed % 3], seed)
    for _ in table.play_out():
        pass
    assert table.game.outcome is not None
