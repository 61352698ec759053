"""The board and the decks, against the printed tables."""

from collections import Counter

import pytest

from game.editions.classic import Classic
from game.editions.classic.board import BOARD
from game.editions.classic.speed_die import SPEED_DIE
from game.engine.core.moves import Bail, Build, Decline, End, Mortgage, Roll
from game.engine.core.parties import BANK
from game.engine.positions.position import Holding
from game.engine.rules.jail import pass_jail_card
from tests.engine.games import classic, play

# space, set, price, house, then rent bare, with one to four houses and with a hotel
STREETS = """
1 brown 60 50 2 10 30 90 160 250
3 brown 60 50 4 20 60 180 320 450
6 light-blue 100 50 6 30 90 270 400 550
8 light-blue 100 50 6 30 90 270 400 550
9 light-blue 120 50 8 40 100 300 450 600
11 pink 140 100 10 50 150 450 625 750
13 pink 140 100 10 50 150 450 625 750
14 pink 160 100 12 60 180 500 700 900
16 orange 180 100 14 70 200 550 750 950
18 orange 180 100 14 70 200 550 750 950
19 orange 200 100 16 80 220 600 800 1000
21 red 220 150 18 90 250 700 875 1050
23 red 220 150 18 90 250 700 875 1050
24 red 240 150 20 100 300 750 925 1100
26 yellow 260 150 22 110 330 800 975 1150
27 yellow 260 150 22 110 330 800 975 1150
29 yellow 280 150 24 120 360 850 1025 1200
31 green 300 200 26 130 390 900 1100 1275
32 green 300 200 26 130 390 900 1100 1275
34 green 320 200 28 150 450 1000 1200 1400
37 dark-blue 350 200 35 175 500 1100 1300 1500
39 dark-blue 400 200 50 200 600 1400 1700 2000
"""
ROWS = [[int(w) if w.isdigit() else w for w in row.split()] for row in STREETS.strip().split("\n")]

# Percent of rolls that end on each space for a player who leaves jail at once (Truman Collins).
IN_JAIL = 3.9499
LANDINGS = """
3.0961 2.1314 1.8849 2.1624 2.3285 2.9631 2.2621 0.8650 2.3210 2.3003
2.2695 2.7017 2.6040 2.3721 2.4649 2.9200 2.7924 2.5945 2.9356 3.0852
2.8836 2.8358 1.0480 2.7357 3.1858 3.0659 2.7072 2.6789 2.8074 2.5861
0.0000 2.6774 2.6252 2.3661 2.5006 2.4326 0.8669 2.1864 2.1799 2.6260
"""


def land_on(space, **held):
    game = classic(Holding("A", 5000, at=(space - 3) % 40), Holding("B", 0, **held))
    play(game, "A roll 1 2")
    return game


def rent_at(space, **held):
    return land_on(space, **held).players[1].cash


@pytest.mark.parametrize("row", ROWS, ids=lambda row: str(row[0]))
def test_street(row):
    space, group, price, house, bare, *built = row
    whole = tuple(other[0] for other in ROWS if other[1] == group)
    assert BOARD.sets[group] == whole
    assert play(land_on(space), "A buy")[0].amount == price
    assert rent_at(space, owns=(space,)) == bare
    assert rent_at(space, owns=whole) == 2 * bare
    for level, rent in enumerate(built, 1):
        assert rent_at(space, owns=whole, buildings=dict.fromkeys(whole, level)) == rent
    game = classic(Holding("A", owns=whole), Holding("B"))
    assert (game.quote(Build(0, space)), game.quote(Mortgage(0, space))) == (house, price // 2)


@pytest.mark.parametrize(
    ("spaces", "price", "rents"),
    [((5, 15, 25, 35), 200, (25, 50, 100, 200)), ((12, 28), 150, (4 * 3, 10 * 3))],
)
def test_railroads_and_utilities(spaces, price, rents):
    for space in spaces:
        assert play(land_on(space), "A buy")[0].amount == price
        others = [other for other in spaces if other != space]
        for more, rent in enumerate(rents):
            assert rent_at(space, owns=(space, *others[:more])) == rent


def test_other_spaces():
    others = {s.number: getattr(s, "deck", s.kind) for s in BOARD if s.number not in BOARD.deeds}
    assert [space.number for space in BOARD] == list(range(40))
    assert others == {
        **{0: "go", 10: "jail", 20: "free-parking", 30: "go-to-jail", 4: "tax", 38: "tax"},
        **dict.fromkeys((2, 17, 33), "chest"),
        **dict.fromkeys((7, 22, 36), "chance"),
    }


@pytest.mark.parametrize(
    ("deck", "cards"),
    [
        (
            "chance",
            "go to-5 to-11 to-24 to-39 next-railroad next-railroad next-utility back-3 jail "
            "jail-card get-50 get-150 pay-15 pay-each-50 repairs",
        ),
        (
            "chest",
            "go jail jail-card get-200 get-100 get-100 get-100 get-50 get-25 get-20 get-10 "
            "collect-each-10 pay-100 pay-50 pay-50 repairs",
        ),
    ],
)
def test_deck(deck, cards):
    assert Counter(card.id for card in classic().decks[deck]) == Counter(cards.split())


def test_speed_die_faces():
    assert Counter(SPEED_DIE) == {1: 1, 2: 1, 3: 1, "bus": 1, "tycoon": 2}


@pytest.mark.parametrize(
    ("preset", "values"),
    [
        ("tournament", (True, True, True, "auction", True)),
        ("boxed", (False, True, True, "auction", False)),
        ("super-famicom", (False, False, False, "bank", True)),
    ],
)
def test_preset(preset, values):
    rules = Classic.with_options({"preset": preset}).rules
    names = ("rescue", "debt_trades", "building_auctions", "estate", "doubles_lock")
    assert tuple(getattr(rules, name) for name in names) == values
    assert rules.transfer_interest


def test_rolls_end_where_the_published_table_says():
    game = classic(rules={"auctions": False, "start_cash": 10**9}, seed=1)
    rolls, ended = 100_000, Counter()
    for _ in range(rolls):
        seat = game.turn
        player = game.players[seat]
        if player.jailed:
            game.apply(Bail(seat))
        game.apply(Roll(seat))
        ended["jail" if player.jailed else player.at] += 100 / rolls
        while player.jail_cards:
            pass_jail_card(game, seat, BANK)
        for move in (Decline(seat), End(seat)):
            if game.refusal(move) is None:
                game.apply(move)
    published = {"jail": IN_JAIL, **dict(enumerate(map(float, LANDINGS.split())))}
    # The standard error is about 0.06 for the commonest space.
    assert {space: ended[space] for space in published} == pytest.approx(published, abs=0.2)
