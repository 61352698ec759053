"""Moves, refusals and positions as plain English text, for records and the referee."""
