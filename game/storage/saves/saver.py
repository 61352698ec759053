"""Everything that one running game leaves on disk, written in the background."""

import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from game.engine.positions.position import is_one_line
from game.storage.io.files import StorageError
from game.storage.io.limits import LONGEST_NAME
from game.storage.io.writer import HUNG_SECONDS, Writer
from game.storage.profiles.earnings import Earnings, Prizes, stamps_in
from game.storage.profiles.profile_store import ProfileStore
from game.storage.records.past_games import file_away
from game.storage.saves.named import named_path, write_named
from game.storage.saves.resume import Resumed
from game.storage.saves.save_encoder import Scribe
from game.storage.saves.save_file import save_data
from game.storage.saves.slot import Slot
from game.storage.saves.snapshot import SavedSeat, Snapshot


def is_a_game_unsaved(writer: Writer) -> bool:
    return any(isinstance(key, Saver) for key in writer.failing())


class Saver:
    """Stamps, tokens and the result are kept before the save that has them, and keeping them again
    changes nothing. So a game that is killed at any moment loses none and counts none twice.
    """

    def __init__(
        self,
        writer: Writer,
        seats: Sequence[SavedSeat],
        resumed: Resumed | None = None,
        profiles: ProfileStore | None = None,
    ) -> None:
        self.game_id = resumed.summary.id if resumed else uuid.uuid4().hex
        self.seats = tuple(seats)
        """Replace it when a seat changes hands."""
        self.writer = writer
        self.record_path: Path | None = None
        """Once the game is over and written."""
        opened = (resumed.summary.path, resumed.digest) if resumed else (None, None)
        self._slot = Slot(writer.tell, *opened)
        self._unknown = resumed.summary.unknown if resumed else {}
        self._scribe: Scribe | None = None
        self._profiles = profiles or ProfileStore(writer)
        self._held: list[Snapshot] | None = None
        self._credited: Earnings | None = None
        self._profiles_behind = False
        kept = stamps_in(resumed.table.game) - resumed.unkept if resumed else frozenset()
        self._stamps_credited: Prizes = kept
        """None is credited twice, since a fresh journal may have wiped it in between."""
        self._stamps_written: Prizes = kept

    def save(self, snapshot: Snapshot) -> None:
        """Call it after every move. A finished game gets its record in place of its autosave."""
        if self._held is None:
            self.writer.submit(self, lambda: self._save(snapshot))
        else:
            self._held = [snapshot]

    @contextmanager
    def together(self) -> Iterator[None]:
        """The moves made inside go into one save, so that a kill cannot leave half of them."""
        self._held = []
        try:
            yield
        finally:
            held, self._held = self._held, None
            for snapshot in held:
                self.save(snapshot)

    def is_behind(self) -> bool:
        """A save is on its way, and worth waiting for: the disk neither hangs nor refuses it."""
        return 0 < self.writer.lag() < HUNG_SECONDS and self.writer.failure(self) is None

    def save_as(self, title: str, snapshot: Snapshot, picture: bytes | None = None) -> Path:
        """Returns where it will be. Raises StorageError for a title that cannot be one."""
        if not (0 < len(title.strip()) <= LONGEST_NAME and is_one_line(title)):
            raise StorageError(f"a title is one line of 1 to {LONGEST_NAME} characters")
        path, title = named_path(title), title.strip()
        # A later try must not take the scribe back from where play has got to.
        data = cache(lambda: self._data(title, snapshot, self._follow(snapshot)))

        def write() -> None:
            if notice := write_named(title, data(), picture):
                self.writer.tell(notice)

        self.writer.submit(path, write)
        return path

    def flush(self) -> Path | None:
        """Waits for the writer. The autosave's path, if it is there and up to date."""
        written = self.writer.flush() and self.writer.failure(self) is None
        return self._slot.path if written and self._scribe and not self.record_path else None

    def _follow(self, snapshot: Snapshot) -> Scribe:
        if self._scribe is None or not self._scribe.can_follow(snapshot):
            self._scribe = Scribe(snapshot)
        self._scribe.follow(snapshot)
        return self._scribe

    def _save(self, snapshot: Snapshot) -> None:
        scribe = self._follow(snapshot)
        self._update_profiles(scribe, snapshot)
        if scribe.table.game.outcome is None:
            self._slot.write(self._data("", snapshot, scribe))
            return
        self.record_path = file_away(scribe.table, self.game_id)
        self.writer.submit((self, "last save"), self._drop_last_save)

    def _drop_last_save(self) -> None:
        """Until the result is in the profiles, it can still be earned from that save."""
        self._write_profiles()
        self._slot.clear()

    def _data(self, title: str, snapshot: Snapshot, scribe: Scribe) -> bytes:
        if scribe.table.game.outcome is not None:
            raise StorageError("the game is over, and is kept among the past games")
        seats = [replace(s, profile=self._profiles.resolve(s.profile)) for s in self.seats]
        unkept = (self._stamps_credited - self._stamps_written) & stamps_in(scribe.table.game)
        return save_data(self.game_id, title, seats, snapshot, scribe, unkept, self._unknown)

    def _update_profiles(self, scribe: Scribe, snapshot: Snapshot) -> None:
        ids = [seat.profile for seat in self.seats]
        if not any(ids):
            return
        earnings = Earnings.of(scribe.table, self.game_id, snapshot.tokens)
        if earnings and earnings != self._credited:
            fresh = replace(earnings, stamps=earnings.stamps - self._stamps_credited)
            self._profiles.credit(fresh, ids)
            self._credited, self._profiles_behind = earnings, True
            self._stamps_credited |= earnings.stamps
        # A failure does not hold up the save. The store tells of it, and tries again.
        with suppress(StorageError):
            self._write_profiles()

    def _write_profiles(self) -> None:
        if self._profiles_behind:
            self._profiles.sync()
            self._profiles_behind, self._stamps_written = False, self._stamps_credited
