"""The command line: the window, or a command that needs none."""

import io
import logging
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from assistant.core.error_log import LOG_FILE, log_errors_in
from assistant.core.refusal import Refusal
from assistant.store.folders import data_folder


def _command(argv: Sequence[str]) -> tuple[Callable[[Path], int], Path]:
    if argv:
        from assistant.cli.arguments import read

        return read(argv)
    from assistant.cli.window import open_window  # A double click need not wait for argparse.

    return open_window, data_folder()


def _explain(error: Exception, folder: Path) -> str:
    from assistant.store.database import Damaged

    if isinstance(error, Damaged):
        return f"{error.message} Open the window, which offers the newest good backup."
    if isinstance(error, Refusal):
        return error.message
    logging.getLogger("assistant").error("A command failed", exc_info=error)
    return f"Something went wrong inside Table Assistant. The details are in {folder / LOG_FILE}"


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A Windows pipe cannot spell every name.
    command, folder = _command(sys.argv[1:] if argv is None else argv)
    log_errors_in(folder)
    try:
        return command(folder)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, and Python would complain of it once more on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except Exception as error:
        print(_explain(error, folder), file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main())
