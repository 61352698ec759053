"""What has been told of a game, worded in the language of the moment."""

from collections.abc import Callable, Iterator

from game.text.narration import Remark
from game.ui.language import language

Telling = Callable[[], Remark | None]


class Log:
    def __init__(self) -> None:
        self._tellings: list[Telling] = []
        self._worded: list[Remark] = []
        self._language = language()

    def add(self, telling: Telling) -> None:
        """Adds a line, given as a function that words it.

        It is asked again when the language changes, so it must not read the game's state.
        """
        if remark := telling():
            self._remarks().append(remark)
            self._tellings.append(telling)

    def _remarks(self) -> list[Remark]:
        if self._language != language():
            self._language = language()
            self._worded = [remark for telling in self._tellings if (remark := telling())]
        return self._worded

    def __len__(self) -> int:
        return len(self._tellings)

    def __getitem__(self, index: int) -> Remark:
        return self._remarks()[index]

    def __iter__(self) -> Iterator[Remark]:
        return iter(self._remarks())
