"""Everything a player sees, hears and presses. This module alone does not import pygame."""

from game.storage.saves.snapshot import HUMAN
from game.text import LANGUAGES

__all__ = ["HUMAN", "LANGUAGES"]
