"""Whether to take a ride share."""

from math import fsum

from game.cpu.valuation.base import Valuation
from game.editions.inventors.rides import OfferRide, Ride
from game.engine.core.moves import Move, Stay

ROLL_ODDS = {total: (6 - abs(total - 7)) / 36 for total in range(2, 13)}


def ride_or_stay(mind: Valuation) -> Move:
    """A ride brings the salary nearer, and changes what the next roll may reach."""
    view, ride = mind.view, mind.view.pending
    assert isinstance(ride, OfferRide)
    here, lap = view.at(mind.seat), len(view.board)

    def outlook(origin: int) -> float:
        return fsum(odds * mind.landing((origin + roll) % lap) for roll, odds in ROLL_ODDS.items())

    headway = view.salary(mind.seat) * view.board.distance(here, ride.space) / lap
    looks_ahead = view.chance().fraction() < mind.style.alertness
    wanted = not looks_ahead or headway + outlook(ride.space) >= outlook(here)
    return Ride(mind.seat) if wanted else Stay(mind.seat)
