"""An edition's rulebook as it reads under one table's options."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.engine.core.edition import Edition
from game.engine.core.game import Game
from game.engine.core.moves import Claim
from game.engine.positions.opening import open_game
from game.engine.positions.position import set_up
from game.engine.rules.auction import Auction
from game.engine.rules.movement import ChooseSpace
from game.text.messages import tr
from game.ui.learn.rulebook.contents import BOOKS, CONDITIONS, IMPLIED, OURS, Topic
from game.ui.learn.rulebook.figures import figures
from game.ui.option_text import option_label, option_value
from game.ui.skin import Skin

if TYPE_CHECKING:
    from game.ui.dialogs.dialog import Dialog


@dataclass(frozen=True)
class Clause:
    text: str
    is_ours: bool


class Book:
    def __init__(self, skin: Skin, game: Game | None = None) -> None:
        self.game = game or _sample_game(skin.edition)
        self.skin = skin
        self._options = vars(skin.edition.rules)
        self.topics = [topic for topic in BOOKS[skin.edition.id] if self._rules(topic)]

    def _holds(self, rule: str) -> bool:
        if rule == "limit":
            return bool(self._options["round_limit"] or self._options["minutes"])
        if rule == "pot-seed":
            return bool(self.skin.edition.pot_seed)
        return all(
            self._options.get(option, IMPLIED.get(option, False)) in values
            for option, values in CONDITIONS.get(rule, {}).items()
        )

    def _rules(self, topic: Topic) -> list[str]:
        return list(filter(self._holds, topic.rules.split()))

    def clauses(self, topic: Topic) -> list[Clause]:
        words = figures(self.skin, self.game)
        return [Clause(self.skin.say(f"rule-{r}", **words), r in OURS) for r in self._rules(topic)]

    def options(self, topic: Topic) -> list[str]:
        """How the table has set the options that the topic depends on."""
        named = (option for rule in topic.rules.split() for option in CONDITIONS.get(rule, {}))
        return [
            tr(
                "rulebook-option",
                label=option_label(option),
                value=option_value(self.skin, option, self._options[option]),
            )
            for option in dict.fromkeys(named)
            if option in self._options
        ]

    def governing(self, dialog: Dialog) -> Topic | None:
        asked = _question(dialog)
        return next((topic for topic in self.topics if asked in topic.governs.split()), None)


def title(topic: Topic) -> str:
    return tr(f"topic-{topic.id}")


def _question(dialog: Dialog) -> str:
    """The dialog's name, unless the moment has a rule of its own."""
    game = dialog.game
    if game.outcome is not None:
        return dialog.name
    pending = game.pending
    if dialog.name in ("roll", "end") and game.refusal(Claim(pending.player)) is None:
        return "claim"
    if dialog.name == "roll" and game.players[pending.player].jailed:
        return "jail"
    if dialog.name == "deal" and pending.kind == "debt":
        return "debt"
    if isinstance(pending, Auction) and pending.lot.what != "deed":
        return "contest"
    if isinstance(pending, ChooseSpace) and pending.cause in ("bus", "triples"):
        return "speed-die"
    return dialog.name


def _sample_game(edition: Edition) -> Game:
    """Deed cards and examples are drawn from a game, so a book on the shelf has one too."""
    return set_up(edition, open_game(edition, ["A", "B"], 0).position)
