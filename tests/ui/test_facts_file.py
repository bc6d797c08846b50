"""Passing entered facts from one group to another."""

import json

import pytest
from PySide6.QtWidgets import QFileDialog

from assistant.games import GAMES
from assistant.store.facts_file import read_facts, write_facts

OURS = {"health/Nemesis/2": 7, "plot/Nemesis": "<b>Ours & é"}
THEIRS = {"health/Nemesis/2": 8, "plot/Nemesis": "Theirs", "training/1": "Drill", "from/the future": 1}


@pytest.fixture
def path(app, tmp_path, monkeypatch):
    path = tmp_path / "facts.json"
    for dialog in ("getOpenFileName", "getSaveFileName"):
        monkeypatch.setattr(QFileDialog, dialog, lambda *_: (str(path), ""))
    app.store.remember("united", OURS)
    app.shell.go("group", tab="home")
    app.settle()
    app.click("United: boxes and facts")
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_saved_facts_read_back_however_an_editor_saves_them(app, path, encoding):
    app.click("Save to a file…")
    path.write_text(path.read_text("utf-8"), encoding, newline="\r\n")
    assert read_facts(path, GAMES).facts == OURS


def test_facts_that_differ_are_shown_before_any_is_taken_and_can_be_put_back(app, path):
    write_facts(path, "united", THEIRS)
    app.click("Read a file…")
    assert (app.shows("Yours: <b>Ours & é"), app.shows("Theirs: 8"), app.store.facts("united")) == (True, True, OURS)
    app.click("Nemesis, health against 2 heroes")
    app.click("Read the file")
    assert app.store.facts("united") == {**OURS, "health/Nemesis/2": 8, "training/1": "Drill"}
    assert "Left out 1" in app.message
    app.click("Put it back")
    assert app.store.facts("united") == OURS


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda text: text[:-20], "cut short"),
        (lambda _text: "", "empty"),
        (lambda _text: json.dumps([1]), "not a file of facts"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "newer"),
        (lambda text: text.replace("united", "chess"), "“chess”"),
        (lambda text: text.replace(": 8", ': "many"'), "Nemesis, health"),
    ],
)
def test_a_bad_file_says_why_and_changes_nothing(app, path, change, words):
    write_facts(path, "united", THEIRS)
    path.write_text(change(path.read_text("utf-8")), "utf-8")
    app.click("Read a file…")
    assert (words in app.message, app.store.facts("united")) == (True, OURS)


def test_their_words_for_a_bam_never_hide_our_built_one_unasked(app, path):
    app.store.remember("united", {"bam-effects/Nemesis": [{"gives": "damage", "here": "each"}]})
    write_facts(path, "united", {"bam/Nemesis": "Their words"})
    app.click("Read a file…")
    assert app.shows("Yours: 1 damage to each hero here.")
    app.click("Read the file")
    assert "bam/Nemesis" not in app.store.facts("united")
