"""Disks that fail."""

import errno
import os
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from filelock import FileLock


def refusing(code):
    def refuse(*_):
        raise OSError(code, os.strerror(code))

    return refuse


def full_disk():
    return patch("os.fsync", refusing(errno.ENOSPC))


@contextmanager
def held_by_another_game(*folders):
    locks = [FileLock(folder / ".lock") for folder in folders]
    for lock in locks:
        lock.acquire()
    try:
        yield
    finally:
        for lock in locks:
            lock.release()


def out_of_reach(monkeypatch, name):
    """Looking at it fails, and `exists` and `is_file` hide that, as they do from Python 3.14."""

    def failing(sound):
        def look(path, *more, **keys):
            return refusing(errno.EIO)() if path.name == name else sound(path, *more, **keys)

        return look

    for method in ("stat", "lstat", "open", "iterdir"):
        monkeypatch.setattr(Path, method, failing(getattr(Path, method)))
    for method, sound in (("exists", os.path.exists), ("is_file", os.path.isfile)):
        monkeypatch.setattr(
            Path, method, lambda path, is_so=sound: path.name != name and is_so(path)
        )
