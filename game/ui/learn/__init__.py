"""How the game teaches itself: the rulebook, lessons, puzzles and first-time tips."""
