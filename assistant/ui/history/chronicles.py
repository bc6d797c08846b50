"""Finding what a record's game has declared for History."""

from assistant.core.chronicle import Chronicle
from assistant.ui.shell import Shell


def chronicle_of(shell: Shell, game: str) -> tuple[str, Chronicle] | None:
    """The tab's id and its chronicle. `game` is a kind of table or a tab."""
    for listing in shell.library.listings:
        if listing.chronicle and game in listing.kinds:
            return listing.id, listing.chronicle()
    return None
