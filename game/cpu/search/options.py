"""The check that a kernel knows of every option of its edition."""

from collections.abc import Collection

from game.engine.core.edition import Edition


def check_options(edition: Edition, modelled: Collection[str], ignored: Collection[str]) -> None:
    if unknown := set(type(edition.rules).options()).difference(modelled, ignored):
        raise ValueError(f"the kernel neither models nor ignores {', '.join(sorted(unknown))}")
