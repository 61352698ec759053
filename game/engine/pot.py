"""The options of an edition whose Free Parking can hold a pot."""

from dataclasses import dataclass

from game.engine.options import OptionError, Rules


@dataclass(frozen=True)
class PotRules(Rules):
    parking_pot: bool = False
    pot_seed: int = 0

    def __post_init__(self) -> None:
        if self.pot_seed and not self.parking_pot:
            raise OptionError("option 'pot_seed' needs 'parking_pot'")
