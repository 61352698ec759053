"""What a position is worth to a CPU seat."""
