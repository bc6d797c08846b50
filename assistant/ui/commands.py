"""The command table: each command is declared once, for its menu, its shortcut, search and the shortcut sheet."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from PySide6.QtGui import QGuiApplication, QKeySequence

from assistant.core.refusal import Refusal
from assistant.ui import actions
from assistant.ui.frame.sheet import Sheet
from assistant.ui.keys import native
from assistant.ui.place import HOME, LOG_PAGE
from assistant.ui.shell import Shell

_Standard = QKeySequence.StandardKey


class Command(NamedTuple):
    menu: str
    """Empty for one that has a key alone."""
    title: str
    run: Callable[[Shell], object]
    keys: tuple[str, ...] = ()
    needs_table: bool = False
    only_tells: bool = False
    """It leaves the open sheets alone, so that looking something up or zooming loses no half-filled form."""
    on_mac: QKeySequence.StandardKey | str = ""
    """What stands in for `keys` on a Mac, where the system has taken them or the custom is another."""
    on_display: Literal["", "runs", "closes"] = ""
    """What its keys do in the table display's second window."""

    @property
    def bound(self) -> tuple[str, ...]:
        """Its keys on this system. Qt knows the standard ones only once there is an application."""
        if self.on_mac and QGuiApplication.platformName() == "cocoa":
            return (self.on_mac,) if isinstance(self.on_mac, str) else _standard_keys(self.on_mac)
        return self.keys

    @property
    def shown_keys(self) -> str:
        return native(self.bound[0]) if self.bound else ""

    def perform(self, shell: Shell) -> None:
        """An open sheet takes a command over by offering something of the same title."""
        sheets = shell.window.sheets
        for sheet in shell.window.findChildren(Sheet):
            for offer in sheet.offers if sheet.isVisible() else ():
                if offer.text == self.title:
                    while sheets.top and sheets.top is not sheet:
                        sheets.top.dismiss()
                    offer.run()
                    return
        if self.needs_table and not shell.table:
            raise Refusal(f"Open a table first: “{self.title.rstrip('…')}” works on the one that you are looking at.")
        if not self.only_tells:
            sheets.dismiss_all()
        self.run(shell)


def _standard_keys(standard: QKeySequence.StandardKey) -> tuple[str, ...]:
    """Leaves out “Forward”, which a laptop lacks, and Cmd+Tab, which Qt lists though it never arrives."""
    listed = (each.toString() for each in QKeySequence.keyBindings(standard))
    return tuple(keys for keys in listed if "+" in keys and not keys.endswith(("Tab", "Backtab")))


def _home(page: str) -> Callable[[Shell], None]:
    return lambda shell: shell.go(page, tab=HOME)


SEARCH = Command("Help", "Search the rules", actions.search, ("Ctrl+K", "Ctrl+F"), only_tells=True)
MENU = Command("", "Open the menu", actions.open_menu, ("F10",))

COMMANDS = (
    Command("Table", "New table", actions.new_table, ("Ctrl+N",)),
    Command("Table", "Rename this table…", actions.rename, ("F2",), needs_table=True),
    Command("Table", "Archive this table", actions.archive, needs_table=True),
    Command("Table", "Export this table…", actions.export_table, ("Ctrl+E",), needs_table=True),
    Command("Table", "Export everything…", actions.export_everything),
    Command("Table", "Import tables…", actions.import_tables, ("Ctrl+O",)),
    Command("Table", "Import from BG Stats…", actions.import_plays),
    Command("Table", "Pause or resume the clock", actions.pause_clock, needs_table=True),
    Command("Table", "Quit", lambda shell: shell.window.close(), ("Ctrl+Q",), on_display="runs"),
    Command("Edit", "Undo", Shell.undo, ("Ctrl+Z",), needs_table=True, on_display="runs"),
    Command(
        "Edit",
        "Redo",
        Shell.redo,
        ("Ctrl+Y", "Ctrl+Shift+Z"),
        needs_table=True,
        on_mac=_Standard.Redo,
        on_display="runs",
    ),
    Command("Edit", "Do it anyway", actions.force, ("Ctrl+D",), on_display="runs"),
    Command("Edit", "Show the last move's notes", actions.show_notes, ("Ctrl+I",), on_display="runs"),
    Command("Edit", "Add a note…", actions.add_note, ("Ctrl+J",), needs_table=True, on_display="runs"),
    Command("Go", "Home", _home("tables"), ("Ctrl+1",)),
    Command("Go", "Next tab", partial(actions.turn_tab, by=1), ("Ctrl+Tab",), on_mac=_Standard.NextChild),
    Command(
        "Go", "Previous tab", partial(actions.turn_tab, by=-1), ("Ctrl+Shift+Tab",), on_mac=_Standard.PreviousChild
    ),
    Command("Go", "Next page", partial(actions.turn_page, by=1), ("Ctrl+PgDown", "]")),
    Command("Go", "Previous page", partial(actions.turn_page, by=-1), ("Ctrl+PgUp", "[")),
    Command("Go", "Log", lambda shell: shell.go(LOG_PAGE), ("Ctrl+L",), needs_table=True),
    Command("Go", "History", _home("history")),
    Command("Go", "Our group and our boxes", _home("group")),
    Command("Go", "Settings and backups", _home("settings"), ("Ctrl+,",)),
    Command(
        "View",
        "Table display",
        actions.table_display,
        ("F11",),
        needs_table=True,
        on_mac=_Standard.FullScreen,
        on_display="closes",
    ),
    Command(
        "View",
        "Table display in a second window",
        actions.second_display,
        ("Shift+F11",),
        needs_table=True,
        on_mac="Ctrl+Meta+Shift+F",
        on_display="closes",
    ),
    Command("View", "Zoom in", lambda shell: shell.window.look.zoom_by(1), ("Ctrl++", "Ctrl+="), only_tells=True),
    Command("View", "Zoom out", lambda shell: shell.window.look.zoom_by(-1), ("Ctrl+-",), only_tells=True),
    Command("View", "Normal size", lambda shell: shell.window.look.set_zoom(1.0), ("Ctrl+0",), only_tells=True),
    Command("View", "Dark theme", lambda shell: shell.window.look.set_theme("dark"), only_tells=True),
    Command("View", "Light theme", lambda shell: shell.window.look.set_theme("light"), only_tells=True),
    Command("View", "The system's theme", lambda shell: shell.window.look.set_theme("system"), only_tells=True),
    SEARCH,
    Command("Help", "Browse the rules", _home("rules")),
    Command("Help", "Manual", actions.manual, ("F1",), only_tells=True),
    Command("Help", "Keyboard shortcuts", actions.shortcuts, ("Ctrl+/", "?"), only_tells=True),
    Command("Help", "About", actions.about),
    MENU,
)
