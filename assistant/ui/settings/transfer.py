"""Exporting and importing, from the menu, from Settings or by dropping a file."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path

from assistant.core.refusal import Refusal
from assistant.core.words import counted, listed
from assistant.store.progress import Progress
from assistant.store.store import Store
from assistant.store.transfer import exporting, importing
from assistant.store.transfer.exporting import Exported
from assistant.store.transfer.importing import Imported
from assistant.ui.background import with_progress
from assistant.ui.backing_up import keeper_of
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
    name = shell.store.row(table).name
    _export(shell, name, lambda store, path, progress: exporting.export_table(store, table, path, progress))


def export_everything(shell: Shell) -> None:
    _export(shell, "Table Assistant", exporting.export_everything)


def _export(shell: Shell, name: str, write: Callable[[Store, Path, Progress], Exported]) -> None:
    path = ask_to_save(shell, "Export", f"{name} {date.today()}", _KIND, ".json")
    if not path:
        return

    def work(progress: Progress) -> Exported:
        with Store(shell.store.folder) as store:
            return write(store, path, progress)

    def done(exported: Exported) -> None:
        news = f"Exported {counted(exported.tables, 'table')} to {path}"
        if exported.left_out:
            lost = listed(exporting.name_of(shell.store, table) for table in exported.left_out)
            raise Refusal(f"Left out, as damaged: {lost}. {news}")
        shell.say(news)

    with_progress(shell, "Exporting", work, done)


def choose_and_import(shell: Shell) -> None:
    if path := ask_to_open(shell, "Import tables", f"{_KIND} (*.json)"):
        import_file(shell, path)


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
        keeper_of(shell).catch_up(at_once=True)
        archived = len(tables) == 1 and shell.store.row(tables[0].id).archived
        shell.say(_news(tables) + " It is under Archived." * archived)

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
