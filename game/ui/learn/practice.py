"""A match that leaves nothing behind, and in which nothing moves but what the exercise allows."""

from collections.abc import Iterable
from dataclasses import replace

from game.engine.core.moves import Move
from game.engine.positions.opening import Opening
from game.storage.profiles.household import Profile
from game.ui.app import App
from game.ui.board.hud.recap import Recap
from game.ui.editions import skin_for
from game.ui.input.actions import Device
from game.ui.keeper import Keeper
from game.ui.learn.exercises import LEARNER, Exercise
from game.ui.match import Match
from game.ui.seats import new_seat, seat_of


class Practice(Match):
    def __init__(self, app: App, exercise: Exercise, pupil: Profile) -> None:
        record, skin = exercise.record, skin_for(exercise.record.edition)
        seats = [replace(seat_of(pupil, LEARNER), token=skin.tokens[0], device=app.last_device)]
        for _ in record.start.players[1:]:
            seats.append(new_seat("normal", skin.tokens, seats))
        named = zip(record.start.players, seats, strict=True)
        start = replace(record.start, players=tuple(replace(p, name=s.name) for p, s in named))
        super().__init__(app, skin, seats, Opening(start, ()), Keeper(app, seats, True))
        self.exercise = exercise
        self.live.stopped = True
        # One that hears nothing stays empty, and leaves its place to the coach.
        self.recap = Recap(self.stage)
        self._waited = 0

    def seats_on(self, device: Device) -> list[int]:
        """Any device plays the learner."""
        return [LEARNER] if self.game.plays(LEARNER) else []

    def others_move(self) -> Move | None:
        """The move that a rival or the table is about to make."""
        raise NotImplementedError

    def is_over(self) -> bool:
        raise NotImplementedError

    def play_in_turn(self, moves: Iterable[Move]) -> None:
        for move in moves:
            if reason := self.why_not(move):
                self.app.top.refuse(reason)
                return
            self.play_legal(move)

    def tick(self) -> None:
        super().tick()
        move = None if self.busy or self.is_over() else self.others_move()
        self._waited = self._waited + 1 if move else 0
        if move and self._waited > self.live.pace.answer:
            self._waited = 0
            self.play_legal(move)
