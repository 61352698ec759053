"""The eight characters. Each bends its level's style, so it stays near that level's strength."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from game.cpu.style import STYLES, Style


@dataclass(frozen=True)
class Character:
    favourites: tuple[str, ...]
    scales: Mapping[str, float] = field(default_factory=dict)
    """The numbers of the level's style that it multiplies."""
    habits: Mapping[str, Any] = field(default_factory=dict)
    """The settings of the style that it has at every level."""


CHARACTERS = {
    # The sly fox: opens low, sells dear and haggles over everything.
    "vesper": Character(("dark-blue",), {"generosity": 0.2}, {"margin": 6, "haggling": 3.0}),
    # The cautious captain: a full purse and a low bid.
    "otto": Character(("railroad", "light-blue"), {"caution": 1.8}, {"bid_factor": 0.9}),
    # The eager penguin: always has an offer, pays over the odds, and cannot sit still in jail.
    "pip": Character(
        ("light-blue",),
        {"initiative": 3.0, "generosity": 3.5, "patience": 0.5},
        {"least_gain": 0, "looks_widely": True, "jail_liking": -0.6},
    ),
    # The hoarding squirrel: slow to part with a deed, or to mortgage one.
    "hazel": Character(("yellow",), {"borrows_up_to": 0.7}, {"attachment": 0.15}),
    # The builder: every coin goes into bricks.
    "bruno": Character(("red",), {"caution": 0.3}, {"borrows_up_to": 5}),
    # The professor: speaks seldom, names a fair price and does not haggle.
    "quill": Character(("orange",), {}, {"initiative": 0.2, "haggling": 0.0, "least_gain": 8}),
    # The diva: hates to be outbid.
    "lola": Character(("pink",), {}, {"bid_factor": 1.25}),
    # The rascal: at home in jail, and after a bargain at auction.
    "ziggy": Character(("brown", "utility"), {}, {"jail_liking": 0.6, "bargains": True}),
}


@cache
def style_of(level: str, character: str | None = None) -> Style:
    if level not in STYLES:
        raise ValueError(f"no CPU level {level!r}; choose from {', '.join(STYLES)}")
    plain = STYLES[level]
    if character is None:
        return plain
    if character not in CHARACTERS:
        raise ValueError(f"no CPU character {character!r}; choose from {', '.join(CHARACTERS)}")
    who = CHARACTERS[character]
    changes: dict[str, Any] = {name: by * getattr(plain, name) for name, by in who.scales.items()}
    return replace(plain, **{**changes, **who.habits}, favourites=who.favourites)
