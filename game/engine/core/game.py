"""A game as plain data, and its four verbs: list, refuse, apply and copy."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Protocol

from game.engine.core.events import Change, Event
from game.engine.core.moves import Move, SpaceMove
from game.engine.core.parties import BANK, TABLE
from game.engine.core.refusals import IllegalMoveError, Refusal
from game.engine.core.rng import Stream
from game.engine.core.steps import Dealing, Decision, Step

if TYPE_CHECKING:
    from game.engine.core.edition import Edition
    from game.engine.core.money import Bill
    from game.engine.rules.cards import Card


@dataclass(slots=True)
class Player:
    name: str
    cash: int
    at: int = 0
    jailed: bool = False
    jail_tries: int = 0
    jail_cards: tuple[str, ...] = ()
    """The deck that each came from."""
    passed_go: bool = False
    out: bool = False

    def copy(self) -> Player:
        return Player(
            self.name,
            self.cash,
            self.at,
            self.jailed,
            self.jail_tries,
            self.jail_cards,
            self.passed_go,
            self.out,
        )


@dataclass(frozen=True, slots=True)
class Outcome:
    winners: tuple[int, ...]
    cause: str


@cache
def _clockwise(player: int, seats: int) -> tuple[int, ...]:
    return *range(player + 1, seats), *range(player)


class HasExtra(Protocol):
    """A game, or a seat's view of one."""

    @property
    def extra(self) -> object: ...


class Game:
    """Made by `position.set_up`. Lists by space are `owner`, `level` and `mortgaged`."""

    __slots__ = (
        "bank",
        "board",
        "decks",
        "dice",
        "doubles",
        "edition",
        "events",
        "extra",
        "last_roll",
        "level",
        "mortgaged",
        "outcome",
        "owner",
        "pending",
        "players",
        "pot",
        "round",
        "rules",
        "set_owner",
        "stack",
        "starter",
        "time_called",
        "turn",
        "unclaimed",
    )

    pending: Decision
    """What the game waits for: the top of the stack once `run_steps` is done, until it is over."""

    def __init__(self, edition: Edition, players: list[Player], seed: int) -> None:
        self.edition = edition
        self.rules = edition.rules
        self.board = edition.board
        self.players = players
        self.owner = [BANK] * len(self.board)
        self.level = [0] * len(self.board)
        self.mortgaged = [False] * len(self.board)
        self.set_owner = dict.fromkeys(self.board.sets, BANK)
        """Who holds each set whole; the bank stands for nobody."""
        self.decks: dict[str, tuple[Card, ...]] = {}
        self.dice = Stream.named(seed, "dice")
        self.stack: list[Step] = []
        self.turn = self.starter = 0
        self.round = 1
        self.doubles = 0
        self.last_roll = 0
        self.pot = 0
        self.bank = 0
        """What the bank has taken in, less what it has paid out."""
        self.unclaimed: tuple[Bill, ...] = ()
        self.time_called = False
        self.outcome: Outcome | None = None
        self.extra: object = None
        """The edition's own state: an immutable value that it replaces as a whole."""
        self.events: list[Event] = []

    def copy(self) -> Game:
        twin = Game.__new__(Game)
        twin.edition, twin.rules, twin.board = self.edition, self.rules, self.board
        twin.players = [player.copy() for player in self.players]
        twin.owner, twin.level = self.owner[:], self.level[:]
        twin.mortgaged, twin.set_owner = self.mortgaged[:], self.set_owner.copy()
        twin.decks, twin.dice, twin.stack = self.decks.copy(), self.dice.copy(), self.stack[:]
        twin.turn, twin.starter, twin.round = self.turn, self.starter, self.round
        twin.doubles, twin.last_roll = self.doubles, self.last_roll
        twin.pot, twin.bank, twin.unclaimed = self.pot, self.bank, self.unclaimed
        twin.time_called, twin.outcome, twin.extra = self.time_called, self.outcome, self.extra
        twin.pending, twin.events = self.pending, []
        return twin

    # Who may act, and how.

    def moves(self, player: int) -> Iterator[Move]:
        """The legal moves of a player, or of the TABLE.

        Of bids only the least is listed, of rescues those for one deed or jail card, and no
        offers: see `Auction.bids` and `partners`.
        """
        if self.outcome is not None:
            return
        candidates = list(self.pending.candidates(self, player))
        for kind, action in self.edition.actions.items():
            if kind not in self.pending.answers and kind.by_table == (player == TABLE):
                candidates += action.candidates(self, player)
        yield from (move for move in candidates if self.refusal(move) is None)

    def partners(self, player: int) -> list[int]:
        """Those to whom the player may make an offer now."""
        return [
            other
            for other in self.others(player)
            if self.edition.trading_refusal(self, player, other) is None
        ]

    def may_deal(self, player: int) -> bool:
        """Whether the player may do any dealing at this moment."""
        if self.outcome is not None or self.players[player].out:
            return False
        refusal = self.pending.dealing_refusal
        return refusal(self, Dealing.RAISE, player) is None or any(
            refusal(self, Dealing.TRADE, player, other) is None for other in self.others(player)
        )

    def refusal(self, move: Move) -> Refusal | None:
        """Why the move would be refused, or None if it is legal."""
        if self.outcome is not None:
            return Refusal.GAME_OVER
        seat, players = move.player, self.players
        if seat != TABLE if move.by_table else not 0 <= seat < len(players) or players[seat].out:
            return Refusal.NOT_PLAYING
        if move.names_space and self._off_board(move):
            return Refusal.NO_SUCH_SPACE
        pending = self.pending
        if type(move) in pending.answers:
            return pending.refusal(self, move)
        action = self.edition.actions.get(type(move))
        return Refusal.NOT_NOW if action is None else action.refusal(self, move)

    def quote(self, move: Move) -> int:
        """The sum that the move costs or brings, whether or not it is legal now."""
        if self._off_board(move):
            return 0
        if self.outcome is None and type(move) in self.pending.answers:
            return self.pending.quote(self, move)
        action = self.edition.actions.get(type(move))
        return 0 if action is None else action.quote(self, move)

    def apply(self, move: Move) -> list[Event]:
        """Plays the move and all that follows by itself, or raises IllegalMoveError."""
        if refusal := self.refusal(move):
            raise IllegalMoveError(refusal)
        self.events = []
        pending = self.pending
        if type(move) in pending.answers:
            self.stack.pop()
            pending.answer(self, move)
        else:
            self.edition.actions[type(move)].apply(self, move)
        self.run_steps()
        return self.events

    def _off_board(self, move: Move) -> bool:
        return isinstance(move, SpaceMove) and not 0 <= move.space < len(self.owner)

    # For steps and decisions.

    def push(self, *steps: Step) -> None:
        """Schedules steps to run in the order given, before all that is already pending."""
        self.stack += steps[::-1]

    def emit(self, event: Event) -> None:
        """The few steps that every turn takes append to `events` and `stack` without a call."""
        self.events.append(event)

    def change(self, event: Change) -> None:
        """The one way in which the edition's own state changes during play."""
        self.extra = event.after(self.extra)
        self.emit(event)

    def put_under(self, deck: str, card: str) -> None:
        """A card that was kept goes to the bottom of its deck."""
        self.decks[deck] += (next(each for each in self.edition.decks[deck] if each.id == card),)

    def run_steps(self) -> None:
        stack = self.stack
        while self.outcome is None:
            step = stack[-1]
            if isinstance(step, Decision) and step.waits(self):
                self.pending = step
                return
            stack.pop().run(self)

    # Questions.

    def plays(self, player: int) -> bool:
        return 0 <= player < len(self.players) and not self.players[player].out

    def playing(self) -> list[int]:
        """Those still in the game, in seat order."""
        return [seat for seat, player in enumerate(self.players) if not player.out]

    def others(self, player: int) -> list[int]:
        """The others still in the game, clockwise from the player."""
        players = self.players
        return [seat for seat in _clockwise(player, len(players)) if not players[seat].out]

    def deeds_of(self, player: int) -> list[int]:
        owner = self.owner
        return [space for space in self.board.deeds if owner[space] == player]

    def sets_won(
        self, player: int, gained: Sequence[int], lost: Sequence[int] = ()
    ) -> list[tuple[int, ...]]:
        """The sets that these deeds would make whole."""
        held = {*self.deeds_of(player), *gained}.difference(lost)
        return [members for members in map(self.board.set_of, gained) if held.issuperset(members)]

    def means(self, player: int) -> int:
        """The most that the player could pay: cash, and all that could be raised."""
        return self.players[player].cash + self.edition.raisable(self, player)

    def budget(self, player: int) -> int:
        """The most that the player may promise for a deed."""
        return self.means(player) if self.edition.buys_on_credit else self.players[player].cash

    def can_afford(self, player: int, amount: int) -> bool:
        return amount <= self.players[player].cash or amount <= self.means(player)

    def owed_by(self, player: int) -> int:
        """A debt, and all the bills and interest that wait behind it."""
        return sum(step.owed_by(self, player) for step in self.stack)
