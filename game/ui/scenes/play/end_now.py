"""Every person at the table is asked before the game is stopped and counted."""

from game.engine.core.moves import Count
from game.engine.rules.ending import leaders
from game.match.places import total
from game.table.count import next_toward_count
from game.ui.input.actions import Action
from game.ui.language import tr
from game.ui.match import Match
from game.ui.scenes.play.vote import Vote


class EndNowScene(Vote):
    name = "end-now"
    agree_by = Action.SECOND
    """It cannot be taken back, so one confirm too many in the menu must not do it."""

    def __init__(self, match: Match) -> None:
        super().__init__(match, match.game)

    def matter(self) -> str:
        game, ahead = self.match.game, leaders(self.match.game)
        return tr(
            "end-now.leads" if len(ahead) == 1 else "end-now.level",
            name=self.match.seats[ahead[0]].name,
            score=self.match.skin.words.score(total(game, ahead[0])),
        )

    def explanation(self) -> str:
        is_settled = next_toward_count(self.match.game) == Count()
        return super().explanation() if is_settled else tr("end-now.soon")

    def carry_out(self) -> None:
        self.board.will_count = True
        self.app.close(self.app.scenes[self.app.scenes.index(self) - 1])
