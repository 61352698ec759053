"""The CPU seats that a table can be given."""

from dataclasses import dataclass

from game.cpu.answers import answer
from game.cpu.characters import style_of
from game.cpu.editions import appraise
from game.cpu.style import Style
from game.cpu.trading.offer_history import deal_just_struck
from game.cpu.view import Bot, View
from game.engine.core.moves import Claim, Move

LEVELS = ("easy", "normal", "hard", "expert")


@dataclass(frozen=True)
class Cpu:
    style: Style

    def act(self, view: View) -> Move | None:
        if view.may_claim():
            return Claim(view.seat)
        if view.question():
            return answer(appraise(view, self.style))
        # A set won in another's turn must not stand bare until its own comes round.
        if view.turn != view.seat and deal_just_struck(view):
            return appraise(view, self.style).investment()
        return None


def make_bot(level: str, character: str | None = None) -> Bot:
    """A CPU seat of that level; with no character, the plain level."""
    return Cpu(style_of(level, character))
