"""Saves under a title that a player typed."""

import re
from contextlib import suppress
from pathlib import Path

from game.engine.notation.spelling import plain
from game.storage.io.backups import write_keeping
from game.storage.io.files import (
    StorageError,
    digest,
    files_in,
    is_there,
    read_bytes,
    read_if_there,
    remove,
    write_bytes,
)
from game.storage.io.folders import named_folder, saves_folder
from game.storage.io.locks import locked
from game.storage.saves.listing import mend, summarise
from game.storage.saves.save_file import SaveSummary

_LONGEST_STEM = 40
_PNG = b"\x89PNG\r\n\x1a\n"
_WIDEST_PICTURE = 2048


def named_path(title: str) -> Path:
    """Letters and digits only. The digest keeps titles apart, and off names such as CON."""
    words = "_".join(re.findall(r"[^\W_]+", plain(title)))[:_LONGEST_STEM]
    mark = digest(plain(title).encode(errors="replace"))[:8]
    return named_folder() / f"{words or 'save'}_{mark}.json"


def named_paths() -> set[Path]:
    """Those that are taken. Raises StorageError."""
    return set(files_in(named_folder(), "*.json"))


def read_picture(summary: SaveSummary) -> bytes | None:
    """None also for a file that is no small PNG, which could take any amount of memory to open."""
    with suppress(StorageError):
        data = read_bytes(summary.path.with_suffix(".png"))
        sides = (int.from_bytes(data[at : at + 4]) for at in (16, 20))
        if data.startswith(_PNG) and max(sides) <= _WIDEST_PICTURE:
            return data
    return None


def write_named(title: str, data: bytes, picture: bytes | None) -> str | None:
    """Replaces the save with that title, and tells if that one was damaged."""
    path = named_path(title)
    with locked(saves_folder()):
        notice = mend(path, summarise) if is_there(path) else None
        write_keeping(path, data, read_if_there(path))
        if picture is None:
            remove(path.with_suffix(".png"))
        else:
            write_bytes(path.with_suffix(".png"), picture)
    return notice
