"""Brings a record or a save of format 1 up to date as it is read.

The engine knows today's rulings only. Here the old ones become options and moves that give the
same game, so that an old file replays to the result that it always had.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from game.engine.core.edition import Edition
from game.engine.core.game import Game
from game.engine.core.kinds import Kind
from game.engine.core.moves import Clear, Move, Offer, Rescue, Sell
from game.engine.core.rng import SEEDS
from game.engine.notation.move_text import FaceError, Notation
from game.storage.io.entries import Entry, EntryError
from game.storage.records.move_lines import MoveLine, is_marked, read_line


def migrate_options(kind: type[Edition], given: Mapping[str, object]) -> Mapping[str, object]:
    """The options of a format 1 game in today's terms.

    Nobody inherited from a player who went bankrupt over a card.
    """
    return {"card_heir": False, **given} if "card_heir" in kind.rules_type.options() else given


def migrate_position(keys: Mapping[str, Entry]) -> dict[str, Entry]:
    """The position of a format 1 game in today's terms.

    A seed could be any number, of which the last 64 bits counted.
    """
    seed = keys.get("seed", Entry(0))
    return {**keys, "seed": replace(seed, value=seed.number() % SEEDS.stop)}


def migrate_moves(
    numbered: Iterable[tuple[int, str]], notation: Notation, start: Game
) -> Iterator[MoveLine]:
    """Reads the lines, and follows them in a copy of the game to see what each one meant."""
    game, lines = start.copy(), _readable(numbered, notation)
    for line in lines:
        legal = game.refusal(line.move) is None
        if legal and line.refused and _was_forbidden(game, line.move):
            continue
        if legal and isinstance(line.move, Sell) and _cleared_the_set(game, line.move):
            line = replace(line, move=Clear(line.move.player, line.move.space))
        yield line
        if legal == line.refused:
            break  # Whoever plays the lines stops here too, and tells why.
        if legal:
            game.apply(line.move)
    yield from lines


def _readable(numbered: Iterable[tuple[int, str]], notation: Notation) -> Iterator[MoveLine]:
    """The lines as moves, without refused rolls of dice that have no such faces.

    A roll of any words could be read, and was refused: `! A roll six six` held.
    """
    for number, text in numbered:
        try:
            if line := read_line(number, text, notation):
                yield line
        except EntryError as error:
            if not (is_marked(text) and isinstance(error.__cause__, FaceError)):
                raise


def _cleared_the_set(game: Game, sale: Sell) -> bool:
    """Whether the sale is of a hotel in a house shortage, which then cleared its set."""
    return game.edition.sale_meets_shortage(game, sale.space)


def _was_forbidden(game: Game, move: Move) -> bool:
    """Whether a move that is legal today was not."""
    if isinstance(move, Offer):
        parties = move.player, move.partner
        unclaimed = any(bill.concerns(party) for bill in game.unclaimed for party in parties)
        return unclaimed or game.pending.kind == Kind.BUY
    if isinstance(move, Rescue):
        return game.quote(move) > game.players[move.player].cash
    return False
