"""A file and its previous good copy. Call these with the folder locked."""

from contextlib import suppress
from pathlib import Path

from game.storage.io.files import (
    StorageError,
    is_there,
    move,
    remove,
    remove_drafts,
    reporting,
    write_bytes,
)


def previous_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.previous")


def write_keeping(path: Path, data: bytes, good: bytes | None) -> None:
    """`good` is what the file holds now, if that is sound. A first write is its own copy."""
    remove_drafts(path)
    if good is not None:
        write_bytes(previous_of(path), good)
    write_bytes(path, data)
    # Only now, since a copy with no file beside it means that the file was lost.
    with suppress(StorageError):
        if not is_there(previous_of(path)):
            write_bytes(previous_of(path), data)


def move_with_copy(source: Path, target: Path) -> None:
    """At no moment does either name have the copy of another game beside it."""
    with reporting(source, "cannot be moved"):
        target.parent.mkdir(parents=True, exist_ok=True)
        remove(previous_of(target))
        move(source, target)
        with suppress(FileNotFoundError):
            move(previous_of(source), previous_of(target))


def remove_with_copy(path: Path) -> None:
    remove(previous_of(path))
    remove(path)
