"""What strings matches together, or sets one up for a purpose."""
