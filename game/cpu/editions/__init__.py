"""What the CPU knows of each edition, by the edition's id."""

from game.cpu.editions.classic import ClassicValuation
from game.cpu.editions.inventors import InventorsValuation
from game.cpu.editions.passport import PassportValuation
from game.cpu.editions.tour import TourValuation
from game.cpu.style import Style
from game.cpu.valuation.base import Valuation
from game.cpu.view import View
from game.editions.classic import Classic
from game.editions.inventors import Inventors
from game.editions.passport import Passport
from game.editions.tour import Tour
from game.editions.world import World

VALUATIONS: dict[str, type[Valuation]] = {
    Classic.id: ClassicValuation,
    World.id: ClassicValuation,
    Passport.id: PassportValuation,
    Tour.id: TourValuation,
    Inventors.id: InventorsValuation,
}


def appraise(view: View, style: Style) -> Valuation:
    return VALUATIONS[view.edition.id](view, style)
