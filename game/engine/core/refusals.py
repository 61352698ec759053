"""Why a move is refused. The values are stable ids."""

from enum import StrEnum


class Refusal(StrEnum):
    GAME_OVER = "game-over"
    NOT_PLAYING = "not-playing"
    NOT_NOW = "not-now"
    NOT_YOUR_MOVE = "not-your-move"
    NO_SUCH_SPACE = "no-such-space"
    NO_CLOCK = "no-clock"
    WRONG_DICE = "wrong-dice"
    OUT_OF_REACH = "out-of-reach"
    NOT_ENOUGH_CASH = "not-enough-cash"
    CANNOT_AFFORD = "cannot-afford"
    FIRST_LAP = "first-lap"

    NOT_IN_JAIL = "not-in-jail"
    NO_JAIL_CARD = "no-jail-card"

    NOT_BIDDING = "not-bidding"
    BID_TOO_LOW = "bid-too-low"
    BID_OFF_STEP = "bid-off-step"
    LEADING_BID = "leading-bid"

    DOUBLES_LOCK = "doubles-lock"
    NOT_OWNER = "not-owner"
    NOT_A_STREET = "not-a-street"
    SET_INCOMPLETE = "set-incomplete"
    SET_MORTGAGED = "set-mortgaged"
    SET_HAS_BUILDINGS = "set-has-buildings"
    UNEVEN = "uneven"
    FULLY_BUILT = "fully-built"
    NOTHING_BUILT = "nothing-built"
    NO_HOUSES_LEFT = "no-houses-left"
    NO_HOTELS_LEFT = "no-hotels-left"
    NO_HQS_LEFT = "no-hqs-left"
    WRONG_BUILDING = "wrong-building"
    NO_SITE = "no-site"
    ALREADY_MORTGAGED = "already-mortgaged"
    NOT_MORTGAGED = "not-mortgaged"
    WRONG_DEED = "wrong-deed"

    NO_PARTNER = "no-partner"
    NOTHING_TO_TRADE = "nothing-to-trade"
    SUM_OFF_STEP = "sum-off-step"
    NO_DEBT_TRADES = "no-debt-trades"
    UNCLAIMED_RENT = "unclaimed-rent"
    PROMISED = "promised"
    CANNOT_COVER = "cannot-cover"
    NOTHING_TO_CLAIM = "nothing-to-claim"

    NOT_IN_DEBT = "not-in-debt"
    CAN_STILL_PAY = "can-still-pay"
    NO_DEED_NAMED = "no-deed-named"
    OFFER_STANDING = "offer-standing"

    IN_JAIL = "in-jail"
    NO_TARGET = "no-target"
    CARD_NOT_HELD = "card-not-held"
    NO_STAMP = "no-stamp"
    SOLD_OUT = "sold-out"
    ALREADY_ROLLED = "already-rolled"
    NOT_FIRST_MOVE = "not-first-move"
    NOT_OWN_GOAL = "not-own-goal"
    ALREADY_STAMPED = "already-stamped"
    NO_TICKET = "no-ticket"


class IllegalMoveError(Exception):
    """A refused move was applied. The game is unchanged."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.value)
        self.refusal = refusal
