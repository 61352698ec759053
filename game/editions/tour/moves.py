"""The moves that only World Tour has. Each names the space moved to."""

from dataclasses import dataclass

from game.engine.core.moves import SpaceMove


@dataclass(slots=True)
class Goal(SpaceMove):
    verb = "goal"


@dataclass(slots=True)
class Ticket(SpaceMove):
    verb = "ticket"
