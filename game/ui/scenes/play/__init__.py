"""The board, its pause menu and the results."""
