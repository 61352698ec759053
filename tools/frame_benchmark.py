"""Frame times, frames really shown, loading times, idle load and memory, at 1920x1080.

    SDL_FRAMEBUFFER_ACCELERATION=0 python -m tools.frame_benchmark

It needs a display of that size, such as Xvfb's, and Linux for the figures on memory.
"""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

from game.editions import EDITIONS
from game.storage.settings import Settings
from game.ui.app import App
from game.ui.editions import usual_skin
from game.ui.presenter import Presenter
from game.ui.scenes.play.board import BoardScene
from game.ui.scenes.title import TitleScene
from game.ui.seats import seats_for
from game.ui.window import Window

SECONDS = 25
GAMES = 10
SIZE = (1920, 1080)
LATE = 0.7
"""How far through its game each edition is watched."""


class TimedApp(App):
    """Runs its real loop for a while, and times each frame."""

    def watch(self, seconds: float) -> list[float]:
        self._times: list[float] = []
        self._until, self.running = time.perf_counter() + seconds, True
        self.run()
        return self._times

    def frame(self, seconds: float) -> None:
        began = time.perf_counter()
        super().frame(seconds)
        self._times.append(time.perf_counter() - began)
        self.running = began < self._until


def new_app() -> TimedApp:
    app = TimedApp(Window(SIZE), Settings(), TitleScene, keeps_files=False)
    # From the first match on, so that its CPUs think beside the frames as they do in play.
    app.in_real_time = True
    return app


def new_presenter(app: App, edition: str, seed: int) -> Presenter:
    skin = usual_skin(edition)
    return Presenter.new(app, skin.edition, seats_for(["hard"] * 4, skin.tokens), seed)


def seconds_to_the_title() -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, "-m", __spec__.name, "title"], check=True, capture_output=True)
    return time.perf_counter() - began


def late_game(app: TimedApp, edition: str) -> str:
    began = time.perf_counter()
    presenter = new_presenter(app, edition, seed=3)
    app.show(BoardScene(presenter))
    app.watch(0)
    loading = time.perf_counter() - began
    rehearsal = new_presenter(app, edition, seed=3).match.table
    for _ in rehearsal.play_out():
        pass
    for move in rehearsal.history[: round(LATE * len(rehearsal.history))]:
        presenter.force_move(move)
        presenter.stage.timeline.finish()
    app.watch(1)
    times = app.watch(SECONDS)
    cuts = statistics.quantiles([1000 * seconds for seconds in times], n=100)
    figures = f"median {cuts[49]:.1f} ms, 99% within {cuts[98]:.1f} ms"
    return f"board in {loading:.2f} s; {figures}; {len(times) / SECONDS:.1f} frames a second"


def idle_share_of_a_core(app: TimedApp) -> float:
    app.go_home()
    app.watch(5)
    began = time.process_time()
    app.watch(5)
    return (time.process_time() - began) / 5


def megabytes() -> int:
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") // 10**6


def memory_after_each_game(app: TimedApp) -> list[int]:
    """Whole games at fast speed, drawn four times for each second of play."""
    app.speed, editions, readings = "fast", list(EDITIONS), []
    for game in range(GAMES):
        app.show(BoardScene(new_presenter(app, editions[game % len(editions)], seed=game)))
        while app.top.name != "results":
            App.frame(app, 0.25)
        readings.append(megabytes())
    return readings


def main() -> None:
    if sys.argv[1:] == ["title"]:
        new_app().watch(0)
        os._exit(0)
    print(f"title in {seconds_to_the_title():.2f} s")
    app = new_app()
    for edition in EDITIONS:
        print(f"{edition}: {late_game(app, edition)}", flush=True)
    print(f"a still menu takes {idle_share_of_a_core(app):.0%} of a core", flush=True)
    print(f"megabytes after each game: {memory_after_each_game(app)}")


if __name__ == "__main__":
    main()
