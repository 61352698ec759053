"""Profiles, kept between runs in profiles.json. All here waits for the disk; see ProfileStore."""

from collections.abc import Iterable
from contextlib import AbstractContextManager

from game.storage.io.folders import profiles_path
from game.storage.io.json_store import Kept
from game.storage.profiles.earnings import Earnings
from game.storage.profiles.household import Household, Profile, SeatIds
from game.storage.profiles.profile_file import FORMAT, household_text, take_household
from game.table.table import Table

_FILE = Kept(FORMAT, Household, take_household, household_text)


def load_profiles() -> tuple[Household, str | None]:
    """The profiles, and what went wrong if anything did. Never raises."""
    return _FILE.load(profiles_path())


def editing_profiles() -> AbstractContextManager[Household]:
    """Reads the file afresh under a lock, so that two running games do not undo each other.

    Raises StorageError rather than replace a file that is unreadable or a newer release's.
    """
    return _FILE.editing(profiles_path())


def create_profile(name: str, face: str, token: str) -> Profile:
    with editing_profiles() as household:
        person = household.newcomer(name, face, token)
        household.profiles[person.id] = person
    return person


def record_game(
    table: Table, ids: SeatIds, game_id: str, tokens: Iterable[tuple[int, str]] = ()
) -> None:
    with editing_profiles() as household:
        Earnings.of(table, game_id, tokens).credit(household, ids)
