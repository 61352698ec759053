"""What each edition's rulebook holds, and which rules depend on the table's options."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from game.engine.core.options import Value


@dataclass(frozen=True)
class Topic:
    id: str
    rules: str
    """The messages `rule-ID`, as words."""
    pictures: str
    """Words: a name under assets/art, "@KIND" for a space of that kind, or "#N" for a die."""
    governs: str = ""
    """The dialogs that open it, by name. The first topic of a book to name one has it."""
    shows_deed: bool = False

    def saying(self, rules: str) -> "Topic":
        return replace(self, rules=rules)


OURS = frozenset(
    {
        *("drop", "claim-trade", "contest", "debt-trades", "rescue-creditor"),
        *("count", "buy-credit", "buy-cash", "rescue-credit"),
        *("own-figures", "own-rents", "ticket-when", "journal-profile"),
    }
)
"""Rulings of this game, where the published rules give none."""

ON: tuple[Value, ...] = (True,)
OFF: tuple[Value, ...] = (False,)
CONDITIONS: Mapping[str, Mapping[str, tuple[Value, ...]]] = {
    "short-game": {"short_game": ON},
    "quick-game": {"quick_game": ON},
    "dealt-deeds": {"dealt_deeds": (1, 2, 3)},
    "percent-tax": {"percent_tax": ON},
    "card-heir": {"card_heir": ON},
    "double-go": {"double_go": ON},
    "snake-eyes": {"snake_eyes": ON},
    "decline": {"auctions": ON},
    "no-auctions": {"auctions": OFF},
    "first-lap": {"first_lap": ON},
    "no-jail-rent": {"jail_rent": OFF},
    "taxes": {"parking_pot": OFF},
    "pot": {"parking_pot": ON},
    "deal-free": {"doubles_lock": OFF},
    "deal-lock": {"doubles_lock": ON},
    "interest": {"transfer_interest": ON},
    "no-interest": {"transfer_interest": OFF},
    "stock": {"unlimited_buildings": OFF},
    "hotel-shortage": {"unlimited_buildings": OFF},
    "unlimited": {"unlimited_buildings": ON},
    "first-come": {"unlimited_buildings": OFF, "building_auctions": OFF},
    "debt-trades": {"debt_trades": ON},
    "estate-auction": {"estate": ("auction",)},
    "estate-bank": {"estate": ("bank",)},
    **{
        rule: {"unlimited_buildings": OFF, "building_auctions": ON}
        for rule in ("contest", "contest-auction")
    },
    **{rule: {"claim_rent": ON} for rule in ("claim", "claim-time", "claim-trade")},
    **{
        rule: {"rescue": ON}
        for rule in ("rescue", "rescue-accept", "rescue-credit", "rescue-creditor")
    },
    **{rule: {"speed_die": ON} for rule in ("speed-die", "bus", "tycoon", "triples")},
}
"""A rule is printed only under these options. An edition that lacks one has it as in `IMPLIED`."""
IMPLIED: Mapping[str, Value] = {"building_auctions": True, "debt_trades": True}
"""Any other is off."""

_GOAL = Topic(
    "goal",
    "win start plan short-game quick-game dealt-deeds limit count",
    "icons/trophy coin emoji:finish-flag",
)
_TURN = Topic("turn", "move salary double-go doubles snake-eyes", "@go #3 #4", "roll end real-dice")
_BUYING = Topic(
    "buying", "buy buy-cash decline no-auctions first-lap", "coin icons/bank", "buy", True
)
_AUCTION = Topic("auction", "bid gavel drop", "icons/gavel coin emoji:clock", "auction")
_RENT = Topic("rent", "rent utility no-jail-rent", "emoji:receipt coin", shows_deed=True)
_FEES = replace(_RENT, id="fees", rules="rent no-jail-rent")
_CLAIM = Topic("claim", "claim claim-time claim-trade", "emoji:bell coin emoji:clock", "claim")
_CARDS = Topic(
    "cards",
    "cards card-roll taxes percent-tax pot pot-seed",
    "@chance @chest @tax @free-parking",
    "side-roll choose-space choose-player",
)
_JAIL = Topic("jail", "jail-in jail-out jail-tries", "@go-to-jail @jail #5 #5", "jail")
_TRADE = Topic(
    "trade",
    "trade deal-free deal-lock",
    "icons/handshake coin icons/jail-card",
    "offer trade trade-partner deal",
)
_SHORTAGE = Topic(
    "shortage",
    "stock unlimited contest contest-auction first-come",
    "house hotel icons/gavel",
    "contest place-building",
)
_DEBT = Topic("debt", "debt nobody-out", "emoji:receipt icons/bank emoji:money-bag", "debt")

_CLASSIC = (
    _GOAL,
    _TURN,
    Topic("speed-die", "speed-die bus tycoon triples", "icons/tycoon icons/bus #2", "speed-die"),
    _BUYING.saying("buy buy-credit decline no-auctions first-lap"),
    _AUCTION,
    _RENT.saying("rent transport utility no-jail-rent"),
    _CLAIM,
    _CARDS,
    _JAIL,
    Topic(
        "building", "build build-evenly hotel sell", "house house hotel", "deal set-builder", True
    ),
    Topic(
        "mortgage", "mortgage lift interest no-interest", "icons/bank coin", "lift-or-keep", True
    ),
    _TRADE.saying("trade deal-free deal-lock trade-buildings interest no-interest"),
    _SHORTAGE.saying(f"{_SHORTAGE.rules} hotel-shortage"),
    _DEBT.saying("debt debt-trades bankrupt card-heir estate-auction estate-bank"),
    Topic(
        "rescue",
        "rescue rescue-accept rescue-credit rescue-creditor",
        "icons/lifebuoy icons/handshake coin",
        "rescue rescue-picker",
    ),
)

_PASSPORT = (
    replace(
        _GOAL,
        rules="win start plan own-figures limit count",
        pictures="travel/passport icons/trophy travel/first-class",
    ),
    _TURN,
    Topic("stack", "stack stamp-owns sizes", "travel/passport travel/swap", shows_deed=True),
    _BUYING,
    _AUCTION,
    _FEES,
    _CLAIM.saying("claim claim-time"),
    Topic("first-class", "first-class bonus cover", "@first-class travel/upgrade", "first-class"),
    Topic("flight", "airport arrive", "@airport plane travel/pin", "flight"),
    Topic("swap", "swap swap-limits", "travel/swap-face travel/swap #3", "swap-or-walk"),
    Topic(
        "hand",
        "hand hand-attack hand-defend",
        "@here-and-now travel/buyout travel/jet travel/veto",
        "hand card-target shortcut veto guest",
    ),
    _CARDS,
    _JAIL,
    _DEBT,
)

_TOUR = (
    replace(
        _GOAL,
        rules="win start plan own-figures limit count",
        pictures="icons/trophy travel/pin travel/ticket",
    ),
    _TURN,
    Topic("goals", "goal-card goal-stamp goal-once", "travel/pin icons/trophy", shows_deed=True),
    Topic("shortcuts", "own-goal ticket ticket-when", "travel/ticket travel/pin plane", "shortcut"),
    Topic("flight", "local-flight long-haul arrive", "@long-haul @local-flight", "flight"),
    _BUYING.saying("buy goal-card buy-cash trade-to-buy decline no-auctions first-lap"),
    _AUCTION,
    _FEES,
    _CLAIM,
    _TRADE,
    _CARDS.saying("cards taxes"),
    Topic(
        "journal",
        "journal journal-stays journal-profile",
        "@journal travel/postcard travel/sunburn",
    ),
    _JAIL,
    _DEBT,
)

_INVENTORS = (
    replace(_GOAL, pictures="inventors/bulb-on inventors/woman inventors/man"),
    _TURN,
    _BUYING.saying("buy buy-cash trade-to-buy decline no-auctions first-lap plan"),
    _AUCTION,
    _RENT.saying("rent utility own-rents no-jail-rent"),
    _CLAIM,
    Topic("ride", "ride ride-unowned", "@ride-share @go", "ride"),
    Topic("building", "build hq-stays own-rents", "inventors/hq coin", "deal", True),
    _TRADE,
    replace(_SHORTAGE, pictures="inventors/hq icons/gavel"),
    _CARDS,
    _JAIL,
    _DEBT.saying("debt debt-trades bankrupt"),
)

BOOKS: Mapping[str, tuple[Topic, ...]] = {
    "classic": _CLASSIC,
    "world": _CLASSIC,
    "passport": _PASSPORT,
    "tour": _TOUR,
    "inventors": _INVENTORS,
}
