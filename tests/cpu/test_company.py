"""Characters, named terms and hints."""

import re

import pytest

from game import Accept, Bail, Build, Buy, Claim, Decline, Gavel, Goods, Offer, Reject, Roll
from game.cpu.advice import HINT_REASONS, Hint, counter_terms, hint, hints, opinion
from game.cpu.characters import CHARACTERS
from game.cpu.editions import VALUATIONS
from game.cpu.random_bot import RandomBot
from game.cpu.seats import LEVELS, make_bot
from game.editions import ALL_MOVES, EDITIONS
from game.engine.core.kinds import Kind
from game.engine.core.moves import TableMove
from game.engine.core.rng import Rng
from game.engine.positions.opening import open_game
from game.storage.profiles import household
from game.table.table import Table

ORANGE = (16, 18, 19)
DEAR = (*ORANGE, 21, 23, 24, 26, 27, 29, 31, 32, 34)
FOR_LAST_ORANGE = Offer(0, 1, take=Goods((19,)))


def test_the_characters_are_those_with_profiles():
    assert tuple(CHARACTERS) == household.CHARACTERS


def test_an_unknown_character_is_refused_by_name():
    with pytest.raises(ValueError, match="rex"):
        make_bot("easy", "rex")


@pytest.mark.parametrize("character", CHARACTERS)
def test_a_character_asks_more_for_a_deed_of_its_favourite_set(seated, character):
    table = seated()
    deed = table.game.board.sets[CHARACTERS[character].favourites[0]][0]
    view, draft = seated({}, {"owns": (deed,)}).views[1], Offer(0, 1, take=Goods((deed,)))
    plain = counter_terms(view, draft, "normal")
    assert counter_terms(view, draft, "normal", character).give.cash > plain.give.cash


def test_names_the_least_cash(seated):
    view = seated({"owns": (16, 18)}, {"owns": (19,)}).views[1]
    terms = counter_terms(view, FOR_LAST_ORANGE, "normal")
    assert terms.give.deeds == ()
    less = Offer(0, 1, Goods(cash=terms.give.cash - 10), terms.take)
    assert opinion(view, less, "normal").mood < 0


def test_names_a_deed_when_cash_would_not_do(seated):
    view = seated({"cash": 200, "owns": (16, 18, 24)}, {"owns": (19, 21, 23)}).views[1]
    assert counter_terms(view, FOR_LAST_ORANGE, "normal").give.deeds == (24,)


def test_names_deeds_for_cash(seated):
    view = seated({"owns": (5, 26)}, {}).views[1]
    terms = counter_terms(view, Offer(0, 1, take=Goods(cash=400)), "normal")
    assert terms == Offer(0, 1, Goods((5, 26)), Goods(cash=400))


@pytest.mark.parametrize(
    "draft",
    [FOR_LAST_ORANGE, Offer(0, 1), Offer(0, 1, take=Goods((99,))), Offer(0, 2, take=Goods((19,)))],
)
def test_names_no_terms_when_there_are_none(seated, draft):
    view = seated({"cash": 50, "owns": (16, 18)}, {"owns": (19,)}).views[1]
    assert counter_terms(view, draft, "normal") is None


@pytest.mark.usefixtures("hasty_search")
@pytest.mark.parametrize("edition_id", ["classic", "world", "inventors", "tour"])
def test_keeps_to_the_terms_that_it_names(edition_id):
    edition, rng, struck = EDITIONS[edition_id].with_options({}), Rng(2), 0
    table = Table(edition, open_game(edition, "ABC", 1).position, [make_bot("easy")] * 3)
    while table.game.outcome is None and table.game.round < 30:
        asker, partner = table.game.turn, (table.game.turn + 1) % 3
        if table.game.pending.kind == Kind.ROLL and (deeds := table.game.deeds_of(partner)):
            who = rng.choice(LEVELS), rng.choice(list(CHARACTERS))
            draft = Offer(asker, partner, take=Goods((rng.choice(deeds),)))
            if terms := counter_terms(table.views[partner], draft, *who):
                assert terms.take == draft.take
                table.play(terms)
                assert make_bot(*who).act(table.views[partner]) == Accept(partner)
                table.play(Reject(partner))
                struck += 1
        table.play(table.bot_move() or Gavel())
    assert struck >= 5


def test_every_move_has_an_explanation_and_every_reason_a_meaning():
    explained = set(hints.EXPLANATIONS).union(*(each.hint_reasons for each in VALUATIONS.values()))
    assert explained == {m for m in ALL_MOVES if not issubclass(m, TableMove)}
    assert tuple(re.findall(r"^\| `([a-z-]+)`", hints.__doc__, re.MULTILINE)) == HINT_REASONS


@pytest.mark.parametrize(
    ("mine", "theirs", "moves", "wanted"),
    [
        ({"at": 10, "owns": (16, 18)}, {}, [Roll(0, (4, 5))], Hint(Buy(0), "completes-set")),
        ({"at": 10}, {"owns": (16, 18)}, [Roll(0, (4, 5))], Hint(Buy(0), "blocks-set")),
        ({"at": 10, "cash": 0}, {}, [Roll(0, (4, 5))], Hint(Decline(0), "cannot-afford")),
        ({"owns": ORANGE}, {}, [Roll(0, (4, 6))], Hint(Build(0, 19), "best-payback")),
        ({"jailed": True}, {}, [], Hint(Bail(0), "leave-jail")),
        (
            {"jailed": True},
            {"owns": DEAR, "buildings": dict.fromkeys(DEAR, 5)},
            [],
            Hint(Roll(0), "stay-in-jail"),
        ),
        (
            {"owns": (19,)},
            {"owns": (16, 18)},
            [Offer(1, 0, Goods(cash=100), Goods((19,)))],
            Hint(Reject(0), "blocks-set"),
        ),
    ],
)
def test_hints(seated, mine, theirs, moves, wanted):
    table = seated(mine, theirs)
    for move in moves:
        table.play(move)
    assert hint(table.views[0]) == wanted


def test_hints_at_a_claim_out_of_turn(seated):
    table = seated({}, {"owns": (6,)}, claim_rent=True)
    table.play(Roll(0, (2, 4)))
    assert hint(table.views[1]) == Hint(Claim(1), "claim-rent")
    assert hint(table.views[2]) == Hint(None, "wait")


@pytest.mark.usefixtures("hasty_search")
@pytest.mark.parametrize("edition_id", EDITIONS)
def test_there_is_a_legal_hint_at_every_moment(edition_id):
    edition, reasons = EDITIONS[edition_id].with_options({}), set()
    for seed in range(2):
        bots = [make_bot("hard"), make_bot("easy", "pip"), RandomBot()]
        table = Table(edition, open_game(edition, "ABC", seed).position, bots)
        for _ in table.play_out(rounds=40):
            for seat in () if table.game.outcome else table.game.playing():
                found = hint(table.views[seat])
                assert found.move is None or table.game.refusal(found.move) is None
                reasons.add(found.reason)
    assert len(reasons) >= 8
    assert reasons <= set(HINT_REASONS)
