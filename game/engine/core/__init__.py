"""A game's state, moves, events and steps, and what an edition tells the engine."""
