"""What the suite of random play needs to know of Inventors."""

from game.editions.inventors import INVENTIONS, inventions_left
from game.editions.inventors.positions import PlayerKeys, TableKeys
from game.engine.core.kinds import Kind
from game.engine.core.parties import BANK
from game.engine.positions.position import Holding, Position
from tests.editions.classic.profile import held_cards

__all__ = ["DECISIONS", "GAMES", "check", "held_cards", "mid_game"]

GAMES = 60
DECISIONS = {
    *(Kind.ROLL, Kind.SIDE_ROLL, Kind.END, Kind.BUY, Kind.AUCTION, Kind.OFFER),
    *(Kind.RIDE, Kind.DEBT, Kind.CONTEST, Kind.PLACE_BUILDING),
}


def mid_game(edition, names, rng):
    """Most sets whole, few HQs left in the bank, and cash short."""
    seats, owner = range(len(names)), {}
    for members in edition.board.sets.values():
        holder = rng.choice(seats)
        owner |= {s: rng.choice([*[holder] * 6, BANK, rng.choice(seats)]) for s in members}
    owner[rng.choice(list(INVENTIONS))] = BANK
    sites = [space for space in INVENTIONS if edition.board[space].kind == "invention"]
    built = rng.sample(sites, rng.choice([3, 10, 11, 11, 12]))
    card_holders = [rng.choice([BANK, *seats]) for _ in range(2)]

    def holding(seat):
        owns = tuple(space for space in INVENTIONS if owner[space] == seat)
        jailed = rng.random() < 0.2
        return Holding(
            names[seat],
            cash=rng.choice([0, 15, 120, 600, 2000]),
            at=None if jailed else rng.randrange(30),
            owns=owns,
            buildings={space: 1 for space in owns if space in built},
            jailed=jailed,
            jail_cards=card_holders.count(seat),
            passed_go=rng.random() < 0.8,
            own=PlayerKeys(woman=rng.random() < 0.5),
        )

    unowned = TableKeys(tuple(space for space in built if owner[space] == BANK))
    return Position(tuple(map(holding, seats)), rng.getrandbits(32), own=unowned)


def check(game):
    """HQs are conserved, nothing is mortgaged, and the last purchase has ended the game."""
    built = [space for space, level in enumerate(game.level) if level]
    assert all(game.level[space] == 1 and game.board[space].kind == "invention" for space in built)
    left = game.edition.describe_bank(game)["headquarters"]
    assert 0 <= left == (12 if game.rules.unlimited_buildings else 12 - len(built))
    assert not any(game.mortgaged)
    sold_out = game.outcome is not None and game.outcome.cause == "last-invention"
    assert sold_out == (inventions_left(game) == 0)
    if game.outcome:
        most = max(player.cash for player in game.players)
        assert all(game.players[seat].cash == most for seat in game.outcome.winners)
