"""Renaming, archiving, restoring and rescuing a table."""

from functools import partial

from pydantic import TypeAdapter

from assistant.core.journal import Row
from assistant.core.model import Name
from assistant.ui.page import Option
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


def rescue(shell: Shell, table: str) -> None:
    """Offers the ways out for a table that is damaged."""
    from assistant.ui.settings.restoring import choose_backup
    from assistant.ui.settings.transfer import export_table

    export = partial(export_table, shell, table)
    options = [Option("Export all that is sound…", export, "Import that file to get a copy without the damage")]
    if shell.store.folder:
        restore_backup = partial(choose_backup, shell, shell.store.folder)
        options.append(Option("Restore a backup…", restore_backup, "Every table goes back to how it was then"))
    text = "Part of what is saved of this table cannot be read, so its Log or an undo may stop there."
    shell.choose("This table is damaged", options, text=text, columns=1)


def restore(shell: Shell, table: Row) -> None:
    shell.store.archive(table.id, False)
    shell.refresh()
    shell.say(f"“{table.name}” is back among your tables.")
