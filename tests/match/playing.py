"""Matches to test on, and people who play them by their questions alone."""

from dataclasses import replace

from game.editions import ALL_MOVES, EDITIONS
from game.engine.notation.move_text import Notation
from game.engine.positions.position import Holding, Position
from game.match.intents import Intent
from game.match.match import Match
from game.match.spec import MatchSpec, SeatSpec

NAMES = "ABCDEFGH"


def seats_of(kinds):
    return [SeatSpec(name, kind) for name, kind in zip(NAMES, kinds.split(), strict=False)]


def notation_of(match):
    return Notation([player.name for player in match.state.players], ALL_MOVES)


def staged(
    kinds="human human",
    moves="",
    edition="classic",
    rules=None,
    spec=None,
    thinker=None,
    **holdings,
):
    """A match after these moves, which are parted by semicolons, with nothing left to show."""
    seats = seats_of(kinds)
    start = Position(tuple(Holding(s.name, **holdings.get(s.name, {})) for s in seats))
    notation = Notation([seat.name for seat in seats], ALL_MOVES)
    played = [notation.read(line) for line in moves.split(";") if line]
    at = MatchSpec.at(EDITIONS[edition].with_options(rules or {}), seats, start, played)
    return Match(replace(at, **(spec or {})), thinker=thinker)


def say(match, line, seat=None, at=None):
    """Submits a move, by default from its own seat and at this moment, and skips the show."""
    move = notation_of(match).read(line)
    refusal = match.submit(
        move.player if seat is None else seat, move, at=match.status.at if at is None else at
    )
    match.updates()
    match.send(None, Intent.SKIP)
    return refusal


def answer_likely(match):
    """The first person who has a question gives its likely answer. Returns that question."""
    for seat in range(len(match.seats)):
        question = match.question(seat)
        if question and question.likely:
            assert match.submit(seat, question.likely, at=question.at) is None
            return question
        if question:
            match.send(seat, Intent.PASS)
    return None


def play_to_the_end(match, ticks=100_000):
    for _ in range(ticks):
        match.tick()
        if match.result:
            return match.result
        answer_likely(match)
    raise AssertionError(f"the match is stuck at {match.status}")
