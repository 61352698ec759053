"""A game as plain data, and its four verbs: list, refuse, apply and copy."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.engine.core.events import Change, Event
from game.engine.core.moves import Move, SpaceMove
from game.engine.core.parties import TABLE
from game.engine.core.refusals import IllegalMoveError, Refusal
from game.engine.core.rng import Rng
from game.engine.core.state import Player, PublicState
from game.engine.core.steps import Dealing, Decision, Step

if TYPE_CHECKING:
    from game.engine.core.edition import Edition
    from game.engine.rules.cards import Card


class Game(PublicState):
    """The public state with the decks, the dice and the stack. Made by `position.set_up`."""

    __slots__ = ("decks", "dice", "events", "pending", "stack")

    pending: Decision
    """What the game waits for: the top of the stack once `run_steps` is done, until it is over."""

    def __init__(self, edition: Edition, players: list[Player], seed: int) -> None:
        super().__init__(edition, players)
        self.decks: dict[str, tuple[Card, ...]] = {}
        self.dice = Rng.named(seed, "dice")
        self.stack: list[Step] = []
        self.events: list[Event] = []

    def copy(self) -> Game:
        clone = Game.__new__(Game)
        self._copy_into(clone)
        clone.decks, clone.dice, clone.stack = self.decks.copy(), self.dice.copy(), self.stack[:]
        clone.pending, clone.events = self.pending, []
        return clone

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
        """The players to whom the player may make an offer now."""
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
        """Records an event. The steps of every turn append to `events` directly, for speed."""
        self.events.append(event)

    def change(self, event: Change) -> None:
        """Applies and records a change, the one way to alter the edition's own state in play."""
        self.extra = event.after(self.extra)
        self.emit(event)

    def put_under(self, deck: str, card: str) -> None:
        """Returns a card that was kept to the bottom of its deck."""
        self.decks[deck] += (next(each for each in self.edition.decks[deck] if each.id == card),)

    def run_steps(self) -> None:
        stack = self.stack
        while self.outcome is None:
            step = stack[-1]
            if isinstance(step, Decision) and step.waits(self):
                self.pending = step
                return
            stack.pop().run(self)

    def owed_by(self, player: int) -> int:
        """What the player owes: a debt, and all the bills and interest that wait behind it."""
        return sum(step.owed_by(self, player) for step in self.stack)
