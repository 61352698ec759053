import pytest

from game.commands import referee
from game.engine.rules.turn import AwaitEnd
from game.storage.crash import report_crash
from game.storage.io import folders
from game.storage.saves.resume import read_save
from game.storage.saves.snapshot import Snapshot
from tests.storage.sittings import advance, begun, keep


def test_the_record_reproduces_an_error_in_a_move_and_the_save_stands_before_it(monkeypatch):
    monkeypatch.setattr(AwaitEnd, "answer", lambda *_: 1 / 0)
    saver, table = begun(0)
    with pytest.raises(ZeroDivisionError) as caught:
        for _ in range(50):
            keep(saver, advance(table, 1))
    report = report_crash(caught.value, table, saver, Snapshot.of(table))
    assert "ZeroDivisionError" in report.log.read_text()
    assert read_save(report.save).table.history == table.history
    with pytest.raises(ZeroDivisionError):
        referee.run(report.record)


def test_an_error_elsewhere_saves_the_latest_move():
    saver, table = begun(3)
    report = report_crash(ValueError("\ud800"), table, saver, Snapshot.of(advance(table, 1)))
    assert len(read_save(report.save).table.history) == 4
    assert referee.run(report.record) == 0 and str(report.record) in report.log.read_text()


def test_with_no_game_and_nowhere_to_write_there_is_still_the_text():
    folders.logs_folder().touch()
    report = report_crash(KeyError("lost"))
    assert (report.save, report.record, report.log) == (None, None, None)
    assert "KeyError: 'lost'" in report.text
