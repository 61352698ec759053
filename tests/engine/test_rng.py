from game.engine.core.rng import Rng


def test_choices_draws_as_choice_does():
    together, singly, lots = Rng(5), Rng(5), [range(1, size) for size in range(2, 200)]
    assert together.choices(lots) == tuple(map(singly.choice, lots))
    assert together.next() == singly.next()
