"""One game on screen: its table, its seats, and the stage that shows it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from game.cpu.advice import Opinion, opinion, suggestion
from game.cpu.seats import make_bot
from game.cpu.view import Bot
from game.engine.core.events import Event, Jumped, Moved
from game.engine.core.moves import Move, Offer
from game.engine.positions.opening import Opening, open_game
from game.match.stats import Chronicle
from game.storage.saves.snapshot import Snapshot
from game.table.live import PACES, PATIENCE, LiveTable
from game.table.table import Table
from game.ui.app import App
from game.ui.board.animations import moving, owning, show
from game.ui.board.hud.chatter import Chatter
from game.ui.board.hud.recap import Recap
from game.ui.board.stage import Stage
from game.ui.board.timeline import TEMPO, Beat
from game.ui.input.actions import Device
from game.ui.keeper import Keeper
from game.ui.seats import Seat, seats_on
from game.ui.skin import Skin

_CPU_BRISKNESS = 1.4
_HURRY = 4


class Match:
    def __init__(
        self,
        app: App,
        skin: Skin,
        seats: Sequence[Seat],
        opening: Opening,
        keeper: Keeper,
        history: Sequence[Move] = (),
    ) -> None:
        """`history` has been played already: it is told in the log, but not shown again."""
        self.app = app
        self.seats = seats
        self.keeper = keeper
        bots = list(map(_bot_for, seats))
        self.table = Table(skin.edition, opening.position, bots)
        self.game = self.table.game
        self.live = LiveTable(self.table, PACES[app.speed])
        self.stage = Stage(app, skin, self.game, seats)
        self.skin = self.stage.skin
        self._feats = skin.edition.feat_tracker(self.game)
        self.chronicle = Chronicle(self.game)
        self.recap = Recap(self.stage)
        self.stage.listeners.append(self.recap.hear)
        for move in history:
            events = self.table.play(move)
            self._tally(events)
            self.stage.catch_up(events)
        self.stage.listeners.append(Chatter(self.stage, self._objection).hear)
        self.hurried = False
        """Somebody holds the button that speeds the CPUs up."""
        self._unshown: list[Iterator[Beat]] = []
        self._is_mid_press = False
        if opening.rolls:
            self.stage.timeline.add([moving.opening(self.stage, opening.rolls)])

    @classmethod
    def new(cls, app: App, skin: Skin, seats: Sequence[Seat], seed: int) -> "Match":
        keeper, edition = Keeper(app, seats), skin.edition
        choices = [{**skin.edition.seat_choices, **seat.choices} for seat in seats]
        opening = open_game(edition, [seat.name for seat in seats], seed, choices)
        opening = replace(opening, position=keeper.bring_to(edition, opening.position))
        match = cls(app, skin, seats, opening, keeper)
        match.save()
        return match

    @classmethod
    def taken_up(
        cls, app: App, skin: Skin, seats: Sequence[Seat], table: Table, keeper: Keeper
    ) -> "Match":
        """Goes on from where another table stands."""
        match = cls(app, skin, seats, Opening(table.start, ()), keeper, table.history)
        match.game.dice = table.game.dice.copy()
        return match

    def gone_back_to(self, table: Table) -> "Match":
        """The game's clock does not go back."""
        match = Match.taken_up(self.app, self.skin, self.seats, table, self.keeper)
        match.live.ticks, match.live.real_dice = self.live.ticks, self.live.real_dice
        match.save()
        return match

    def snapshot(self) -> Snapshot:
        screen = {"real_dice": self.live.real_dice}
        return Snapshot.of(self.table, self.live.clock(), screen, self.keeper.tokens)

    def save(self) -> None:
        if self.keeper.saver:
            self.keeper.save(self.snapshot())

    @property
    def busy(self) -> bool:
        """The display is still catching up."""
        return self.stage.timeline.busy or bool(self._unshown)

    @property
    def is_real(self) -> bool:
        """It counts for its players' profiles."""
        return self.keeper.is_real

    def seats_on(self, device: Device) -> list[int]:
        return [
            seat
            for seat in seats_on(device, self.seats)
            if self.game.plays(seat) and self.seats[seat].is_person
        ]

    def reseat(self, number: int, kind: str) -> None:
        """Passes a seat to a CPU of that level, or to a person."""
        self.seats[number].kind = kind
        self.live.reseat(number, _bot_for(self.seats[number]))
        self.save()

    def likely_move(self, seat: int) -> Move:
        """The answer that gets the focus."""
        return suggestion(self.table.views[seat])

    def opinion(self, offer: Offer) -> Opinion:
        """Of the CPU that is offered it."""
        seat = self.seats[offer.partner]
        return opinion(self.table.views[seat.number], offer, seat.kind, seat.character)

    def _objection(self, offer: Offer) -> str:
        view = self.opinion(offer)
        return view.reason if view.mood < 0 else "too-little"

    def why_not(self, move: Move) -> str | None:
        refusal = self.game.refusal(move)
        return refusal and self.skin.words.refusal(refusal)

    def play(self, move: Move) -> bool:
        """A person's move. A refused one is explained instead."""
        if reason := self.why_not(move):
            self.app.top.refuse(reason)
            return False
        self.stage.timeline.finish()
        self.play_legal(move)
        return True

    def let_go(self, seat: int) -> None:
        """A person needs no more time before the gavel."""
        self.live.let_go(seat)

    def play_legal(self, move: Move) -> None:
        """It is shown after all that still waits to be."""
        self._follow(self.live.play(move))

    def play_in_turn(self, moves: Iterable[Move]) -> None:
        """Several moves from one press. They are saved as one, and then shown in turn."""
        self._is_mid_press = True
        with self.keeper.together():
            for move in moves:
                if self.game.refusal(move) is None:
                    self.play_legal(move)
        self._is_mid_press = False
        self._show_if_saved()

    def _show_if_saved(self) -> None:
        if self._unshown and not self.keeper.is_behind():
            self._show()

    def _show(self) -> None:
        shows, self._unshown = self._unshown, []
        self.stage.timeline.add(shows)

    def tick(self) -> None:
        self._show_if_saved()
        self.live.pace, self.stage.timeline.tempo = PACES[self.app.speed], TEMPO[self.app.speed]
        is_persons_turn = self.seats[self.stage.display.game.turn].is_person
        self.stage.timeline.briskness = 1 if is_persons_turn else _CPU_BRISKNESS
        self.live.patience = PATIENCE[self.app.settings.timers]
        if self.hurried:
            self.stage.timeline.tempo *= _HURRY
            self.live.hurry()
        self.stage.tick()
        if self.busy or not self.keeper.is_behind():
            played = len(self.table.history)
            events = self.live.tick(self.busy)
            if len(self.table.history) > played:
                self._follow(events)

    def _follow(self, events: list[Event]) -> None:
        """After every move: one with no events, such as staying put, must be saved too."""
        earned = self._tally(events)
        self.save()
        place_id = self.skin.words.place_id
        for event in events:
            if isinstance(event, Moved | Jumped) and (place := place_id(self.game, event.space)):
                self.keeper.keep_visit(self.seats[event.player], place)
        self._unshown += [show(self.stage, event) for event in events]
        self._unshown += [owning.token_earned(self.stage, *each) for each in earned]
        if not self._is_mid_press:
            self._show()

    def _tally(self, events: list[Event]) -> list[tuple[int, str]]:
        """Returns the tokens that are new to a person."""
        self.chronicle.follow(events)
        return self.keeper.keep_tokens(self._feats.follow(events))


def _bot_for(seat: Seat) -> Bot | None:
    return None if seat.is_person else make_bot(seat.kind, seat.character)
