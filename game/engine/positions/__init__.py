"""Positions: setting a game up from one, reading one back, and opening a new game."""
