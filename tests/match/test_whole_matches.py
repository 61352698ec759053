"""A match runs from its spec to its result with no window."""

import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from game.commands import referee
from game.editions import EDITIONS
from game.engine.core.moves import End, Roll
from game.match.intents import Intent
from game.match.match import Match
from game.match.recorder import MatchRecorder
from game.match.spec import MatchSpec
from game.storage.io.writer import Writer
from game.storage.profiles.persistence import load_profiles
from game.storage.profiles.profile_store import ProfileStore
from game.storage.saves.listing import list_saves, open_save
from tests.match.playing import answer_likely, play_to_the_end, say, seats_of, staged


def short_spec(edition, kinds="human human"):
    return MatchSpec(edition, seats_of(kinds), {"round_limit": 12}, seed=7, speed="instant")


@pytest.fixture
def writer():
    writer = Writer()
    yield writer
    writer.flush()


@pytest.mark.parametrize("edition", EDITIONS)
def test_two_people_play_by_questions_alone_and_leave_a_save_a_record_and_a_result(edition, writer):
    match = Match(short_spec(edition), MatchRecorder(writer, ProfileStore(writer)))
    while len(match.table.history) < 15:
        match.tick()
        answer_likely(match)
    writer.flush()
    [autosave] = list_saves().unfinished
    saved = open_save(autosave.path)
    assert saved.table.history == match.table.history

    recorder = MatchRecorder(writer, ProfileStore(writer), resumed=saved)
    result = play_to_the_end(Match(MatchSpec.resuming(saved), recorder))
    writer.flush()
    assert referee.run(recorder.saver.record_path) == 0
    assert list_saves().unfinished == []
    assert [place.player for place in result.places if place.rank == 1] == [*result.winners]
    for seat, name in enumerate("AB"):
        person = load_profiles()[0].find(name)
        assert person.games == {edition: 1}
        assert person.wins.get(edition, 0) == (seat in result.winners)


def test_a_match_never_imports_pygame():
    script = (
        "import sys; from tests.match.playing import *\n"
        "for edition in EDITIONS:\n"
        "    spec = MatchSpec(edition, seats_of('human easy'), {'round_limit': 3})\n"
        "    play_to_the_end(Match(replace(spec, speed='instant')))\n"
        "assert 'pygame' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_a_game_that_is_counted_in_its_first_round_earns_nothing(writer):
    match = Match(short_spec("world"), MatchRecorder(writer, ProfileStore(writer)))
    for seat in (0, 1):
        match.send(seat, Intent.COUNT)
    updates = match.tick() + match.tick()
    writer.flush()
    person = load_profiles()[0].find("A")
    assert (match.result.cause, match.result.feats) == ("count", ())
    assert not any(update.tokens for update in updates)
    assert (person.games, person.wins, person.tokens) == ({}, {}, [])


def test_the_places_if_counted_allow_for_rent_that_is_still_to_be_claimed():
    match = staged(moves="A roll 1 2", edition="inventors", A={"cash": 1540}, B={"owns": (3,)})
    foretold = match.places_if_counted()
    for seat in (0, 1):
        assert match.result is None
        match.send(seat, Intent.COUNT)
        match.tick()
    assert match.result.winners == (1,)
    assert [*match.result.places] == foretold


def test_a_question_is_put_once_the_events_have_had_their_time():
    match = staged(moves="A roll 4 6;A end", spec={"real_dice": True})
    match.submit(1, Roll(1, (1, 2)), at=match.status.at)
    [update] = match.tick()
    for _ in range(sum(update.ticks)):
        assert match.question(1) is None
        match.tick()
    assert match.question(1).kind == "buy"


def test_skipping_and_hurrying_shorten_the_showing():
    def ticks_until_asked(intent):
        match = staged()
        match.submit(0, Roll(0), at=0)
        for tick in range(1000):
            match.tick()
            if match.question(0):
                return tick
            if intent:
                match.send(1, intent)
        raise AssertionError("the question never came")

    plain, hurried, skipped = map(ticks_until_asked, (None, Intent.HURRY, Intent.SKIP))
    assert skipped == 1 < hurried < plain / 3


def test_a_seat_holds_the_cpus_until_it_releases_them():
    match = staged("normal human", spec={"speed": "instant"})
    match.send(1, Intent.HOLD)
    assert [update for _ in range(100) for update in match.tick()] == []
    match.send(1, Intent.RELEASE)
    assert type(match.tick()[0].move) is Roll


def test_ticks_stand_still_while_a_cpu_thinks():
    go_on = threading.Event()

    class Slow:
        def act(self, view):
            go_on.wait(30)
            return Roll(view.seat)

    with ThreadPoolExecutor(1) as thinker:
        match = Match(replace(short_spec("classic", "normal human"), seed=1), thinker=thinker)
        match.table.bots[match.state.turn] = Slow()
        for _ in range(20):
            assert (match.tick(), match.status.is_thinking) == ([], True)
        assert match.snapshot().clock.ticks == 0
        go_on.set()
        thinker.submit(int).result()
        assert type(match.tick()[0].move) is Roll


def test_thinking_on_another_thread_changes_no_game():
    spec = short_spec("world", "hard normal easy")
    with ThreadPoolExecutor(1) as thinker:
        threaded = Match(spec, thinker=thinker)
        play_to_the_end(threaded, ticks=10**7)
    plain = Match(spec)
    play_to_the_end(plain)
    assert threaded.snapshot() == replace(plain.snapshot(), edition=threaded.edition)


def test_a_take_back_needs_every_person_and_never_lowers_at():
    match = staged("human human normal", "A roll 1 2")
    say(match, "A buy")
    before = match.status.at
    assert (match.take_back_offer().move.verb, match.take_back_offer().voters) == ("buy", (0, 1))
    assert match.send(2, Intent.TAKE_BACK) == match.send(None, Intent.TAKE_BACK) == "not-your-seat"
    for intent, seat in ((Intent.TAKE_BACK, 0), (Intent.WITHDRAW, 1), (Intent.TAKE_BACK, 1)):
        assert match.send(seat, intent) is None
        assert match.state.owner[3] == 0
    match.send(0, Intent.TAKE_BACK)
    assert (match.question(0).kind, match.status.at) == ("buy", before + 1)
    assert match.submit(0, End(0), at=before) == "question-gone"
