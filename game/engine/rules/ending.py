"""How a game ends: by an edition's own win, the round limit, the clock or agreement."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from game.engine.core.events import GameEnded, TimeCalled
from game.engine.core.moves import CallTime, Count
from game.engine.core.refusals import Refusal
from game.engine.core.state import Outcome
from game.engine.core.steps import Action

if TYPE_CHECKING:
    from game.engine.core.game import Game
    from game.engine.core.state import PublicState


def finish(game: Game, winners: Iterable[int], cause: str) -> None:
    game.outcome = Outcome(tuple(sorted(winners)), cause, tuple(p.cash for p in game.players))
    game.edition.make_final_payments(game)
    game.stack.clear()
    game.unclaimed = ()
    game.emit(GameEnded(game.outcome.winners, cause, game.outcome.cash))


def standing(game: PublicState, player: int) -> tuple[int, int]:
    return game.edition.score(game, player), game.players[player].cash


def leaders(game: PublicState) -> list[int]:
    standings = {player: standing(game, player) for player in game.playing()}
    best = max(standings.values())
    return [player for player in standings if standings[player] == best]


def finish_round(game: Game) -> None:
    if game.time_called:
        finish(game, leaders(game), "time")
    elif game.round == game.rules.round_limit:
        finish(game, leaders(game), "round-limit")
    else:
        game.round += 1


class Clock(Action[CallTime]):
    def candidates(self, game: Game, player: int) -> Iterable[CallTime]:
        return (CallTime(),)

    def refusal(self, game: Game, move: CallTime) -> Refusal | None:
        return None if game.rules.minutes and not game.time_called else Refusal.NO_CLOCK

    def apply(self, game: Game, move: CallTime) -> None:
        game.time_called = True
        game.emit(TimeCalled())


class Counting(Action[Count]):
    def candidates(self, game: Game, player: int) -> Iterable[Count]:
        return (Count(),)

    def refusal(self, game: Game, move: Count) -> Refusal | None:
        return None if game.pending.allows_claims else Refusal.NOT_NOW

    def apply(self, game: Game, move: Count) -> None:
        finish(game, leaders(game), "count")
