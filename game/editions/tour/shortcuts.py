"""Going straight to a destination on one's own turn: to one's own goal, or by golden ticket."""

from collections.abc import Iterable

from game.editions.tour.destinations import goals
from game.editions.tour.events import TicketUsed
from game.editions.tour.moves import Goal, Ticket
from game.editions.tour.state import travels
from game.engine.core.game import Game
from game.engine.core.moves import SpaceMove
from game.engine.core.parties import NOBODY
from game.engine.core.refusals import Refusal
from game.engine.core.steps import Action
from game.engine.rules.movement import jump
from game.engine.rules.turn import AwaitRoll, own_turn_refusal


def _travel_refusal(game: Game, player: int) -> Refusal | None:
    jailed = game.players[player].jailed
    return own_turn_refusal(game, player) or (Refusal.IN_JAIL if jailed else None)


def _travel(game: Game, move: SpaceMove) -> None:
    if isinstance(game.pending, AwaitRoll):
        # The roll is still to come, but no longer opens the turn.
        game.stack[-1] = AwaitRoll(move.player)
    jump(game, move.player, move.space, move.verb)


class GoingToOwnGoal(Action[Goal]):
    def candidates(self, game: Game, player: int) -> Iterable[Goal]:
        return (Goal(player, space) for space in goals(game, player)) if player == game.turn else ()

    def refusal(self, game: Game, move: Goal) -> Refusal | None:
        if refusal := _travel_refusal(game, move.player):
            return refusal
        if not (isinstance(game.pending, AwaitRoll) and game.pending.opens_turn):
            return Refusal.NOT_FIRST_MOVE
        if game.owner[move.space] != move.player or move.space not in goals(game, move.player):
            return Refusal.NOT_OWN_GOAL
        return None if travels(game).stamper(move.space) == NOBODY else Refusal.ALREADY_STAMPED

    def apply(self, game: Game, move: Goal) -> None:
        _travel(game, move)


class UsingTicket(Action[Ticket]):
    def candidates(self, game: Game, player: int) -> Iterable[Ticket]:
        holds = travels(game).ticket == player
        return (Ticket(player, space) for space in game.board.deeds) if holds else ()

    def refusal(self, game: Game, move: Ticket) -> Refusal | None:
        if travels(game).ticket != move.player:
            return Refusal.NO_TICKET
        if refusal := _travel_refusal(game, move.player):
            return refusal
        return None if move.space in game.board.deeds else Refusal.OUT_OF_REACH

    def apply(self, game: Game, move: Ticket) -> None:
        game.change(TicketUsed(move.player))
        _travel(game, move)
