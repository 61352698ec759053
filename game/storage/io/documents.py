"""TOML and JSON text as entries. Every reader comes through here, and so meets the limits."""

import json
import re
import tomllib
import unicodedata

from game.storage.io.entries import Entry, EntryError
from game.storage.io.limits import MAX_BYTES, check_limits
from game.storage.io.syntax import normalize

_TOML_PLACE = re.compile(r"(.*) \(at line (\d+), column (\d+)\)", re.S)


def prepare_source(source: str) -> str:
    """Checks the limits, and returns the text for a parser. Raises EntryError.

    Its lines keep their numbers.
    """
    check_limits(source)
    normalized = normalize(source)
    if normalized != source:
        check_limits(normalized)
    return normalized


def check_readable(text: str) -> None:
    """Checks, before a text is written, that it is within the limits. Raises EntryError."""
    if len(text.encode()) > MAX_BYTES:
        raise EntryError(f"larger than {MAX_BYTES:,} bytes")
    prepare_source(text)


def load_toml(prepared: str) -> Entry:
    try:
        return Entry(tomllib.loads(prepared))
    except ValueError as error:
        raise EntryError(_toml_message(str(error), prepared)) from error


def load_json(source: str) -> Entry:
    prepared = prepare_source(source)
    if not prepared.strip():
        raise EntryError("line 1: not valid JSON: the file is empty")
    try:
        return Entry(json.loads(prepared, parse_float=_number, object_pairs_hook=_table))
    except json.JSONDecodeError as error:
        raise EntryError(f"line {error.lineno}: not valid JSON: {_json_cause(error)}") from error


def _json_cause(error: json.JSONDecodeError) -> str:
    """Names the two slips that people make most, which the parser does not."""
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if after.startswith(("//", "/*", "#")):
        return "it allows no comments"
    if before.endswith(",") and after.startswith(("]", "}")):
        return "it allows no comma before a closing bracket"
    return error.msg


def _number(text: str) -> int | float:
    """Reads a JSON number, as an int if it is whole: some editors write 6 as 6.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _table(pairs: list[tuple[str, object]]) -> dict[str, object]:
    table: dict[str, object] = {}
    for key, value in pairs:
        if key in table:
            raise EntryError(f"{key}: is given twice")
        table[key] = value
    return table


def _toml_message(message: str, source: str) -> str:
    """The parser's message, with the character at fault if it only looks like a plain one."""
    found = _TOML_PLACE.fullmatch(message)
    if found is None:
        return f"not valid TOML: {message}"
    cause, line, column = found[1], int(found[2]), int(found[3])
    culprit = source.split("\n")[line - 1][column - 1 : column]
    if not culprit.isascii():
        cause += f" at {unicodedata.name(culprit, ascii(culprit))}; use plain ASCII, or quotes"
    return f"line {line}, column {column}: not valid TOML: {cause}"
