"""Small records beside the store. They are files, since they are needed most when the store cannot be read."""

import json
from pathlib import Path
from typing import Any

from assistant.store.files import explaining, whole_file

_DAMAGED_TABLES = "damaged-tables.json"


def read_record(path: Path) -> dict[str, Any]:
    """A record that is missing or spoilt is empty: each can be worked out again."""
    try:
        record = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return record if isinstance(record, dict) else {}


def write_record(path: Path, record: dict[str, Any]) -> None:
    if record != read_record(path):
        with explaining(f"{path} cannot be written"), whole_file(path) as partial:
            partial.write_text(json.dumps(record, indent=1), "ascii")


def damaged_tables(folder: Path | None) -> dict[str, str]:
    """The ids of the tables in which damage was found, each with the name of the last backup from before that."""
    record = read_record(folder / _DAMAGED_TABLES) if folder else {}
    return {table: str(backup) for table, backup in record.items()}


def set_damaged_tables(folder: Path, tables: dict[str, str]) -> None:
    write_record(folder / _DAMAGED_TABLES, tables)
