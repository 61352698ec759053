"""Plays the characters of a level against each other and prints how each one plays."""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean

from game.commands.simulate.orders import seat_order
from game.cpu.characters import CHARACTERS
from game.cpu.seats import LEVELS, make_bot
from game.cpu.view import View
from game.editions.classic.deeds import HOTEL
from game.engine.core.moves import Accept, Bail, Bid, End, Gavel, Move, Offer, Pardon, Roll
from game.engine.core.parties import BANK
from game.engine.rules.auction import Auction
from game.engine.rules.purchase import DeedLot
from game.engine.rules.trade import OpenOffer
from tools.cpu_benchmark import table_for

PLAIN = "(plain)"
CAST = (PLAIN, *CHARACTERS)
LAST_ROUND = 300
EARLY_ROUNDS = 40
"""The rounds in which habits are read; later, whoever is winning is rich."""
COLUMNS = {
    "wins": ".0%",
    "offers in 10 turns": ".1f",
    "accepts": ".0%",
    "counters": ".0%",
    "bid over price": ".2f",
    "deeds": ".1f",
    "cash kept": ".0f",
    "houses a street": ".1f",
    "stays in jail": ".0%",
    "favourites held": ".0%",
}

Readings = dict[tuple[str, str], list[float]]
"""The values read, by character and column."""


def read_move(view: View, move: Move, name: str) -> Iterator[tuple[str, float]]:
    """What a move that is about to be made shows of its player."""
    pending, seat = view.pending, view.seat
    if isinstance(pending, OpenOffer):
        yield "accepts", isinstance(move, Accept)
        yield "counters", isinstance(move, Offer)
    elif isinstance(pending, Auction) and isinstance(pending.lot, DeedLot):
        if isinstance(move, Bid):
            yield "bid over price", move.amount / view.board.deeds[pending.lot.space].price
    elif isinstance(move, Roll | Bail | Pardon) and view.jailed(seat):
        yield "stays in jail", isinstance(move, Roll)
    elif isinstance(move, End):
        yield from _read_turn(view, name)


def _read_turn(view: View, name: str) -> Iterator[tuple[str, float]]:
    offers, answering = 0, False
    for move in reversed(view.history):
        if isinstance(move, End):
            break
        # Read backwards, a negotiation's first offer is the one that follows no other.
        offers += answering and not isinstance(move, Offer)
        answering = isinstance(move, Offer) and move.player == view.seat
    yield "offers in 10 turns", 10 * offers
    yield "deeds", len(view.deeds_of(view.seat))
    if levels := list(filter(None, map(view.level, view.deeds_of(view.seat)))):
        yield "houses a street", fmean(levels)
    if levels and min(levels) < HOTEL:
        yield "cash kept", view.cash(view.seat)
    for group in CHARACTERS[name].favourites if name in CHARACTERS else ():
        owners = [owner for owner in map(view.owner, view.board.sets[group]) if owner != BANK]
        yield from (("favourites held", owner == view.seat) for owner in owners)


def observe(level: str, games: int) -> Readings:
    readings: Readings = defaultdict(list)
    for seed in range(games):
        names = [CAST[place] for place in seat_order(len(CAST), seed)[:4]]
        table = table_for([make_bot(level, None if n == PLAIN else n) for n in names], seed)
        game = table.game
        while game.outcome is None and game.round <= LAST_ROUND:
            move = table.bot_move() or Gavel()
            if game.round <= EARLY_ROUNDS and game.plays(move.player):
                name = names[move.player]
                for column, reading in read_move(table.views[move.player], move, name):
                    readings[name, column].append(reading)
            table.play(move)
        for seat, name in enumerate(names):
            readings[name, "wins"].append(game.outcome is not None and seat in game.outcome.winners)
    return readings


def as_table(readings: Readings) -> str:
    def cell(name: str, column: str) -> str:
        found = readings.get((name, column))
        return format(fmean(found), COLUMNS[column]) if found else ""

    rows = [["", *COLUMNS], ["---"] * (len(COLUMNS) + 1)]
    rows += [[name, *(cell(name, column) for column in COLUMNS)] for name in CAST]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", choices=LEVELS)
    parser.add_argument("--games", type=int, default=288)
    arguments = parser.parse_args()
    print(as_table(observe(arguments.level, arguments.games)))


if __name__ == "__main__":
    main()
