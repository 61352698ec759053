"""Something that happens only if every person agrees."""

from collections.abc import Collection

from game.match.intents import MatchRefusal


class Vote:
    def __init__(self) -> None:
        self.is_carried = False
        self._agreed: set[int | None] = set()

    def agree(self, seat: int | None, voters: Collection[int]) -> str | None:
        """Returns the id of a refusal. With no voter, anyone decides, an onlooker too."""
        if voters and seat not in voters:
            return MatchRefusal.NOT_YOUR_SEAT
        self._agreed.add(seat)
        self.is_carried = self._agreed.issuperset(voters)
        return None
