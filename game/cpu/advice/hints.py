"""Why a move is the one to make.

| reason | the move | because |
|---|---|---|
| `wins-game` | any | it wins, at once or with the purchase that follows |
| `loses-game` | decline, drop | buying would end the game with a rival ahead |
| `completes-set` | buy, bid, offer, accept, rescue | it makes a set whole |
| `blocks-set` | buy, bid, reject | it keeps a whole set from a rival |
| `keeps-set` | reject | the deal would break a whole set |
| `toward-set` | buy, bid, offer, accept | it adds to a set already begun |
| `good-price` | buy, bid | the deed or stamp is worth more than it costs |
| `above-worth` | decline, drop | the price is more than it is worth |
| `cheaper-at-auction` | decline | it should go for less under the gavel |
| `cannot-afford` | decline, drop | the price is out of reach |
| `keep-cash` | decline, drop, reject, keep, end | the cash is needed in hand |
| `best-payback` | build | no other building earns its cost back sooner |
| `fund-building` | mortgage | the money earns more as buildings |
| `earn-again` | lift | the deed earns rent again, and may be built on |
| `scarce-building` | contest, bid | few are left, and a rival would get this one |
| `hoard-houses` | end | a hotel would hand back houses that a rival needs |
| `least-harm` | mortgage, sell, clear | it raises money for a debt and gives up least |
| `no-way-out` | bankrupt | selling everything would not cover the debt |
| `stay-in-game` | accept | any terms beat going bankrupt |
| `rescue-pays` | rescue | the deeds, and keeping the estate from a rival, are worth the debt |
| `only-helps-rescuer` | reject | the rescue would leave next to no chance |
| `good-deal` | offer, accept, any with no reason of its own | it brings more than it gives |
| `ask-more` | counter-offer | the offer is near, but short |
| `too-little` | reject | it gives more than it brings |
| `helps-goal` | buy, bid, offer, accept | it brings a travel goal nearer |
| `keeps-goal` | reject | the deal would cost a travel goal |
| `blocks-goal` | reject | the deal would bring a rival's travel goal nearer |
| `stamps-goal` | goal, ticket, fly, choose | it stamps a travel goal |
| `stay-in-jail` | roll | jail is safer or cheaper than the board |
| `leave-jail` | bail, pardon | there is more to gain than to lose outside |
| `claim-rent` | claim | rent that is not claimed lapses |
| `best-landing` | choose, fly, ride, walk, jet | no other place within reach is better |
| `stay-put` | stay | the trip is not worth it |
| `better-stamp` | swap, buyout | it gains on the rival in passport units |
| `slow-rival` | expired | it costs a rival a stamp |
| `worth-a-card` | veto, guest | it saves more than the card is worth |
| `save-card` | allow | the card will be worth more later |
| `best-opponent` | choose a player | that duel has most to win and least to lose |
| `roll-on` | roll | nothing needs doing first |
| `all-done` | end | nothing else is worth doing this turn |
| `wait` | none | nothing is worth doing at this moment |
"""

from collections.abc import Sequence

from game.cpu.trading.deal import completed_sets, ruinous_debt, sides
from game.cpu.trading.opinions import judge
from game.cpu.valuation.base import HintReason, Valuation
from game.cpu.valuation.lookahead import winners_after
from game.engine.core import moves
from game.engine.core.moves import Move
from game.engine.rules.auction import Auction
from game.engine.rules.purchase import DeedLot, OfferDeed
from game.engine.rules.trade import OpenOffer

HINT_REASONS = (
    *("wins-game", "loses-game", "completes-set", "blocks-set", "keeps-set", "toward-set"),
    *("good-price", "above-worth", "cheaper-at-auction", "cannot-afford", "keep-cash"),
    *("best-payback", "fund-building", "earn-again", "scarce-building", "hoard-houses"),
    *("least-harm", "no-way-out", "stay-in-game", "rescue-pays", "only-helps-rescuer"),
    *("good-deal", "ask-more", "too-little", "helps-goal", "keeps-goal", "blocks-goal"),
    *("stamps-goal", "stay-in-jail", "leave-jail", "claim-rent", "best-landing", "stay-put"),
    *("better-stamp", "slow-rival", "worth-a-card", "save-card", "best-opponent"),
    *("roll-on", "all-done", "wait"),
)

_OBJECTIONS = {
    "gives-you-a-set": "blocks-set",
    "breaks-my-set": "keeps-set",
    "short-of-cash": "keep-cash",
    "costs-me-a-goal": "keeps-goal",
    "helps-your-goal": "blocks-goal",
}


def reason_for(valuation: Valuation, move: Move | None) -> str:
    if move is None:
        return "wait"
    if valuation.seat in winners_after(valuation.view, move):
        return "wins-game"
    reason = valuation.hint_reasons.get(type(move)) or EXPLANATIONS.get(type(move), "good-deal")
    return reason if isinstance(reason, str) else reason(valuation, move)


def _for_sale(valuation: Valuation) -> int | None:
    """The deed, if that is what is being sold."""
    pending = valuation.view.pending
    if isinstance(pending, Auction) and isinstance(pending.lot, DeedLot):
        return pending.lot.space
    return pending.space if isinstance(pending, OfferDeed) else None


def _gaining(valuation: Valuation, take: Sequence[int], give: Sequence[int] = ()) -> str | None:
    view = valuation.view
    if valuation.reason_to_accept(give, take):
        return "helps-goal"
    if completed_sets(view, valuation.seat, take, give):
        return "completes-set"
    kept = set(view.deeds_of(valuation.seat)).difference(give)
    return "toward-set" if any(kept.intersection(view.board.set_of(s)) for s in take) else None


def _buying(valuation: Valuation, move: Move) -> str:
    space = _for_sale(valuation)
    if space is None:
        return "scarce-building" if isinstance(move, moves.Bid) else "good-price"
    blocks = any(completed_sets(valuation.view, rival, (space,), ()) for rival in valuation.rivals)
    return _gaining(valuation, (space,)) or ("blocks-set" if blocks else "good-price")


def _passing(valuation: Valuation, move: Move) -> str:
    view, pending, space = valuation.view, valuation.view.pending, _for_sale(valuation)
    buy: Move = moves.Buy(valuation.seat)
    price = view.quote(buy)
    if isinstance(pending, Auction):
        buy, price = moves.Bid(valuation.seat, pending.least_bid), pending.least_bid
    if view.refusal(buy) is not None:
        return "cannot-afford"
    if space is not None and valuation.winning_price(space) is not None:
        return "loses-game"
    if space is not None and isinstance(move, moves.Decline) and valuation.prefers_auction(space):
        return "cheaper-at-auction"
    return (
        "keep-cash"
        if view.cash(valuation.seat) - price < valuation.reserve(valuation.seat)
        else "above-worth"
    )


def _offering(valuation: Valuation, offer: moves.Offer) -> str:
    return (
        "ask-more" if isinstance(valuation.view.pending, OpenOffer) else _dealing(valuation, offer)
    )


def _dealing(valuation: Valuation, offer: moves.Offer) -> str:
    if (ruin := ruinous_debt(valuation.view)) and ruin.player == valuation.seat:
        return "stay-in-game"
    _, give, take = sides(offer, valuation.seat)
    return _gaining(valuation, take.deeds, give.deeds) or "good-deal"


def _accepting(valuation: Valuation, move: Move) -> str:
    pending = valuation.view.pending
    return _dealing(valuation, pending.offer) if isinstance(pending, OpenOffer) else "stay-in-game"


def _rejecting(valuation: Valuation, move: Move) -> str:
    pending = valuation.view.pending
    if not isinstance(pending, OpenOffer):
        return "only-helps-rescuer"
    return _OBJECTIONS.get(judge(valuation, pending.offer).reason, "too-little")


def _rescuing(valuation: Valuation, move: moves.Rescue) -> str:
    return "completes-set" if _gaining(valuation, move.deeds) == "completes-set" else "rescue-pays"


def _rolling(valuation: Valuation, move: Move) -> str:
    may_leave = {moves.Bail, moves.Pardon}.intersection(map(type, valuation.view.moves()))
    return "stay-in-jail" if may_leave else "roll-on"


def _ending(valuation: Valuation, move: Move) -> str:
    if valuation.hoards():
        return "hoard-houses"
    could_invest = {moves.Build, moves.Lift}.intersection(map(type, valuation.view.moves()))
    return "keep-cash" if could_invest else "all-done"


def _travelling(valuation: Valuation, move: moves.SpaceMove) -> str:
    return "stamps-goal" if valuation.is_goal(move.space) else "best-landing"


EXPLANATIONS: dict[type[Move], HintReason] = {
    moves.Roll: _rolling,
    moves.End: _ending,
    moves.Buy: _buying,
    moves.Bid: _buying,
    moves.Decline: _passing,
    moves.Drop: _passing,
    moves.Bail: "leave-jail",
    moves.Pardon: "leave-jail",
    moves.Claim: "claim-rent",
    moves.Build: "best-payback",
    moves.Contest: "scarce-building",
    moves.Sell: "least-harm",
    moves.Clear: "least-harm",
    moves.Mortgage: lambda valuation, move: (
        "least-harm" if valuation.view.debt() else "fund-building"
    ),
    moves.Lift: "earn-again",
    moves.Keep: "keep-cash",
    moves.Offer: _offering,
    moves.Accept: _accepting,
    moves.Reject: _rejecting,
    moves.Bankrupt: "no-way-out",
    moves.Rescue: _rescuing,
    moves.Choose: _travelling,
    moves.Fly: _travelling,
    moves.Stay: "stay-put",
    moves.ChoosePlayer: "best-opponent",
}
