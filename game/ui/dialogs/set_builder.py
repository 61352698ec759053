"""Building a whole set up to a level in one go."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.engine.core.game import Game
from game.engine.core.moves import Build
from game.ui.dialogs.dialog import Dialog
from game.ui.dialogs.host import DialogHost
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.fonts import Weight
from game.ui.gfx.palette import INK, MUTED
from game.ui.gfx.panels import FOCUS, SHEET
from game.ui.input.actions import Action, Press
from game.ui.language import tr
from game.ui.scene import Control
from game.ui.widgets.buttons import spread
from game.ui.widgets.deeds import draw_buildings


@dataclass(frozen=True)
class Plan:
    level: int
    moves: tuple[Build, ...]
    cost: int


def plans(game: Game, player: int, space: int) -> Iterator[Plan]:
    """One for each level that the whole set could reach now, found by trying it on a copy."""
    trial, members, moves = game.copy(), game.board.set_of(space), list[Build]()
    while trial.pending is game.pending:
        builds = (Build(player, member) for member in reversed(members))
        move = next((build for build in builds if trial.refusal(build) is None), None)
        if move is None:
            return
        trial.apply(move)
        moves.append(move)
        if trial.pending is game.pending and len({trial.level[m] for m in members}) == 1:
            cost = game.players[player].cash - trial.players[player].cash
            yield Plan(trial.level[space], tuple(moves), cost)


class SetBuilder(Dialog):
    name = "set-builder"
    freezes = True

    def __init__(self, board: DialogHost, player: int, space: int) -> None:
        super().__init__(board)
        self._player, self._space = player, space
        self._plans = list(plans(self.game, player, space))
        self._rect = self.layout.centred(1200, 440)
        self.focus = self._plans[0].level

    def players(self) -> Sequence[int]:
        return (self._player,)

    def _build(self, plan: Plan, _: Press) -> None:
        self.close()
        self.match.play_in_turn(plan.moves)

    def _places(self) -> list[Rect]:
        row = Rect(0, self._rect.y + 130, 228 * len(self._plans), 222)
        return spread(row.move_to(centerx=self._rect.centerx), len(self._plans))

    def controls(self) -> Sequence[Control]:
        return [
            *(
                Control(plan.level, rect, partial(self._build, plan))
                for plan, rect in zip(self._plans, self._places(), strict=True)
            ),
            *self.hints(
                self._rect,
                (Action.CONFIRM, tr("deal-build.bare"), None),
                (Action.BACK, tr("cancel"), self.close),
            ),
        ]

    def draw_dialog(self, canvas: Canvas) -> None:
        skin, cash = self.skin, self.game.players[self._player].cash
        group = tr(f"set-{self.game.board.deeds[self._space].group}")
        self.draw_frame(
            canvas, self._rect, self._player, tr("build-set.title", set=group), tr("build-set.how")
        )
        for plan, rect in zip(self._plans, self._places(), strict=True):
            canvas.panel(rect, SHEET)
            draw_buildings(
                canvas,
                skin.buildings(self._space, plan.level),
                Rect(rect.x + 10, rect.y + 26, rect.width - 20, 76),
            )
            x, width = rect.centerx, rect.width - 12
            canvas.text(
                skin.words.money(plan.cost),
                (x, rect.y + 146),
                42,
                INK,
                weight=Weight.BLACK,
                align="centre",
                width=width,
            )
            left = tr("cash-left", sum=skin.words.money(cash - plan.cost))
            canvas.text(left, (x, rect.y + 192), 26, MUTED, align="centre", width=width)
            if plan.level == self.focus:
                canvas.panel(rect.inflate(12, 12), FOCUS)
