"""Plays CPU seats against each other and prints how the games went."""

import argparse
import statistics
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from game.commands.simulate.orders import seat_order
from game.cpu.baseline import Baseline
from game.cpu.random_bot import RandomBot
from game.cpu.seats import make_bot
from game.cpu.view import Bot, View
from game.editions import EDITIONS
from game.engine.core.events import OfferAnswered
from game.engine.core.kinds import Kind
from game.engine.core.moves import Accept, Bid, Drop, Move, Reject
from game.engine.positions.opening import open_game
from game.engine.rules.auction import Auction
from game.table.table import Table
from tools.cpu.suites import HABIT_BOTS, SUITES, LineUp, Rules

FIRST_SEED = 2_000_040
"""It begins a round of seat orders, and lies past every seed that anything was fitted on."""
LINE_UPS = (
    "normal,normal",
    "normal,normal,normal,normal",
    ",".join(["normal"] * 8),
    "easy,normal,easy,normal",
    "normal,hard,normal,hard",
    "easy,hard,easy,hard",
    "normal,normal,normal,accepts",
    "normal,normal,normal,rejects",
    "normal,accepts",
    "normal,rejects",
    "normal,random",
    "normal,random,random,random",
)


@dataclass(frozen=True)
class Passive:
    """Always buys, raises by 10 while its cash lasts, gives one answer to offers, never builds."""

    answer: type[Accept | Reject]

    def act(self, view: View) -> Move | None:
        pending, seat = view.pending, view.seat
        if seat not in view.asked():
            return None
        if isinstance(pending, Auction):
            bid = Bid(seat, max(pending.least_bid, pending.high_bid + 10 * view.edition.scale))
            able = bid.amount <= view.cash(seat) and view.refusal(bid) is None
            return None if pending.player == seat else bid if able else Drop(seat)
        if view.refusal(self.answer(seat)) is None:
            return self.answer(seat)
        return None if pending.kind in (Kind.RESCUE, Kind.CONTEST) else next(view.moves())


@dataclass
class Tally:
    games: int = 0
    trades: int = 0
    rounds: list[int] = field(default_factory=list)
    """The length of each game that ended."""
    wins: Counter[str] = field(default_factory=Counter)
    slowest: float = 0.0
    """Seconds of processor time for one `act`."""
    thought: Counter[str] = field(default_factory=Counter)
    """Microseconds of processor time in all, by kind of seat."""


@dataclass
class Timed:
    name: str
    bot: Bot
    tally: Tally

    def act(self, view: View) -> Move | None:
        move, seconds = self._timed(view)
        self.tally.thought[self.name] += round(1e6 * seconds)
        if seconds > self.tally.slowest:
            # Asking again tells a move's own cost, with caches warm, from the machine's pauses.
            self.tally.slowest = max(self.tally.slowest, min(seconds, self._timed(view)[1]))
        return move

    def _timed(self, view: View) -> tuple[Move | None, float]:
        start = time.thread_time()
        return self.bot.act(view), time.thread_time() - start


def seat_for(name: str, tally: Tally) -> Bot:
    yardsticks: dict[str, Bot] = {
        "accepts": Passive(Accept),
        "rejects": Passive(Reject),
        "random": RandomBot(),
        "baseline": Baseline(),
        **HABIT_BOTS,
    }
    return yardsticks.get(name) or Timed(name, make_bot(*name.split(":", 1)), tally)


def table_for(
    bots: Sequence[Bot], seed: int, edition_id: str = "classic", rules: Rules = ()
) -> Table:
    """A table at which the first bot starts, and every Inventors seat plays as a woman."""
    edition = EDITIONS[edition_id].with_options(dict(rules))
    choices = [edition.seat_choices] * len(bots)
    opening = open_game(edition, [f"P{seat}" for seat in range(len(bots))], seed, choices)
    return Table(edition, replace(opening.position, turn=0), bots)


def play(
    names: Sequence[str], seed: int, tally: Tally, edition_id: str = "classic", rules: Rules = ()
) -> None:
    """Plays one game into the tally. The seed is also its number, which gives the seat order."""
    names = [names[place] for place in seat_order(len(names), seed)]
    table = table_for([seat_for(name, tally) for name in names], seed, edition_id, rules)
    for events in table.play_out():
        tally.trades += sum(isinstance(e, OfferAnswered) and e.accepted for e in events)
    tally.games += 1
    if outcome := table.game.outcome:
        tally.rounds.append(table.game.round)
        tally.wins.update(names[seat] for seat in outcome.winners)


def series(
    edition_id: str, names: Sequence[str], games: int, first_seed: int = 0, rules: Rules = ()
) -> Tally:
    tally = Tally()
    for seed in range(first_seed, first_seed + games):
        play(names, seed, tally, edition_id, rules)
    return tally


def report(names: Sequence[str], tally: Tally) -> str:
    seats = " + ".join(f"{count} {name}" for name, count in Counter(names).items())
    wins = ", ".join(f"{n} {tally.wins[n] / tally.games:.1%}" for n in dict.fromkeys(names))
    median = statistics.median(tally.rounds or [0])
    thought = tally.thought[names[0]] / names.count(names[0]) / tally.games / 1e6
    return (
        f"{seats:24} ended {len(tally.rounds) / tally.games:6.1%}  median rounds {median:3.0f}  "
        f"trades {tally.trades / tally.games:4.1f}  "
        f"slowest act {1000 * tally.slowest:4.1f} ms  "
        f"first seat thinks {thought:4.2f} s  wins: {wins}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--edition", choices=EDITIONS, default="classic")
    parser.add_argument("--games", type=int, default=48, help="for each line-up")
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    parser.add_argument("--rule", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument(
        "line_ups",
        nargs="*",
        default=LINE_UPS,
        help=f"{', '.join(SUITES)}, or seats joined by commas: a level, level:character, baseline, "
        f"random, accepts, rejects, {', '.join(HABIT_BOTS)}",
    )
    arguments = parser.parse_args()
    rules = [(name, value) for name, _, value in (r.partition("=") for r in arguments.rule)]
    for given in arguments.line_ups:
        line_ups = SUITES.get(given, [LineUp(arguments.edition, given.split(","), rules)])
        for edition, names, options in line_ups:
            if len(names) not in EDITIONS[edition].seats:
                print(f"{given}: skipped, as {edition} does not seat {len(names)}")
                continue
            tally = series(edition, names, max(1, arguments.games), arguments.first_seed, options)
            print(f"{edition:9} {report(names, tally)}", flush=True)


if __name__ == "__main__":
    main()
