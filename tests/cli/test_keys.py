"""Keys on other systems and other layouts."""

import ast
import re
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit

import assistant
from assistant.ui import commands
from assistant.ui.frame.digit_row import ROW
from assistant.ui.page import Option

PLAIN, CTRL, SHIFT = (getattr(Qt.KeyboardModifier, f"{name}Modifier") for name in ("No", "Control", "Shift"))


def press_on_azerty(app, digit, held=PLAIN):
    text, code = "&é\"'(-è_ç"[digit - 1], ROW[digit - 1]
    event = QKeyEvent(QEvent.Type.KeyPress, ord(text.upper()), held, code, code, 0, text)
    QApplication.sendEvent(QApplication.focusWidget() or app.window, event)
    app.settle()


@pytest.mark.parametrize(
    ("digit", "held", "wanted"), [(2, PLAIN, [2]), (3, PLAIN, [3]), (4, PLAIN, []), (2, SHIFT, [])]
)
def test_the_top_row_picks_a_choice_without_shift(tally_app, digit, held, wanted):
    picked = []
    tally_app.shell.choose("Which?", [Option(f"Choice {n}", lambda n=n: picked.append(n)) for n in (1, 2, 3)])
    tally_app.settle()
    press_on_azerty(tally_app, digit, held)
    assert picked == wanted


def test_the_top_row_changes_tabs(tally_app):
    press_on_azerty(tally_app, 2, CTRL)
    assert tally_app.shell.place.tab == "tally"


def test_a_field_still_gets_its_accents(tally_app):
    tally_app.shell.ask_text("Name", "", print)
    tally_app.settle()
    press_on_azerty(tally_app, 2)
    assert [field.text() for field in tally_app.visible(QLineEdit)] == ["é"]


def test_a_mac_gets_no_key_that_its_system_has_taken(qapp, monkeypatch):
    monkeypatch.setattr(commands.QGuiApplication, "platformName", lambda: "cocoa")
    monkeypatch.setattr(commands, "_standard_keys", lambda standard: (standard.name,))
    bound = [keys for command in commands.COMMANDS for keys in command.bound]
    taken = {"Ctrl+Tab", "Ctrl+Shift+Tab", "F11", "Shift+F11", "Ctrl+H", "Ctrl+M", "Ctrl+Space"}
    assert not taken & set(bound)
    assert {"NextChild", "PreviousChild", "FullScreen", "Redo"} <= set(bound)
    assert len(bound) == len(set(bound))


def test_standard_keys_come_from_qt(qapp):
    assert "Ctrl+Z" in commands._standard_keys(QKeySequence.StandardKey.Undo)
    assert not {"Ctrl+Tab", "Forward"} & set(commands._standard_keys(QKeySequence.StandardKey.NextChild))


def test_no_sentence_spells_out_ctrl():
    """It would be wrong on a Mac: `keys.native` writes it."""
    found = []
    for file in Path(assistant.__file__).parent.rglob("*.py"):
        if "Ctrl" in (source := file.read_text(encoding="utf-8")):
            nodes = list(ast.walk(ast.parse(source)))
            docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
            texts = (str(node.value) for node in nodes if isinstance(node, ast.Constant) and node not in docstrings)
            found += [(file.name, text) for text in texts if "Ctrl" in text and re.search(r"\s", text)]
    assert found == []
