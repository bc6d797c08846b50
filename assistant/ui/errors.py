"""An unexpected error gives a plain message and a log file, and the app goes on."""

import logging
import sys
from types import TracebackType

from assistant.core.error_log import LOG_FILE
from assistant.core.refusal import Refusal
from assistant.ui.shell import Shell


def report_errors_in(shell: Shell) -> None:
    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if not isinstance(error, Refusal):
            logging.getLogger(__name__).error("Unexpected error", exc_info=(kind, error, trace))
            where = shell.store.folder / LOG_FILE if shell.store.folder else LOG_FILE
            error = Refusal(f"Something went wrong, but every move so far is saved. The details are in {where}")
        shell.refuse(error)

    sys.excepthook = report
