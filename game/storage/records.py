"""Game records: a position, the moves from it and what they should lead to, as TOML."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

import tomli_w

from game.editions import ALL_MOVES, EDITIONS
from game.engine.edition import Edition
from game.engine.moves import Move
from game.engine.notation import Notation
from game.engine.options import OptionError
from game.engine.position import Position, PositionError, set_up
from game.engine.report import report
from game.storage.documents import load_toml, tidy
from game.storage.entries import Entry, EntryError
from game.storage.files import StorageError, read_text, write_new
from game.storage.move_lines import MoveLine, read_moves
from game.storage.positions import POSITION_KEYS, read_position, shapes_of, write_position
from game.storage.versions import check_format
from game.table.table import Table

FORMAT = 1
DATE_IN_NAME = "%Y-%m-%d-%H%M%S"

KEYS = ("format", "title", "edition", "moves", "rules", "players", "expect", *POSITION_KEYS)

_RESULT_KEYS = ("over", "winners", "turn", "round")
_SAVE = re.compile(r'\s*\{.*"seats"\s*:', re.S | re.I)


class IsSaveError(StorageError):
    """A save was given where a record is wanted."""


@dataclass(frozen=True)
class Record:
    """`set_up(edition, start)` is known to succeed; whether the moves are legal is not."""

    title: str
    edition: Edition
    start: Position
    lines: tuple[MoveLine, ...]
    expect: Mapping[str, object]


def read_record(path: Path) -> Record:
    """Raises StorageError, which is an IsSaveError for a save."""
    return parse_record(read_text(path), path)


def parse_record(source: str, path: Path) -> Record:
    if _SAVE.match(source):
        raise IsSaveError(f"{path}: is a saved game, not a record")
    try:
        return _parse(tidy(source))
    except (EntryError, PositionError) as error:
        raise StorageError(f"{path}: {error}") from error


def write_record(table: Table, folder: Path) -> Path:
    """Writes the game so far to a new file in the folder. Raises StorageError."""
    return write_new(folder / f"{record_name(table)}.toml", record_text(table))


def record_name(table: Table) -> str:
    return f"{datetime.now():{DATE_IN_NAME}}-{table.game.edition.id}"


def record_text(table: Table) -> str:
    return moves_text(table.game.edition, table.start, table.history, _result(table))


def moves_text(
    edition: Edition,
    start: Position,
    moves: Iterable[Move],
    expect: Mapping[str, object] | None = None,
) -> str:
    notation = notation_for(edition, start)
    document = {
        "format": FORMAT,
        **edition_entries(edition),
        **opening_entries(edition, start),
        "moves": "".join(f"{notation.write(move)}\n" for move in moves),
        **({"expect": expect} if expect else {}),
    }
    return tomli_w.dumps(document, multiline_strings=True)


def edition_entries(edition: Edition) -> dict[str, object]:
    changes = edition.rules.changes()
    return {"edition": edition.id, **({"rules": changes} if changes else {})}


def opening_entries(edition: Edition, start: Position) -> dict[str, object]:
    """With nothing but the dice left to the seed."""
    return write_position(_with_whole_decks(edition, edition.spell_out(start)))


def notation_for(edition: Edition, position: Position) -> Notation:
    names = [holding.name for holding in position.players]
    return Notation(names, (*ALL_MOVES, *edition.own_moves))


def _with_whole_decks(edition: Edition, start: Position) -> Position:
    decks = set_up(edition, start).decks
    return replace(start, decks={deck: tuple(card.id for card in decks[deck]) for deck in decks})


def _result(table: Table) -> dict[str, object]:
    reached = report(table.game)
    players = {player.name: {"cash": player.cash, "at": player.at} for player in table.game.players}
    return {**{key: reached[key] for key in _RESULT_KEYS}, "players": players}


def _parse(source: str) -> Record:
    document = load_toml(source)
    check_format(document, FORMAT)
    if not document.value:
        raise EntryError("the file is empty")
    of_any_edition = (key for kind in EDITIONS.values() for key in shapes_of(kind.table_keys))
    edition = read_edition(document.fields((*KEYS, *of_any_edition), ("edition", "players")))
    entries = document.fields((*KEYS, *shapes_of(edition.table_keys)))
    start = read_position(entries, edition)
    set_up(edition, start)
    moves = entries.get("moves", Entry("")).text()
    expect = entries.get("expect", Entry({})).table()
    return Record(
        entries.get("title", Entry("")).text(),
        edition,
        start,
        read_moves(moves, source, notation_for(edition, start)),
        {key: entry.value for key, entry in expect.items()},
    )


def read_edition(entries: Mapping[str, Entry]) -> Edition:
    kind = EDITIONS[entries["edition"].one_of("edition", EDITIONS)]
    rules = entries.get("rules", Entry({}))
    try:
        return kind.with_options({name: entry.value for name, entry in rules.by_id().items()})
    except OptionError as error:
        raise rules.error(str(error)) from error
