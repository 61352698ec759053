"""Game records: a position and the moves from it."""
