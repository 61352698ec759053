"""Times reading, saving and refusing files: `python -m tools.files_benchmark`."""

import io
import json
import os
import statistics
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from functools import partial
from itertools import cycle, islice
from pathlib import Path

from game.commands import referee
from game.editions import EDITIONS
from game.engine.core.moves import End, Move, Roll
from game.engine.positions.position import Holding, Position
from game.storage.io.folders import autosave_path, home, records_folder, unfinished_folder
from game.storage.io.limits import MAX_BYTES
from game.storage.io.writer import Writer
from game.storage.profiles.persistence import editing_profiles
from game.storage.records.past_games import iter_past_games
from game.storage.records.record_file import write_record
from game.storage.saves.saver import Saver
from game.storage.saves.snapshot import HUMAN, SavedSeat, Snapshot
from game.storage.settings import Settings
from game.table.replay import Replay, table_after
from game.table.table import Table
from game.ui.app import App
from game.ui.editions import usual_skin
from game.ui.input.actions import KEYBOARD
from game.ui.presenter import Presenter
from game.ui.scenes.library.saved_games import SavedGamesScene
from game.ui.scenes.setup.roster import Roster
from game.ui.scenes.title import TitleScene
from game.ui.window import Window

PAST_THE_LIMITS = {
    "size": "#" * (5 * MAX_BYTES),
    "lines": "\n" * MAX_BYTES,
    "escaped lines": 'moves = "' + "\\u000a" * (MAX_BYTES // 7),
    "values": "a = [" + "1," * (MAX_BYTES // 3),
    "brackets": "a = " + "[" * (MAX_BYTES // 2),
    "dotted key": "a." * (MAX_BYTES // 3),
    "long line": 'moves = "' + "A " * (MAX_BYTES // 3),
    "long number": "seed = " + "9" * (MAX_BYTES // 2),
    "JSON lists": '{"screen": [' + "[]," * (MAX_BYTES // 4),
}


def milliseconds(work: Callable[[], object], times: int = 3) -> float:
    """The median of the processor's time, over all threads."""
    spans = []
    for _ in range(times):
        began = time.process_time()
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            work()
        spans.append(1000 * (time.process_time() - began))
    return statistics.median(spans)


def endless_game(moves: int) -> Table:
    """Each player leaves jail by doubles, and is sent back by the next roll."""
    rolls = [(5, 5), (4, 6)]
    turns: list[Move] = []
    for faces in islice(cycle(rolls), moves // 4):
        turns += [move for seat in (0, 1) for move in (Roll(seat, faces), End(seat))]
    start = Position((Holding("A", jailed=True), Holding("B", jailed=True)))
    return table_after(EDITIONS["classic"].with_options({}), start, turns, [None, None])


def time_game(moves: int) -> list[float]:
    table = endless_game(moves)
    record = write_record(table, records_folder())
    saver = Saver(Writer(), [SavedSeat(name, "", "", HUMAN) for name in "AB"])
    replay = Replay(table.game.edition, table.start, table.history)

    def save() -> None:
        saver.save(Snapshot.of(table))
        saver.flush()

    times = [
        milliseconds(partial(Snapshot.of, table), 21),
        milliseconds(save, 21),
        milliseconds(partial(referee.run, autosave_path())),
        milliseconds(partial(referee.run, record)),
        milliseconds(lambda: list(iter_past_games())),
        milliseconds(partial(replay.seek, moves // 64 * 64 - 1), 21),
    ]
    record.unlink()
    return times


def time_refusal(path: Path) -> tuple[float, float]:
    """In milliseconds and megabytes."""
    spent = milliseconds(partial(referee.run, path), 1)
    tracemalloc.start()
    milliseconds(partial(referee.run, path), 1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return spent, peak / 1e6


def fill_home(saves: int, people: int) -> None:
    """With unfinished games of 1,000 moves, and people who have seen much of the guide."""
    saver = Saver(Writer(), [SavedSeat(name, "", "", HUMAN) for name in "AB"])
    saver.save(Snapshot.of(endless_game(1_000)))
    saver.flush()
    save = json.loads(autosave_path().read_text())
    autosave_path().unlink()
    unfinished_folder().mkdir()
    for number in range(saves):
        (unfinished_folder() / f"{number}.json").write_text(json.dumps({**save, "id": str(number)}))
    with editing_profiles() as household:
        for number in range(people):
            person = household.newcomer(f"P{number}", "mina")
            person.visited = [f"city-{place}" for place in range(40)]
            household.profiles[person.id] = person


def time_growth(window: Window, saves: int, people: int) -> list[tuple[float, float]]:
    """For each step, the milliseconds on the screen's thread and on all threads."""
    fill_home(saves, people)
    app, skin = App(window, Settings(music=0, effects=0), TitleScene), usual_skin("classic")

    def start() -> None:
        roster = Roster(app, skin, KEYBOARD)
        for _ in range(3):
            roster.join(KEYBOARD)
        roster.rename(roster.seats[0], f"New {len(app.household().profiles)}")
        Presenter.new(app, skin.edition, roster.seats, seed=1)

    def timed(step: Callable[[], object]) -> tuple[float, float]:
        own = []

        def to_the_end() -> None:
            began = time.thread_time()
            step()
            app.writer.flush()
            app.reader.deliver(60)
            own.append(1000 * (time.thread_time() - began))

        whole = milliseconds(to_the_end, 7)
        return statistics.median(own), whole

    times = [timed(step) for step in (app.go_home, partial(SavedGamesScene, app), start)]
    app.mixer.close()
    return times


def print_growth() -> None:
    window, root = Window((640, 360)), home()
    columns = (f"{column:>14}" for column in ("title", "saved games", "start a game"))
    print(f"{'saves':>6}{'people':>7}", *columns, " (ms on the screen's thread / on all)")
    for saves, people in ((1, 4), (200, 80), (1_000, 400)):
        os.environ["GRAND_TOUR_HOME"] = str(root / str(saves))
        times = time_growth(window, saves, people)
        print(f"{saves:6}{people:7}", *(f"{own:7.1f} /{whole:5.0f}" for own, whole in times))
    os.environ["GRAND_TOUR_HOME"] = str(root)


def main() -> None:
    print_growth()
    columns = ("snapshot", "autosave", "open save", "referee", "list", "seek")
    print(f"{'moves':>8}", *(f"{column:>10}" for column in columns), " (ms)")
    for moves in (1_000, 10_000, 100_000):
        print(f"{moves:8,}", *(f"{spent:10.2f}" for spent in time_game(moves)))
    for name, text in PAST_THE_LIMITS.items():
        (path := home() / "refused").write_text(text)
        spent, megabytes = time_refusal(path)
        print(f"{name:>14}: refused in {spent:4.0f} ms and {megabytes:3.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(GRAND_TOUR_HOME=folder, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        main()
