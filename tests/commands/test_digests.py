from game.commands.digests import digest_faults, fixed_positions
from game.cpu.editions import VALUATIONS
from game.cpu.search.evaluator import Evaluator
from game.editions import EDITIONS


class Even(Evaluator):
    def estimate(self, game, play_outs, seed, holdouts):
        return (0.25,) * 4


def test_every_evaluator_gives_the_stored_digest():
    assert digest_faults() == [], "if that is meant, run python -m tools.renew_digests"


def test_an_evaluator_that_reckons_otherwise_is_named(monkeypatch):
    for valuation in VALUATIONS.values():
        monkeypatch.setattr(valuation, "evaluator", Even)
    faults = digest_faults()
    assert all(any(f"of {edition}'s" in fault for fault in faults) for edition in EDITIONS)


def test_every_edition_is_judged_in_several_positions():
    for kind in EDITIONS.values():
        assert len({game.round for game in fixed_positions(kind.with_options({}))}) >= 3
