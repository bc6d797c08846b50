"""The commands that need no window."""

import logging
import sys
from pathlib import Path

from assistant.core.journal import Row
from assistant.core.library import Library
from assistant.core.refusal import Refusal
from assistant.core.words import counted
from assistant.games import GAMES
from assistant.store.database import Gone
from assistant.store.files import explaining, whole_file
from assistant.store.store import Store

EVERYTHING = "all"


def run_script(folder: Path, file: str | None) -> int:
    from assistant.cli.lines import lines_of
    from assistant.cli.script import run
    from assistant.store.backup.backups import back_up_daily

    with explaining(f"{file or 'Standard input'} cannot be read"):
        source = open(0 if file in (None, "-") else file, "rb")  # noqa: SIM115
    with source, Store(folder) as store:
        status = run(Library(store, GAMES), lines_of(source), sys.stdout)
    try:
        back_up_daily(folder, GAMES)
    except Refusal as refusal:  # Every move is stored, so the script has not failed.
        logging.getLogger(__name__).warning("No backup was made: %s", refusal.message)
    return status


def _to_read(folder: Path) -> Store:
    """Where there is no store, an empty one in memory: a mistyped folder must not get one."""
    try:
        return Store(folder, create=False)
    except Gone:
        return Store(None)


def list_tables(folder: Path) -> int:
    with _to_read(folder) as store:
        for row in (*store.rows(archived=False), *store.rows(archived=True)):
            about = (row.game, row.name, row.summary.standing) if isinstance(row, Row) else ("", "", row.reason)
            print(row.id, *about, sep="\t")
    return 0


def export(folder: Path, table: str, file: Path) -> int:
    from assistant.store.transfer.exporting import export_everything, export_table, name_of

    with _to_read(folder) as store:
        if store.folder is None and file.exists():
            raise Refusal(f"There is no data file in {folder}, so {file} is left as it is.")
        if table == EVERYTHING:
            done = export_everything(store, file, listings=GAMES)
        else:
            done = export_table(store, table, file, listings=GAMES)
        for hurt in done.damaged:
            print(f"The table {hurt} ({name_of(store, hurt)}) is damaged. All that is sound is kept.", file=sys.stderr)
        if done.shelves_damaged:
            print("Part of History, the group or the entered facts is damaged and was left out.", file=sys.stderr)
        for lost in done.left_out:
            print(f"The table {lost} ({name_of(store, lost)}) cannot be read and was left out.", file=sys.stderr)
    if not done.tables:
        print(f"There are no tables in {folder}, so the export holds none.", file=sys.stderr)
    return int(bool(done.left_out or done.damaged or done.shelves_damaged))


def write_history(folder: Path, file: Path) -> int:
    from assistant.store.history.played import History
    from assistant.store.history.spreadsheet import csv_of
    from assistant.store.history.widening import narrow_tables, widen

    if ".sqlite3" in file.resolve().name.lower() or (file.exists() and not file.is_file()):
        raise Refusal(f"{file} cannot be written over. Give the history a file name, such as history.csv.")
    with _to_read(folder) as store:
        if store.folder is None and file.exists():
            raise Refusal(f"There is no data file in {folder}, so {file} is left as it is.")
        widen(store, Library(store, GAMES), narrow_tables(store))
        record = History(store).read()
    titles = {game: listing.title for listing in GAMES for game in listing.kinds}
    with explaining(f"{file} cannot be written"), whole_file(file.resolve()) as partial:
        partial.write_bytes(csv_of(record.games, titles))
    if record.unreadable:
        print(f"Left out: {counted(record.unreadable, 'saved record')} that cannot be read.", file=sys.stderr)
    return int(bool(record.unreadable))


def _import_plays(folder: Path, file: Path) -> int:
    from assistant.store.bgstats.backup_file import read_backup
    from assistant.store.bgstats.importing import back_up_first, carry_out, plan_import
    from assistant.store.progress import unwatched

    backup = read_backup(file)
    with Store(folder) as store:
        plan = plan_import(store, GAMES, backup, file.name)
        back_up_first(store, plan, GAMES)(unwatched)
        carry_out(store, plan)
    print(plan.news)
    for _, typed, ours in plan.spellings:
        print(f"“{typed}” is taken for {ours}." if ours else f"“{typed}” is kept as typed.")
    return 0


def import_tables(folder: Path, file: Path) -> int:
    from assistant.store.bgstats.backup_file import is_backup
    from assistant.store.transfer.importing import import_file

    if is_backup(file):
        return _import_plays(folder, file)
    with Store(folder) as store:
        for table in import_file(store, GAMES, file):
            print(table.id)
            if table.damaged:
                print(f"“{table.name}” was damaged when it was exported. All that is sound is kept.", file=sys.stderr)
    return 0
