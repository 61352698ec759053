"""What the suite of random play needs to know of World Edition: the same as of Classic."""

from tests.editions.classic.profile import DECISIONS, check, held_cards, mid_game

__all__ = ["DECISIONS", "GAMES", "check", "held_cards", "mid_game"]

GAMES = 60
OFTEN = {"rescue": True}
"""Options that are off by default, and that a kind of decision needs."""
