"""Profiles: what is remembered of each person and character."""
