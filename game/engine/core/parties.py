"""Players are numbered by seat from 0. These stand where no player does."""

from typing import Final

BANK: Final = -1
"""Pays, is paid, and owns every deed that no player does."""

POT: Final = -2
"""The money piled on Free Parking."""

TABLE: Final = -3
"""Brings down the gavel and calls time."""

NOBODY: Final = -4

NOWHERE: Final = -1
"""Stands where no space does."""
