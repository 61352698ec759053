"""A puzzle is played freely, with its record's dice, until the record's expectations hold."""

from collections.abc import Sequence

from game.cpu.view import View
from game.engine.core.game import Game
from game.engine.core.kinds import Kind
from game.engine.core.moves import Bid, Claim, Gavel, Move, Offer, Roll
from game.engine.rules.auction import Auction
from game.match.intents import MatchRefusal
from game.match.script import Script
from game.modes.lessons.exercises import LEARNER, Exercise

_PREFERENCES = ("drop", "mortgage", "sell", "bankrupt", "reject", "decline", "stay", "roll", "end")


def rivals_move(game: Game) -> Move | None:
    """The move that a rival makes now.

    Rivals are predictable: they claim, veto, bid up to the list price, and otherwise yield.
    """
    pending = game.pending
    for seat in game.others(LEARNER):
        moves = list(game.moves(seat))
        if Claim(seat) in moves:
            return Claim(seat)
        if seat not in pending.asks(game) or not moves:
            continue
        if isinstance(pending, Auction):
            if pending.player == seat:
                continue
            price = game.board.deeds[pending.lot.space].price
            if bids := [bid for bid in pending.bids(game, seat) if bid <= price]:
                return Bid(seat, bids[-1])
        elif Gavel in pending.answers:
            continue
        if pending.kind in (Kind.VETO, Kind.GUEST):
            return next(move for move in moves if move.verb == "play")
        return next((m for verb in _PREFERENCES for m in moves if m.verb == verb), moves[0])
    return None


class Puzzle(Script):
    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        moves = (line.move for line in exercise.record.lines)
        self.rolls = [move for move in moves if isinstance(move, Roll)]
        """Those still to come. A roll beyond them ends the puzzle."""
        self.is_solved = self._is_lost = False

    @property
    def is_over(self) -> bool:
        return self.is_solved or self._is_lost

    def next_move(self, game: Game, people_asked: Sequence[int]) -> Move | None:
        move = rivals_move(game)
        if move is None:
            is_asked = LEARNER in people_asked and any(game.moves(LEARNER))
            may_close = Gavel in game.pending.answers and not is_asked
            return Gavel() if may_close else None
        # The learner is given all the time in the world to claim.
        return None if game.refusal(Claim(LEARNER)) is None else move

    def likely(self, view: View) -> Move:
        """The answer that gets the focus: any, since the best would give the puzzle away."""
        return next(move for move in view.moves() if type(move) in view.pending.answers)

    def refusal(self, move: Move) -> str | None:
        return MatchRefusal.OFF_SCRIPT if isinstance(move, Offer) else None

    def take(self, move: Move) -> Move | None:
        if self.is_over or not isinstance(move, Roll):
            return None if self.is_over else move
        self._is_lost = not self.rolls or self.rolls[0].player != move.player
        return None if self._is_lost else self.rolls.pop(0)

    def follow(self, game: Game) -> None:
        self.is_solved = self.exercise.is_met(game)
        self._is_lost = game.outcome is not None
