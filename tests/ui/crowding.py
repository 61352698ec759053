"""Every screen at its fullest: the most players, the longest names and the largest sums."""

from contextlib import suppress
from dataclasses import replace
from itertools import product

from game.editions import EDITIONS
from game.engine.core.refusals import IllegalMoveError
from game.ui.editions import SKINS
from game.ui.scenes.play.board import BoardScene
from game.ui.scenes.setup.lobby import LobbyScene
from game.ui.seats import MAX_NAME_LENGTH, name_fits
from game.ui.selfcheck.learning import school
from game.ui.selfcheck.pilot import StuckError
from game.ui.selfcheck.stagings import stagings
from game.ui.selfcheck.visits import menus


def fortune_in(edition):
    """All in wide digits, and one more of them than anybody starts with."""
    fortune = int("8" * len(str(15_000 * edition.scale)))
    return {"cash": fortune - fortune % edition.smallest_sum}


def longest_name(seat):
    """As long and as wide as can be entered, with letters that hang below the line."""
    letters = ["MWGHQOBD"[seat], *"gjy".ljust(MAX_NAME_LENGTH - 1, "i")]
    for wider in "rnwm":
        for place in range(4, MAX_NAME_LENGTH):
            if name_fits("".join([*letters[:place], wider, *letters[place + 1 :]])):
                letters[place] = wider
    return "".join(letters)


def crowded(staging, guests, is_rich):
    """`guests` sit "after" the staging's own players, or "before" them, or nowhere."""
    edition = EDITIONS[staging.edition].with_options(staging.keys.get("rules", {}))
    fortune = fortune_in(edition)
    seats, players = list(staging.keys["seats"]), dict(staging.keys["players"])
    if is_rich:
        players = {name: holding | fortune for name, holding in players.items()}
    extra = {f"Guest{number}": fortune for number in range(len(seats), edition.seats[-1])}
    keys = {"turn": next(iter(players)), **staging.keys}
    if guests == "after":
        seats, players = seats + ["human"] * len(extra), players | extra
    elif guests == "before":
        seats, players = ["human"] * len(extra) + seats, extra | players
        keys.setdefault("starter", next(iter(players)))
    names = [longest_name(seat) for seat in range(len(seats))]
    keys |= {"seats": seats, "players": players, "shown_names": names}
    return replace(staging, keys=keys)


def open_crowded(staging, pilot):
    """A debt needs somebody poor, and a win few rivals: it is as full as still gets there."""
    for guests, is_rich in (*product(("after", "before"), (True, False)), (None, True)):
        with suppress(IllegalMoveError, StuckError):
            crowded(staging, guests, is_rich).open(pilot)
            if not waits_for_a_guest(pilot.app.scenes[0]):
                return
    crowded(staging, None, False).open(pilot)


def waits_for_a_guest(scene):
    game = scene.presenter.game if isinstance(scene, BoardScene) else None
    return game and not game.outcome and game.players[game.turn].name.startswith("Guest")


def crowded_screens(pilot):
    for name in menus(pilot):
        if isinstance(lobby := pilot.app.top, LobbyScene):
            while len(lobby.seats) < lobby.roster.sizes[-1]:
                lobby.roster.add_cpu()
            for seat in lobby.seats:
                seat.name = longest_name(seat.number)
        yield name
    yield from school(pilot)
    # Hundreds of guests' profiles would only slow the walk.
    pilot.app.keeps_files = False
    for edition in SKINS:
        for staging in stagings(edition):
            open_crowded(staging, pilot)
            yield staging.name
