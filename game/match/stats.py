"""What a game's events add up to: the race, the places, the dice and the awards."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from game.engine.core import events as ev
from game.engine.core.game import Game
from game.match.places import Place, places, total

SUMS = ("rent-received", "rent-paid")
"""The tallies that count money."""
_AWARDS = (*SUMS, "jailed", "doubles", "trades", "auctions", "spaces")


@dataclass(frozen=True)
class Award:
    tally: str
    player: int
    count: int


class Chronicle:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.race: list[list[int]] = []
        """Everyone's standing as each turn began, and at the end."""
        self.rounds: list[int] = []
        """The round of each of those."""
        self._bankruptcies: list[int] = []
        self.rolls = Counter[int]()
        """By the total of the two white dice."""
        self._tallies = defaultdict[str, Counter[int]](Counter)
        self._note_standings()

    def follow(self, events: Iterable[ev.Event]) -> None:
        """Called with each move's events, as soon as it has been played."""
        for event in events:
            self._note(event)

    def _note(self, event: ev.Event) -> None:
        tallies = self._tallies
        match event:
            case ev.TurnBegan() | ev.GameEnded():
                self._note_standings()
            case ev.WentBankrupt():
                self._bankruptcies.append(event.player)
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

    def _note_standings(self) -> None:
        game = self._game
        self.race.append([total(game, seat) for seat in range(len(game.players))])
        self.rounds.append(game.round)

    def places(self) -> list[Place]:
        """Once the game is over."""
        return places(self._game, self._bankruptcies)

    def turning_point(self, winner: int) -> int:
        """The place in `race` from which nobody was ahead of the winner, or level, again."""
        for turn in reversed(range(len(self.race) - 1)):
            standings = self.race[turn]
            if any(s >= standings[winner] for seat, s in enumerate(standings) if seat != winner):
                return turn + 1
        return 0

    def awards(self) -> Iterator[Award]:
        for tally in _AWARDS:
            for player, count in self._tallies[tally].most_common(1):
                if count:
                    yield Award(tally, player, count)
