"""Where the players' data lives."""

import os
from pathlib import Path

import appdirs

from assistant.core.moved import answer_moved_names

STORE_FILE = "tables.sqlite3"


def data_folder(chosen: str | None = None) -> Path:
    """`--data-dir`, else TABLE_ASSISTANT_DATA, else the system's folder for a user's data."""
    folder = chosen or os.environ.get("TABLE_ASSISTANT_DATA") or appdirs.user_data_dir("TableAssistant", False)
    return Path(os.path.expanduser(folder)).absolute()


answer_moved_names(__name__)
