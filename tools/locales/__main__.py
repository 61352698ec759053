"""`python -m tools.locales [LANGUAGE ...]` lists what a translation lacks or has stale."""

import argparse
import sys
from collections.abc import Iterator, Sequence

from game.text import LANGUAGES
from game.text.messages import ENGLISH, damaged_messages
from tools.locales import catalogue as texts


def findings(language: str) -> Iterator[str]:
    own, english = texts.catalogue(language), texts.catalogue(ENGLISH)
    kinds = {
        "missing": texts.missing(own, english),
        "stale": texts.stale(own, english, texts.accepted_fingerprints(language)),
        "mismatched": texts.mismatched(own, english),
        "surplus": texts.surplus(own, english),
    }
    for kind, keys in kinds.items():
        for key in keys:
            text = english.get(key, own.get(key))
            assert text is not None
            yield f"{language} {kind} {text.file}: {key} = {text.source}"


def main(argv: Sequence[str] | None = None) -> int:
    translations = LANGUAGES[1:]
    parser = argparse.ArgumentParser(prog="python -m tools.locales", description=__doc__)
    parser.add_argument("languages", nargs="*", metavar="|".join(translations))
    parser.add_argument(
        "--accept", action="store_true", help="record that it is up to date with the English"
    )
    given = parser.parse_args(argv)
    if unknown := set(given.languages) - set(translations):
        parser.error(f"there is no translation into {', '.join(sorted(unknown))}")
    if given.accept and not given.languages:
        parser.error("name the language to accept")
    lines = list(damaged_messages())
    for language in given.languages or translations:
        if given.accept:
            own, english = texts.catalogue(language), texts.catalogue(ENGLISH)
            texts.accept(language, texts.fingerprints(own, english))
        lines += findings(language)
    print("\n".join(lines) or "Nothing is missing or stale.")
    return 1 if lines else 0


if __name__ == "__main__":
    sys.exit(main())
