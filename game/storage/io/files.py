"""Reading text as people save it, and writing it whole or not at all."""

import glob
import hashlib
import json
import os
import secrets
import shutil
import time
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from fnmatch import fnmatch
from itertools import count
from pathlib import Path

from game.storage.io.limits import MOST_BYTES

_LONGEST_MESSAGE = 1000
_DRAFT = ".draft"
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2)
"""In seconds, between tries at a file that another program has open."""


class StorageError(Exception):
    """A file cannot be used. The message is one line: the file, the line or key, and the cause."""

    def __init__(self, message: str) -> None:
        super().__init__(one_line(message))


def one_line(message: str) -> str:
    """Short, and with nothing in it that a terminal would obey."""
    if len(message) > _LONGEST_MESSAGE:
        message = f"{message[: _LONGEST_MESSAGE // 2]} ... {message[-_LONGEST_MESSAGE // 2 :]}"
    return "".join(map(_visible, " ".join(message.replace("\t", " ").splitlines())))


def _visible(letter: str) -> str:
    return ascii(letter)[1:-1] if unicodedata.category(letter) in ("Cc", "Cf", "Cs") else letter


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


@contextmanager
def reporting(path: Path, failure: str) -> Iterator[None]:
    """Turns what the system refuses into a StorageError."""
    try:
        yield
    except OSError as error:
        raise StorageError(f"{path}: {failure}: {error.strerror or error}") from error


def files_in(folder: Path, pattern: str) -> list[Path]:
    """Raises StorageError for a folder that is there but cannot be read, unlike `Path.glob`."""
    with reporting(folder, "cannot be read"), suppress(FileNotFoundError, NotADirectoryError):
        return sorted(path for path in folder.iterdir() if fnmatch(path.name, pattern))
    return []


def is_there(path: Path) -> bool:
    """Raises StorageError if that cannot be told, where `Path.exists` may answer False."""
    with reporting(path, "cannot be read"), suppress(FileNotFoundError, NotADirectoryError):
        path.lstat()
        return True
    return False


def read_bytes(path: Path) -> bytes:
    """At most one byte more than `decode` accepts."""
    with reporting(path, "cannot be read"), path.open("rb") as file:
        return file.read(MOST_BYTES + 1)


def read_if_there(path: Path) -> bytes | None:
    return read_bytes(path) if is_there(path) else None


def read_text(path: Path) -> str:
    return decode(read_bytes(path), path)


def decode(data: bytes, path: Path) -> str:
    """The text of a file, without a byte-order mark and with every line ended by LF."""
    if len(data) > MOST_BYTES:
        raise StorageError(f"{path}: larger than {MOST_BYTES:,} bytes")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(error.encoding, "replace").count("\n") + 1
        raise StorageError(
            f"{path}: line {line}: not {error.encoding.upper()} text; save the file as UTF-8"
        ) from error
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode())


def write_bytes(path: Path, data: bytes) -> None:
    """Replaces the file in one step, so that a crash leaves the old content or the new."""
    with reporting(path, "cannot be written"):
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}{_DRAFT}")
        with _removed_on_failure(draft):
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            move(draft, path)


def move(source: Path, target: Path) -> None:
    """Raises OSError."""
    _patiently(lambda: source.replace(target))


def _patiently(change: Callable[[], object]) -> None:
    """Windows refuses to replace or remove a file while a virus scanner, say, has it open."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            change()
            return
        time.sleep(pause)
    change()


def write_new(wanted: Path, text: str) -> Path:
    """Writes under the wanted name or, if that is taken, a numbered one."""
    with reporting(wanted, "cannot be written"):
        path = _reserve(wanted)
    with _removed_on_failure(path):
        write_text(path, text)
    return path


def remove(path: Path) -> None:
    with reporting(path, "cannot be removed"):
        _patiently(lambda: path.unlink(missing_ok=True))


def remove_drafts(path: Path) -> None:
    """Those of a process that was killed while it wrote. Nobody else may be writing the file."""
    for draft in files_in(path.parent, f".{glob.escape(path.name)}.*{_DRAFT}"):
        remove(draft)


def copy_aside(path: Path, source: Path | None = None) -> Path:
    """Copies a damaged file, or the `source` that stands for it, to a name that nothing else has.

    Were it moved, a kill before it is replaced would leave no sign that a good copy is wanted.
    """
    with reporting(path, "is damaged and cannot be set aside"):
        refuge = _reserve(path.with_stem(f"{path.stem}-damaged"))
        with _removed_on_failure(refuge):
            return shutil.copyfile(source or path, refuge)


def _reserve(wanted: Path) -> Path:
    wanted.parent.mkdir(parents=True, exist_ok=True)
    path, numbers = wanted, count(2)
    while True:
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            path = wanted.with_stem(f"{wanted.stem}-{next(numbers)}")
        else:
            return path


@contextmanager
def _removed_on_failure(path: Path) -> Iterator[None]:
    try:
        yield
    except BaseException:
        with suppress(OSError):
            path.unlink()
        raise
