"""What a game leaves behind: its saves, its record, and its players' stamps and results."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext

from game.engine.core.edition import Edition
from game.engine.positions.position import Position
from game.storage.profiles.household import Profile, ProfileError, character_id
from game.storage.saves.resume import Resumed
from game.storage.saves.saver import Saver
from game.storage.saves.snapshot import SavedSeat, Snapshot
from game.ui.app import App
from game.ui.language import tr
from game.ui.seats import Seat


class Keeper:
    """A game of guests, or with no person in it, is saved and recorded, but touches no profile."""

    def __init__(
        self,
        app: App,
        seats: Sequence[Seat],
        keeps_nothing: bool = False,
        *,
        guests: bool = False,
        resumed: Resumed | None = None,
    ) -> None:
        self._app, self._seats, self._profiles = app, seats, app.profiles
        self.keeps_nothing = keeps_nothing
        keeps = app.keeps_files and not keeps_nothing
        self.saver = Saver(app.writer, (), resumed, app.profiles) if keeps else None
        self._ids: list[str | None] = [None] * len(seats)
        if resumed:
            self._ids = [seat.profile for seat in resumed.summary.seats]
        elif keeps and not guests and self._has_people():
            self._ids = list(map(self._enrol, seats))
        self.tokens: list[tuple[int, str]] = []
        """Each seat and token earned in this game."""

    @property
    def is_real(self) -> bool:
        """What its players do goes into their profiles."""
        return any(self._ids)

    def person(self, seat: int) -> Profile | None:
        """None for a guest and for a CPU character."""
        profile = self._profiles.get(self._ids[seat])
        return profile if profile and profile.is_person else None

    def _has_people(self) -> bool:
        return any(seat.is_person for seat in self._seats)

    def _enrol(self, seat: Seat) -> str | None:
        if not seat.is_person:
            return character_id(seat.face)
        try:
            seat.profile = self._profiles.enrol(seat.profile, seat.name, seat.face)
        except ProfileError as error:
            self._app.notice.say(tr("notice-profiles-not-saved", cause=str(error)), seconds=10)
            return None
        self._profiles.prefer(seat.profile, seat.preferences())
        seat.offered = None
        return seat.profile

    def bring_to(self, edition: Edition, start: Position) -> Position:
        ids = list(map(self._profiles.resolve, self._ids))
        return self._profiles.household.bring_to(edition, start, ids) if self.is_real else start

    def keep_visit(self, seat: Seat, place: str) -> None:
        person = self.person(seat.number)
        if person and seat.is_person and place not in person.visited:
            self._profiles.learn(person.id, "visited", [place])

    def keep_tokens(self, earned: Sequence[tuple[int, str]]) -> list[tuple[int, str]]:
        """Those of the tokens that are new to a person."""
        fresh = [each for each in earned if each not in self.tokens]
        self.tokens += fresh
        return [
            (seat, token)
            for seat, token in fresh
            if (person := self.person(seat)) and token not in person.tokens
        ]

    def save(self, snapshot: Snapshot) -> None:
        if saver := self._seated_saver(snapshot):
            saver.save(snapshot)

    def save_as(self, title: str, snapshot: Snapshot, picture: bytes) -> None:
        if saver := self._seated_saver(snapshot):
            saver.save_as(title, snapshot, picture)

    def together(self) -> AbstractContextManager[None]:
        return self.saver.together() if self.saver else nullcontext()

    def is_behind(self) -> bool:
        """The last move is still on its way to the disk, so a second would put two at risk."""
        is_watched = self._app.in_real_time and self._has_people()
        return is_watched and self.saver is not None and self.saver.is_behind()

    def _seated_saver(self, snapshot: Snapshot) -> Saver | None:
        """Seats change hands, and a name on screen may be short for the one in the game."""
        if self.saver:
            self.saver.seats = tuple(
                SavedSeat(player.name, seat.face, seat.token, seat.kind, key, dict(seat.choices))
                for player, seat, key in zip(
                    snapshot.start.players, self._seats, self._ids, strict=True
                )
            )
        return self.saver
