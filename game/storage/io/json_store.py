"""A JSON file that lasts between runs, in which one damaged entry does not cost the others."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from game.storage.io.backups import previous_of, write_keeping
from game.storage.io.documents import load_json
from game.storage.io.entries import Entry, EntryError
from game.storage.io.files import StorageError, copy_aside, decode, one_line, read_if_there
from game.storage.io.locks import locked
from game.storage.io.versions import NewerFormatError, check_format

T = TypeVar("T")


@dataclass(frozen=True)
class _Reading(Generic[T]):
    value: T
    data: bytes | None
    fault: str | None = None
    used_copy: bool = False
    copy_is_damaged: bool = False

    @property
    def remedy(self) -> str:
        if self.data is None:
            return "using its previous copy"
        return f"using {'the last good copy and ' * self.used_copy}what was sound in it"


@dataclass(frozen=True)
class Kept(Generic[T]):
    format: int
    blank: Callable[[], T]
    take: Callable[[T, Entry], str | None]
    """Puts all that is sound in a document into the value, and returns the first damage."""
    text: Callable[[T], str]

    def load(self, path: Path) -> tuple[T, str | None]:
        """The value, and what went wrong if anything did. Never raises, or waits for a lock."""
        try:
            reading = self._read(path)
        except StorageError as error:
            return self.blank(), f"{error}; it was left alone, and is not used"
        if reading.fault is None:
            return reading.value, None
        try:
            with locked(path.parent, wait=False):
                latest = self._read(path)
                refuge = self._replace(path, latest, latest.value) if latest.fault else None
        except StorageError as error:
            return reading.value, f"{reading.fault}; {reading.remedy}; {error}"
        aside = f"; the file was set aside as {refuge.name}" if refuge else ""
        return latest.value, f"{reading.fault}{aside}; {reading.remedy}"

    @contextmanager
    def editing(self, path: Path) -> Iterator[T]:
        """Reads, changes and writes as one step, so that two games never undo each other.

        Raises StorageError, also rather than replace the file of a newer release.
        """
        with locked(path.parent):
            reading = self._read(path)
            before = self.text(reading.value)
            yield reading.value
            if reading.fault or self.text(reading.value) != before:
                self._replace(path, reading, reading.value)

    def _replace(self, path: Path, old: _Reading[T], value: T) -> Path | None:
        """Returns where the old file was set aside, if it was damaged."""
        data = self.text(value).encode()
        if fault := self._fill(self.blank(), data, path):
            raise StorageError(fault)
        refuge = copy_aside(path) if old.fault and old.data is not None else None
        if old.copy_is_damaged:
            copy_aside(path, previous_of(path))
        write_keeping(path, data, None if old.fault else old.data)
        return refuge

    def _read(self, path: Path) -> _Reading[T]:
        """Raises StorageError if the file must be left alone."""
        value, data = self.blank(), read_if_there(path)
        fault = f"{path}: is missing" if data is None else self._fill(value, data, path)
        if fault is None:
            return _Reading(value, data)
        copy, mended = read_if_there(previous_of(path)), self.blank()
        if copy is None:
            return _Reading(value, data, None if data is None else fault)
        copy_is_damaged = self._fill(mended, copy, previous_of(path)) is not None
        if data is not None:
            self._fill(mended, data, path)
        return _Reading(mended, data, fault, not copy_is_damaged, copy_is_damaged)

    def _fill(self, value: T, data: bytes, path: Path) -> str | None:
        try:
            document = load_json(decode(data, path))
            check_format(document, self.format)
            fault = self.take(value, document)
        except NewerFormatError as error:
            raise StorageError(f"{path}: {error}") from error
        except StorageError as error:
            return str(error)
        except EntryError as error:
            fault = str(error)
        return fault and one_line(f"{path}: {fault}")
