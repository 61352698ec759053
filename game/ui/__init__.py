"""Everything a player sees, hears and presses."""
