"""Numbers a game's moments, so that an answer to a question that has gone can be refused."""

from game.engine.core.game import Game
from game.engine.core.moves import Claim, Move, Rescue
from game.engine.core.steps import Step
from game.engine.rules.auction import Auction


class Freshness:
    """Tells a question that still stands from one that has gone.

    An auction, a rescue and a claim are each one question for as long as they last.
    """

    def __init__(self, game: Game, at: int) -> None:
        self.at = at
        self._game = game
        self._asked: list[tuple[object, int]] = []
        """Each decision still on the stack that has been asked, and since when."""
        self._rescue_since: int | None = None
        self._claims_since: dict[int, int] = {}
        self._moved_at: dict[int, int] = {}
        self._look()

    @property
    def since(self) -> int:
        """When the pending decision was first asked."""
        return self._asked[-1][1]

    @property
    def open_since(self) -> frozenset[int]:
        return frozenset(at for _, at in self._asked)

    def follow(self, move: Move) -> None:
        """Brings itself up to date after a move."""
        self.at += 1
        self._moved_at[move.player] = self.at
        self._look()

    def is_fresh(self, move: Move, at: int) -> bool:
        """Whether the question that was put at that moment, which the move answers, stands."""
        return type(at) is int and self._earliest(move) <= at <= self.at

    def _earliest(self, move: Move) -> int:
        if isinstance(move, Claim):
            return self._claims_since.get(move.player, self.at)
        if isinstance(move, Rescue) and self._rescue_since is not None:
            return self._rescue_since
        if type(move) in self._game.pending.answers:
            return self.since
        # A move on the side that is sent twice must not be made twice.
        return max(self.since, self._moved_at.get(move.player, 0))

    def _look(self) -> None:
        game = self._game
        creditors = {bill.creditor for bill in game.unclaimed}
        self._claims_since = {seat: self._claims_since.get(seat, self.at) for seat in creditors}
        waiting = [_identity(step) for step in game.stack]
        self._asked = [each for each in self._asked if any(each[0] is step for step in waiting)]
        if game.outcome is not None:
            return
        if not self._asked or self._asked[-1][0] is not _identity(game.pending):
            self._asked.append((_identity(game.pending), self.at))
        if Rescue not in game.pending.answers:
            self._rescue_since = None
        elif self._rescue_since is None:
            self._rescue_since = self.at


def _identity(step: Step) -> object:
    """What tells one decision from another.

    Each bid replaces an auction's step, but not its lot.
    """
    return step.lot if isinstance(step, Auction) else step
