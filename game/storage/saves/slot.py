"""Where one running game keeps its autosave.

It replaces only the very bytes that it last wrote or was opened from. Anything else that it finds
in autosave.json is another game, or another line of the same game, and joins the unfinished ones.
"""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.storage.io.backups import move_with_copy, previous_of, remove_with_copy, write_keeping
from game.storage.io.files import StorageError, copy_aside, digest, is_there, read_bytes, remove
from game.storage.io.folders import autosave_path, saves_folder, unfinished_folder
from game.storage.io.locks import locked
from game.storage.saves.listing import mend, summarise
from game.storage.saves.save_file import DamagedSaveError


class Slot:
    def __init__(self, tell: Callable[[str], None], path: Path | None, known: str | None) -> None:
        """`path` and `known` are the file that the game was opened from, and its digest."""
        self._tell = tell
        self._known = known
        self.path = path or autosave_path()

    def write(self, data: bytes) -> None:
        with locked(saves_folder()):
            own, good = self._find()
            target = autosave_path()
            if own != target and not self._vacate(target):
                target = own or _parked(digest(data))
            if own is None:
                _set_stray_copy_aside(target)
            elif own != target:
                move_with_copy(own, target)
            self.path = target
            write_keeping(target, data, good)
            self._known = digest(data)

    def clear(self) -> None:
        with locked(saves_folder()):
            if own := self._find()[0]:
                remove_with_copy(own)

    def _find(self) -> tuple[Path | None, bytes | None]:
        if self._known is not None:
            # A named save, or one from elsewhere, is never this game's to replace.
            is_parked = self.path.resolve().parent == unfinished_folder().resolve()
            usual = autosave_path(), _parked(self._known)
            for path in (self.path, *usual) if is_parked else usual:
                # What cannot be read is not known to be this game's, and so is left alone.
                with suppress(StorageError):
                    if digest(data := read_bytes(path)) == self._known:
                        return path, data
        return None, None

    def _vacate(self, path: Path) -> bool:
        """False if the file must be left alone, as a newer release's must."""
        try:
            if not is_there(path):
                return True
            summarise(read_bytes(path), path)
        except DamagedSaveError:
            if notice := mend(path, summarise):
                self._tell(notice)
        except StorageError:
            return False
        if is_there(path):
            move_with_copy(path, _parked(digest(read_bytes(path))))
        return True


def _set_stray_copy_aside(path: Path) -> None:
    """A copy whose file has gone may be all that is left of another game."""
    if is_there(previous_of(path)):
        copy_aside(path, previous_of(path))
        remove(previous_of(path))


def _parked(known: str) -> Path:
    return unfinished_folder() / f"{known}.json"
