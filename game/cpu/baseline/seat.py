"""Which rule answers which decision."""

from collections.abc import Callable
from functools import cache

from game.cpu.baseline import buying, estate, trading, travel
from game.cpu.baseline.prospects import prospects
from game.cpu.view import View
from game.editions.passport.moves import GUEST, VETO, Play
from game.editions.tour.moves import Goal
from game.engine.core.moves import Bail, Claim, End, Move, Pardon, Roll
from game.engine.core.parties import BANK

# Moves never change, so the two commonest are made once for each seat.
_plain_roll, _plain_end = cache(Roll), cache(End)


class Baseline:
    acts_unasked = False

    def act(self, view: View) -> Move | None:
        if view.edition.rules.claim_rent and view.may_claim():
            return Claim(view.seat)
        return ANSWERS[view.question()](view)


def _roll(view: View) -> Move:
    seat = view.seat
    if not view.jailed(seat):
        return (Goal in view.edition.actions and travel.shortcut(view)) or _plain_roll(seat)
    if view.jail_cards(seat):
        return Pardon(seat)
    pays = view.deeds_of(BANK) and view.refusal(Bail(seat)) is None
    return Bail(seat) if pays else _plain_roll(seat)


def _end(view: View) -> Move:
    """It deals after its move, when it knows what the turn has cost."""
    ahead = prospects(view.board, view.owners(), view.seat)
    return (
        (Goal in view.edition.actions and travel.shortcut(view))
        or (ahead.swaps and trading.propose(view, ahead.swaps))
        or (ahead.sets and estate.build(view, ahead.sets))
        or estate.lift(view)
        or _plain_end(view.seat)
    )


ANSWERS: dict[str | None, Callable[[View], Move | None]] = {
    None: lambda view: None,
    "roll": _roll,
    "end": _end,
    "side-roll": lambda view: Roll(view.seat),
    "buy": buying.buy_deed,
    "first-class": buying.buy_first_class,
    "auction": buying.bid,
    "contest": lambda view: None,
    "place-building": estate.place_building,
    "debt": estate.raise_money,
    "lift-or-keep": estate.lift_or_keep,
    "offer": trading.reply,
    "rescue": trading.reply_to_rescue,
    "choose-space": travel.choose_space,
    "choose-player": lambda view: view.chance().choice(list(view.moves())),
    "flight": travel.fly_or_stay,
    "ride": travel.stay,
    "swap-or-walk": travel.swap_or_walk,
    "veto": lambda view: Play(view.seat, VETO),
    "guest": lambda view: Play(view.seat, GUEST),
}
