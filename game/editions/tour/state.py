"""What World Tour keeps beside the shared state. All of it lies face up."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import cast

from game.engine.core.parties import NOBODY
from game.engine.core.state import HasExtra

STAMPS_TO_WIN = 4


@dataclass(frozen=True, slots=True)
class Travels:
    stamps: tuple[tuple[int, ...], ...]
    """Each seat's stamped spaces, in the order stamped."""
    ticket: int
    """Who holds the golden ticket: a seat, the BANK until it is taken, NOBODY once it is used."""
    journal: tuple[frozenset[str], ...]
    """The journal cards that bear each seat's stamp."""
    journal_taken: Mapping[str, int]
    """Each card's slots filled by people who are not playing."""

    def stamper(self, space: int) -> int:
        """Who has stamped the space, or NOBODY."""
        return next((seat for seat, spaces in enumerate(self.stamps) if space in spaces), NOBODY)

    def signers(self, card: str) -> list[int]:
        """The players whose stamp is on a journal card."""
        return [seat for seat, cards in enumerate(self.journal) if card in cards]

    def slots_filled(self, card: str) -> int:
        return len(self.signers(card)) + self.journal_taken.get(card, 0)


def travels(game: HasExtra) -> Travels:
    return cast(Travels, game.extra)
