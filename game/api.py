"""The Python API, for bot authors, who import it from `game`. All else is internal."""

from game.cpu.view import Bot, View
from game.editions import ALL_MOVES
from game.editions.inventors import is_woman
from game.editions.inventors.rides import Ride
from game.editions.passport import passports
from game.editions.passport.moves import Allow, Play, Swap, Walk
from game.editions.tour import travels
from game.editions.tour.moves import Goal, Ticket
from game.engine.core.kinds import Kind
from game.engine.core.moves import (
    Accept,
    Bail,
    Bankrupt,
    Bid,
    Build,
    Buy,
    CallTime,
    Choose,
    ChoosePlayer,
    Claim,
    Clear,
    Contest,
    Count,
    Decline,
    Drop,
    End,
    Fly,
    Gavel,
    Goods,
    Keep,
    Lift,
    Mortgage,
    Move,
    Offer,
    Pardon,
    Reject,
    Rescue,
    Roll,
    Sell,
    Stay,
)
from game.engine.core.parties import BANK, NOBODY
from game.engine.core.refusals import Refusal
from game.engine.notation.move_text import Notation, NotationError

__all__ = [
    "ALL_MOVES",
    "BANK",
    "NOBODY",
    "Accept",
    "Allow",
    "Bail",
    "Bankrupt",
    "Bid",
    "Bot",
    "Build",
    "Buy",
    "CallTime",
    "Choose",
    "ChoosePlayer",
    "Claim",
    "Clear",
    "Contest",
    "Count",
    "Decline",
    "Drop",
    "End",
    "Fly",
    "Gavel",
    "Goal",
    "Goods",
    "Keep",
    "Kind",
    "Lift",
    "Mortgage",
    "Move",
    "Notation",
    "NotationError",
    "Offer",
    "Pardon",
    "Play",
    "Refusal",
    "Reject",
    "Rescue",
    "Ride",
    "Roll",
    "Sell",
    "Stay",
    "Swap",
    "Ticket",
    "View",
    "Walk",
    "is_woman",
    "passports",
    "travels",
]
