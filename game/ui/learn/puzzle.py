"""A puzzle is played freely, with its record's dice, until the record's expectations hold."""

from game.editions.passport.moves import Play
from game.engine.core.game import Game
from game.engine.core.moves import Bid, Claim, Gavel, Move, Offer, Roll
from game.engine.rules.auction import Auction
from game.storage.profiles.household import Profile
from game.ui.app import App
from game.ui.language import tr
from game.ui.learn.exercises import LEARNER, Exercise
from game.ui.learn.practice import Practice

_PREFERENCES = ("drop", "mortgage", "sell", "bankrupt", "reject", "decline", "stay", "roll", "end")


def rivals_move(game: Game) -> Move | None:
    """Rivals are predictable: they claim, veto, bid up to the list price, and otherwise yield."""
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
        if pending.kind in ("veto", "guest"):
            return next(move for move in moves if isinstance(move, Play))
        return next((m for verb in _PREFERENCES for m in moves if m.verb == verb), moves[0])
    return None


class Puzzle(Practice):
    def __init__(self, app: App, exercise: Exercise, pupil: Profile) -> None:
        super().__init__(app, exercise, pupil)
        moves = (line.move for line in exercise.record.lines)
        self.rolls = [move for move in moves if isinstance(move, Roll)]
        """Those still to come. A roll beyond them ends the puzzle."""
        self.is_solved = self.shows_hint = self._is_lost = False

    def is_over(self) -> bool:
        return self.is_solved or self._is_lost

    def others_move(self) -> Move | None:
        move = rivals_move(self.game)
        if move is None:
            is_asked = LEARNER in self.live.people_asked() and any(self.game.moves(LEARNER))
            return Gavel() if self.table.gavel_may_fall() and not is_asked else None
        # The learner is given all the time in the world to claim.
        return None if self.game.refusal(Claim(LEARNER)) is None else move

    def likely_move(self, seat: int) -> Move:
        """Any answer, since the best would give the puzzle away."""
        answers = self.game.pending.answers
        return next(move for move in self.game.moves(seat) if type(move) in answers)

    def why_not(self, move: Move) -> str | None:
        return tr("puzzle-no-trades") if isinstance(move, Offer) else super().why_not(move)

    def play_legal(self, move: Move) -> None:
        if self.is_over():
            return
        if isinstance(move, Roll):
            if not self.rolls or self.rolls[0].player != move.player:
                self._is_lost = True
                return
            move = self.rolls.pop(0)
        super().play_legal(move)
        self.is_solved = self.exercise.is_met(self.game)
        self._is_lost = self.game.outcome is not None
