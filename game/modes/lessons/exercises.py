"""Lessons and puzzles are game records, under assets/lessons and assets/puzzles."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from game.editions.registry import REGISTRY
from game.engine.core.game import Game
from game.engine.notation.report import report
from game.match.script import Script
from game.match.spec import MatchSpec, SeatSpec
from game.resources import data_path
from game.storage.profiles.household import ProgressKind
from game.storage.records.expectations import unmet_expectations
from game.storage.records.record_file import Record, read_record

LEARNER = 0
"""The learner always has the first seat."""


@dataclass(frozen=True)
class Exercise:
    kind: ProgressKind
    id: str
    picture: str

    @cached_property
    def record(self) -> Record:
        return read_record(data_path("assets", self.kind, f"{self.id}.toml"))

    @property
    def key(self) -> str:
        return f"{self.kind.removesuffix('s')}-{self.id}"

    def spec(self, seats: Sequence[SeatSpec], script: Script) -> MatchSpec:
        """The match that starts at its position, with the players called as the seats are."""
        record = self.record
        named = zip(record.start.players, seats, strict=True)
        start = replace(record.start, players=tuple(replace(p, name=s.name) for p, s in named))
        return replace(MatchSpec.at(record.edition, seats, start), script=script)

    def is_met(self, game: Game) -> bool:
        """Whether the record's expectations hold, whatever the players are called here."""
        twin = game.copy()
        for player, holding in zip(twin.players, self.record.start.players, strict=True):
            player.name = holding.name
        return not unmet_expectations(self.record.expect, report(twin))


LESSONS = (
    *(
        Exercise("lessons", edition, f"boxes/{edition}")
        for edition, parts in REGISTRY.items()
        if parts.has_lesson
    ),
    Exercise("lessons", "tournament", "icons/trophy"),
)

PUZZLES = tuple(
    Exercise("puzzles", puzzle, picture)
    for puzzle, picture in {
        "early-release": "icons/jail-card",
        "rainy-day": "travel/insurance",
        "bargain": "icons/gavel",
        "knockout": "house",
        "wind-power": "world/wind",
        "moving-house": "world/pagoda",
        "small-change": "travel/jet",
        "uncovered": "travel/expired",
        "decoy": "travel/veto",
        "stepping-stone": "travel/pin",
        "connection": "travel/long-haul",
        "somewhere-new": "travel/ticket",
        "last-lot": "inventors/bulb-on",
        "payday": "inventors/hq",
    }.items()
)
