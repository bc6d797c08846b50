"""The command line: the window, or a command that needs none.

Libraries are imported inside `main`, so that one that is missing or damaged gives a message like any other failure.
"""

import io
import logging
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from assistant.core.error_log import LOG_FILE, log_errors_in


def _command(argv: Sequence[str]) -> tuple[Callable[[Path], int], Path]:
    if argv:
        from assistant.cli.arguments import read

        return read(argv)
    from assistant.store.folders import data_folder

    return _open_window, data_folder()  # A double click need not wait for argparse.


def _open_window(folder: Path) -> int:
    from assistant.cli.window import open_window

    return open_window(folder)


def _opens_the_window(argv: Sequence[str]) -> bool:
    if not argv:
        return True
    from assistant.cli.arguments import opens_the_window

    return opens_the_window(argv)


def _refusal_in(error: Exception) -> str:
    """What a refusal says; nothing for any other error."""
    try:
        from assistant.core.refusal import Refusal
        from assistant.store.database import Damaged
    except Exception:  # These may be what is broken.
        return ""
    if isinstance(error, Damaged):
        return f"{error.message} Open the window, which offers the newest good backup."
    return error.message if isinstance(error, Refusal) else ""


def _explain(error: Exception, folder: Path | None, *, window: bool) -> str:
    refusal = _refusal_in(error)
    if refusal and not window:
        return refusal
    text = refusal or f"Something went wrong inside Table Assistant: {type(error).__name__}: {str(error)[:400]}"
    if isinstance(error, ImportError):
        text += "\n\nSome of its files may be missing or damaged. Install it again; your tables will be kept."
    if folder:
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        logging.getLogger("assistant").error("A command failed", exc_info=error)
        if os.path.isfile(folder / LOG_FILE):
            text += f"\n\nThe details are in {folder / LOG_FILE}"
    return text


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A Windows pipe cannot spell every name.
    argv, folder = sys.argv[1:] if argv is None else argv, None
    try:
        command, folder = _command(argv)
        log_errors_in(folder)
        return command(folder)
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        window = _opens_the_window(argv)
        text = _explain(error, folder, window=window)
        print(text, file=sys.stderr)
        if window:
            from assistant.cli.alert import alert

            alert(text)
        return 1


if __name__ == "__main__":
    sys.exit(main())
