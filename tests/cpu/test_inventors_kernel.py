"""The Inventors kernel against the engine, move for move, on the kernel's dice and cards."""

from ctypes import byref
from dataclasses import replace

import pytest

from game.cpu.editions.inventors.evaluator import InventorsEvaluator
from game.cpu.editions.inventors.kernel import structs
from game.cpu.editions.inventors.kernel.state import settled, start_of, state_of
from game.cpu.editions.inventors.kernel.structs import NoteKind
from game.cpu.editions.inventors.kernel.tables import IGNORED_OPTIONS, MODELLED_OPTIONS
from game.cpu.random_bot import RandomBot
from game.cpu.search.evaluator import evaluator_for
from game.cpu.search.library import library
from game.cpu.seats import make_bot
from game.editions.inventors import INVENTIONS, Inventors
from game.editions.inventors.inventions import Invention
from game.editions.inventors.rides import Ride
from game.engine.core import moves
from game.engine.core.board import Board
from game.engine.core.kinds import Kind
from game.engine.core.parties import NOBODY
from game.engine.core.rng import Rng
from game.engine.positions.opening import open_game
from game.engine.positions.position import Holding, Position, set_up
from game.table.table import Table
from tests.engine.games import play

PLAIN_MOVES = {
    NoteKind.BAIL: moves.Bail,
    NoteKind.PARDON: moves.Pardon,
    NoteKind.BUY: moves.Buy,
    NoteKind.DECLINE: moves.Decline,
    NoteKind.RIDE: Ride,
    NoteKind.STAY: moves.Stay,
    NoteKind.BANKRUPT: moves.Bankrupt,
    NoteKind.END: moves.End,
}
CAPACITY = 4000


def traced(game, turns, seed, holdouts=()):
    """The notes, last state and winners of one play-out."""
    trace, end = structs.Trace(0, CAPACITY, (structs.Note * CAPACITY)()), structs.State()
    rules, start = (
        evaluator_for(InventorsEvaluator, game.edition).rules,
        start_of(game, turns, seed, holdouts),
    )
    winners = library().inventors_trace(byref(rules), byref(start), byref(trace), byref(end))
    assert trace.count < CAPACITY
    seats = range(len(game.players))
    return trace.notes[: trace.count], end, tuple(s for s in seats if winners >> s & 1)


def engine_moves(game, note):
    seat = note.seat
    match note.kind:
        case NoteKind.ROLL:
            yield moves.Roll(seat, (note.first, note.second))
        case NoteKind.SELL:
            yield moves.Sell(seat, note.first)
        case NoteKind.TRADE:
            owner = game.owner[note.first]
            yield moves.Offer(seat, owner, moves.Goods(cash=note.second), moves.Goods([note.first]))
            yield moves.Accept(owner)
        case NoteKind.BUILD:
            yield moves.Build(seat, note.first)
            if game.pending.kind == Kind.CONTEST:
                yield moves.Gavel()
        case NoteKind.GAVEL:
            auction = game.pending
            if seat != NOBODY and (seat, note.first) != (auction.player, auction.high_bid):
                yield moves.Bid(seat, note.first)
            if game.outcome is None and game.pending.kind == Kind.AUCTION:
                yield moves.Gavel()
        case _:
            yield PLAIN_MOVES[note.kind](seat)


def stack_decks(game, notes):
    """Puts on top the cards that the kernel drew straight after a move."""
    drawn = []
    for note in notes:
        if note.kind != NoteKind.CARD:
            break
        drawn.append(note)
    for note in reversed(drawn):
        name, printed = list(game.edition.decks.items())[note.first]
        rest = list(game.decks[name])
        rest.remove(printed[note.second])
        game.decks[name] = (printed[note.second], *rest)


def claim_rent(game):
    while game.outcome is None and game.unclaimed and game.pending.allows_claims:
        game.apply(moves.Claim(game.unclaimed[0].creditor))


def assert_agrees(game, turns, seed):
    """Plays the kernel's play-out on a copy of the game, and returns the copy and the notes."""
    game = settled(game).copy()
    notes, end, winners = traced(game, turns, seed)
    claim_rent(game)
    for index, note in enumerate(notes):
        if note.kind != NoteKind.CARD:
            stack_decks(game, notes[index + 1 : index + 4])
            for move in engine_moves(game, note):
                game.apply(move)
            claim_rent(game)
    expected = state_of(game)
    assert winners == (game.outcome.winners if game.outcome else ())
    if game.outcome:
        for seat, cash in enumerate(game.outcome.cash):
            expected.players[seat].cash = cash
        end.turn, end.round, end.doubles = game.turn, game.round, game.doubles
    assert plain(end) == plain(expected)
    return game, notes


def plain(value):
    if hasattr(value, "_fields_"):
        return {name: plain(getattr(value, name)) for name, _ in value._fields_}
    return value if isinstance(value, int) else list(map(plain, value))


def any_table(seed, layout=None):
    rng = Rng(seed)
    choices = (option for option in Inventors.rules_type.options().values() if option.choices)
    options = {option.name: rng.choice(option.choices) for option in choices}
    options["pot_seed"] = 100 * options["parking_pot"]
    options["round_limit"] = rng.choice((0, 0, 25))
    options["start_cash"] = rng.choice((100, 600, 1500, 1500, 10**12))
    edition = Inventors.with_options(options if seed % 4 else {}, layout)
    names = "ABCDEF"[: rng.choice(Inventors.seats)]
    roles = [{"woman": rng.choice((True, False))} for _ in names]
    bots = [rng.choice((make_bot("normal"), RandomBot())) for _ in names]
    return Table(edition, open_game(edition, names, seed, roles).position, bots)


def test_every_option_is_modelled_or_ignored():
    assert sorted([*MODELLED_OPTIONS, *IGNORED_OPTIONS]) == sorted(Inventors.rules_type.options())


def test_whole_games_agree_with_the_engine():
    kinds, cards, causes = set(), set(), set()
    for seed in range(60):
        game = any_table(seed).game
        for stretch in range(15):
            game, notes = assert_agrees(game, 25, 100 * seed + stretch)
            kinds.update(note.kind for note in notes)
            cards.update((n.first, n.second) for n in notes if n.kind == NoteKind.CARD)
            if game.outcome:
                causes.add(game.outcome.cause)
                break
    assert kinds == set(NoteKind)
    assert len(cards) == sum(map(len, game.edition.decks.values()))
    assert causes == {"last-invention", "last-solvent", "round-limit"}


def test_it_agrees_from_any_moment():
    kinds = set()
    for seed in range(8):
        table = any_table(seed)
        game = table.game
        for _ in table.play_out(rounds=20):
            rare = game.unclaimed or game.pending.kind not in (Kind.ROLL, Kind.END)
            if game.outcome is None and (rare or len(table.history) % 25 == 0):
                kinds.add(game.pending.kind)
                assert_agrees(game, 1, len(table.history))
    assert kinds >= {Kind.AUCTION, Kind.BUY, Kind.DEBT, Kind.OFFER, Kind.RIDE, Kind.SIDE_ROLL}


def game_after(script, *holdings, **options):
    players = tuple(Holding(name, **held) for name, held in zip("ABC", holdings, strict=False))
    game = set_up(Inventors.with_options(options), Position(players))
    play(game, script)
    return game


@pytest.mark.parametrize("script", ["", "; B contest", "; B contest; B bid 50; A drop"])
def test_it_starts_from_a_contest_for_the_last_hq(script):
    built = tuple(space for space in INVENTIONS if space >= 21 and space != 28)
    magnate = {"owns": built, "buildings": dict.fromkeys(built, 1)}
    game = game_after("A build 1" + script, {"owns": (1, 3)}, {"owns": (11, 13, 14)}, magnate)
    pending = game.pending
    assert sum(settled(game).level) == 12
    assert_agrees(game, 3, 0)
    assert game.pending is pending


def test_it_starts_from_a_prisoner_who_cannot_pay_the_fine():
    prisoner = {"cash": 0, "owns": (39,), "at": 10, "jailed": True, "jail_tries": 2}
    game = game_after("A roll 1 2", prisoner, {})
    assert game.pending.kind == Kind.DEBT
    assert assert_agrees(game, 0, 0)[0].players[0].at == 13


@pytest.mark.parametrize(("holdouts", "trades"), [((), True), ((0,), False), ((1,), False)])
def test_a_holdout_neither_buys_nor_sells(holdouts, trades):
    game = game_after("A roll 4 6", {"owns": (16, 18), "cash": 9000}, {"owns": (19,)})
    notes = (note for seed in range(10) for note in traced(game, 10, seed, holdouts)[0])
    assert any(note.kind == NoteKind.TRADE for note in notes) == trades


def test_the_round_is_the_last_once_time_is_called():
    game = game_after("A roll 4 6", {}, {}, minutes=30)
    game.apply(moves.CallTime())
    assert assert_agrees(game, 5, 0)[0].outcome.cause == "time"


def test_it_takes_its_sums_from_the_layout():
    def dearer(space):
        if not isinstance(space, Invention):
            return space
        return replace(space, bare_rent=10**6 * space.bare_rent, hq_rent=10**6 * space.hq_rent)

    board = Board(map(dearer, Inventors.printed.board))
    layout = replace(Inventors.printed, board=board, salary=10**8, fine=77)
    for seed in range(8):
        game = any_table(seed, layout).game
        assert_agrees(game, 60, seed)
        assert min(InventorsEvaluator(game.edition).chances(game, 50, seed)) > 0
