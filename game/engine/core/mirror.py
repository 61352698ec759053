"""Keeps a lagging copy of a game up to date from its events alone."""

from game.engine.core import events as ev
from game.engine.core.parties import BANK, POT
from game.engine.core.state import Outcome, PublicState


def mirror(copy: PublicState, event: ev.Event) -> None:
    """Applies the event. Unclaimed rent and the count of doubles are not followed."""
    players = copy.players
    match event:
        case ev.Change():
            copy.extra = event.after(copy.extra)
        case ev.TurnBegan():
            copy.turn, copy.round = event.player, event.round
        case ev.Moved() | ev.Jumped():
            players[event.player].at = event.space
        case ev.Paid():
            _credit(copy, event.payer, -event.amount)
            _credit(copy, event.payee, event.amount)
        case ev.Jailed():
            players[event.player].at, players[event.player].jailed = copy.board.jail, True
        case ev.StayedInJail():
            players[event.player].jail_tries = event.tries
        case ev.Freed():
            players[event.player].jailed, players[event.player].jail_tries = False, 0
        case ev.JailCardMoved():
            _move_jail_card(copy, event)
        case ev.DeedMoved():
            copy.owner[event.space] = event.taker
            copy.set_owner[copy.board.deeds[event.space].group] = BANK
        case ev.SetCompleted():
            copy.set_owner[event.group] = event.player
        case ev.LevelChanged():
            copy.level[event.space] = event.level
        case ev.MortgageChanged():
            copy.mortgaged[event.space] = event.mortgaged
        case ev.WentBankrupt():
            loser = players[event.player]
            loser.out, loser.jailed, loser.jail_tries = True, False, 0
        case ev.TimeCalled():
            copy.time_called = True
        case ev.GameEnded():
            copy.outcome = Outcome(event.winners, event.cause, event.cash)


def _credit(copy: PublicState, party: int, amount: int) -> None:
    if party == BANK:
        copy.bank += amount
    elif party == POT:
        copy.pot += amount
    else:
        copy.players[party].cash += amount


def _move_jail_card(copy: PublicState, event: ev.JailCardMoved) -> None:
    if event.giver != BANK:
        copy.players[event.giver].jail_cards = copy.players[event.giver].jail_cards[1:]
    if event.taker != BANK:
        copy.players[event.taker].jail_cards += (event.deck,)
