"""Every person at the table is asked before a move is taken back."""

from game.table.table import Table
from game.ui.language import tr
from game.ui.match import Match
from game.ui.scenes.play.vote import Vote


class TakeBackScene(Vote):
    name = "take-back"

    def __init__(self, match: Match, before: Table) -> None:
        super().__init__(match, before.game)
        self._before = before
        move = match.table.history[len(before.history)]
        self._mover = match.seats[move.player]
        remarks = map(match.stage.narrator.tell, before.game.copy().apply(move))
        self._told = next((r.text for r in remarks if r and r.player == move.player), None)

    def matter(self) -> str:
        return self._told or tr("take-back.move", name=self._mover.name)

    def carry_out(self) -> None:
        self.app.show(type(self.board)(self.match.gone_back_to(self._before)))
        self.app.notice.say(tr("take-back.done"))
