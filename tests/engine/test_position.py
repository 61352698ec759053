import re

import pytest

from game.engine.positions.position import Holding, PositionError, Unclaimed
from tests.engine.games import classic

BROWN = {"owns": (1, 3)}
STREETS = (1, 3, 6, 8, 9, 11, 13, 14, 16, 18, 19, 37, 39)


def refused(message):
    return pytest.raises(PositionError, match=re.escape(message))


@pytest.mark.parametrize(
    ("held", "message"),
    [
        ({"cash": -1}, "players.A.cash: expected a whole number from 0 to"),
        ({"at": 40}, "players.A.at: expected a whole number from 0 to 39, found 40"),
        ({"at": -1}, "from 0 to 39, found -1"),
        ({"at": 3, "jailed": True}, "a jailed player is on space 10"),
        ({"jail_tries": 1}, "only a jailed player"),
        ({"jail_tries": 3, "jailed": True}, "from 0 to 2"),
        ({"jail_cards": 3}, "jail_cards: expected a whole number from 0 to 2, found 3"),
        ({"jail_cards": -1}, "from 0 to 2, found -1"),
        ({"jail_cards_from": ("chest",)}, "fewer than the decks named"),
        ({"jail_cards": 2, "jail_cards_from": ("chest", "chest")}, "no jail card is left"),
        ({"owns": (4,)}, "space 4 cannot be owned"),
        ({"owns": (21,)}, "space 21 is owned twice"),
        ({"owns": (1, 1)}, "space 1 is owned twice"),
        ({"mortgaged": (1,)}, "mortgaged: space 1 is not in owns"),
        ({"buildings": {1: 1}}, "buildings: space 1 is not in owns"),
        ({"owns": (1,), "buildings": {1: 1}}, "not whole"),
        ({"owns": (12, 28), "buildings": {12: 1}}, "not a street"),
        ({**BROWN, "buildings": {1: 2}}, "unevenly"),
        ({**BROWN, "buildings": {1: 5, 3: 3}}, "unevenly"),
        ({**BROWN, "buildings": {1: 6, 3: 5}}, "not 6"),
        ({**BROWN, "buildings": {1: -1}}, "not -1"),
        ({**BROWN, "buildings": {1: 1}, "mortgaged": (3,)}, "has a mortgage"),
        ({"owns": STREETS, "buildings": dict.fromkeys(STREETS, 3)}, "39 houses are built"),
        ({"owns": STREETS, "buildings": dict.fromkeys(STREETS, 5)}, "13 hotels are built"),
        ({"out": True, "cash": 1}, "holds nothing"),
        ({"out": True, **BROWN}, "holds nothing"),
        ({"out": True, "jail_cards": 1}, "holds nothing"),
    ],
)
def test_impossible_holding(held, message):
    with refused(message):
        classic(Holding("A", **held), Holding("B", owns=(21,)), Holding("C"))


@pytest.mark.parametrize(
    ("held", "message"),
    [
        ({**BROWN, "buildings": {1: 4, 3: 4}}, "1 to 3 houses"),
        ({"jailed": True, "jail_tries": 1}, "jail_tries"),
        ({"out": True}, "a short game ends"),
    ],
)
def test_impossible_in_the_short_game(held, message):
    with refused(message):
        classic(Holding("A", **held), Holding("B"), Holding("C"), rules={"short_game": True})


@pytest.mark.parametrize(
    ("position", "message"),
    [
        ({"turn": 2}, "turn: that player is out"),
        ({"starter": 3}, "starter: there is no such seat"),
        ({"round": 0}, "round: expected a whole number from 1 to"),
        ({"round": 3, "rules": {"round_limit": 2}}, "past the round limit"),
        ({"pot": 5}, "needs parking_pot"),
        ({"pot": -5, "rules": {"parking_pot": True}}, "pot: expected a whole number from 0 to"),
        ({"seed": 2**64}, "seed: expected a whole number from 0 to"),
        ({"time_called": True}, "needs minutes"),
        ({"unclaimed": (Unclaimed(0, 1, 4, 3),)}, "needs claim_rent"),
        ({"unclaimed": (Unclaimed(0, 2, 4, 3),), "rules": {"claim_rent": True}}, "still in"),
        ({"decks": {"chanse": ()}}, "did you mean 'chance'"),
        ({"decks": {"chance": ("back3",)}}, "did you mean 'back-3'"),
        ({"decks": {"chance": ("go", "go")}}, "listed more often"),
        ({"decks": {"chance": ("jail-card",)}}, "listed more often"),
    ],
)
def test_impossible_table(position, message):
    with refused(message):
        classic(Holding("A", jail_cards=1), Holding("B"), Holding("C", out=True), **position)


@pytest.mark.parametrize(
    ("name", "message"),
    [("A", "two players"), (" ", "empty"), ("B\nC", "one line"), ("\udc80", "one line")],
)
def test_names_that_a_record_could_not_hold(name, message):
    with refused(message):
        classic(Holding("A"), Holding(name))


def test_no_more_jail_cards_than_exist():
    with refused("players.B.jail_cards: more than exist"):
        classic(Holding("A", jail_cards=2), Holding("B", jail_cards=1))


def test_two_must_be_left():
    with refused("at least two"):
        classic(Holding("A"), Holding("B", out=True))
