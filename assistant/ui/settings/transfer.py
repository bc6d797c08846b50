"""Exporting and importing, from the menu, from Settings or by dropping a file."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog

from assistant.core.refusal import Refusal
from assistant.core.words import counted, listed
from assistant.store.progress import Progress
from assistant.store.store import Store
from assistant.store.transfer import exporting, importing
from assistant.store.transfer.exporting import Exported
from assistant.store.transfer.importing import Imported
from assistant.ui.background import with_progress
from assistant.ui.place import HOME
from assistant.ui.shell import Shell

_FILTER = "Table Assistant exports (*.json);;All files (*)"
_ONE = {
    "added": "“{}” is imported.",
    "updated": "“{}” had been played further, and is brought up to date.",
    "known": "“{}” is already here, with every move that the file has.",
    "copied": "This table went different ways here and in the file, so both are kept. The file's is “{}”.",
}
_MANY = {
    "added": "{} new",
    "updated": "{} brought up to date",
    "known": "{} already here",
    "copied": "{} played differently here and kept as both",
}


def export_table(shell: Shell, table: str) -> None:
    name = shell.store.row(table).name
    _export(shell, name, lambda store, path, progress: exporting.export_table(store, table, path, progress))


def export_everything(shell: Shell) -> None:
    _export(shell, "Table Assistant", exporting.export_everything)


def _export(shell: Shell, name: str, write: Callable[[Store, Path, Progress], Exported]) -> None:
    safe = " ".join(re.sub(r'[<>:"/\\|?*.]', " ", name).split())[:60]
    suggested = _last_folder(shell) / f"{safe} {date.today()}.json".strip()
    chosen, _ = QFileDialog.getSaveFileName(shell.window, "Export", str(suggested), _FILTER)
    if not chosen:
        return
    path = Path(chosen)
    # The dialog asked about replacing the name as it was typed, and no other.
    if not path.suffix and not path.with_suffix(".json").exists():
        path = path.with_suffix(".json")
    shell.settings.put("transfer_folder", str(path.parent))

    def work(progress: Progress) -> Exported:
        with Store(shell.store.folder) as store:
            return write(store, path, progress)

    def done(exported: Exported) -> None:
        news = f"Exported {counted(exported.tables, 'table')} to {path}"
        if exported.left_out:
            raise Refusal(f"{counted(len(exported.left_out), 'table')} could not be read. {news}")
        shell.say(news)

    with_progress(shell, "Exporting", work, done)


def choose_and_import(shell: Shell) -> None:
    chosen, _ = QFileDialog.getOpenFileName(shell.window, "Import tables", str(_last_folder(shell)), _FILTER)
    if chosen:
        shell.settings.put("transfer_folder", str(Path(chosen).parent))
        import_file(shell, Path(chosen))


def import_file(shell: Shell, path: Path) -> None:
    def work(progress: Progress) -> list[Imported]:
        try:
            with Store(shell.store.folder) as store:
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
        archived = len(tables) == 1 and shell.store.row(tables[0].id).archived
        shell.say(_news(tables) + " It is under Archived." * archived)

    with_progress(shell, f"Importing {path.name}", work, done)


def _news(tables: Sequence[Imported]) -> str:
    if len(tables) == 1:
        return _ONE[tables[0].outcome].format(tables[0].name)
    if not tables:
        return "The file holds no tables. Whatever else it has that was missing here is imported."
    counts = Counter(table.outcome for table in tables)
    return f"Imported {len(tables)} tables: {listed(_MANY[outcome].format(n) for outcome, n in counts.items())}."


def _last_folder(shell: Shell) -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    places = (shell.settings.get("transfer_folder", ""), documents)
    return next((Path(place) for place in places if place and Path(place).is_dir()), Path.home())
