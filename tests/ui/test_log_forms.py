"""The Log changes an entry on the form that made it, and groups entries by game and round."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from assistant.core.corrections import Correct
from assistant.core.game import Chapter
from assistant.ui.kit import sliced_work
from tests.support import tally_screens
from tests.support.tally import Add


def refill(shell, table, move):
    if table is None:
        shell.draft("tally", "tally").put("title", move.title)
        return "tally"
    return "count" if isinstance(move, Add) else None


@pytest.fixture
def log(tally_app, monkeypatch):
    monkeypatch.setattr(sliced_work, "SLICE", 1000)
    monkeypatch.setattr(tally_screens, "SCREENS", tally_screens.SCREENS._replace(refill=refill))
    adds = ({"do": "add", "amount": amount} for amount in (4, 2, 3))
    tally_app.load({"do": "new", "game": "tally", "title": "Friday", "seed": 7}, *adds)
    tally_app.table.game = replace(tally_app.table.game, chapter=lambda tally: Chapter("", f"Lap {tally.total // 5}"))
    tally_app.press("Ctrl+L")
    return tally_app


def test_a_move_played_on_its_own_form_goes_to_the_preview_and_can_be_tried_again(log, qtbot):
    log.page.lines.choose(2)
    log.click("Change…")
    for last in ("Cancel", "Mend"):
        log.click("Add one")
        qtbot.waitUntil(lambda: log.shows("9 → 6"))
        log.click(last)
    assert (log.table.view.total, log.table.head.depth, log.sheet) == (6, 4, None)


def test_a_move_without_a_form_of_its_own_builds_no_panel(log, monkeypatch):
    log.table.play(Correct(key="total", by=1))
    monkeypatch.delattr(tally_screens.TallyPanel, "build")
    log.click("Change…")
    assert log.shows("Change it by")


def test_a_set_up_is_changed_on_its_own_form_and_makes_no_new_table(log):
    log.page.lines.choose(3)
    log.click("Change…")
    assert log.shows("Friday")
    log.click("Preview")
    log.click("Mend")
    first = log.store.line(log.table.id, log.table.head.number)[-1]
    assert (len(log.store.ids()), first.move["seed"], log.table.view.total) == (1, 7, 9)
    assert first.number > 1
    assert log.shell.draft("tally", "tally").get("title", "") == ""


def test_entries_are_grouped_by_the_round_in_which_they_were_made(log):
    model = log.page.lines.model()
    spoken = [model.index(row).data(Qt.ItemDataRole.AccessibleTextRole)[:12] for row in range(3)]
    assert spoken == ["Lap 1. Add 3", "Lap 0. Add 2", "Lap 0. Add 4"]


@pytest.mark.parametrize("example", ["Galaxy’s Most Wanted", "Phoenix Five", "Secret Invasion", "Messiah Complex"])
def test_the_form_of_an_old_set_up_has_its_preview_button_from_the_start(app, qtbot, example):
    app.click(f"Try an example: {example}")
    app.press("Ctrl+L", "End")
    qtbot.waitUntil(lambda: app.page.lines.chosen.parent is None)
    app.click("Change…")
    assert (app.sheet.title.text(), app.find("Preview").face.kind) == ("Change the set-up", "primary")
