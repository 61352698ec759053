"""All text comes from the Fluent files under assets/locales, in the language of the moment."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from functools import cache, lru_cache, reduce
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax.ast import Junk, Resource

from game.resources import data_path
from game.storage.io.files import StorageError, read_text
from game.text.bundle import LazyBundle
from game.ui import LANGUAGES

ENGLISH = LANGUAGES[0]
"""Every message exists in it, and it stands in for what another language lacks."""
SHORTER_FORMS = ("short", "tiny")
"""Attributes that each language gives only to those of its messages that need them."""

_language = ENGLISH


def language() -> str:
    """Whatever keeps worded text must keep this with it, since it can change at any moment."""
    return _language


def set_language(code: str) -> None:
    global _language
    if code not in LANGUAGES:
        raise ValueError(f"unknown language {code!r}")
    _language = code


def first_known(codes: Iterable[str | None]) -> str:
    return next((code for code in codes if code and code in LANGUAGES), ENGLISH)


def language_name(code: str) -> str:
    """In that language, so that it can be found by someone who reads no other."""
    return _worded(code, "language-name")


def message_files(code: str) -> list[Path]:
    return sorted(data_path("assets", "locales", code).glob("*.ftl"))


def read_messages(path: Path) -> Resource:
    """Raises StorageError."""
    return FluentResource(_source(path))


def _source(path: Path) -> str:
    """Accents are joined to their letters, which the fonts do not do."""
    return unicodedata.normalize("NFC", read_text(path))


@cache
def _bundle(code: str) -> FluentBundle:
    bundle = LazyBundle(code)
    for path in message_files(code):
        try:
            bundle.add_source(_source(path))
        except StorageError:
            if code == ENGLISH:
                raise
    return bundle


def damaged_messages() -> Iterator[str]:
    for code in LANGUAGES:
        for path in message_files(code):
            yield from _damage_in(path)


def _damage_in(path: Path) -> list[str]:
    try:
        junk = [entry for entry in read_messages(path).body if isinstance(entry, Junk)]
    except StorageError as error:
        return [str(error)]
    return [f"{path}: cannot read the message {str(each.content).strip()[:40]!r}" for each in junk]


def has_text(key: str) -> bool:
    name, _, attribute = key.partition(".")
    for bundle in map(_bundle, (_language, ENGLISH)):
        if bundle.has_message(name):
            if not attribute or attribute in bundle.get_message(name).attributes:
                return True
            if attribute in SHORTER_FORMS:
                return False
    return False


def tr(key: str, **arguments: str | int | Decimal) -> str:
    """The message `key` or `key.attribute`. Arguments are inserted as they are."""
    return _worded(_language, key, **arguments)


@lru_cache(maxsize=4096)
def _worded(code: str, key: str, /, **arguments: str | int | Decimal) -> str:
    try:
        return _format(_bundle(code), key, arguments)
    except LookupError:
        if code == ENGLISH:
            raise
        return _format(_bundle(ENGLISH), key, arguments)


def _format(bundle: FluentBundle, key: str, arguments: dict[str, str | int | Decimal]) -> str:
    name, _, attribute = key.partition(".")
    message = bundle.get_message(name)
    stand_in = message.value if attribute in ("", *SHORTER_FORMS) else None
    pattern = message.attributes.get(attribute, stand_in)
    if pattern is None:
        raise KeyError(key)
    text, errors = bundle.format_pattern(pattern, arguments)
    if errors:
        raise KeyError(f"{key}: {errors[0]}")
    return str(text)


def joined(key: str, parts: Iterable[str]) -> str:
    """The parts strung together by a message that has a `$first` and a `$second`."""
    first, *others = list(parts) or [""]
    return reduce(lambda so_far, part: tr(key, first=so_far, second=part), others, first)


def listed(parts: Sequence[str]) -> str:
    """As in "Mina, Theo and Ravi"."""
    if len(parts) < 2:
        return "".join(parts)
    return tr("list", most=joined("join-comma", parts[:-1]), last=parts[-1])


def short_figure(amount: int) -> str:
    """A large sum in the language's own units: 15M, or 1500万."""
    for key in ("figure-huge", "figure-large"):
        unit = int(tr(f"{key}.unit"))
        if abs(amount) >= unit:
            return tr(key, amount=Decimal(amount) / unit)
    return tr("figure", amount=amount)
