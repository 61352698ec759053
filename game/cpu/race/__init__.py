"""What the play-out kernels of the two races share: their tables, turns, decks and auctions."""
