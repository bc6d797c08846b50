import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from assistant.ui import keys
from assistant.ui.commands import COMMANDS
from assistant.ui.help import manual
from assistant.ui.help.manual import Manual
from assistant.ui.kit import Scroll


@pytest.fixture
def book(tally_app, tmp_path, monkeypatch):
    folder = tmp_path / "my döcs"
    (folder / "images").mkdir(parents=True)
    picture = QImage(1280, 640, QImage.Format.Format_RGB32)
    picture.fill(Qt.GlobalColor.red)
    picture.save(str(folder / "images" / "wide.png"))
    picture.save(str(tmp_path / "outside.png"))
    (tmp_path / "outside.md").write_text("# Outside")
    (folder / "index.md").write_text(
        "# Manual\n\n- [First](first.md): a page.\n- [Lost](lost.md)\n\n"
        "[Deep](first.md#whats-last) [Web](https://example.invalid/x.md) [Up](../outside.md)\n"
    )
    (folder / "first.md").write_text(
        "# First\n\n![Wide](images/wide.png)\n\n![Far away](https://example.invalid/x.png) ![Next door](../outside.png)"
        + "\n\nA name such as <b>Al & Jo." * 30
        + "\n\n## What's last?\n\nThe end.\n"
    )
    monkeypatch.setattr(manual, "shipped", lambda _name: folder)
    tally_app.press("F1")
    return tally_app.visible(Manual)[0]


def click_link(app, book, words):
    cursor = book.document().find(words)
    cursor.setPosition(cursor.selectionStart() + 1)
    QTest.mouseClick(book.viewport(), Qt.MouseButton.LeftButton, pos=book.cursorRect(cursor).center() + QPoint(1, 0))
    app.settle()


def test_a_picture_fits_and_none_comes_from_outside_the_manual(tally_app, book):
    tally_app.click("First")
    text, shot = book.toPlainText(), book.viewport().grab().toImage()
    assert (text.count("\ufffc"), "Far away Next door" in text, "<b>Al & Jo" in text) == (1, True, True)
    assert shot.pixelColor(shot.width() - 20, 200) == Qt.GlobalColor.red
    assert tally_app.faults() == []


def test_links_lead_to_pages_and_headings_but_never_out(tally_app, book):
    for words in ("Web", "Up"):
        click_link(tally_app, book, words)
        assert ("leads out of the manual" in tally_app.message, book.page.name) == (True, "index.md")
    tally_app.click("Lost")
    assert "lost.md cannot be read" in tally_app.message
    click_link(tally_app, book, "Deep")
    assert book.page.name == "first.md"
    assert book.verticalScrollBar().value() == book.verticalScrollBar().maximum() > 0
    tally_app.press("Esc")
    assert tally_app.sheet is None


def test_the_shortcut_sheet_lists_every_key_without_scrolling(app):
    app.press("Ctrl+/")
    texts = []
    for part in ("Playing", "Getting around"):
        app.click(part)
        texts += app.texts()
        assert (app.faults(), app.visible(Scroll)[0].verticalScrollBar().maximum()) == ([], 0)
    own = [key for listing in app.listings for key in listing.screens().keys]
    wanted = {key.title for key in (*keys.SHARED, *own)} | {
        "1–9",
        "Enter",
        "Esc",
        "Tab",
        *map(keys.native, ("Ctrl+2", "Ctrl+4")),
    }
    wanted |= {words for each in COMMANDS if each.keys for words in (each.title.rstrip("…"), each.shown_keys)}
    assert wanted - set(texts) == set()
