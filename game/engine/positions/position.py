"""A position at the start of a turn, as a record writes it, and the game that it sets up."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from game.engine.core.edition import Edition, EditionKeys
from game.engine.core.game import Game
from game.engine.core.money import Bill
from game.engine.core.parties import BANK, POT
from game.engine.core.rng import SEEDS, Rng
from game.engine.core.state import Player, PublicState
from game.engine.notation.spelling import span, unknown
from game.engine.rules.cards import Card
from game.engine.rules.deeds import hand_over
from game.engine.rules.jail import JAIL_CARD
from game.engine.rules.turn import begin_turn

_UNWRITABLE = re.compile(r"[\n\r\ud800-\udfff]")

MOST_AT_START = 10**17
"""The largest sum or round in the position that a record begins with."""
MOST_IN_PLAY = 10**18 - 1
"""The largest in a later position: all the money of a start, and what play can add."""


class PositionError(ValueError):
    """A position that could not arise. The message begins with the key at fault."""


@dataclass(frozen=True)
class Holding:
    """One player's part of a position."""

    name: str
    cash: int | None = None
    """The cash in hand; None for the starting cash."""
    at: int | None = None
    """The token's space; None for GO, or the jail if jailed."""
    owns: tuple[int, ...] = ()
    mortgaged: tuple[int, ...] = ()
    buildings: Mapping[int, int] = field(default_factory=dict)
    jailed: bool = False
    jail_tries: int = 0
    jail_cards: int = 0
    jail_cards_from: tuple[str, ...] = ()
    """The deck of each jail card; those not named come from the first deck that has one."""
    passed_go: bool = False
    out: bool = False
    own: EditionKeys | None = None
    """The values of the edition's `player_keys`."""


@dataclass(frozen=True)
class Unclaimed:
    """Rent that the owner may still claim."""

    visitor: int
    owner: int
    amount: int
    space: int


@dataclass(frozen=True)
class Position:
    players: tuple[Holding, ...]
    seed: int = 0
    turn: int | None = None
    """Whose turn it is; None for the first player still in the game."""
    starter: int | None = None
    """Whose seat begins a round; None for the `turn` player."""
    round: int = 1
    pot: int = 0
    time_called: bool = False
    unclaimed: tuple[Unclaimed, ...] = ()
    decks: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Card ids from the top; the rest lie shuffled beneath."""
    own: EditionKeys | None = None
    """The values of the edition's `table_keys`."""


def require(condition: object, key: str, cause: str) -> None:
    if not condition:
        raise PositionError(f"{key}: {cause}")


def require_unused(edition: Edition, position: Position, *keys: str) -> None:
    """Refuses the player keys that mean nothing in this edition."""
    for holding in position.players:
        for key in keys:
            unused = not getattr(holding, key)
            require(unused, f"players.{holding.name}.{key}", f"does not apply to {edition.id}")


def is_one_line(text: str) -> bool:
    return not _UNWRITABLE.search(text)


def check_names(edition: Edition, names: Sequence[str]) -> None:
    """Checks that there is a seat for each name, and that a record can tell them apart."""
    seats, count = edition.seats, len(names)
    require(count in seats, "players", f"{edition.id} takes {seats[0]} to {seats[-1]}, not {count}")
    for name in names:
        require(name.strip(), "players", "a name cannot be empty")
        require(is_one_line(name), "players", f"{name!r} is not one line of text")
        require(names.count(name) == 1, "players", f"two players are named {name!r}")


def check_ranges(position: Position, most: int) -> None:
    """Checks the numbers that no board or deck bounds."""
    _require_within(position.seed, SEEDS, "seed")
    _require_within(position.round, range(1, most + 1), "round")
    _require_within(position.pot, range(most + 1), "pot")
    for holding in position.players:
        _require_within(holding.cash or 0, range(most + 1), f"players.{holding.name}.cash")
    for rent in position.unclaimed:
        _require_within(rent.amount, range(1, most + 1), "unclaimed.amount")


def _require_within(number: int, numbers: range, key: str) -> None:
    if not numbers.start <= number < numbers.stop:
        raise PositionError(f"{key}: expected a whole number {span(numbers)}, found {number}")


def set_up(edition: Edition, position: Position) -> Game:
    """The game that stands at this position, or PositionError."""
    check_names(edition, [holding.name for holding in position.players])
    check_ranges(position, MOST_IN_PLAY)
    players = [_player(edition, position, seat) for seat in range(len(position.players))]
    game = Game(edition, players, position.seed)
    require(len(game.playing()) > 1, "players", "at least two must still be in the game")
    for seat, holding in enumerate(position.players):
        _hand_out_deeds(game, seat, holding)
    _hand_out_jail_cards(game, position)
    _stack_decks(game, position)
    _set_table(game, position)
    edition.arrange(game, position)
    game.events = []
    return game


def _player(edition: Edition, position: Position, seat: int) -> Player:
    held = position.players[seat]
    key, jail = f"players.{held.name}", edition.board.jail
    cash = 0 if held.out else edition.starting_cash(position, seat)
    cash = cash if held.cash is None else held.cash
    at = (jail if held.jailed else 0) if held.at is None else held.at
    _require_within(at, range(len(edition.board)), f"{key}.at")
    require(at == jail or not held.jailed, f"{key}.at", f"a jailed player is on space {jail}")
    most_tries = edition.jail_tries - 1 if held.jailed else 0
    require(
        0 <= held.jail_tries <= most_tries,
        f"{key}.jail_tries",
        f"must be from 0 to {most_tries}" if held.jailed else "only a jailed player has tries",
    )
    holds_anything = cash or held.owns or held.jail_cards or held.jailed
    require(not (held.out and holds_anything), key, "a player who is out holds nothing")
    return Player(held.name, cash, at, held.jailed, held.jail_tries, (), held.passed_go, held.out)


def _hand_out_deeds(game: Game, seat: int, holding: Holding) -> None:
    key = f"players.{holding.name}"
    for space in holding.owns:
        require(space in game.board.deeds, f"{key}.owns", f"space {space} cannot be owned")
        require(game.owner[space] == BANK, f"{key}.owns", f"space {space} is owned twice")
        hand_over(game, {space: seat})
    for space in holding.mortgaged:
        require(space in holding.owns, f"{key}.mortgaged", f"space {space} is not in owns")
        game.mortgaged[space] = True
    for space, level in holding.buildings.items():
        require(space in holding.owns, f"{key}.buildings", f"space {space} is not in owns")
        game.level[space] = level


def _hand_out_jail_cards(game: Game, position: Position) -> None:
    left = [deck for deck, cards in game.edition.decks.items() for c in cards if c.id == JAIL_CARD]
    counts = range(len(left) + 1)
    for player, holding in zip(game.players, position.players, strict=True):
        key = f"players.{holding.name}.jail_cards"
        excess = ", which is more than exist" if holding.jail_cards > counts[-1] else ""
        cause = f"expected a whole number {span(counts)}, found {holding.jail_cards}{excess}"
        require(holding.jail_cards in counts, key, cause)
        require(
            holding.jail_cards >= len(holding.jail_cards_from), key, "fewer than the decks named"
        )
        for deck in holding.jail_cards_from:
            require(deck in left, f"{key}_from", f"no jail card is left in a deck {deck!r}")
            left.remove(deck)
        player.jail_cards = holding.jail_cards_from
    for player, holding in zip(game.players, position.players, strict=True):
        unnamed = holding.jail_cards - len(player.jail_cards)
        require(unnamed <= len(left), f"players.{holding.name}.jail_cards", "more than exist")
        player.jail_cards += tuple(left[:unnamed])
        del left[:unnamed]


def _stack_decks(game: Game, position: Position) -> None:
    decks = game.edition.decks
    for deck in position.decks:
        if deck not in decks:
            raise PositionError(f"decks: {unknown('deck', deck, decks)}")
    left = {deck: list(cards) for deck, cards in decks.items()}
    for player, holding in zip(game.players, position.players, strict=True):
        jail_cards = ((deck, JAIL_CARD) for deck in player.jail_cards)
        for deck, card in (*jail_cards, *game.edition.cards_held(holding)):
            _take_card(left[deck], card, f"players.{holding.name}", decks[deck])
    for deck, rest in left.items():
        listed = position.decks.get(deck, ())
        top = [_take_card(rest, card, f"decks.{deck}", decks[deck]) for card in listed]
        game.decks[deck] = (*top, *Rng.named(position.seed, deck).shuffled(rest))


def _take_card(rest: list[Card], wanted: str, key: str, whole: Sequence[Card]) -> Card:
    known = dict.fromkeys(card.id for card in whole)
    if wanted not in known:
        raise PositionError(f"{key}: {unknown('card', wanted, known)}")
    left = [card.id for card in rest]
    require(wanted in left, key, f"{wanted!r} is listed more often than it is in the deck")
    return rest.pop(left.index(wanted))


def _set_table(game: Game, position: Position) -> None:
    rules = game.rules
    turn = game.playing()[0] if position.turn is None else position.turn
    require(game.plays(turn), "turn", "that player is out")
    require(not 0 < rules.round_limit < position.round, "round", "is past the round limit")
    require(game.edition.fines_go_to == POT or not position.pot, "pot", "needs parking_pot")
    require(rules.minutes or not position.time_called, "time_called", "needs minutes")
    game.starter = turn if position.starter is None else position.starter
    require(0 <= game.starter < len(game.players), "starter", "there is no such seat")
    game.round, game.pot, game.time_called = position.round, position.pot, position.time_called
    game.unclaimed = tuple(_unclaimed_bill(game, rent) for rent in position.unclaimed)
    begin_turn(game, turn)
    game.run_steps()


def _unclaimed_bill(game: PublicState, rent: Unclaimed) -> Bill:
    require(game.rules.claim_rent, "unclaimed", "needs claim_rent")
    parties = rent.visitor != rent.owner and game.plays(rent.visitor) and game.plays(rent.owner)
    require(parties, "unclaimed", "is owed by one player still in the game to another")
    require(rent.space in game.board.deeds, "unclaimed", f"space {rent.space} earns no rent")
    return Bill(rent.visitor, rent.owner, rent.amount, "rent", rent.space, is_rent=True)
