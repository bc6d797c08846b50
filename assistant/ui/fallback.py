"""A page that fails is tried again without the stored value that breaks it, and otherwise gives way to Home."""

import logging
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from assistant.core.error_log import LOG_FILE
from assistant.core.refusal import Refusal, StoreError
from assistant.store.shelf import Shelf
from assistant.ui.checked_shelf import CheckedShelf
from assistant.ui.place import HOME

if TYPE_CHECKING:
    from assistant.ui.shell import Shell

_Stored = tuple[Shelf, str]


def recover(shell: "Shell", shelves: Mapping[str, Shelf], show: Callable[[], object], error: Exception) -> Refusal:
    """Shows some page after `show` has raised `error`, and returns what to tell the players."""
    logging.getLogger(__name__).error("A page could not be shown", exc_info=error)
    where = shell.store.folder / LOG_FILE if shell.store.folder else LOG_FILE

    def shown_without(suspects: Sequence[_Stored]) -> bool:
        before = [(shelf, key, shelf.get(key, None)) for shelf, key in suspects]
        for shelf, key in suspects:
            shelf.put(key, None)
        shell.window.stage.forget()
        shown = False
        try:
            show()
            shown = True
        except StoreError:
            raise
        except Exception:
            pass  # The first failure is the one in the log.
        finally:
            for shelf, key, value in () if shown else before:
                shelf.put(key, value)
        return shown

    for shelf in shelves.values():
        if isinstance(shelf, CheckedShelf):
            shelf.asked_for.clear()
    if shown_without(()):
        return Refusal(f"Something went wrong, but every move so far is saved. The details are in {where}")
    suspects = _asked_for(shelves)
    # A second bad value may be read only once the first is out of the way, hence the drafts as a whole.
    if any(shown_without([each]) for each in suspects) or shown_without([*suspects, *_drafts_of(suspects, shelves)]):
        return Refusal("Something that this page had remembered could not be used, and was reset. No move is lost.")
    undoing = _go_home(shell)
    show()
    cause = error.message if isinstance(error, Refusal) else f"The details are in {where}"
    return Refusal(f"That page could not be shown, but every move is saved. {undoing}{cause}")


def _asked_for(shelves: Mapping[str, Shelf]) -> list[_Stored]:
    """The values that the page has read, drafts before settings."""
    return [
        (shelf, key)
        for name, shelf in sorted(shelves.items())
        if name != "place" and isinstance(shelf, CheckedShelf)
        for key in sorted(shelf.asked_for & shelf.stored_keys())
    ]


def _drafts_of(suspects: Sequence[_Stored], shelves: Mapping[str, Shelf]) -> list[_Stored]:
    read = {shelf for shelf, _key in suspects}
    return [
        (shelf, key)
        for name, shelf in shelves.items()
        if name.startswith("draft/") and shelf in read and isinstance(shelf, CheckedShelf)
        for key in shelf.stored_keys()
    ]


def _go_home(shell: "Shell") -> str:
    """Leaves the failing tab on a page that may work, and returns a sentence about it if there is one to say."""
    place, words = shell.place, ""
    if shell.table and place.page != "log":
        place.go(place.tab, page="log")
        words = "The game's tab now opens on the Log, where you can undo. "
    else:
        place.close_table(place.tab)
    place.go(HOME, page="tables")
    shell.window.stage.forget()
    return words
