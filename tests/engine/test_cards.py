from game.engine.positions.position import Holding
from tests.engine.games import classic, play


def ids(game, deck):
    return [card.id for card in game.decks[deck]]


def test_a_drawn_card_goes_to_the_bottom():
    game = classic(decks={"chance": ("get-50",)})
    top, *rest = ids(game, "chance")
    play(game, "A roll 3 4")
    assert ids(game, "chance") == [*rest, top]


def test_a_kept_card_is_out_of_its_deck():
    game = classic(decks={"chance": ("jail-card",)})
    rest = ids(game, "chance")[1:]
    play(game, "A roll 3 4")
    assert ids(game, "chance") == rest


def test_a_used_card_goes_under_its_own_deck_even_after_a_trade():
    game = classic(
        Holding("A", jailed=True), Holding("B", jail_cards=1, jail_cards_from=("chest",))
    )
    rng, chest = ids(game, "chance"), ids(game, "chest")
    play(game, "B offer A give jail-card; A accept; A pardon")
    assert (ids(game, "chance"), ids(game, "chest")) == (rng, [*chest, "jail-card"])


def test_a_bankrupts_cards_return_to_their_decks():
    game = classic(Holding("A", 0, jail_cards=2), Holding("B"), Holding("C"))
    play(game, "A roll 1 3; A bankrupt; gavel")
    assert ids(game, "chance")[15:] == ids(game, "chest")[15:] == ["jail-card"]


def test_held_cards_came_from_chance_first():
    game = classic(Holding("A"), Holding("B", jail_cards=1))
    assert (len(game.decks["chance"]), len(game.decks["chest"])) == (15, 16)


def test_unlisted_cards_lie_shuffled_by_the_seed():
    first, again, other = (
        ids(classic(seed=s, decks={"chest": ("go",)}), "chest") for s in (1, 1, 2)
    )
    assert first == again != other
    assert first[0] == other[0] == "go"
