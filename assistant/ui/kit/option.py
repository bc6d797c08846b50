"""An answer to a question, wherever it is asked."""

from collections.abc import Callable
from typing import NamedTuple

from assistant.ui.kit.person import Person


class Option(NamedTuple):
    """One of the answers in `Shell.choose`, on a pad or in the Do now area."""

    text: str
    run: Callable[[], object]
    detail: str = ""
    why_not: str = ""
    """Dims it. It can still be picked, for its rule to refuse it and offer “Do it anyway”."""
    person: Person | None = None
    """Puts their disc before the text."""
