"""The kinds of decision that a game can wait for."""

from enum import StrEnum


class Kind(StrEnum):
    """A kind of decision. It equals its value, which is a stable id."""

    ROLL = "roll"
    END = "end"
    SIDE_ROLL = "side-roll"
    BUY = "buy"
    AUCTION = "auction"
    OFFER = "offer"
    DEBT = "debt"
    RESCUE = "rescue"
    LIFT_OR_KEEP = "lift-or-keep"
    CONTEST = "contest"
    PLACE_BUILDING = "place-building"
    CHOOSE_SPACE = "choose-space"
    CHOOSE_PLAYER = "choose-player"
    FLIGHT = "flight"
    RIDE = "ride"
    FIRST_CLASS = "first-class"
    SWAP_OR_WALK = "swap-or-walk"
    VETO = "veto"
    GUEST = "guest"

    def __repr__(self) -> str:
        """The quoted id, as messages show it."""
        return repr(self.value)
