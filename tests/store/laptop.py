"""A data folder with the tiny game on it, and ways to look at it from outside."""

import json
import sqlite3
from contextlib import closing

from assistant.core.library import Library
from assistant.core.model import New
from assistant.store.backup.backup_folder import BACKUPS, backups_in
from assistant.store.backup.backups import back_up
from assistant.store.folders import STORE_FILE
from assistant.store.store import Store
from assistant.store.transfer import exporting, importing
from tests.support.tally import LISTING, Add


class Laptop:
    def __init__(self, folder, listings=(LISTING,)):
        self.folder, self.file = folder, folder / STORE_FILE
        self.store = Store(folder)
        self.store.database.read("PRAGMA synchronous = OFF")
        self.library = Library(self.store, listings)

    def tally(self, *amounts, title=None):
        table = self.library.create("tally", New(title=title))
        for amount in amounts:
            table.play(Add(amount=amount))
        return table

    def totals(self):
        return [self.library.open(table).view.total for table in self.store.ids()]

    def export(self, table=None):
        path = self.folder.parent / f"from {self.folder.name}.json"
        if table:
            exporting.export_table(self.store, table.id, path, listings=self.library.listings)
        else:
            exporting.export_everything(self.store, path, listings=self.library.listings)
        return path

    def take(self, path):
        return importing.import_file(self.store, self.library.listings, path)

    def back_up(self):
        return back_up(self.folder, "manual", listings=self.library.listings)

    def backups(self):
        return backups_in(self.folder / BACKUPS)

    def dump(self):
        return list(self.store.database.connection.iterdump())

    def sql(self, statement, *arguments):
        with closing(sqlite3.connect(self.file, isolation_level=None)) as connection:
            return connection.execute(statement, arguments).fetchall()


def content(store):
    """All that an export of everything carries, to compare two stores by."""
    tables = [store.whole(table) for table in store.ids()]
    shelves = {name: store.shelf(name) for name in store.shelves()}
    return [table._replace(row=table.row._replace(revision=0)) for table in tables], shelves


def edited(path, change):
    """An export as another program might write it: changed, and without a checksum."""
    data = json.loads(path.read_bytes())
    del data["checksum"]
    change(data)
    path.write_text(json.dumps(data))
    return path


def scribble(file, page):
    """Overwrites one page of a data file. Page 1 has the header."""
    with file.open("r+b") as opened:
        opened.seek((page - 1) * 4096)
        opened.write(b"\xff" * 4096)
