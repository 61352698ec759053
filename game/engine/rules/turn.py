"""A turn: roll, move, do what the space says, and end."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from game.engine.core.events import Rolled, TurnBegan
from game.engine.core.kinds import Kind
from game.engine.core.money import cash_refusal, transfer
from game.engine.core.moves import Bail, End, Move, Pardon, Roll
from game.engine.core.parties import BANK, NOBODY
from game.engine.core.refusals import Refusal
from game.engine.core.steps import Dealing, Decision, Step
from game.engine.rules import claims, ending, jail
from game.engine.rules.dice import Die, roll_refusal, throw

if TYPE_CHECKING:
    from game.engine.core.game import Game
    from game.engine.core.state import PublicState

DOUBLES_TO_JAIL = 3


def begin_turn(game: Game, player: int) -> None:
    game.turn, game.doubles = player, 0
    game.events.append(TurnBegan(player, game.round))
    game.stack += _turn_of(player)


@cache
def _turn_of(player: int) -> tuple[Step, ...]:
    """A turn's steps, bottom first. They never change, so all of a seat's turns share them."""
    return PassDice(NOBODY), AwaitEnd(player), AwaitRoll(player, opens_turn=True)


@dataclass(slots=True)
class AwaitRoll(Decision):
    """The turn's first roll, or a further one after doubles. A prisoner may buy their way out."""

    kind = Kind.ROLL
    answers = (Roll, Bail, Pardon)
    allows_claims = True
    opens_turn: bool = False
    """Whether the player has done nothing yet but deal and claim."""

    def candidates(self, game: Game, player: int) -> Iterable[Move]:
        return Roll(player), Bail(player), Pardon(player)

    def dice(self, game: PublicState) -> tuple[Die, ...]:
        dice = game.edition.dice
        return dice.pair if game.players[self.player].jailed else dice.for_turn(game, self.player)

    def refusal(self, game: Game, move: Move) -> Refusal | None:
        if move.player != self.player:
            return Refusal.NOT_YOUR_MOVE
        if isinstance(move, Roll):
            return roll_refusal(self.dice(game), move) if move.faces else None
        player = game.players[self.player]
        if not player.jailed:
            return Refusal.NOT_IN_JAIL
        if isinstance(move, Bail):
            return cash_refusal(game, self.player, game.edition.fine)
        return None if player.jail_cards else Refusal.NO_JAIL_CARD

    def quote(self, game: Game, move: Move) -> int:
        return game.edition.fine if isinstance(move, Bail) else 0

    def dealing_refusal(
        self, game: Game, dealing: Dealing, player: int, partner: int = NOBODY
    ) -> Refusal | None:
        locked = game.doubles and not game.edition.deals_between_doubles
        return Refusal.DOUBLES_LOCK if locked else None

    def answer(self, game: Game, move: Move) -> None:
        if isinstance(move, Roll):
            self._roll(game, move)
            return
        game.push(AwaitRoll(self.player))
        if isinstance(move, Bail):
            game.push(jail.fine(game, self.player), jail.Release(self.player, "fine"))
        else:
            jail.pass_jail_card(game, self.player, BANK)
            game.push(jail.Release(self.player, "card"))

    def _roll(self, game: Game, roll: Roll) -> None:
        player, dice = self.player, game.edition.dice
        if game.unclaimed:
            claims.lapse(game, player)
        faces = throw(game, self.dice(game), roll)
        doubles = dice.are_doubles(faces)
        game.last_roll = dice.total(faces)
        game.events.append(Rolled(player, faces, doubles))
        if faces[0] == 1 == faces[1]:
            transfer(game, BANK, player, game.edition.snake_eyes_prize, "snake-eyes")
        if game.players[player].jailed:
            jail.roll_in_jail(game, player, doubles)
        elif not doubles:
            game.stack += dice.steps(game, player, faces)[::-1]
        elif game.doubles + 1 == DOUBLES_TO_JAIL:
            jail.send_to_jail(game, player, "doubles")
        else:
            game.doubles += 1
            game.push(*dice.steps(game, player, faces), RollAgain(player))


@dataclass(slots=True)
class RollAgain(Step):
    def run(self, game: Game) -> None:
        if not game.players[self.player].jailed:
            game.push(AwaitRoll(self.player))


@dataclass(slots=True)
class AwaitEnd(Decision):
    kind = Kind.END
    answers = (End,)
    allows_claims = True

    def candidates(self, game: Game, player: int) -> Iterable[Move]:
        return (End(player),)

    def dealing_refusal(
        self, game: Game, dealing: Dealing, player: int, partner: int = NOBODY
    ) -> Refusal | None:
        return None

    def answer(self, game: Game, move: Move) -> None:
        """Does nothing: the dice pass on by the step beneath, as after a bankruptcy."""


def own_turn_refusal(game: Game, player: int) -> Refusal | None:
    """Refuses a move unless it is the player's own turn, before a roll or its end."""
    if not isinstance(game.pending, AwaitRoll | AwaitEnd):
        return Refusal.NOT_NOW
    return None if game.pending.player == player else Refusal.NOT_YOUR_MOVE


@dataclass(slots=True)
class PassDice(Step):
    def run(self, game: Game) -> None:
        seat, players = game.turn, game.players
        while True:
            seat = (seat + 1) % len(players)
            if seat == game.starter:
                ending.finish_round(game)
            if game.outcome is not None:
                return
            if not players[seat].out:
                begin_turn(game, seat)
                return
