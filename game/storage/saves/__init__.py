"""Saves of unfinished games."""
