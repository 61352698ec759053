"""Tunes how a seat chooses in a play-out of Here & Now, and rewrites its `weights.py`.

An evolution strategy, in the kernel alone: one seat plays with the weights nudged up and down at
random, against three with them as they are, and the weights move toward the nudges that won more.
"""

import argparse
from collections.abc import Mapping
from math import fsum

from game.cpu.editions.passport import weights
from game.cpu.editions.passport.evaluator import CPolicy, PassportEvaluator
from game.editions.passport import Passport
from game.engine.core.rng import Rng
from game.engine.positions.opening import open_game
from game.engine.positions.position import set_up
from tools.cpu.weights_file import write_weights

Weights = Mapping[str, float]

START: Weights = {
    **{"unit": 100, "closing_in": 80, "exposed_unit": 50, "shielded_unit": 30, "near_set": 150},
    **{"fee_rate": 80, "draw_worth": 250, "fee_in_hand": 200, "fee_in_hand_rate": 250},
    **{"pocket": 450, "pocket_rate": 50, "unit_cost": 80, "needed_rate": 50, "spare_rate": 10},
    **{"rivalry": 10, "late_rivalry": 80, "veto_risk": 40, "bid_rate": 65, "bargain_rate": 90},
    **{"walk_bonus": 30, "bail_from": 250},
    **{"swap": 400, "buyout": 1000, "expired": 300, "jet": 1500, "guest": 50, "veto": 1000},
}
"""Round figures that already play well. `Policy`, in `passport.h`, says what each is."""
SEATS = 4
NUDGE = 0.2
"""The share by which each weight is tried higher and lower."""
NUDGES = 24
"""For each step."""
RATE = 15
"""The share that a weight moves, for each whole win a game that its nudge gained."""
DEALS = 32
"""The opening hands on which two seats are compared."""


def _policy(chosen: Weights) -> CPolicy:
    return CPolicy(**{name: round(weight) for name, weight in chosen.items()})


class Arena:
    def __init__(self) -> None:
        self.edition = Passport.with_options({})
        self.evaluator = PassportEvaluator(self.edition)

    def wins(self, one: Weights, others: Weights, games: int, seed: int) -> float:
        """The share of the games that one seat wins. A seed gives the same deals and dice."""
        shares, own, theirs = [], _policy(one), _policy(others)
        for deal in range(DEALS):
            number, seat = seed * DEALS + deal, deal % SEATS
            game = set_up(self.edition, open_game(self.edition, "ABCD", number).position)
            for each in range(SEATS):
                self.evaluator.policies[each] = own if each == seat else theirs
            shares.append(self.evaluator.chances(game, max(1, games // DEALS), number)[seat])
        return fsum(shares) / DEALS

    def step(self, now: Weights, games: int, number: int) -> Weights:
        rng, slopes = Rng.named(number, "nudges"), dict.fromkeys(now, 0.0)
        for trial in range(NUDGES):
            signs = {name: rng.choice((-1, 1)) for name in now}
            up, down = ({k: now[k] * (1 + by * signs[k]) for k in now} for by in (NUDGE, -NUDGE))
            seed = number * NUDGES + trial
            gain = self.wins(up, now, games, seed) - self.wins(down, now, games, seed)
            for name in now:
                slopes[name] += signs[name] * gain / NUDGES
        return {name: now[name] * (1 + RATE * slopes[name]) for name in now}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=16)
    parser.add_argument("--games", type=int, default=3200, help="for each nudge")
    given, arena, best = parser.parse_args(), Arena(), START
    for number in range(given.steps):
        best = arena.step(best, given.games, number)
    wins = arena.wins(best, START, 30 * given.games, given.steps * NUDGES)
    print(f"The tuned seat wins {wins:.1%} against three that play by the starting weights.")
    write_weights(weights, {name: round(weight) for name, weight in best.items()}, "tune_passport")


if __name__ == "__main__":
    main()
