"""Everything a player sees, hears and presses. This module alone does not import pygame."""

from game.storage.saves.snapshot import HUMAN

__all__ = ["HUMAN", "LANGUAGES"]


LANGUAGES = ("en", "ru", "ja")
"""Each has a folder under assets/locales. English comes first."""
