"""An edition that the CPU knows nothing of is playable once it is in the registry."""

from dataclasses import replace

import pytest

from game import Gavel
from game.cpu.advice import HINT_REASONS, habit, hint
from game.cpu.baseline import Baseline
from game.cpu.seats import LEVELS, make_bot
from game.editions.registry import REGISTRY
from game.engine.positions.opening import open_game
from game.table.table import Table
from tests.editions.toy.edition import GoldRush


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    rules, valuation = f"{GoldRush.__module__}:GoldRush", "game.cpu.valuation.base:Valuation"
    parts = replace(REGISTRY["classic"], rules=rules, valuation=valuation)
    monkeypatch.setitem(REGISTRY, GoldRush.id, parts)


def table_of(bot, seed):
    edition = GoldRush.with_options({"long_rush": True})
    return Table(edition, open_game(edition, "ABC", seed).position, [bot] * 3)


@pytest.mark.parametrize("level", [*LEVELS, "baseline"])
def test_every_level_plays_the_toy_edition_to_its_end(level):
    for seed in range(3):
        table = table_of(Baseline() if level == "baseline" else make_bot(level), seed)
        list(table.play_out(rounds=300))
        assert table.game.outcome.cause == "struck-gold"
        assert {"buy", "dig"} <= {move.verb for move in table.history}


def test_advice_in_the_toy_edition_is_legal():
    table = table_of(make_bot("normal"), seed=1)
    game = table.game
    while game.outcome is None:
        for view in (table.views[seat] for seat in game.pending.asks(game)):
            advice = hint(view)
            assert advice.reason in HINT_REASONS
            assert game.refusal(advice.move or Gavel()) is None
            assert game.refusal(habit(view)) is None
        table.play(table.bot_move() or Gavel())
