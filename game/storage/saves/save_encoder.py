"""Follows a game at a table of its own, so that a save costs only the moves that are new."""

import time

from game.engine.core.events import TurnBegan
from game.engine.positions.readback import position_of
from game.storage.records.positions import write_position
from game.storage.records.record_file import notation_for, opening_entries
from game.storage.saves.snapshot import Snapshot
from game.table.table import Table

_MOVES_BETWEEN_YIELDS = 16


class SaveEncoder:
    """Turns a game into a save's `position` and `record`."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.table = Table(snapshot.edition, snapshot.start, [None] * len(snapshot.start.players))
        self._notation = notation_for(snapshot.edition, snapshot.start)
        self._opening = opening_entries(snapshot.edition, snapshot.start)
        self._lines: list[str] = []
        self._turn_game, self._turn_at = self.table.game.copy(), 0

    def can_follow(self, snapshot: Snapshot) -> bool:
        """Whether the snapshot goes on from the moves so far: not after a take-back."""
        known = self.table.history
        return snapshot.start is self.table.start and list(snapshot.moves[: len(known)]) == known

    def follow(self, snapshot: Snapshot) -> None:
        for move in snapshot.moves[len(self._lines) :]:
            events = self.table.play(move)
            self._lines.append(f"{self._notation.write(move)}\n")
            if any(isinstance(event, TurnBegan) for event in events):
                self._turn_game, self._turn_at = self.table.game.copy(), len(self._lines)
            if len(self._lines) % _MOVES_BETWEEN_YIELDS == 0:
                time.sleep(0)  # Hands the interpreter to a frame that waits for it.

    def turn_entries(self) -> dict[str, object]:
        """The position at the start of the turn, and the moves since."""
        position = position_of(self._turn_game, self.table.start.seed)
        return {**write_position(position), "moves": "".join(self._lines[self._turn_at :])}

    def record_entries(self) -> dict[str, object]:
        """The position at the start of the game, and the moves up to this turn."""
        return {**self._opening, "moves": "".join(self._lines[: self._turn_at])}
