"""Habits by which a person can beat a CPU at World Tour, as bots on the public API.

Each is a plain traveller who knows roughly how a CPU prices a card. It offers that price, and takes
a counter-offer if the deal is still a gain.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import chain, takewhile
from math import exp, hypot, log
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

STAMPS_TO_WIN = 4
OFFERS_A_TURN = 3
STEP = 10

# How a CPU seems to count.
PROGRESS = (0, 600, 1300, 2200, 3600, 3600)
"""By the stamps that a player can count on."""
OWN_GOAL, OPEN_GOAL, LINK = 0.9, 0.36, 0.06
"""In stamps. A link is a destination whose card is elsewhere."""
POOR = 400
"""Cash beyond this counts half."""
ENVY = 0.68
"""The share of the other side's gain that it takes for its own loss."""

# How the bots rate a player: in log-odds of winning, by rules of thumb.
CERTAIN = (0, 0.6, 1.7, 3.6, 8.6)
"""By the stamps that the player has or can collect at will."""
OTHER_GOAL, LINK_ODDS = 0.9, 0.2
CASH_ODDS, SPARE_CASH_ODDS = 0.0024, 0.0011
AMPLE_CASH = 4000
LEAST_PROFIT = 0.1
DEAREST_BID = 450
"""For any card with an open goal, since it can be sold on."""


class Traveller:
    """Buys, bids, flies to its goals, and deals on its turn and at the end of the one before."""

    def act(self, view: View) -> Move | None:
        return next((move for move in self._wishes(view) if view.refusal(move) is None), None)

    def considers(self, view: View, give: Cards, take: Cards) -> bool:
        """Whether the exchange suits its habit, at some price."""
        raise NotImplementedError

    def profit(self, view: View, partner: int, give: Cards, take: Cards, price: int) -> float:
        """The log-odds of winning that the seat gains, less those of its rivals together."""
        seat = view.seat
        others = sum(exp(_rating(view, p)) for p in view.playing() if p not in (seat, partner))
        before = _rating(view, seat) - log(others + exp(_rating(view, partner)))
        theirs = _rating(view, partner, give, take, price)
        return _rating(view, seat, take, give, -price) - log(others + exp(theirs)) - before

    def _wishes(self, view: View) -> Iterator[Move]:
        """Moves, the most wanted first, whether or not they are legal."""
        seat, goals = view.seat, _open_goals(view, view.deeds_of(view.seat))
        pending: Any = view.pending
        yield Claim(seat)
        match view.question():
            case Kind.ROLL | Kind.END:
                yield from (Goal(seat, goal) for goal in goals)
                if view.score(seat) + 1 == STAMPS_TO_WIN:
                    yield from (Ticket(seat, goal) for goal in goals)
                elif view.question() == Kind.END:
                    yield from (Ticket(seat, goal) for goal in goals if view.owner(goal) != seat)
                if view.turn_is_fresh() or view.question() == Kind.END:
                    yield from self._offers(view)
                yield from (Pardon(seat), Bail(seat), Roll(seat), End(seat))
            case None if pending.kind == Kind.END and (view.turn + 1) % view.seats == seat:
                yield from self._offers(view)
            case Kind.OFFER:
                yield from ([Accept(seat)] if self._likes(view, pending.offer) else [])
                yield Reject(seat)
            case Kind.BUY:
                is_wanted = view.board.deeds[pending.space].price <= _limit(view, pending.space)
                yield from ([Buy(seat)] if is_wanted else [])
                yield Decline(seat)
            case Kind.AUCTION if pending.player != seat:
                if pending.least_bid <= _limit(view, pending.lot.space):
                    yield Bid(seat, pending.least_bid)
                yield Drop(seat)
            case Kind.FLIGHT:
                yield from (Fly(seat, space) for space in _sights(view, pending.fare))
                yield Stay(seat)
            case Kind.CHOOSE_SPACE:
                spaces = (*_sights(view, 0), *view.deeds_of(BANK), *view.deeds_of(seat))
                yield from (Choose(seat, space) for space in (*spaces, *pending.spaces))

    def _likes(self, view: View, offer: Offer) -> bool:
        give, take, price = offer.take.deeds, offer.give.deeds, offer.take.cash - offer.give.cash
        is_gain = self.profit(view, offer.player, give, take, price) >= LEAST_PROFIT / 2
        return is_gain and self.considers(view, give, take)

    def _offers(self, view: View) -> Iterator[Offer]:
        """A card for cash or for a card, the most profitable first. None is made twice a round."""
        seat = view.seat
        if len(_offers_in(view, turns=1)) >= OFFERS_A_TURN:
            return
        tried = {(o.partner, o.give.deeds, o.take.deeds) for o in _offers_in(view, view.seats)}
        deals = [
            (self.profit(view, rival, give, take, price), rival, give, take, price)
            for rival in view.partners()
            for take in _one_or_none(view, rival)
            for give in _one_or_none(view, seat)
            if (give or take) and (rival, give, take) not in tried
            if _rating(view, seat, take, give) < CERTAIN[-1] or not give
            if self.considers(view, give, take)
            if (price := _likely_price(view, rival, give, take)) is not None
        ]
        for profit, rival, give, take, price in sorted(deals, reverse=True):
            if profit >= LEAST_PROFIT:
                yield Offer(seat, rival, Goods(give, max(0, price)), Goods(take, max(0, -price)))


class GoalBuyer(Traveller):
    """Buys the cards that make a goal its own, and sells or swaps others to pay for them."""

    def considers(self, view: View, give: Cards, take: Cards) -> bool:
        return not take or _goals_won(view, view.seat, take, give) >= (not give)


class Drainer(Traveller):
    """Sells dear to the rich, even a card that makes a goal theirs, and buys from the poor."""

    GREED = 0.0003

    def considers(self, view: View, give: Cards, take: Cards) -> bool:
        return True

    def profit(self, view: View, partner: int, give: Cards, take: Cards, price: int) -> float:
        return super().profit(view, partner, give, take, price) + self.GREED * max(0, -price)


class Sleeper(GoalBuyer):
    """Saves its cash and refuses every offer, to pass for harmless. Then it buys its goals."""

    WAKING_ROUND = 4

    def considers(self, view: View, give: Cards, take: Cards) -> bool:
        return view.round >= self.WAKING_ROUND and super().considers(view, give, take)


def _offers_in(view: View, turns: int) -> list[Offer]:
    """The seat's offers in so many turns, this one included."""
    offers, moves = [], reversed(view.history)
    for _ in range(turns):
        turn = takewhile(lambda move: not isinstance(move, End), moves)
        offers += [move for move in turn if isinstance(move, Offer) and move.player == view.seat]
    return offers


def _one_or_none(view: View, player: int) -> list[Cards]:
    return [(), *((card,) for card in view.deeds_of(player))]


def _after(view: View, player: int, gained: Cards = (), lost: Cards = ()) -> set[int]:
    return {*view.deeds_of(player), *gained}.difference(lost)


def _open_goals(view: View, cards: Iterable[int]) -> list[int]:
    places: Any = view.board.deeds
    stamper = travels(view).stamper
    return [goal for card in cards if stamper(goal := places[card].goal) == NOBODY]


def _counts(view: View, cards: set[int]) -> tuple[int, int, int]:
    """The holder's own goals, other goals, and links."""
    places: Any = view.board.deeds
    stamped = set(chain.from_iterable(travels(view).stamps))
    goals = {places[card].goal for card in cards} - stamped
    own = len(cards & goals)
    return own, len(goals) - own, len(cards - stamped) - own


def _goals_won(view: View, player: int, gained: Cards, lost: Cards) -> int:
    before, after = _after(view, player), _after(view, player, gained, lost)
    return _counts(view, after)[0] - _counts(view, before)[0]


def _rating(view: View, player: int, gained: Cards = (), lost: Cards = (), paid: int = 0) -> float:
    own, others, links = _counts(view, _after(view, player, gained, lost))
    certain = view.score(player) + own + (others > 0 and travels(view).ticket == player)
    if certain >= STAMPS_TO_WIN:
        return CERTAIN[-1]
    cash = min(AMPLE_CASH, view.cash(player) + paid)
    # The last goal is never for sale, so spare cash is then of little use.
    spare_odds = SPARE_CASH_ODDS / (3 if certain + 1 == STAMPS_TO_WIN else 1)
    purse = CASH_ODDS * min(cash, POOR) + spare_odds * max(0, cash - POOR)
    return float(CERTAIN[certain] + OTHER_GOAL * others**0.6 + LINK_ODDS * links + purse)


def _limit(view: View, card: int) -> float:
    """The most that it pays the bank."""
    gain = _rating(view, view.seat, (card,)) - _rating(view, view.seat)
    return max(gain / CASH_ODDS, DEAREST_BID * len(_open_goals(view, [card])))


def _sights(view: View, fare: int) -> list[int]:
    """The spaces worth a trip: goals that have no free way to them, and bargains."""
    seat, deeds = view.seat, view.board.deeds
    is_last = view.score(seat) + 1 == STAMPS_TO_WIN
    goals = [g for g in _open_goals(view, view.deeds_of(seat)) if is_last or view.owner(g) != seat]
    gains = {
        card: _limit(view, card) - deeds[card].price - fare
        for card in view.deeds_of(BANK)
        if deeds[card].price + fare <= view.cash(seat)
    }
    return [*goals, *sorted((c for c in gains if gains[c] > 0), key=lambda card: -gains[card])]


def _progress_made(view: View, player: int, gained: Cards, lost: Cards) -> float:
    """What a CPU thinks that these cards do for a player."""

    def worth(cards: set[int]) -> float:
        own, others, links = _counts(view, cards)
        certain = min(STAMPS_TO_WIN, view.score(player) + OWN_GOAL * own)
        gap, hope = STAMPS_TO_WIN - certain, OPEN_GOAL * others + LINK * links
        whole, part = divmod(certain + gap * hope / (hypot(gap, hope) or 1), 1)
        low, high = PROGRESS[int(whole)], PROGRESS[int(whole) + 1]
        fees = sum(view.board.deeds[card].price for card in cards) * 0.3
        return low + part * (high - low) + 20 * (own + others) + fees

    return worth(_after(view, player, gained, lost)) - worth(_after(view, player))


def _likely_price(view: View, rival: int, give: Cards, take: Cards) -> int | None:
    """The least that the rival should take; if negative, the most that it should pay."""
    theirs, mine = (
        _progress_made(view, rival, give, take),
        _progress_made(view, view.seat, take, give),
    )
    their_cash, my_cash = view.cash(rival), view.cash(view.seat)

    def felt(cash: int, added: int) -> float:
        return (added + min(POOR, cash + added) - min(POOR, cash)) / 2

    def is_enough(price: int) -> bool:
        return theirs + felt(their_cash, price) > ENVY * max(0, mine + felt(my_cash, -price)) + STEP

    prices = range(-(their_cash // STEP) * STEP, my_cash + 1, STEP)
    found = bisect_left(prices, True, key=is_enough)
    return prices[found] if found < len(prices) else None


TOUR_HABITS = {"goal-buyer": GoalBuyer(), "card-drainer": Drainer(), "sleeper": Sleeper()}
