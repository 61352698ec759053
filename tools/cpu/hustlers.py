"""Seats that try to fleece the CPU. Each has one trick, and otherwise plays as a normal seat.

They sound a rival out before they offer, as a person can with the mood meter, so they find the
very price at which a trick works. They go through with it only if a hard seat would say that it
raises their chances.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from game.cpu.bidding import deed_limit
from game.cpu.editions import appraise
from game.cpu.seats import make_bot
from game.cpu.style import STYLES
from game.cpu.trading import offer_history
from game.cpu.trading.deal import Deal, completed_sets, face_value
from game.cpu.valuation.base import Valuation
from game.cpu.valuation.rounding import least
from game.cpu.view import View
from game.engine.core.game import Game
from game.engine.core.kinds import Kind
from game.engine.core.moves import Bid, Goods, Mortgage, Move, Offer
from game.engine.rules.auction import Auction
from game.engine.rules.purchase import DeedLot

Deeds = tuple[int, ...]

NORMAL = make_bot("normal")
CUSHION = 100


def _valuation(game: Game, seat: int) -> Valuation:
    return appraise(View(game, seat, (), seed=0), STYLES["normal"])


def _loose(view: View, player: int) -> list[Deeds]:
    """The player's shares of the sets that are not whole."""
    shares = (
        (tuple(space for space in members if view.owner(space) == player), members)
        for members in view.board.sets.values()
    )
    return [share for share, members in shares if share and share != members]


def _cheapest(view: View, rival: Valuation, give: Deeds, take: Deeds, most: int) -> Offer | None:
    """The offer at the least price that the rival would take, or the most it would pay."""
    deal = Deal(rival, view.seat, Goods(take), Goods(give))
    most = min(most, view.cash(view.seat))
    if deal.merit(-most) < 0:
        return None
    price = least(lambda p: deal.merit(-p) >= 0, -view.cash(rival.seat), most, rival.unit)
    if price is None:
        return None
    mine = Deal(appraise(view, STYLES["hard"]), rival.seat, Goods(give), Goods(take))
    return mine.offer(price) if mine.advantage(price) > 0 else None


class Hustler(ABC):
    def act(self, view: View) -> Move | None:
        tricks = (move for move in self.tricks(view) if view.refusal(move) is None)
        return next(tricks, None) or NORMAL.act(view)

    @abstractmethod
    def tricks(self, view: View) -> Iterator[Move]: ...


class Trader(Hustler):
    """Tries its trick on every rival, once a turn."""

    def tricks(self, view: View) -> Iterator[Move]:
        if (
            view.pending.kind == Kind.END
            and view.turn == view.seat
            and offer_history.may_offer(view, 1)
        ):
            game = view.imagine(view.chance())
            for rival in view.partners():
                yield from filter(None, self.offers(view, _valuation(game, rival)))

    @abstractmethod
    def offers(self, view: View, rival: Valuation) -> Iterator[Move | None]: ...


class Collector(Trader):
    """Buys single deeds for a little over their price, first those of sets that it has begun."""

    def offers(self, view: View, rival: Valuation) -> Iterator[Move | None]:
        mine = set(view.deeds_of(view.seat))
        singles = [space for share in _loose(view, rival.seat) for space in share]
        for space in sorted(singles, key=lambda s: -len(mine.intersection(view.board.set_of(s)))):
            begun = mine.intersection(view.board.set_of(space))
            most = face_value(rival, Goods((space,))) * 13 // 10
            if view.cash(view.seat) >= most + CUSHION * (1 if begun else 7):
                yield _cheapest(view, rival, (), (space,), most)


class Swapper(Trader):
    """Gives the last of a poor set for the last of a rich one."""

    def offers(self, view: View, rival: Valuation) -> Iterator[Move | None]:
        for take in _loose(view, rival.seat):
            for rich in completed_sets(view, view.seat, take, ()):
                for give in _loose(view, view.seat):
                    poor = completed_sets(view, rival.seat, give, take)
                    if poor and rival.set_value(poor[0]) < rival.set_value(rich):
                        even = face_value(rival, Goods(take)) - face_value(rival, Goods(give))
                        yield _cheapest(view, rival, give, take, even + 3 * CUSHION)


class Drainer(Trader):
    """Sells dear for all of a rival's cash, so that the rival cannot build or pay."""

    def offers(self, view: View, rival: Valuation) -> Iterator[Move | None]:
        for give in _loose(view, view.seat):
            markup = 3 if completed_sets(view, rival.seat, give, ()) else 1.5
            least_price = max(
                markup * face_value(rival, Goods(give)), view.cash(rival.seat) - 2 * CUSHION
            )
            if least_price <= view.cash(rival.seat):
                yield _cheapest(view, rival, give, (), -int(least_price))


class Pawnbroker(Trader):
    """Takes the loan on a deed and then sells it, if the two come to well over its price."""

    def offers(self, view: View, rival: Valuation) -> Iterator[Move | None]:
        for space in (space for share in _loose(view, view.seat) for space in share):
            pledge, price = Mortgage(view.seat, space), view.board.deeds[space].price
            markup = 4 if completed_sets(view, rival.seat, (space,), ()) else 1.3
            most = view.quote(pledge) - int(markup * price)
            if view.mortgaged(space):
                yield _cheapest(view, rival, (space,), (), most)
            elif -most <= view.cash(rival.seat) and view.refusal(pledge) is None:
                trial = view.imagine(view.chance())
                trial.apply(pledge)
                pawned = _valuation(trial, view.seat).view
                if _cheapest(pawned, _valuation(trial, rival.seat), (space,), (), most):
                    yield pledge


class Shill(Hustler):
    """Bids a rival up to the last sum that the rival will still beat."""

    def tricks(self, view: View) -> Iterator[Move]:
        auction = view.pending
        if not (isinstance(auction, Auction) and isinstance(auction.lot, DeedLot)):
            return
        if view.seat not in auction.bidders or auction.player == view.seat:
            return
        game, space = view.imagine(view.chance()), auction.lot.space
        limits = {seat: deed_limit(_valuation(game, seat), space) for seat in auction.bidders}
        if limits.pop(view.seat) < (top := max(limits.values(), default=0)):
            yield Bid(view.seat, min(top - view.edition.scale, view.budget(view.seat)))


HUSTLERS: dict[str, Hustler] = {
    "collector": Collector(),
    "swapper": Swapper(),
    "drainer": Drainer(),
    "pawnbroker": Pawnbroker(),
    "shill": Shill(),
}
