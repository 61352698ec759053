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


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that this one may be a slip for."""
    by_id = {plain(choice): choice for choice in known}
    return next((by_id[close] for close in get_close_matches(plain(word), by_id, n=1)), None)


def unknown(what: str, word: str, known: Iterable[str]) -> str:
    """A message that names an unknown word and the nearest known one."""
    choices = list(known)
    meant = nearest(word, choices)
    hint = f"did you mean {meant!r}?" if meant else f"known: {', '.join(choices)}"
    return f"unknown {what} {word!r} ({hint})"
