"""A page that fails is tried again without the stored values that break it, and otherwise gives way to Home."""

import logging
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from assistant.core.refusal import Refusal, StoreError
from assistant.store.shelf import Shelf
from assistant.ui.checked_shelf import CheckedShelf
from assistant.ui.errors import went_wrong, where_logged
from assistant.ui.place import HOME, LOG_PAGE

if TYPE_CHECKING:
    from assistant.ui.shell import Shell

_Stored = tuple[Shelf, str]


def recover(shell: "Shell", shelves: Mapping[str, Shelf], show: Callable[[], object], error: Exception) -> Refusal:
    """Shows some page after `show` has raised `error`, and returns what to tell the players."""
    logging.getLogger(__name__).error("A page could not be shown", exc_info=error)

    def shown() -> bool:
        shell.window.stage.forget()
        try:
            show()
        except StoreError:
            raise
        except Exception:  # The first failure is the one in the log.
            return False
        return True

    for shelf in _checked(shelves):
        shelf.asked_for.clear()
    if shown():
        return went_wrong(shell)
    if _drop_bad_values(shelves, shown):
        return Refusal("Something that this page had remembered could not be used, and was reset. No move is lost.")
    undoing = _go_home(shell)
    show()
    cause = error.message if isinstance(error, Refusal) else where_logged(shell)
    return Refusal(f"That page could not be shown, but every move is saved. {undoing}{cause}")


def _checked(shelves: Mapping[str, Shelf]) -> list[CheckedShelf]:
    return [shelf for name, shelf in shelves.items() if name != "place" and isinstance(shelf, CheckedShelf)]


def _drop_bad_values(shelves: Mapping[str, Shelf], shown: Callable[[], bool]) -> bool:
    """Takes away what the page reads until it works, then puts back each value that it still works with.

    It takes several rounds when one bad value hides the next. If the page never works, nothing is dropped.
    """
    taken: dict[_Stored, object] = {}
    works = False
    try:
        while not works and (suspects := [each for each in _asked_for(shelves) if each not in taken]):
            for shelf, key in suspects:
                taken[shelf, key] = shelf.get(key, None)
                shelf.put(key, None)
            works = shown()
    finally:
        if not works:
            for (shelf, key), value in taken.items():
                shelf.put(key, value)
    if not works:
        return False
    for (shelf, key), value in taken.items():
        harmless = shelf.get(key, None)
        shelf.put(key, value)
        if not shown():
            shelf.put(key, harmless)
    return shown()


def _asked_for(shelves: Mapping[str, Shelf]) -> list[_Stored]:
    return [(shelf, key) for shelf in _checked(shelves) for key in sorted(shelf.asked_for & shelf.stored_keys())]


def _go_home(shell: "Shell") -> str:
    """Leaves the failing tab on a page that may work, and returns a sentence about it if there is one to say."""
    place, words = shell.place, ""
    if shell.table and place.page != LOG_PAGE:
        place.go(place.tab, page=LOG_PAGE)
        words = "The game's tab now opens on the Log, where you can undo. "
    else:
        place.close_table(place.tab)
    place.go(HOME, page="tables")
    shell.window.stage.forget()
    return words
