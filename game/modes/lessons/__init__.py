"""Lessons and puzzles, as scripts for a match."""
