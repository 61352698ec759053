from collections import Counter

import pytest

from game.editions import EDITIONS
from game.editions.classic import Classic
from game.engine.positions.opening import open_game
from game.engine.positions.position import PositionError, set_up

USUAL = Classic.with_options({})
SHORT = Classic.with_options({"short_game": True})


def test_the_highest_roll_begins_and_only_ties_roll_again():
    starters, ties = Counter(), 0
    for seed in range(400):
        opening, contenders = open_game(USUAL, "ABCD", seed), [0, 1, 2, 3]
        for thrown in opening.rolls:
            assert list(thrown) == contenders and len(contenders) > 1
            assert all(
                len(faces) == 2 and {*faces} <= {1, 2, 3, 4, 5, 6} for faces in thrown.values()
            )
            best = max(map(sum, thrown.values()))
            contenders = [seat for seat in thrown if sum(thrown[seat]) == best]
        game = set_up(USUAL, opening.position)
        assert [game.turn] == [game.starter] == contenders
        starters[game.turn] += 1
        ties += len(opening.rolls) > 1
    assert ties
    assert all(70 < starters[seat] < 130 for seat in range(4))


def test_a_seed_gives_one_opening():
    assert open_game(SHORT, "AB", 5) == open_game(SHORT, "AB", 5) != open_game(SHORT, "AB", 6)


def test_the_usual_game_deals_nothing_and_spells_out_its_decks():
    position = open_game(USUAL, "AB", 0).position
    assert [len(cards) for cards in position.decks.values()] == [16, 16]
    assert not any(holding.owns for holding in position.players)


@pytest.mark.parametrize("names", ["AB", "ABCDEFGH"])
def test_the_short_game_deals_three_free_deeds_each(names):
    game = set_up(SHORT, open_game(SHORT, names, 3).position)
    assert {len(game.deeds_of(seat)) for seat in game.playing()} == {3}
    assert {player.cash for player in game.players} == {1500}


@pytest.mark.parametrize("names", ["", "A", "ABCDEFGHIJ"])
def test_too_few_or_too_many_players(names):
    with pytest.raises(PositionError, match="takes 2 to 8"):
        open_game(SHORT, names, 0)


@pytest.mark.parametrize(
    ("options", "dealt"),
    [({"dealt_deeds": 1}, 1), ({"dealt_deeds": 3}, 3), ({"quick_game": True}, 2)],
)
@pytest.mark.parametrize("cash", [1500, 300])
def test_dealt_deeds_are_paid_for_as_far_as_cash_goes(options, dealt, cash):
    edition = Classic.with_options({**options, "start_cash": cash})
    game = set_up(edition, open_game(edition, "ABCDEFGH", 3).position)
    for seat, player in enumerate(game.players):
        prices = [game.board.deeds[space].price for space in game.deeds_of(seat)]
        assert (len(prices), player.cash) == (dealt, max(0, cash - sum(prices)))


@pytest.mark.parametrize(
    ("edition", "pot"), [("classic", 50), ("world", 500_000), ("inventors", 50)]
)
def test_a_new_game_starts_with_its_pot_seeded(edition, pot):
    seeded = EDITIONS[edition].with_options({"parking_pot": True, "pot_seed": 50})
    assert set_up(seeded, open_game(seeded, "AB", 0).position).pot == pot
