"""Nothing that is stored as a setting, a place or a draft keeps the window from opening."""

import pytest

from assistant.core.refusal import Refusal
from assistant.ui import theme
from assistant.ui.home.page import HomePage
from assistant.ui.log.page import LogPanel


@pytest.fixture
def app(tally_app, page_failures):
    page_failures.clear()
    return tally_app


def restart_with(app, shelf, values):
    app.store.keep(shelf, values)
    app.restart()


def read_again(app):
    """As a restart does, but without the test window's change of size, which clears the bottom bar."""
    app.shell.load()
    app.window.rebuild()
    app.settle()


@pytest.mark.parametrize("bad", ["1.0", 0, -3, 5e9, True, [1], {"a": 1}, "\ud800"])
def test_a_bad_setting_or_place_counts_as_none(tally_app, bad):
    tally_app.store.keep("place", dict.fromkeys(("home/page", "home/starting"), bad))
    restart_with(tally_app, "settings", dict.fromkeys(("zoom", "theme", "geometry"), bad))
    look = tally_app.window.look
    assert (look.zoom, look.theme, theme.scale, tally_app.shell.page) == (1.0, "system", 1.0, "tables")


def test_a_draft_of_another_kind_gives_the_default(tally_app):
    restart_with(tally_app, "draft/home/any", {"text": 5, "flag": 1, "list": {}, "number": "1", "good": [1]})
    draft = tally_app.shell.draft("home", "any")
    defaults = {"text": "", "flag": False, "list": [], "number": 2, "good": []}
    assert [draft.get(key, default) for key, default in defaults.items()] == ["", False, [], 2, [1]]


def fails_on(monkeypatch, kind, method, *keys):
    """Makes a page fail while its draft holds any of the keys, as a page does that meets a value it never wrote."""
    original = getattr(kind, method)

    def failing(page):
        page.draft.get("innocent", "")
        if not keys or any(page.draft.get(key, "") for key in keys):
            raise KeyError("herm")
        return original(page)

    monkeypatch.setattr(kind, method, failing)


@pytest.mark.parametrize("method", ["build", "refresh", "offers", "status"])
def test_only_the_value_that_breaks_a_page_is_dropped(app, monkeypatch, method):
    fails_on(monkeypatch, HomePage, method, "wrong")
    app.store.keep("draft/home/tables", {"innocent": "half typed", "wrong": "herm"})
    read_again(app)
    assert app.store.shelf("draft/home/tables") == {"innocent": "half typed"}
    assert app.page.isVisible()
    assert "was reset" in app.message


def test_a_bad_value_behind_another_is_found(app, monkeypatch):
    fails_on(monkeypatch, HomePage, "refresh", "one", "two")
    restart_with(app, "draft/home/tables", {"one": "x", "two": "y", "innocent": "z"})
    assert (app.store.shelf("draft/home/tables"), app.page.isVisible()) == ({"innocent": "z"}, True)


def test_history_opens_with_a_chart_that_does_not_exist(app):
    app.shell.go("history")
    restart_with(app, "draft/home/history", {"chart": "herm"})
    assert (app.shell.page, app.page.isVisible()) == ("history", True)


def test_a_page_that_cannot_be_built_gives_way_to_home_and_keeps_its_draft(app, monkeypatch, caplog):
    app.load({"do": "new", "game": "tally"})
    table, page = app.table.id, app.shell.page
    app.page.draft.put("innocent", "half typed")
    fails_on(monkeypatch, type(app.page), "build")
    read_again(app)
    assert isinstance(app.page, HomePage)
    assert "could not be shown" in app.message
    assert "errors.log" in app.message
    assert "KeyError: 'herm'" in caplog.text
    assert app.store.shelf(f"draft/{table}/{page}") == {"innocent": "half typed"}
    app.press("Ctrl+2")
    assert isinstance(app.page, LogPanel)


def test_a_page_that_refuses_says_why_on_home(app, monkeypatch):
    def refuse(page):
        raise Refusal("The reason.")

    app.load({"do": "new", "game": "tally"})
    monkeypatch.setattr(LogPanel, "build", refuse)
    app.press("Ctrl+L")
    assert isinstance(app.page, HomePage)
    assert app.message.endswith("The reason.")
