"""Scenery that moves and answers the game. It is decoration, and the map describes all of it."""
