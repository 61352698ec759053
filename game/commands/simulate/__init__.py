"""`grand-tour simulate`: CPU games with no window, and how they went."""
