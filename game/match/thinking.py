"""Lets the bots think on another thread, so that frames go on meanwhile."""

from concurrent.futures import Executor, Future, wait

from game.engine.core.moves import Move
from game.table.live import LiveTable

_SHORT_THOUGHT = 0.003
"""In seconds. Most moves are found within this, and so cost no tick."""


class Thinker:
    def __init__(self, executor: Executor) -> None:
        self._executor = executor
        self._thought: Future[Move | None] | None = None

    def forget(self) -> None:
        """Drops whatever is being thought, since the game has changed."""
        self._thought = None

    def is_thinking(self, live: LiveTable) -> bool:
        """Sets the bots thinking if they have yet to be asked, and takes up their answer.

        Raises what a bot raised.
        """
        if live.game.outcome is not None or live.has_asked_bots or not any(live.table.bots):
            return False
        if self._thought is None:
            self._thought = self._executor.submit(live.table.copy().bot_move)
            wait([self._thought], _SHORT_THOUGHT)
        if not self._thought.done():
            return True
        live.take_bot_move(self._thought.result())
        self._thought = None
        return False
