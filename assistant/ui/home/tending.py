"""Renaming, archiving and restoring a table."""

from pydantic import TypeAdapter

from assistant.core.journal import Row
from assistant.core.model import Name
from assistant.ui.place import HOME
from assistant.ui.shell import Shell


def rename(shell: Shell, table: Row) -> None:
    def put(title: str) -> None:
        shell.store.rename(table.id, TypeAdapter(Name).validate_python(title))
        shell.catch_up()

    shell.ask_text("Name of this table", table.name, put)


def archive(shell: Shell, table: Row) -> None:
    shell.store.archive(table.id, True)
    for listing in shell.library.listings:
        if shell.place.table_of(listing.id) == table.id:
            shell.place.close_table(listing.id)
    shell.go("tables", tab=HOME)
    shell.say(f"“{table.name}” is archived. Nothing is deleted: restore it under Archived.")


def restore(shell: Shell, table: Row) -> None:
    shell.store.archive(table.id, False)
    shell.refresh()
    shell.say(f"“{table.name}” is back among your tables.")
