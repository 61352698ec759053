"""What the CPU knows of each edition, by the edition's id."""

from game.cpu.style import Style
from game.cpu.valuation.base import Valuation
from game.cpu.view import View
from game.editions.registry import ByEdition

VALUATIONS = ByEdition[Valuation]("valuation")


def appraise(view: View, style: Style) -> Valuation:
    return VALUATIONS[view.edition.id](view, style)
