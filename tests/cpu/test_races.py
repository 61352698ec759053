"""The CPU in Here & Now and World Tour."""

import pytest

from game import Gavel, Goods, Offer
from game.cpu.advice import opinion, stance, suggestion
from game.cpu.editions import VALUATIONS
from game.cpu.random_bot import RandomBot
from game.cpu.seats import LEVELS, make_bot
from game.cpu.view import View
from game.editions import ALL_MOVES, EDITIONS
from game.engine.core.rng import Rng
from game.engine.notation.move_text import Notation
from game.engine.positions.opening import open_game
from game.storage.records.record_file import read_record
from game.table.table import Table
from tools.cpu_benchmark import Tally, play

RACES = ("passport", "tour")
NOTATION = Notation("ABC", ALL_MOVES)
NORMAL = make_bot("normal")
NEARLY_FULL = "19, 23, 28, 29, 33"
"""Twenty-three units."""


@pytest.fixture
def table_at(tmp_path):
    def table_at(edition, moves="", **players):
        path = tmp_path / "game.toml"
        seats = "".join(f"players.{name} = {{ {players.get(name, '')} }}\n" for name in "ABC")
        path.write_text(f'edition = "{edition}"\n{seats}')
        record = read_record(path)
        table = Table(record.edition, record.start, [None] * 3)
        for line in filter(None, moves.split(";")):
            table.play(NOTATION.read(line))
        return table

    return table_at


def answer(table):
    return NOTATION.write(NORMAL.act(table.views[table.game.pending.player]))


@pytest.mark.parametrize(
    ("wanted", "moves", "mine", "theirs"),
    [
        ("A play swap B", "", 'stamps = [1], hand = ["swap"]', "stamps = [35]"),
        ("A roll", "", 'stamps = [35], hand = ["swap"]', "stamps = [1]"),
        ("A play buyout B", "", f'stamps = [{NEARLY_FULL}], hand = ["buyout"]', "stamps = [30]"),
        ("A play expired B", "", 'hand = ["expired"]', f"stamps = [{NEARLY_FULL}]"),
        ("A roll", "", 'hand = ["expired"]', "stamps = [1]"),
        ("A play jet 30", "", f'cash = 320, stamps = [{NEARLY_FULL}], hand = ["jet"]', ""),
        ("A swap B", "A roll x 1", "stamps = [1]", "stamps = [35]"),
        ("A walk", "A roll x 1", "stamps = [35]", "stamps = [1]"),
        ("B play veto", "A roll x 1;A swap B", "stamps = [1]", 'stamps = [35], hand = ["veto"]'),
        ("B allow", "A roll x 1;A swap B", "stamps = [35]", 'stamps = [1], hand = ["veto"]'),
        ("A play guest", "A roll 2 3;B claim", 'at = 30, hand = ["guest"]', "stamps = [35]"),
        ("A allow", "A roll 2 3;B claim", 'hand = ["guest"]', "stamps = [5]"),
        ("A buy", "A roll 2 1", f"stamps = [{NEARLY_FULL}, 10]", ""),
        ("A fly 30", "A roll 2 1", f"at = 12, cash = 420, stamps = [{NEARLY_FULL}]", ""),
        ("A stay", "A roll 2 1", "at = 12, cash = 100", ""),
    ],
)
def test_here_and_now(table_at, wanted, moves, mine, theirs):
    assert answer(table_at("passport", moves, A=mine, B=theirs)) == wanted


@pytest.mark.parametrize(
    ("wanted", "moves", "mine"),
    [
        ("A goal 1", "", "owns = [1, 8]"),
        ("A fly 23", "A roll 1 2", "at = 9, owns = [6]"),
        ("A fly 23", "A roll 1 2", "at = 12, owns = [6]"),
        ("A stay", "A roll 1 2", "at = 9, cash = 200"),
        ("A roll", "", "owns = [6], ticket = true"),
        ("A ticket 23", "A roll 4 6", "owns = [6], ticket = true"),
        ("A ticket 23", "", "owns = [6], ticket = true, stamps = [1, 3, 9]"),
        ("A end", "A roll 4 6", "ticket = true"),
    ],
)
def test_world_tour(table_at, wanted, moves, mine):
    assert answer(table_at("tour", moves, A=mine)) == wanted


@pytest.mark.parametrize(
    ("mine", "give", "take", "accepts", "reason"),
    [
        ("owns = [8]", Goods((8,)), Goods(cash=100), True, "helps-my-goal"),
        ("", Goods(cash=10), Goods((1,)), False, "costs-me-a-goal"),
        ("owns = [8]", Goods(cash=60), Goods((1,)), False, "helps-your-goal"),
        ("owns = [8]", Goods(cash=1500), Goods((1,)), True, "good-deal"),
        ("owns = [8]", Goods(cash=1495), Goods((1,)), False, "too-little"),
    ],
)
def test_opinions_of_trades_for_goals(table_at, mine, give, take, accepts, reason):
    table = table_at("tour", A=mine, B="owns = [1]")
    found = opinion(table.views[1], Offer(0, 1, give, take), "normal")
    assert (found.mood >= 0, found.reason) == (accepts, reason)


@pytest.mark.parametrize("level", LEVELS)
def test_the_winning_card_is_not_for_sale(table_at, level):
    table = table_at("tour", A="cash = 90000, owns = [8], stamps = [3, 6, 9]", B="owns = [1]")
    found = opinion(table.views[1], Offer(0, 1, Goods(cash=90000), Goods((1,))), level)
    assert -1 <= found.mood < 0
    assert (found.reason, found.asking) == ("helps-your-goal", None)


def test_a_bystander_boos_a_trade_that_makes_an_own_goal(table_at):
    table = table_at("tour", A="owns = [8]", B="owns = [1]")
    assert stance(table.views[2], Offer(0, 1, Goods(cash=100), Goods((1,)))) == -1


@pytest.mark.parametrize("edition_id", RACES)
def test_beats_random_play_and_finishes(edition_id):
    tally = Tally()
    for seed in range(10):
        play(["normal", "random", "random"], seed, tally, edition_id)
        play(["normal"] * 4, seed, tally, edition_id)
    assert len(tally.rounds) == 20
    assert tally.wins["random"] <= 1
    assert bool(tally.trades) == (edition_id == "tour")


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("edition_id", RACES)
def test_plays_legally_under_any_options_and_in_any_company(edition_id, seed):
    rng, kind = Rng(seed), EDITIONS[edition_id]
    options = {
        o.name: rng.choice(o.choices) for o in kind.rules_type.options().values() if o.choices
    }
    edition = kind.with_options({**options, "start_cash": rng.choice((0, 305, 1500, 10**9))})
    company = [*map(make_bot, LEVELS), RandomBot()]
    bots = [rng.choice(company) for _ in range(rng.choice(kind.seats))]
    table = Table(edition, open_game(edition, "ABCD"[: len(bots)], seed).position, bots)
    for _ in table.play_out(rounds=200):
        pass
    assert table.game.outcome is not None


@pytest.mark.parametrize("edition_id", EDITIONS)
def test_a_suggestion_is_the_normal_answer_and_owes_nothing_to_decks_or_dice(edition_id):
    edition, rng = EDITIONS[edition_id].with_options({"claim_rent": False}), Rng(1)
    for seed in range(3):
        table = Table(edition, open_game(edition, "ABC", seed).position, [NORMAL] * 3)
        for _ in table.play_out(rounds=20):
            for seat in () if table.game.outcome else table.game.pending.asks(table.game):
                view = table.views[seat]
                suggested, move = suggestion(view), NORMAL.act(view) or Gavel()
                assert not isinstance(suggested, Offer)
                assert table.game.refusal(suggested) is None
                assert suggested == move or isinstance(move, Offer)
                assert suggestion(View(view.imagine(rng), seat, table.history, seed)) == suggested


@pytest.mark.parametrize("edition_id", [*RACES, "inventors"])
def test_a_kernel_refuses_an_option_that_it_has_not_heard_of(edition_id, monkeypatch):
    edition = EDITIONS[edition_id].with_options({})
    monkeypatch.setattr(edition.rules_type, "options", lambda: {"teleports": None})
    with pytest.raises(ValueError, match="neither models nor ignores teleports"):
        VALUATIONS[edition_id].evaluator(edition)
