"""Whether to take a ride share."""

from math import fsum

from game.cpu.valuation.base import Valuation
from game.editions.inventors.rides import OfferRide, Ride
from game.engine.core.moves import Move, Stay

ROLL_ODDS = {total: (6 - abs(total - 7)) / 36 for total in range(2, 13)}


def ride_or_stay(valuation: Valuation) -> Move:
    """Rides if the nearer salary and what the next roll may reach make it worth while."""
    view, ride = valuation.view, valuation.view.pending
    assert isinstance(ride, OfferRide)
    here, lap = view.at(valuation.seat), len(view.board)

    def outlook(origin: int) -> float:
        return fsum(
            odds * valuation.landing((origin + roll) % lap) for roll, odds in ROLL_ODDS.items()
        )

    headway = view.salary(valuation.seat) * view.board.distance(here, ride.space) / lap
    looks_ahead = view.chance().fraction() < valuation.style.alertness
    wanted = not looks_ahead or headway + outlook(ride.space) >= outlook(here)
    return Ride(valuation.seat) if wanted else Stay(valuation.seat)
