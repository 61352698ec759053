"""Loading a board's Tiled map."""
