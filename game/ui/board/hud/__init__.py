"""What lies over the board: player cards, the log and speech bubbles."""
