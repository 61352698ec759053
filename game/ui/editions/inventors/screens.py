"""Inventors' own animations and dialogs."""

from collections.abc import Mapping
from typing import ClassVar

from game.editions.inventors import inventions_left
from game.editions.inventors.rides import Ride
from game.engine.core.kinds import Kind
from game.engine.core.moves import Stay
from game.engine.core.state import PublicState
from game.engine.rules.movement import passes_go
from game.match.questions.question import Option
from game.ui.app import App
from game.ui.board.animations.edition import EditionAnimations
from game.ui.board.animations.simple import Animation
from game.ui.dialogs.dialog import Prompt
from game.ui.dialogs.edition import EditionDialogs
from game.ui.dialogs.yes_no import Wording, YesNoPrompt
from game.ui.editions.inventors import final_count
from game.ui.editions.inventors.lobby import InventorsLobby
from game.ui.editions.inventors.painter import InventorsPainter
from game.ui.input.actions import Device
from game.ui.language import tr
from game.ui.scene import Scene


class RidePrompt(YesNoPrompt):
    name = Kind.RIDE

    def spotlight(self) -> int:
        return self.decision.space

    def wording(self) -> Wording:
        pays = passes_go(self.game.players[self.player].at, self.spotlight())
        return Wording(
            tr("ride", name=self.player_name),
            tr("ride.free"),
            tr("ride.past-go" if pays else "ride.why"),
            "inventors/ride-share",
            (Ride(self.player), tr("hop-in")),
            (Stay(self.player), tr("stay-here")),
        )


class InventorsAnimations(EditionAnimations):
    painter = InventorsPainter
    by_kind: ClassVar[Mapping[str, Animation]] = {
        "final-count": final_count.final_count,
        "paid": final_count.paid,
    }


class InventorsDialogs(EditionDialogs):
    prompts: ClassVar[Mapping[str, type[Prompt]]] = {Kind.RIDE: RidePrompt}

    def lobby(self, app: App, host: Device) -> Scene:
        return InventorsLobby(app, self.skin, host)

    def buying_note(self, game: PublicState, buy: Option, space: int) -> str:
        if inventions_left(game) == 1:
            return tr("ends-the-game")
        return tr("comes-with-hq") if game.level[space] else ""
