"""Positions from games between equal seats, each with the seat that went on to win."""

from dataclasses import replace
from typing import NamedTuple

from game.cpu.view import Bot
from game.engine.core.edition import Edition
from game.engine.core.game import Game
from game.engine.core.moves import Offer
from game.engine.core.parties import BANK
from game.engine.core.rng import Rng
from game.engine.positions.opening import open_game
from game.engine.positions.position import Position
from game.table.table import Table

FIRST_SEED = 1_000_000
"""No benchmark uses these seeds."""
SEATS = (4, 4, 4, 4, 2, 3, 5, 6)
TURNS_APART = 7
LAST_ROUND = 150


class Sample(NamedTuple):
    game: Game
    winner: int
    weight: float


def random_start(edition: Edition, seed: int) -> Position:
    """Deeds and cash dealt at random.

    Fair play alone would never show what a lopsided deal leads to, nor tell what wins from what
    winners happen to have. With no trades, the dice make enough variety.
    """
    rng = Rng.named(seed, "self-play")
    seats = min(rng.choice(SEATS), edition.seats[-1])
    choices = [edition.seat_choices] * seats
    start = open_game(edition, "ABCDEF"[:seats], seed, choices).position
    if Offer not in edition.actions:
        return start
    sold, owners = 0.3 + 0.8 * rng.fraction(), {}
    for members in edition.board.sets.values():
        keen = rng.below(seats)
        for space in members:
            owner = keen if rng.fraction() < 0.25 else rng.below(seats)
            owners[space] = owner if rng.fraction() < sold else BANK
    if BANK not in owners.values():
        owners[rng.choice(list(owners))] = BANK
    players = tuple(
        replace(
            holding,
            owns=tuple(sorted(space for space, owner in owners.items() if owner == seat)),
            cash=20 * edition.scale * (rng.below(40) + rng.below(int(90 - 60 * sold))),
            at=rng.choice(list(owners)),
        )
        for seat, holding in enumerate(start.players)
    )
    return replace(start, players=players)


def samples_of(edition: Edition, bot: Bot, number: int) -> list[Sample]:
    """From one game. Its later positions weigh less, since they all share one result."""
    start = random_start(edition, FIRST_SEED + number)
    table = Table(edition, start, [bot] * len(start.players))
    game, turns = table.game, 0
    positions, turn = [game.copy()], game.turn
    for _ in table.play_out(LAST_ROUND):
        if game.outcome is None and game.turn != turn:
            turn, turns = game.turn, turns + 1
            if turns % TURNS_APART == 0:
                positions.append(game.copy())
    if game.outcome is None:
        return []
    winner = game.outcome.winners[0]
    return [Sample(seen, winner, 3 / (3 + index)) for index, seen in enumerate(positions[:16])]
