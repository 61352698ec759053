"""Saving, continuing and taking back, as the people on the couch meet them."""

import json
import threading

import pygame
import pytest

from game.editions import EDITIONS
from game.engine.notation.report import report
from game.storage.io import folders
from game.storage.records.past_games import iter_past_games
from game.storage.saves.listing import list_saves, open_save
from game.ui.editions import skin_for
from game.ui.input.actions import Action, Press
from game.ui.presenter import Presenter
from game.ui.scenes.play.board import BoardScene
from game.ui.scenes.play.demo import DemoScene
from game.ui.seats import seats_for

TWO_PEOPLE = 'seats = ["human", "human", "easy"]\nplayers = { A = {}, B = {}, C = {} }\n'


@pytest.fixture
def pad(couch):
    return couch.plug_in()


def start(couch, pad, edition="classic", moves=12, **rules):
    skin = skin_for(EDITIONS[edition].with_options(rules))
    seats = seats_for(["human", "easy", "easy"], skin.tokens)
    seats[0].device = pad.device
    couch.app.show(BoardScene(Presenter.new(couch.app, skin.edition, seats, 1)))
    return play_to(couch, pad, moves)


def play_to(couch, pad, moves):
    presenter = couch.presenter
    while len(presenter.match.table.history) < moves and not presenter.game.outcome:
        couch.press(pad, "a")
    return presenter


def from_the_pause_menu(couch, pad, item):
    couch.press(pad, "start")
    couch.choose(pad, item)


def leave(couch, pad):
    from_the_pause_menu(couch, pad, "leave-game")
    couch.choose(pad, "go-ahead")


def all_of(presenter):
    return (
        report(presenter.match.table.game),
        presenter.match.table.history,
        presenter.match.table.game.dice.state,
        presenter.match.stats.race,
        presenter.match.real_dice,
        [(seat.name, seat.face, seat.token, seat.kind, seat.device) for seat in presenter.seats],
    )


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_game_that_is_left_is_continued_with_one_press(couch, pad, edition):
    assert "Continue" not in couch.texts()
    left = start(couch, pad, edition, moves=30)
    left.match.real_dice = True
    leave(couch, pad)
    assert couch.app.top.controls()[0].id == couch.app.top.focus == "continue"
    couch.app.top.press(Press(pad.device, Action.CONFIRM))
    couch.app.update(0)
    assert all_of(couch.presenter) == all_of(left)
    assert (couch.presenter.match.snapshot().clock.ticks, list(couch.presenter.stage.log)) == (
        left.match.snapshot().clock.ticks,
        list(left.stage.log),
    )


def test_every_move_is_saved_and_a_continued_game_counts_once(couch, pad):
    presenter = start(couch, pad, round_limit=3)
    couch.app.writer.flush()
    assert open_save(folders.autosave_path()).table.history == presenter.match.table.history
    leave(couch, pad)
    couch.press(pad, "a")
    couch.confirm_to_the_end(pad)
    assert couch.household().find("Mina").games == {"classic": 1}
    assert (list_saves().unfinished, len(list(iter_past_games()))) == ([], 1)


def test_a_new_game_keeps_the_unfinished_one_until_it_is_deleted(couch, pad):
    for edition in ("tour", "world"):
        start(couch, pad, edition, moves=3)
        leave(couch, pad)
    couch.choose(pad, "saved-games")
    couch.choose(pad, 1)
    assert couch.game.edition.id == "tour"
    leave(couch, pad)
    for remaining in (["world"], []):
        couch.choose(pad, "saved-games")
        couch.press(pad, "x")
        couch.choose(pad, "go-ahead")
        couch.press(pad, "b")
        assert [save.edition.id for save in list_saves().unfinished] == remaining
    assert "Continue" not in couch.texts()


def test_a_named_save_has_a_picture_and_is_replaced_only_when_asked(couch, pad):
    start(couch, pad)
    couch.press(pad, "start")
    for screen in ("pause", "confirm"):
        couch.choose(pad, "save-as")
        couch.type('../{x} "#1"')
        couch.key(pygame.K_RETURN)
        couch.wait(2)
        assert couch.screen == screen
    (save,) = list_saves().named
    assert (save.title, save.path.parent) == ('../{x} "#1"', folders.named_folder())
    picture = save.path.with_suffix(".png")
    assert pygame.image.load(picture).size == (480, 270)
    couch.app.go_home()
    couch.choose(pad, "saved-games")
    couch.press(pad, "rb")
    assert {save.title, "Mina, Vesper, Otto"} <= set(couch.texts())
    picture.write_bytes(picture.read_bytes()[:60])
    couch.press(pad, "b a rb")
    assert save.title in couch.texts()
    couch.press(pad, "a")
    assert isinstance(couch.app.scenes[0], BoardScene)


def test_a_folder_that_cannot_be_written_gets_a_notice_while_play_goes_on(couch, pad):
    folders.saves_folder().write_text("in the way")
    presenter = start(couch, pad)
    couch.app.writer.flush()
    couch.wait(1)
    assert couch.app.notice.text.startswith("Trouble with a file")
    folders.saves_folder().unlink()
    play_to(couch, pad, 20)
    couch.app.writer.flush()
    assert open_save(folders.autosave_path()).table.history == presenter.match.table.history


def test_a_damaged_autosave_is_told_of_and_its_last_good_copy_continued(couch, pad):
    start(couch, pad)
    leave(couch, pad)
    folders.autosave_path().write_text("{")
    couch.app.go_home()
    couch.wait(1)
    assert "last good copy" in couch.app.notice.text
    couch.press(pad, "a")
    assert couch.presenter.match.table.history


def test_an_edited_save_with_unknown_looks_still_opens(couch, pad):
    start(couch, pad)
    leave(couch, pad)
    save = json.loads(folders.autosave_path().read_text())
    for seat in save["seats"]:
        seat.update(face="../logo", token="yacht", choices={"wings": True})
    folders.autosave_path().write_text(json.dumps({**save, "screen": {"real_dice": [3]}}))
    couch.press(pad, "a")
    assert "Vesper" in couch.texts()
    assert len({seat.token for seat in couch.presenter.seats}) == 3


@pytest.mark.parametrize("first", ["easy", "human"])
def test_the_next_move_waits_for_a_save_that_is_on_its_way(couch, pad, monkeypatch, first):
    monkeypatch.setattr("game.storage.saves.saver.HUNG_SECONDS", float("inf"))
    seats = json.dumps(sorted(["easy", "human"], key=first.__ne__))
    couch.stage(f"seats = {seats}\nplayers = {{ A = {{}}, B = {{}} }}", pad)
    couch.app.in_real_time, disk = True, threading.Event()
    couch.presenter.match.recorder.paces_play = True
    couch.app.writer.submit("slow", disk.wait)
    played = len(couch.presenter.match.table.history)
    couch.wait(30)
    couch.press(pad, "a")
    held = len(couch.presenter.match.table.history)
    disk.set()
    couch.app.writer.flush()
    couch.wait(1)
    assert (held, len(couch.presenter.match.table.history)) == (played, played + 1)


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_move_is_saved_even_one_with_nothing_to_show(couch, pad, monkeypatch, edition):
    presenter, saved = start(couch, pad, edition, moves=0), []
    monkeypatch.setattr(
        presenter.match.recorder, "save", lambda snapshot, _: saved.append(len(snapshot.moves))
    )
    before = len(presenter.match.table.history)
    play_to(couch, pad, 150)
    assert saved == list(range(before + 1, len(presenter.match.table.history) + 1))


def test_a_fresh_journal_stays_fresh_when_an_older_game_goes_on(couch, pad):
    def stamped():
        return [each.id for each in couch.household().profiles.values() if each.journal]

    presenter = start(couch, pad, "tour", moves=1)
    while not stamped():
        couch.press(pad, "a")
    leave(couch, pad)
    couch.app.profiles.start_fresh_journal()
    couch.app.top.press(Press(pad.device, Action.CONFIRM))
    couch.app.update(0)
    couch.presenter.match.save()
    assert (couch.presenter.match.table.history, stamped()) == (presenter.match.table.history, [])


def test_a_demo_leaves_no_file(couch):
    couch.app.show(DemoScene(couch.app, skin_for(EDITIONS["tour"].with_options({}))))
    couch.until("title", ticks=9000)
    assert list(folders.home().iterdir()) == []


def test_a_move_is_taken_back_only_when_everyone_agrees(couch, pad):
    other = couch.plug_in()
    couch.stage(TWO_PEOPLE + 'moves = ["A roll 1 2", "A buy"]', pad, other)
    couch.wait(100)
    from_the_pause_menu(couch, pad, "take-back")
    couch.press(pad, "a a")
    couch.press(other, "b")
    assert (couch.screen, list(couch.game.deeds_of(0))) == ("pause", [3])
    couch.press(pad, "a a")
    couch.press(other, "a")
    couch.until("buy")
    assert (couch.game.players[0].cash, couch.presenter.match.snapshot().clock.ticks > 100) == (
        1500,
        True,
    )
    couch.app.writer.flush()
    assert len(open_save(folders.autosave_path()).table.history) == 1
    from_the_pause_menu(couch, pad, "take-back")
    assert couch.screen == "pause"


def test_a_move_that_had_no_alternative_is_not_taken_back(couch, pad):
    players = "players = { A = { cash = 0 }, B = {} }"
    moves = 'moves = ["A roll 1 2", "A decline"]'
    couch.stage(f'seats = ["human", "easy"]\n{players}\n{moves}', pad)
    from_the_pause_menu(couch, pad, "take-back")
    assert couch.screen == "pause"
