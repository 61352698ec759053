"""The `--records` folder, in which a record's name always stands for the latest run's game."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from game.storage.io.files import files_in, is_there, reporting


def prepare_folder(folder: Path, prefix: str) -> Path | None:
    """Moves any records whose names begin alike into a new folder inside, which it returns."""
    with reporting(folder, "cannot be made a folder"):
        folder.mkdir(parents=True, exist_ok=True)
    names = f"{prefix}*.toml"
    old = [*files_in(folder, names), *files_in(folder, f"failed-{names}")]
    if not old:
        return None
    with reporting(folder, "cannot be written"):
        earlier = next(path for n in count(1) if not is_there(path := folder / f"earlier-{n}"))
        earlier.mkdir()
        for record in old:
            record.rename(earlier / record.name)
    return earlier


def write_output(path: Path, text: str) -> Path:
    """Whole or not at all. Unlike a player's own files, it is as private as the umask says."""
    with reporting(path, "cannot be written"):
        try:
            path.write_bytes(text.encode())
        except BaseException:
            with suppress(OSError):
                path.unlink()
            raise
    return path
