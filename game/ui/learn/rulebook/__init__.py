"""Each edition's rulebook on screen."""
