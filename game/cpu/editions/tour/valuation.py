"""World Tour's answers to what a CPU seat asks of an edition."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property

from game.cpu.editions.tour.win_probability import TourChances
from game.cpu.editions.tour.worth import (
    FEE_VISITS,
    PROGRESS,
    Plans,
    cash_worth,
    holdings_worth,
    plans,
    stamped_spaces,
)
from game.cpu.valuation.base import Prospect, Swap
from game.cpu.valuation.race import Racer
from game.editions.tour import travels
from game.editions.tour.destinations import CARD_FOR, DESTINATIONS
from game.editions.tour.moves import Goal, Ticket
from game.editions.tour.state import STAMPS_TO_WIN
from game.engine.core.moves import End, Move

LONG_HAUL = 200


class TourValuation(Racer):
    unit = 10
    jail_card = 40
    zeal = 0.25
    """Seats that deal on every turn end the race before a person has had a lap."""

    def prospect(
        self, player: int, gained: Sequence[int] = (), lost: Sequence[int] = ()
    ) -> Prospect:
        holdings = holdings_worth(self.view, player, self._deeds(player, gained, lost))
        return lambda cash: holdings + cash_worth(self.view.cash(player) + cash)

    @cached_property
    def chances(self) -> TourChances | None:
        return TourChances(self.view) if self.style.counts_chances else None

    def appeal(self, group: str) -> float:
        fees = sum(DESTINATIONS[space].fee for space in self.view.board.sets[group])
        return FEE_VISITS * len(self.rivals) * fees

    def reserve(self, player: int) -> int:
        return LONG_HAUL

    def contenders(self, space: int) -> list[int]:
        linked = self.view.owner(CARD_FOR[space]), self.view.owner(DESTINATIONS[space].goal)
        return [rival for rival in self.rivals if rival in linked]

    def stays_in_jail(self) -> bool:
        """Every turn counts in a race."""
        view = self.view
        spare = view.cash(self.seat) >= view.edition.fine * self.style.caution
        return not (spare or view.jail_cards(self.seat))

    # Moving.

    def arrival(self, space: int, cash: int = 0) -> float:
        view, seat = self.view, self.seat
        stamping, left = space if self.is_goal(space) else None, view.cash(seat) + cash

        def worth(gained: Sequence[int], paid: int) -> float:
            holdings = holdings_worth(view, seat, self._deeds(seat, gained), stamping)
            return holdings + cash_worth(max(0, left - paid)) - self.standing(seat)

        visit = worth((), view.rent(space))
        if self.is_for_sale(space, cash):
            return max(visit, worth((space,), DESTINATIONS[space].price))
        return visit

    def is_goal(self, space: int) -> bool:
        holds_card = self.view.owner(CARD_FOR[space]) == self.seat
        return holds_card and space not in stamped_spaces(self.view)

    def tactic(self) -> Move | None:
        moves = list(self.view.moves())
        if goal := next((move for move in moves if isinstance(move, Goal)), None):
            return goal
        tickets = [move for move in moves if isinstance(move, Ticket) and self.is_goal(move.space)]
        if not tickets or not self.notices():
            return None
        # Until it wins outright, the ticket waits to see what the turn's roll brings.
        wins = len(travels(self.view).stamps[self.seat]) + 1 == STAMPS_TO_WIN
        if not wins:
            hard_to_reach = [move for move in tickets if self.view.owner(move.space) != self.seat]
            tickets = hard_to_reach if End(self.seat) in moves else []
        return max(tickets, key=lambda move: self.arrival(move.space), default=None)

    # Trading.

    def own_swaps(self, partner: int) -> Iterator[Swap]:
        """A card that makes a goal its own, for cash and perhaps one of its cards."""
        mine, theirs = self.view.deeds_of(self.seat), self.view.deeds_of(partner)
        sure = self._plans(self.seat).sure
        for give in ((), *((deed,) for deed in mine)):
            for take in ((deed,) for deed in theirs):
                if self._plans(self.seat, take, give).sure <= sure:
                    continue
                both = self._advance(self.seat, take, give) + self._advance(partner, give, take)
                if both > 0:
                    yield Swap(PROGRESS[1] * both, partner, give, take)

    def concedes(self, player: int, partner: int, give: Sequence[int], take: Sequence[int]) -> bool:
        finish = self._sure_finish(partner, give, take)
        return finish < min(self._sure_finish(partner), self._sure_finish(player, take, give))

    def _sure_finish(
        self, player: int, gained: Sequence[int] = (), lost: Sequence[int] = ()
    ) -> float:
        """In how many turns of the table the player wins by own goals and the ticket alone."""
        view, state, ahead = self.view, travels(self.view), self._plans(player, gained, lost)
        by_ticket = state.ticket == player and ahead.sure + ahead.open > 0
        missing = STAMPS_TO_WIN - len(state.stamps[player])
        if ahead.sure + (by_ticket and ahead.open > 0) < missing:
            return math.inf
        seats = len(view.playing())
        wait = (player - view.turn) % seats
        if missing == by_ticket:
            return wait
        if wait == 0 and not view.turn_is_fresh():
            wait = seats
        return wait + seats * (missing - by_ticket - 1)

    def own_praise(self, give: Sequence[int], take: Sequence[int]) -> str | None:
        return "helps-my-goal" if self._advance(self.seat, take, give) > 0 else None

    def own_objection(self, partner: int, give: Sequence[int], take: Sequence[int]) -> str | None:
        mine, theirs = self._advance(self.seat, take, give), self._advance(partner, give, take)
        if theirs > max(0.0, -mine) + 1e-6:
            return "helps-your-goal"
        return "costs-me-a-goal" if mine < 0 else None

    def _advance(self, player: int, gained: Sequence[int], lost: Sequence[int]) -> float:
        """In stamps that can be expected."""
        return self._plans(player, gained, lost).promise - self._plans(player).promise

    def _plans(self, player: int, gained: Sequence[int] = (), lost: Sequence[int] = ()) -> Plans:
        return plans(self._deeds(player, gained, lost), stamped_spaces(self.view))

    def _deeds(self, player: int, gained: Sequence[int], lost: Sequence[int] = ()) -> set[int]:
        return {*self.view.deeds_of(player), *gained}.difference(lost)
