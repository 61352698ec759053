"""Classic's play-out kernel: the C, and what hands it an edition and a position."""
