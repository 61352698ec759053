"""Auctions, trades, debts and rescues. Their dialogs do most of the showing."""

from collections.abc import Iterator

from game.engine.core import events as ev
from game.engine.core.parties import NOBODY
from game.ui.board import effects
from game.ui.board.animations.simple import Show, announcing, banner, sounding
from game.ui.board.stage import Stage
from game.ui.board.timeline import Beat
from game.ui.gfx.art import Art
from game.ui.gfx.palette import DUSK, GREEN, RED
from game.ui.language import tr


def _auction_closed(stage: Stage, event: ev.AuctionClosed) -> Iterator[Beat]:
    stage.commit(event)
    stage.sound("gavel")
    stage.feel(event.winner, "happy")
    sold = event.winner != NOBODY
    colour = stage.seats[event.winner].colour if sold else DUSK
    yield banner(stage, tr("sold" if sold else "unsold"), stage.log[-1].text, colour, "icons/gavel")


def _offer_answered(stage: Stage, event: ev.OfferAnswered) -> Iterator[Beat]:
    stage.commit(event)
    stage.sound("deal" if event.accepted else "refuse")
    stage.feel(event.offer.player, "happy" if event.accepted else "cross")
    if event.accepted:
        stage.feel(event.offer.partner, "happy")
        yield banner(stage, tr("deal-struck"), stage.log[-1].text, GREEN, "icons/handshake")
    elif any(stage.seats[seat].is_person for seat in (event.offer.player, event.offer.partner)):
        yield banner(stage, tr("no-deal"), stage.log[-1].text, DUSK, "emoji:thumbs-down", 0.9)


def _debt_began(stage: Stage, event: ev.DebtBegan) -> Iterator[Beat]:
    stage.commit(event)
    stage.sound("debt")
    stage.feel(event.player, "cross")
    stage.jolt(event.player)
    yield banner(stage, tr("short-of-cash"), stage.log[-1].text, RED, "emoji:receipt")


def _rescue_answered(stage: Stage, event: ev.RescueAnswered) -> Iterator[Beat]:
    stage.commit(event)
    stage.sound("rescue" if event.accepted else "refuse")
    if event.accepted:
        stage.feel(event.debtor, "happy")
        yield banner(stage, tr("rescued"), stage.log[-1].text, GREEN, "icons/lifebuoy", 1.6)


def _went_bankrupt(stage: Stage, event: ev.WentBankrupt) -> Iterator[Beat]:
    at = stage.map.spaces[stage.display.game.players[event.player].at].token_spot
    stage.commit(event)
    stage.sound("bankrupt")
    stage.jolt(event.player)
    stage.lean_in(at, 2.0)
    stage.flourish(effects.burst("icons/dust", (at[0], at[1] - 30), 90, 60), 0.8)
    face = Art(f"portraits/{stage.seats[event.player].face}-cross", corners=0.5)
    yield banner(stage, tr("bankrupt"), stage.log[-1].text, RED, face, 2.0)


SHOWS: dict[str, Show] = {
    "auction-opened": sounding("gavel"),
    "bid-made": sounding("bid"),
    "dropped": sounding("drop"),
    "auction-closed": _auction_closed,
    "building-requested": sounding("offer"),
    "contested": sounding("bid"),
    "offered": sounding("offer"),
    "offer-answered": _offer_answered,
    "debt-began": _debt_began,
    "debt-forgiven": announcing("rescue", "forgiven", "icons/lifebuoy"),
    "rescue-sought": sounding("debt"),
    "rescue-offered": sounding("offer"),
    "rescue-answered": _rescue_answered,
    "went-bankrupt": _went_bankrupt,
}
