"""Fits the weights by which a hard seat judges its chances, and writes them into the game."""

import argparse
from pathlib import Path

from game.cpu import editions
from game.cpu.seats import make_bot
from game.cpu.style import STYLES
from game.cpu.valuation.win_probability import WinProbability
from game.cpu.view import View
from game.editions import EDITIONS
from tools.cpu.fitting import TrainingSet, fit
from tools.cpu.self_play import Sample, samples_of

FOLDER = Path(editions.__file__).parent
TUNED = sorted(path.parent.name for path in FOLDER.glob("*/weights.py"))


def _win_probability(sample: Sample) -> WinProbability:
    win_probability = editions.appraise(
        View(sample.game, sample.winner, (), 0), STYLES["hard"]
    ).win_probability
    assert win_probability is not None
    return win_probability


def tune(edition_id: str, games: int) -> tuple[dict[str, float], float, float]:
    """The weights, their log-loss, and that of a blind guess."""
    edition, bot = EDITIONS[edition_id].with_options({}), make_bot("normal")
    samples = [sample for number in range(games) for sample in samples_of(edition, bot, number)]
    training_set = TrainingSet.of(
        [(_win_probability(s).features({})({}), s.winner, s.weight) for s in samples]
    )
    fitted = fit(training_set)
    named = zip(_win_probability(samples[0]).weights, fitted, strict=True)
    weights = {name: round(float(weight), 3) for name, weight in named}
    return weights, training_set.loss(fitted), training_set.loss(0 * fitted)


def source_of(weights: dict[str, float]) -> str:
    lines = "".join(f'    "{name}": {weight},\n' for name, weight in weights.items())
    return f'"""Written by `python -m tools.cpu.tune`."""\n\nWEIGHTS = {{\n{lines}}}\n'


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("edition", choices=TUNED)
    parser.add_argument("--games", type=int, default=3000)
    arguments = parser.parse_args()
    weights, loss, blind = tune(arguments.edition, max(10, arguments.games))
    (FOLDER / arguments.edition / "weights.py").write_text(source_of(weights), encoding="utf-8")
    print(f"log-loss {loss:.3f}, against {blind:.3f} for a blind guess")


if __name__ == "__main__":
    main()
