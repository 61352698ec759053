"""Reads files on other threads, and hands the answers to the thread that asked."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Any, TypeVar

from game.storage.io.files import StorageError
from game.storage.io.writer import HUNG_SECONDS, Writer

T = TypeVar("T")
OnError = Callable[[StorageError], None]


class Reader:
    """Runs reads in the background. Call `deliver` often to get their answers."""

    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._pending: dict[Future[Any], tuple[Callable[[Any], None], OnError]] = {}

    def ask(self, work: Callable[[], T], then: Callable[[T], None], failed: OnError) -> None:
        """Runs `work` once, on another thread, after what has been handed to the writer."""
        answer: Future[T] = Future()
        self._pending[answer] = then, failed
        # An executor's thread would keep the program from ending while a disk hangs.
        threading.Thread(target=self._do, args=(work, answer), name="reader", daemon=True).start()

    def deliver(self, seconds: float = 0) -> None:
        """Calls back for the work that is done, or gets done within that long."""
        if self._pending and seconds:
            wait(self._pending, seconds)
        for answer in [each for each in self._pending if each.done()]:
            then, failed = self._pending.pop(answer)
            try:
                value = answer.result()
            except StorageError as error:
                failed(error)
            else:
                then(value)

    def _do(self, work: Callable[[], T], answer: Future[T]) -> None:
        self._writer.flush(HUNG_SECONDS)
        try:
            answer.set_result(work())
        except Exception as error:  # `deliver` raises it again.
            answer.set_exception(error)
