"""A thinker that thinks only when a test tells it to."""

from concurrent.futures import Executor, Future


class SteppedExecutor(Executor):
    def __init__(self):
        self._queue = []
        self.submitted = 0

    @property
    def waiting(self):
        return sum(not future.cancelled() for future, _ in self._queue)

    def submit(self, work, /, *arguments):
        future = Future()
        self._queue.append((future, lambda: work(*arguments)))
        self.submitted += 1
        return future

    def begin(self):
        """Starts the next piece of work, and returns the function that finishes it."""
        future, work = self._queue.pop(0)
        if not future.set_running_or_notify_cancel():
            return self.begin()

        def finish():
            try:
                future.set_result(work())
            except Exception as error:
                future.set_exception(error)

        return finish

    def finish_all(self):
        while self.waiting:
            self.begin()()
