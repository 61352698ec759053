"""What a game's events add up to: the race, the dice and the awards."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from game.engine.core import events as ev
from game.engine.core.state import PublicState
from game.match.places import total

SUMS = ("rent-received", "rent-paid")
"""The tallies that count money."""
_AWARDS = (*SUMS, "jailed", "doubles", "trades", "auctions", "spaces")


@dataclass(frozen=True)
class Award:
    tally: str
    player: int
    count: int


@dataclass
class MatchStats:
    race: list[list[int]] = field(default_factory=list)
    """Everyone's score as each turn began, and at the end."""
    rounds: list[int] = field(default_factory=list)
    """The round of each of those."""
    bankruptcies: list[int] = field(default_factory=list)
    """The first to go first."""
    rolls: Counter[int] = field(default_factory=Counter)
    """By the total of the two white dice."""
    tallies: defaultdict[str, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    """For each award, by seat."""

    def follow(self, events: Iterable[ev.Event], game: PublicState) -> None:
        """Takes in one move's events, and the game after them."""
        for event in events:
            self._note(event, game)

    def _note(self, event: ev.Event, game: PublicState) -> None:
        tallies = self.tallies
        match event:
            case ev.TurnBegan() | ev.GameEnded():
                self.note_scores(game)
            case ev.WentBankrupt():
                self.bankruptcies.append(event.player)
            case ev.Rolled():
                # A picture on a white die stands in the place of its 1.
                self.rolls[sum(f if isinstance(f, int) else 1 for f in event.faces[:2])] += 1
                tallies["doubles"][event.player] += event.doubles
            case ev.Moved():
                tallies["spaces"][event.player] += abs(event.steps)
            case ev.Jailed():
                tallies["jailed"][event.player] += 1
            case ev.Paid() if event.reason.startswith("rent"):
                tallies["rent-paid"][event.payer] += event.amount
                tallies["rent-received"][event.payee] += event.amount
            case ev.AuctionClosed() if event.winner >= 0:
                tallies["auctions"][event.winner] += 1
            case ev.OfferAnswered() if event.accepted:
                tallies["trades"].update((event.offer.player, event.offer.partner))

    def note_scores(self, game: PublicState) -> None:
        self.race.append([total(game, seat) for seat in range(len(game.players))])
        self.rounds.append(game.round)

    def turning_point(self, winner: int) -> int:
        """The place in `race` from which nobody was ahead of the winner, or level, again."""
        for turn in reversed(range(len(self.race) - 1)):
            standings = self.race[turn]
            if any(s >= standings[winner] for seat, s in enumerate(standings) if seat != winner):
                return turn + 1
        return 0

    def awards(self) -> Iterator[Award]:
        for tally in _AWARDS:
            for player, count in self.tallies[tally].most_common(1):
                if count:
                    yield Award(tally, player, count)
