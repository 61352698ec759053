"""Building on deeds, mortgaging them, and giving them up for a debt."""
