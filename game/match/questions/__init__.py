"""What each seat is asked, and whether its answer is still in time."""
