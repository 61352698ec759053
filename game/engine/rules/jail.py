"""Going to jail, the ways out of it, and the cards that open its door."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.engine.core.events import Freed, JailCardMoved, Jailed, StayedInJail
from game.engine.core.money import Bill
from game.engine.core.parties import BANK
from game.engine.core.steps import Step
from game.engine.rules.movement import Advance

if TYPE_CHECKING:
    from game.engine.core.game import Game
    from game.engine.core.state import PublicState

JAIL_CARD = "jail-card"


def send_to_jail(game: Game, player: int, cause: str) -> None:
    prisoner = game.players[player]
    prisoner.at, prisoner.jailed, prisoner.jail_tries = game.board.jail, True, 0
    game.emit(Jailed(player, cause))


@dataclass(slots=True)
class Release(Step):
    means: str

    def run(self, game: Game) -> None:
        prisoner = game.players[self.player]
        prisoner.jailed, prisoner.jail_tries = False, 0
        game.emit(Freed(self.player, self.means))


def fine(game: PublicState, player: int) -> Bill:
    return Bill(player, game.edition.fines_go_to, game.edition.fine, "fine")


def roll_in_jail(game: Game, player: int, doubles: bool) -> None:
    prisoner = game.players[player]
    leave = Advance(player, game.last_roll)
    if doubles:
        game.push(Release(player, "doubles"), leave)
    elif prisoner.jail_tries + 1 >= game.edition.jail_tries:
        game.push(fine(game, player), Release(player, "fine"), leave)
    else:
        prisoner.jail_tries += 1
        game.emit(StayedInJail(player, prisoner.jail_tries))


def pass_jail_card(game: Game, giver: int, taker: int) -> None:
    """Hands on the card held longest; given to the bank, it goes under its own deck."""
    holder = game.players[giver]
    deck, holder.jail_cards = holder.jail_cards[0], holder.jail_cards[1:]
    if taker == BANK:
        game.put_under(deck, JAIL_CARD)
    else:
        game.players[taker].jail_cards += (deck,)
    game.emit(JailCardMoved(deck, giver, taker))
