"""An unexpected error gives a plain message and a log file, and the app goes on."""

import logging
import sys
from types import TracebackType
from typing import TYPE_CHECKING

from assistant.core.error_log import LOG_FILE
from assistant.core.refusal import Refusal

if TYPE_CHECKING:
    from assistant.ui.shell import Shell


def where_logged(shell: "Shell") -> str:
    """The sentence that tells the players where to find what went wrong."""
    return f"The details are in {shell.store.folder / LOG_FILE if shell.store.folder else LOG_FILE}"


def went_wrong(shell: "Shell") -> Refusal:
    return Refusal(f"Something went wrong, but every move so far is saved. {where_logged(shell)}")


def report_errors_in(shell: "Shell") -> None:
    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if not isinstance(error, Refusal):
            logging.getLogger(__name__).error("Unexpected error", exc_info=(kind, error, trace))
            error = went_wrong(shell)
        shell.refuse(error)

    sys.excepthook = report
