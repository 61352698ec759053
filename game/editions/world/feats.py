"""Follows a game of World Edition by its events, and tells who has earned which token."""

from collections.abc import Iterable

from game.editions.world.exploits import Exploits
from game.editions.world.places import TRANSPORT
from game.editions.world.tokens import FEATS
from game.engine.core import events as ev
from game.engine.core.edition import FeatTracker
from game.engine.core.mirror import mirror
from game.engine.core.parties import BANK, NOBODY
from game.engine.core.state import PublicState


class WorldFeats(FeatTracker):
    """It keeps its own copy of the game, so it may be fed as late as a display is."""

    def __init__(self, game: PublicState) -> None:
        self._game = game.public()
        self._did = [Exploits(self._game, seat) for seat in range(len(game.players))]
        self._unearned = [dict(FEATS) for _ in game.players]

    def follow(self, events: Iterable[ev.Event]) -> list[tuple[int, str]]:
        """Takes one move's events; returns each seat and token at most once a game."""
        for event in events:
            mirror(self._game, event)
            self._note_travel(event)
            self._note_business(event)
        earned = [
            (seat, token)
            for seat, feats in enumerate(self._unearned)
            for token, achieved in feats.items()
            if achieved(self._did[seat])
        ]
        for seat, token in earned:
            del self._unearned[seat][token]
        return earned

    def _note_travel(self, event: ev.Event) -> None:
        did = self._did
        match event:
            case ev.TurnBegan():
                did[event.player].rounds, did[event.player].doubles_this_turn = event.round, 0
            case ev.Rolled():
                did[event.player].doubles_this_turn += event.doubles
            case ev.Moved():
                self._note_move(did[event.player], event)
            case ev.Jailed():
                did[event.player].lap_unscathed = False
            case ev.StayedInJail():
                did[event.player].failed_jail_rolls = event.tries
            case ev.Freed(means="doubles"):
                did[event.player].rolled_out_of_jail = True

    def _note_move(self, did: Exploits, move: ev.Moved) -> None:
        did.landed_on_air |= TRANSPORT.get(move.space) == "air"
        if move.origin + move.steps >= len(self._game.board):
            did.laps += 1
            did.hotel_laps_unscathed += did.lap_unscathed
            did.lap_unscathed = did.faces_hotel

    def _note_business(self, event: ev.Event) -> None:
        did = self._did
        match event:
            case ev.Paid() if event.reason.startswith("rent"):
                did[event.payer].lap_unscathed = False
                did[event.payee].best_rent = max(did[event.payee].best_rent, event.amount)
            case ev.AuctionClosed() if event.winner != NOBODY:
                did[event.winner].auctions_won += 1
            case ev.OfferAnswered(accepted=True):
                did[event.offer.player].traded = did[event.offer.partner].traded = True
            case ev.DebtBegan():
                did[event.player].was_in_debt = True
            case ev.WentBankrupt() if self._game.plays(event.creditor):
                did[event.creditor].rivals_ruined += 1
            case ev.DeedMoved():
                if event.giver != BANK:
                    did[event.giver].deeds_lost.add(event.space)
                if event.taker != BANK and event.space in did[event.taker].deeds_lost:
                    did[event.taker].regained_deed = True
