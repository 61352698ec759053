"""A fast model of Inventors in C, and what turns a game into its numbers."""
