"""The seat kinds of `simulate`, someone's own bot among them."""

import importlib
import importlib.util
import os
import random
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from types import ModuleType

from game.commands.console import say
from game.commands.status import UsageError
from game.cpu.baseline import Baseline
from game.cpu.random_bot import RandomBot
from game.cpu.seats import LEVELS, make_bot
from game.cpu.view import Bot, View
from game.engine.core.moves import Move
from game.engine.notation.move_text import Notation
from game.engine.notation.move_validation import MalformedMoveError, validate_move
from game.storage.io.files import digest
from game.table.table import BotError

BUILT_IN: dict[str, Callable[[], Bot]] = {
    **{level: partial(make_bot, level) for level in LEVELS},
    "random": RandomBot,
    "baseline": Baseline,
}
CUSTOM_BOT_SYNTAX = "package.module:Class or path/to/file.py:Class"


class BotInterrupt(KeyboardInterrupt):
    """Ctrl+C came while someone's own bot was running."""

    def __init__(self, seat: int, place: str) -> None:
        super().__init__()
        self.seat = seat
        self.place = place


def is_custom_bot(kind: str) -> bool:
    """Whether a seat kind names a bot's class, as CUSTOM_BOT_SYNTAX says."""
    source, _, name = kind.rpartition(":")
    is_module = bool(source) and not set(source) & set("/\\:") and not source.startswith(".")
    return name.isidentifier() and (is_module or source.endswith(".py"))


def check_kind(kind: str) -> None:
    """Tries a seat kind out. Raises UsageError for a bot that cannot be imported or made."""
    if kind in BUILT_IN:
        return
    try:
        bot = _bot_class(kind)()
    except (Exception, SystemExit) as error:
        raise UsageError(f"--seats: cannot load {kind}: {describe(error)}") from error
    except KeyboardInterrupt as error:
        say(f"{kind} was still loading{_source_location(error)}")
        raise
    if not callable(getattr(bot, "act", None)):
        raise UsageError(f"--seats: {kind} has no method act(view)")


def make_bots(kinds: list[str], notation: Notation, seed: int) -> list[Bot]:
    """Fresh bots for each game, so that no result depends on which process played what."""
    random.seed(f"bots {seed}")
    return [
        BUILT_IN[kind]() if kind in BUILT_IN else CustomBot(kind, seat, len(kinds), notation)
        for seat, kind in enumerate(kinds)
    ]


def _bot_class(kind: str) -> Callable[[], Bot]:
    source, _, name = kind.rpartition(":")
    module = _from_file(Path(source).resolve()) if source.endswith(".py") else _from_name(source)
    maker: Callable[[], Bot] = getattr(module, name)
    return maker


@cache
def _from_name(name: str) -> ModuleType:
    with _importing_from(Path.cwd()):
        return importlib.import_module(name)


@cache
def _from_file(path: Path) -> ModuleType:
    """Imports a file under a name of its own, since old/bot.py may well play new/bot.py."""
    spec = importlib.util.spec_from_file_location(f"bot_{digest(os.fsencode(path))}", path)
    assert spec and spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    with _importing_from(path.parent):
        spec.loader.exec_module(module)
    return module


@contextmanager
def _importing_from(folder: Path) -> Iterator[None]:
    sys.path.insert(0, str(folder))
    try:
        importlib.invalidate_caches()
        yield
    finally:
        # From here on, the folder's files must not stand in for the game's own modules.
        sys.path.remove(str(folder))
        sys.path.append(str(folder))


class CustomBot:
    """Someone's own bot. It sees a sealed view, and what it returns is checked and copied."""

    def __init__(self, kind: str, seat: int, seats: int, notation: Notation) -> None:
        self._seat = seat
        self._seats = seats
        self._notation = notation
        with self._as_bot_error():
            self._bot = _bot_class(kind)()
        self.acts_unasked = getattr(self._bot, "acts_unasked", True)

    def act(self, view: View) -> Move | None:
        sealed = view.sealed()
        with self._as_bot_error():
            answer = self._bot.act(sealed)
        try:
            return None if answer is None else validate_move(answer, self._notation, self._seats)
        except MalformedMoveError as problem:
            fault = f"returned {answer!r:.200}, which is not a well-formed move: {problem}"
            raise BotError(self._seat, fault) from problem

    @contextmanager
    def _as_bot_error(self) -> Iterator[None]:
        try:
            yield
        except KeyboardInterrupt as error:
            raise BotInterrupt(self._seat, _source_location(error)) from error
        except BaseException as error:
            raise BotError(self._seat, f"raised {describe(error)}") from error


def describe(error: BaseException) -> str:
    """The exception on one line, with the last place in the bot's code that it passed."""
    text = " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")[:300]
    return text + _source_location(error)


def _source_location(error: BaseException) -> str:
    """The innermost line that is neither the game's nor Python's, in brackets, if there is one."""
    others = {"game", *sys.stdlib_module_names}
    places = [
        f" ({frame.f_code.co_filename}, line {line})"
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__", "").partition(".")[0] not in others
    ]
    return "".join(places[-1:])
