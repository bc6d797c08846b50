"""The command line's arguments, and the command that they choose."""

import argparse
import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

_DATA_DIR = "keep the data here, not in the user's data folder"


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="table-assistant", description="With no command, opens the window.")
    parser.add_argument("--version", action="store_true", help="print the version")
    parser.add_argument("--smoke", action="store_true", help="open the last table, paint it and exit")
    parser.add_argument("--data-dir", metavar="DIR", help=_DATA_DIR)
    commands = parser.add_subparsers(dest="command")
    run = commands.add_parser("run", help="play moves from a script, one JSON object a line")
    run.add_argument("file", metavar="FILE", nargs="?", help="standard input by default")
    commands.add_parser("list", help="print each table's id, game, name and standing")
    export = commands.add_parser("export", help="write a table with its whole history to a file")
    export.add_argument("table", metavar="TABLE", help="a table's id, or 'all' for everything")
    export.add_argument("file", metavar="FILE", type=Path)
    taking = commands.add_parser("import", help="add an export's tables and print their ids, or a BG Stats backup")
    taking.add_argument("file", metavar="FILE", type=Path)
    history = commands.add_parser("history", help="write every finished game to a CSV file")
    history.add_argument("file", metavar="FILE", type=Path)
    for command in commands.choices.values():
        command.add_argument("--data-dir", metavar="DIR", help=_DATA_DIR, default=argparse.SUPPRESS)
    return parser


def _perform(arguments: argparse.Namespace, folder: Path) -> int:
    if not arguments.version and arguments.command is None:
        from assistant.cli.window import open_window

        return open_window(folder, smoke=arguments.smoke)
    try:
        return _without_window(arguments, folder)
    except BrokenPipeError:
        # The reader has gone, as `head` does, and Python would complain of it once more on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _without_window(arguments: argparse.Namespace, folder: Path) -> int:
    if arguments.version:
        from assistant.core.version import version

        print(f"Table Assistant {version()}")
        return 0
    from assistant.cli import commands

    if arguments.command == "run":
        return commands.run_script(folder, arguments.file)
    if arguments.command == "export":
        return commands.export(folder, arguments.table, arguments.file)
    if arguments.command == "import":
        return commands.import_tables(folder, arguments.file)
    if arguments.command == "history":
        return commands.write_history(folder, arguments.file)
    return commands.list_tables(folder)


def read(argv: Sequence[str]) -> tuple[Callable[[Path], int], Path]:
    """The command to run, and the data folder to run it on."""
    from assistant.store.folders import data_folder

    arguments = _parser().parse_args(argv)
    return partial(_perform, arguments), data_folder(arguments.data_dir)


def opens_the_window(argv: Sequence[str]) -> bool:
    """Whether someone is waiting for a window, and so may never see what is printed."""
    arguments = _parser().parse_args(argv)
    return not (arguments.command or arguments.version or arguments.smoke)
