"""Follows a game of World Edition by its events, and tells who has earned which token."""

from collections.abc import Iterable

from game.editions.world.places import TRANSPORT
from game.editions.world.progress import FeatProgress
from game.editions.world.tokens import FEATS
from game.engine.core import events as ev
from game.engine.core.edition import FeatTracker
from game.engine.core.mirror import mirror
from game.engine.core.parties import BANK, NOBODY
from game.engine.core.state import PublicState


class WorldFeats(FeatTracker):
    """Finds the feats. It keeps its own copy of the game, so it may lag as a display does."""

    def __init__(self, game: PublicState) -> None:
        self._game = game.public()
        self._progress = [FeatProgress(self._game, seat) for seat in range(len(game.players))]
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
            if achieved(self._progress[seat])
        ]
        for seat, token in earned:
            del self._unearned[seat][token]
        return earned

    def _note_travel(self, event: ev.Event) -> None:
        progress = self._progress
        match event:
            case ev.TurnBegan():
                progress[event.player].rounds, progress[event.player].doubles_this_turn = (
                    event.round,
                    0,
                )
            case ev.Rolled():
                progress[event.player].doubles_this_turn += event.doubles
            case ev.Moved():
                self._note_move(progress[event.player], event)
            case ev.Jailed():
                progress[event.player].lap_unscathed = False
            case ev.StayedInJail():
                progress[event.player].failed_jail_rolls = event.tries
            case ev.Freed(means="doubles"):
                progress[event.player].rolled_out_of_jail = True

    def _note_move(self, progress: FeatProgress, move: ev.Moved) -> None:
        progress.landed_on_air |= TRANSPORT.get(move.space) == "air"
        if move.origin + move.steps >= len(self._game.board):
            progress.laps += 1
            progress.hotel_laps_unscathed += progress.lap_unscathed
            progress.lap_unscathed = progress.faces_hotel

    def _note_business(self, event: ev.Event) -> None:
        progress = self._progress
        match event:
            case ev.Paid() if event.reason.startswith("rent"):
                progress[event.payer].lap_unscathed = False
                progress[event.payee].best_rent = max(progress[event.payee].best_rent, event.amount)
            case ev.AuctionClosed() if event.winner != NOBODY:
                progress[event.winner].auctions_won += 1
            case ev.OfferAnswered(accepted=True):
                progress[event.offer.player].traded = progress[event.offer.partner].traded = True
            case ev.DebtBegan():
                progress[event.player].was_in_debt = True
            case ev.WentBankrupt() if self._game.plays(event.creditor):
                progress[event.creditor].rivals_ruined += 1
            case ev.DeedMoved():
                if event.giver != BANK:
                    progress[event.giver].deeds_lost.add(event.space)
                if event.taker != BANK and event.space in progress[event.taker].deeds_lost:
                    progress[event.taker].regained_deed = True
