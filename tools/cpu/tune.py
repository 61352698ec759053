"""Fits the weights by which a hard seat judges its chances, and writes them into the game."""

import argparse
from pathlib import Path

from game.cpu import editions
from game.cpu.seats import make_bot
from game.cpu.style import STYLES
from game.cpu.valuation.win_probability import Chances
from game.cpu.view import View
from game.editions import EDITIONS
from tools.cpu.fitting import Evidence, fit
from tools.cpu.self_play import Sample, samples_of

FOLDER = Path(editions.__file__).parent
TUNED = sorted(path.parent.name for path in FOLDER.glob("*/weights.py"))


def _chances(sample: Sample) -> Chances:
    chances = editions.appraise(View(sample.game, sample.winner, (), 0), STYLES["hard"]).chances
    assert chances is not None
    return chances


def tune(edition_id: str, games: int) -> tuple[dict[str, float], float, float]:
    """The weights, their log-loss, and that of a blind guess."""
    edition, bot = EDITIONS[edition_id].with_options({}), make_bot("normal")
    samples = [sample for number in range(games) for sample in samples_of(edition, bot, number)]
    evidence = Evidence.of([(_chances(s).signs({})({}), s.winner, s.weight) for s in samples])
    fitted = fit(evidence)
    named = zip(_chances(samples[0]).weights, fitted, strict=True)
    weights = {name: round(float(weight), 3) for name, weight in named}
    return weights, evidence.loss(fitted), evidence.loss(0 * fitted)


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
