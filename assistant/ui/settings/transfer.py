"""Exporting and importing, from the menu, from Settings or by dropping a file."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from datetime import date
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from assistant.core.refusal import Refusal
from assistant.core.words import counted, listed
from assistant.store.bgstats.backup_file import is_backup
from assistant.store.files import explaining
from assistant.store.folders import STORE_FILE
from assistant.store.packing import DamagedTable
from assistant.store.progress import Progress
from assistant.store.store import Store
from assistant.store.transfer import exporting, importing
from assistant.store.transfer.exporting import Exported
from assistant.store.transfer.importing import Imported
from assistant.ui.background import with_progress
from assistant.ui.files import ask_to_open, ask_to_save
from assistant.ui.place import HOME
from assistant.ui.shell import Shell

_KIND = "Table Assistant exports"
_ONE = {
    "added": "“{}” is imported.",
    "updated": "“{}” had been played further, and is brought up to date.",
    "known": "“{}” is already here, with every move that the file has.",
    "copied": "This table went different ways here and in the file, so both are kept. The file's is “{}”.",
    "rescued": "The table here is damaged, so the file's is added as “{}”. You can archive the damaged one.",
}
_MANY = {
    "added": "{} new",
    "updated": "{} brought up to date",
    "known": "{} already here",
    "copied": "{} played differently here and kept as both",
    "rescued": "{} damaged here and added again",
}


def export_table(shell: Shell, table: str) -> None:
    try:
        name = shell.store.row(table).name
    except DamagedTable:
        name = "Damaged table"
    listings = shell.library.listings
    _export(shell, name, lambda store, path, progress: exporting.export_table(store, table, path, progress, listings))


def export_everything(shell: Shell) -> None:
    _export(shell, "Table Assistant", partial(exporting.export_everything, listings=shell.library.listings))


def _export(shell: Shell, name: str, write: Callable[[Store, Path, Progress], Exported]) -> None:
    path = ask_to_save(shell, "Export", f"{name} {date.today()}", _KIND, ".json")
    if not path:
        return

    folder, cleaning = shell.store.folder, ExitStack()
    if shell.store.database.is_gone():
        # Only the window's own connection can still read it, and that cannot go to another thread.
        with explaining("The tables cannot be rescued"):
            folder = Path(cleaning.enter_context(TemporaryDirectory()))
        shell.store.database.copy_to(folder / STORE_FILE)

    def work(progress: Progress) -> Exported:
        with cleaning, Store(folder, create=False) as store:
            return write(store, path, progress)

    def done(exported: Exported) -> None:
        def names(tables: Sequence[str]) -> str:
            return listed(exporting.name_of(shell.store, table) for table in tables)

        warnings = []
        if exported.left_out:
            warnings.append(f"Left out, as damaged: {names(exported.left_out)}.")
        if exported.damaged:
            warnings.append(f"Damaged, and exported with all that is sound: {names(exported.damaged)}.")
        if exported.shelves_damaged:
            warnings.append("Part of History, your group or your entered facts is damaged and was left out.")
        news = f"Exported {counted(exported.tables, 'table')} to {path}"
        if warnings:
            shell.refresh()
            raise Refusal(" ".join([*warnings, news]))
        shell.say(news)

    with_progress(shell, "Exporting", work, done)


def choose_and_import(shell: Shell) -> None:
    if path := ask_to_open(shell, "Import tables", f"{_KIND} (*.json)"):
        import_file(shell, path)


def import_file(shell: Shell, path: Path) -> None:
    if is_backup(path):
        from assistant.ui.history.importing import preview_backup

        preview_backup(shell, path)
        return

    def work(progress: Progress) -> list[Imported]:
        try:
            if shell.store.database.is_gone():
                raise Refusal("The data file has been moved or removed.")
            with Store(shell.store.folder, create=False) as store:
                return importing.import_file(store, shell.library.listings, path, progress)
        except Refusal as refusal:
            raise Refusal(f"{path.name} was not imported. {refusal.message}") from refusal

    def done(tables: Sequence[Imported]) -> None:
        shell.load()
        shell.place.go(HOME, page="tables")
        if shell.window.sheets.top:  # Of a file that was dropped with this one, which a rebuild would call off.
            shell.refresh()
        else:
            shell.window.rebuild()
        shell.window.backup_wanted.emit()
        news = _news(tables)
        if len(tables) == 1 and shell.store.row(tables[0].id).archived:
            news += " It is under Archived."
        if damaged := [f"“{table.name}”" for table in tables if table.damaged]:
            news += f" Damaged when exported, and imported with all that is sound: {listed(damaged)}."
        shell.say(news)

    with_progress(shell, f"Importing {path.name}", work, done)


def _news(tables: Sequence[Imported]) -> str:
    if len(tables) == 1:
        return _ONE[tables[0].outcome].format(tables[0].name)
    if not tables:
        return "The file holds no tables. Whatever else it has that was missing here is imported."
    counts = Counter(table.outcome for table in tables)
    if counts["added"] == len(tables):
        return f"Imported {len(tables)} tables."
    return f"The file has {len(tables)} tables: {listed(_MANY[outcome].format(n) for outcome, n in counts.items())}."
