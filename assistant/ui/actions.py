"""What the commands do. Each imports its screen when it is first run, which keeps start-up short."""

from assistant.core.corrections import AddNote
from assistant.core.refusal import Refusal
from assistant.ui.place import HOME
from assistant.ui.shell import Shell


def new_table(shell: Shell) -> None:
    if shell.listing:
        shell.start(shell.listing.id, shell.listing.screens().form_of(shell.table) if shell.table else "")
    else:
        shell.go("tables")


def rename(shell: Shell) -> None:
    from assistant.ui.home import table_actions

    assert shell.table
    table_actions.rename(shell, shell.table.row)


def archive(shell: Shell) -> None:
    from assistant.ui.home import table_actions

    assert shell.table
    table_actions.archive(shell, shell.table.row)


def export_table(shell: Shell) -> None:
    from assistant.ui.settings import transfer

    assert shell.table
    transfer.export_table(shell, shell.table.id)


def export_everything(shell: Shell) -> None:
    from assistant.ui.settings import transfer

    transfer.export_everything(shell)


def import_tables(shell: Shell) -> None:
    from assistant.ui.settings import transfer

    transfer.choose_and_import(shell)


def import_plays(shell: Shell) -> None:
    from assistant.ui.history.importing import choose_backup

    choose_backup(shell)


def pause_clock(shell: Shell) -> None:
    from assistant.ui.live.pausing import pause_or_resume

    pause_or_resume(shell, shell.table)


def force(shell: Shell) -> None:
    run = shell.window.footer.force.on_click
    if run is None:
        raise Refusal("No move has just been refused by a rule.", "forced-move")
    run()


def show_notes(shell: Shell) -> None:
    from assistant.ui import reading

    if notes := shell.window.footer.notes.notes:
        reading.show_notes(shell, notes)


def add_note(shell: Shell) -> None:
    table = shell.table
    assert table
    shell.ask_text("Add a note", "", lambda text: shell.play(table, AddNote(text=text)), text="It goes into the Log.")


def turn_tab(shell: Shell, by: int) -> None:
    tabs = [HOME, *(listing.id for listing in shell.library.listings)]
    shell.go(tab=tabs[(tabs.index(shell.place.tab) + by) % len(tabs)])


def turn_page(shell: Shell, by: int) -> None:
    pages = [spec.id for spec in shell.window.stage.pages]
    shell.go(pages[(pages.index(shell.place.page) + by) % len(pages)])


def table_display(shell: Shell) -> None:
    from assistant.ui.display.window import show_display

    show_display(shell, second_window=False)


def second_display(shell: Shell) -> None:
    from assistant.ui.display.window import show_display

    show_display(shell, second_window=True)


def search(shell: Shell) -> None:
    from assistant.ui.rules.search import open_search

    open_search(shell)


def manual(shell: Shell) -> None:
    from assistant.ui.help.manual import open_manual

    open_manual(shell)


def shortcuts(shell: Shell) -> None:
    from assistant.ui.help.shortcuts import show_shortcuts

    show_shortcuts(shell)


def about(shell: Shell) -> None:
    from assistant.ui.reading import show_about

    show_about(shell)


def open_menu(shell: Shell) -> None:
    from assistant.ui.frame import menu

    menu.open_menu(shell)
