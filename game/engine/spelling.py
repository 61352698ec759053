"""Ids as people type them, and help when one is unknown."""

import unicodedata
from collections.abc import Collection, Iterable
from difflib import get_close_matches


def plain(word: str) -> str:
    """The word without letter case, full-width forms or space around it."""
    return unicodedata.normalize("NFKC", word).strip().casefold()


def find(word: str, known: Collection[str]) -> str | None:
    """The known word as written or, failing that, the only one that reads the same."""
    if word in known:
        return word
    alike = [choice for choice in known if plain(choice) == plain(word)]
    return alike[0] if len(alike) == 1 else None


def span(numbers: range) -> str:
    """A range as every message states it."""
    return f"from {numbers[0]:,} to {numbers[-1]:,}"


def unknown(what: str, word: str, known: Iterable[str]) -> str:
    """A message that names an unknown word and the nearest known one."""
    choices = list(known)
    by_id = {plain(choice): choice for choice in choices}
    nearest = get_close_matches(plain(word), by_id, n=1)
    hint = f"did you mean {by_id[nearest[0]]!r}?" if nearest else f"known: {', '.join(choices)}"
    return f"unknown {what} {word!r} ({hint})"
