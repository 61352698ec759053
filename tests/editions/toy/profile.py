"""What the suite of random play needs to know of the toy edition."""

from game.engine.core.kinds import Kind
from game.engine.positions.position import Holding, Position
from tests.editions.toy.edition import Pouch

GAMES = 15
DECISIONS = {Kind.ROLL, Kind.END, Kind.BUY, Kind.AUCTION, Kind.OFFER, "dig"}


def mid_game(edition, names, rng):
    players = (
        Holding(name, cash=rng.randrange(300), own=Pouch(rng.randrange(3))) for name in names
    )
    return Position(tuple(players), rng.getrandbits(32))


def check(game):
    won = game.outcome is not None and game.outcome.cause == "struck-gold"
    assert (max(game.extra) >= game.edition.target) == won


def held_cards(game):
    return [(deck, "jail-card") for player in game.players for deck in player.jail_cards]
