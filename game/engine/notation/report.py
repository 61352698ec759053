"""The position reached, as the referee prints it."""

from game.engine.core.game import Game
from game.engine.core.state import PublicState


def report(game: Game) -> dict[str, object]:
    names = [player.name for player in game.players]
    return {
        "edition": game.edition.id,
        "turn": names[game.turn],
        "round": game.round,
        "over": game.outcome is not None,
        "winners": [names[seat] for seat in game.outcome.winners] if game.outcome else [],
        "pending": None if game.outcome else game.pending.kind,
        "pot": game.pot,
        "bank": game.edition.describe_bank(game),
        "players": {name: _player_report(game, seat) for seat, name in enumerate(names)},
    }


def _player_report(game: PublicState, seat: int) -> dict[str, object]:
    player = game.players[seat]
    return {
        "cash": player.cash,
        "at": player.at,
        "owns": game.deeds_of(seat),
        "jailed": player.jailed,
        "jail_tries": player.jail_tries,
        "passed_go": player.passed_go,
        **game.edition.describe_player(game, seat),
    }
