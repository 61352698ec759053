"""Each edition's words, by its id."""

from game.editions.registry import ByEdition
from game.text.words import EditionWords

WORDS = ByEdition[EditionWords]("words")
