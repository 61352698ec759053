"""Which rule answers which decision."""

from collections import defaultdict
from functools import cache

from game.cpu.answers import first_legal_answer
from game.cpu.baseline import buying, estate, trading
from game.cpu.baseline.opportunities import opportunities
from game.cpu.editions import VALUATIONS
from game.cpu.valuation.base import BaselineAnswer
from game.cpu.view import View
from game.engine.core.kinds import Kind
from game.engine.core.moves import Bail, Claim, End, Move, Pardon, Roll, Stay
from game.engine.core.parties import BANK

# Moves never change, so the two commonest are made once for each seat.
_plain_roll, _plain_end = cache(Roll), cache(End)


class Baseline:
    acts_unasked = False

    def act(self, view: View) -> Move | None:
        if view.edition.rules.claim_rent and view.may_claim():
            return Claim(view.seat)
        return _answers(view.edition.id)[view.question()](view)


@cache
def _answers(edition: str) -> dict[str | None, BaselineAnswer]:
    """The shared rules, with the edition's own over them."""
    rules = (*ANSWERS.items(), *VALUATIONS[edition].baseline_answers.items())
    return defaultdict(lambda: first_legal_answer, rules)


def roll(view: View) -> Move:
    seat = view.seat
    if not view.jailed(seat):
        return _plain_roll(seat)
    if view.jail_cards(seat):
        return Pardon(seat)
    pays = view.deeds_of(BANK) and view.refusal(Bail(seat)) is None
    return Bail(seat) if pays else _plain_roll(seat)


def end_turn(view: View) -> Move:
    """Deals and invests, now that it knows what the turn has cost, and then ends the turn."""
    ahead = opportunities(view.board, view.owners(), view.seat)
    return (
        (ahead.swaps and trading.propose(view, ahead.swaps))
        or (ahead.sets and estate.build(view, ahead.sets))
        or estate.lift(view)
        or _plain_end(view.seat)
    )


def choose_at_random(view: View) -> Move:
    return view.chance().choice(list(view.moves()))


def stay(view: View) -> Move:
    return Stay(view.seat)


ANSWERS: dict[str | None, BaselineAnswer] = {
    None: lambda view: None,
    Kind.ROLL: roll,
    Kind.END: end_turn,
    Kind.SIDE_ROLL: lambda view: Roll(view.seat),
    Kind.BUY: buying.buy_deed,
    Kind.AUCTION: buying.bid,
    Kind.CONTEST: lambda view: None,
    Kind.PLACE_BUILDING: estate.place_building,
    Kind.DEBT: estate.raise_money,
    Kind.OFFER: trading.reply,
    Kind.CHOOSE_SPACE: choose_at_random,
    Kind.FLIGHT: stay,
}
