"""Plays a record's moves as it says they are ruled."""

from collections.abc import Iterable
from pathlib import Path

from game.engine.core.game import Game
from game.engine.notation.explanations import explain
from game.engine.positions.position import set_up
from game.storage.io.files import StorageError
from game.storage.records.move_lines import MoveLine
from game.storage.records.record_file import read_record
from game.table.replay import Replay


class IllegalRecordMoveError(StorageError):
    """The record could be read, but one of its moves is not ruled as written."""


def ruling_mismatch(game: Game, line: MoveLine) -> str | None:
    """Why the move is not ruled as written, if it is not."""
    refusal = game.refusal(line.move)
    if (refusal is not None) == line.refused:
        return None
    place = f"line {line.number}: {line.text}"
    if refusal is None:
        return f'{place}: the move is legal, but "!" says that it must be refused'
    return f"{place}: refused ({refusal.value}): {explain(game, refusal)}"


def play_lines(game: Game, lines: Iterable[MoveLine]) -> str | None:
    """Plays the moves, up to the first that is not ruled as written, and returns why."""
    for line in lines:
        if mismatch := ruling_mismatch(game, line):
            return mismatch
        if not line.refused:
            game.apply(line.move)
    return None


def open_replay(path: Path) -> Replay:
    """Opens a record for replay, without the moves marked "!".

    Raises StorageError, also for an illegal move.
    """
    record = read_record(path)
    if mismatch := play_lines(set_up(record.edition, record.start), record.lines):
        raise IllegalRecordMoveError(f"{path}: {mismatch}")
    moves = (line.move for line in record.lines if not line.refused)
    return Replay(record.edition, record.start, moves)
