"""The command line: the window, or a command that needs none."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from assistant.core.refusal import Refusal
from assistant.store.folders import data_folder


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="table-assistant", description="With no command, opens the window.")
    parser.add_argument("--version", action="store_true", help="print the version")
    parser.add_argument("--smoke", action="store_true", help="open the last table, paint it and exit")
    parser.add_argument("--data-dir", metavar="DIR", help="keep the data here, not in the user's data folder")
    commands = parser.add_subparsers(dest="command")
    run = commands.add_parser("run", help="play moves from a script, one JSON object a line")
    run.add_argument("file", nargs="?", help="standard input by default")
    return parser


def _run(folder: Path, file: str | None) -> int:
    from assistant.cli.script import run
    from assistant.core.error_log import log_errors_in
    from assistant.core.library import Library
    from assistant.games import GAMES
    from assistant.store.store import Store

    log_errors_in(folder)
    try:
        with open(file or 0, encoding="utf-8-sig", errors="replace") as lines, Store(folder) as store:
            return run(Library(store, GAMES), lines, sys.stdout)
    except OSError as error:
        raise Refusal(f"{file or 'The script'} cannot be read: {error.strerror}.") from error


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    folder = data_folder(arguments.data_dir)
    try:
        if arguments.version:
            from assistant.core.version import version

            print(f"Table Assistant {version()}")
            return 0
        if arguments.command == "run":
            return _run(folder, arguments.file)
        from assistant.cli.window import open_window

        return open_window(folder, smoke=arguments.smoke)
    except Refusal as refusal:
        print(refusal.message, file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main())
