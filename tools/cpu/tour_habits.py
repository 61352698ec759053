"""A World Tour bot with one habit: it buys the cards that make a goal its own, at the CPU's price.

It offers a little under the likely price, and takes the counter-offer. It sells spare cards to
raise the cash, and uses only the public API.
"""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import Any

from game import (
    BANK,
    NOBODY,
    Accept,
    Bail,
    Bid,
    Buy,
    Choose,
    Claim,
    Decline,
    Drop,
    End,
    Fly,
    Goal,
    Goods,
    Kind,
    Move,
    Offer,
    Pardon,
    Reject,
    Roll,
    Stay,
    Ticket,
    View,
    travels,
)

Cards = tuple[int, ...]

OWN_GOAL, OPEN_GOAL = 700, 300
"""Roughly what a CPU thinks that each is worth."""
OPENING_SHARE = 0.7
"""The share of the likely price that it offers, which is near enough to draw a counter-offer."""
OFFERS_A_TURN = 3
LAST_STAMP = 3
"""The score at which the next stamp wins."""
KEEN = 2
"""How many times as much as usual it bids for a card that makes a goal its own."""
ASKING_RATE = 1.5
"""What it asks for a card, against the buyer's gain. That too draws a counter-offer."""
LEAST_SALE = 300
"""The least profit for which it sells."""
DEAREST = 1.5
"""The most that it pays, against its gain."""
POOR = 400


class GoalBuyer:
    """It deals on its own turn, and at the end of the turn before."""

    def act(self, view: View) -> Move | None:
        return next((move for move in _wishes(view) if view.refusal(move) is None), None)


def _wishes(view: View) -> Iterator[Move]:
    """Moves, the most wanted first, whether or not they are legal."""
    seat, goals = view.seat, _open_goals(view, view.deeds_of(view.seat))
    pending: Any = view.pending
    yield Claim(seat)
    match view.question():
        case Kind.ROLL | Kind.END:
            yield from (Goal(seat, goal) for goal in goals)
            if view.score(seat) == LAST_STAMP:
                yield from (Ticket(seat, goal) for goal in goals)
            elif view.question() == Kind.END:
                yield from (Ticket(seat, goal) for goal in goals if view.owner(goal) != seat)
            if view.turn_is_fresh() or view.question() == Kind.END:
                yield from _offers(view)
            yield from (Pardon(seat), Bail(seat), Roll(seat), End(seat))
        case None if pending.kind == Kind.END and (view.turn + 1) % view.seats == seat:
            yield from _offers(view)
        case Kind.OFFER:
            offer = pending.offer
            if _is_good_buy(view, offer) or _is_good_sale(view, offer):
                yield Accept(seat)
            yield Reject(seat)
        case Kind.BUY:
            if _is_wanted(view, view.at(seat)) or _open_goals(view, [view.at(seat)]):
                yield Buy(seat)
            yield Decline(seat)
        case Kind.AUCTION if pending.player != seat:
            space, bid = pending.lot.space, pending.least_bid
            times = KEEN if _is_wanted(view, space) else len(_open_goals(view, [space]))
            if bid <= times * OPEN_GOAL:
                yield Bid(seat, bid)
            yield Drop(seat)
        case Kind.FLIGHT:
            yield from (Fly(seat, space) for space in _sights(view, goals))
            yield Stay(seat)
        case Kind.CHOOSE_SPACE:
            on_sale = view.deeds_of(BANK)
            spaces = (*_sights(view, goals), *on_sale, *view.deeds_of(seat), *view.board.deeds)
            yield from (Choose(seat, space) for space in spaces)


def _offers(view: View) -> list[Offer]:
    """The next of the turn's offers: one card for cash, and perhaps a card of its own."""
    seat, turn = view.seat, takewhile(lambda m: not isinstance(m, End), reversed(view.history))
    made = [move for move in turn if isinstance(move, Offer) and move.player == seat]
    tried = {(offer.take.deeds, offer.give.deeds) for offer in made}
    deals = [
        (_gain(view, seat, (deed,), give), _gain(view, rival, give, (deed,)), rival, deed, give)
        for rival in view.partners()
        for deed in view.deeds_of(rival)
        if _is_wanted(view, deed)
        for give in ((), *((spare,) for spare in view.deeds_of(seat)))
        if _wants(view, (deed,), give) and ((deed,), give) not in tried
    ]
    offers = []
    for mine, theirs, rival, deed, give in sorted(deals, key=lambda deal: -deal[0] - deal[1]):
        # A CPU counts its last few hundred twice, so a poor one sells for less.
        likely = max(0, mine - theirs)
        likely -= min(likely // 2, max(0, POOR - view.cash(rival)))
        cash = 10 * int(OPENING_SHARE * likely / 10)
        if cash <= view.cash(seat):
            offers.append(Offer(seat, rival, Goods(give, cash), Goods((deed,))))
    offers += [sale for sale in _sales(view) if ((), sale.give.deeds) not in tried]
    return offers if len(made) < OFFERS_A_TURN else []


def _sales(view: View) -> list[Offer]:
    """Offers that raise the cash for more buying, the dearest first."""
    sales = []
    for rival in view.partners():
        for deed in view.deeds_of(view.seat):
            price = 10 * int(ASKING_RATE * _gain(view, rival, (deed,), ()) / 10)
            cash = Goods(cash=min(price, view.cash(rival)))
            if _is_good_sale(view, Offer(rival, view.seat, cash, Goods((deed,)))):
                sales.append(Offer(view.seat, rival, Goods((deed,)), cash))
    return sorted(sales, key=lambda sale: -sale.take.cash)


def _is_good_buy(view: View, offer: Offer) -> bool:
    gained, lost, price = offer.give.deeds, offer.take.deeds, offer.take.cash - offer.give.cash
    return _wants(view, gained, lost) and price <= DEAREST * _gain(view, view.seat, gained, lost)


def _is_good_sale(view: View, offer: Offer) -> bool:
    """Whether a rival who is far from winning pays well for cards that the seat can spare."""
    certain = view.score(offer.player) + _own_goals(view, set(view.deeds_of(offer.player)))
    loss = -_gain(view, view.seat, offer.give.deeds, offer.take.deeds)
    return certain <= 1 and offer.give.cash - offer.take.cash >= LEAST_SALE + loss


def _sights(view: View, goals: list[int]) -> list[int]:
    """The spaces worth a trip: goals that have no free way to them, and wanted cards on sale."""
    far = [goal for goal in goals if view.owner(goal) != view.seat]
    on_sale = [deed for deed in view.deeds_of(BANK) if _open_goals(view, [deed])]
    on_sale.sort(key=lambda deed: view.board.deeds[deed].price)
    wanted = [deed for deed in view.deeds_of(BANK) if _is_wanted(view, deed)]
    if view.score(view.seat) == LAST_STAMP:
        far = goals
    return [*far, *wanted, *(on_sale if view.cash(view.seat) > 500 else ())]


def _open_goals(view: View, cards: Iterable[int]) -> list[int]:
    places: Any = view.board.deeds
    goals = (places[card].goal for card in cards)
    return [goal for goal in goals if travels(view).stamper(goal) == NOBODY]


def _own_goals(view: View, cards: set[int]) -> int:
    return len(cards.intersection(_open_goals(view, cards)))


def _gain(view: View, player: int, gained: Cards, lost: Cards) -> int:
    def worth(cards: set[int]) -> int:
        own = _own_goals(view, cards)
        return OWN_GOAL * own + OPEN_GOAL * (len(_open_goals(view, cards)) - own)

    held = set(view.deeds_of(player))
    return worth(held.union(gained).difference(lost)) - worth(held)


def _wants(view: View, gained: Cards, lost: Cards) -> bool:
    """Whether the exchange would leave the seat with more goals of its own."""
    held = set(view.deeds_of(view.seat))
    return _own_goals(view, held.union(gained).difference(lost)) > _own_goals(view, held)


def _is_wanted(view: View, deed: int) -> bool:
    return _wants(view, (deed,), ())
