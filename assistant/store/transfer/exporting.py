"""Writing export files."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from assistant.core.game import Plain
from assistant.core.journal import Entry, now
from assistant.core.refusal import Refusal, StoreError
from assistant.core.version import version
from assistant.store.database import Damaged
from assistant.store.files import explaining, whole_file
from assistant.store.json_text import parsed
from assistant.store.packing import DamagedTable, text, unpacking
from assistant.store.progress import Progress, unwatched
from assistant.store.store import Store
from assistant.store.transfer.export_format import FORMAT, MOST_MEGABYTES, Checksum, format_version
from assistant.store.whole_table import WholeTable

_ROW_FIELDS = ("id", "game", "title", "seed", "created", "changed", "archived", "example", "step", "redo")


class Exported(NamedTuple):
    tables: int
    left_out: tuple[str, ...]
    """The ids of tables that cannot be read."""


def export_table(store: Store, table: str, path: Path, progress: Progress = unwatched) -> Exported:
    whole = _plain_table(store.whole(table))
    progress("Writing", 0.5)
    return Exported(_write(path, iter([whole]), {}), ())


def export_everything(store: Store, path: Path, progress: Progress = unwatched) -> Exported:
    ids, left_out = store.ids(), []

    def tables() -> Iterator[Plain]:
        for index, table in enumerate(ids):
            progress(f"Table {index + 1} of {len(ids)}", index / len(ids))
            try:
                yield _plain_table(store.whole(table))
            except (DamagedTable, Damaged):
                left_out.append(table)
        if ids and left_out == ids:  # The file that this would replace may be the last good export.
            raise StoreError("None of the tables can be read, so nothing was written. Restore a backup.")

    names = [name for name in sorted(store.shelves()) if name in ("history", "group") or name.startswith("facts/")]
    return Exported(_write(path, tables(), {name: store.shelf(name) for name in names}), tuple(left_out))


def name_of(store: Store, table: str) -> str:
    """For saying which table was left out."""
    try:
        return f"“{store.row(table).name}”"
    except Refusal:
        return "a table whose name is lost"


def _plain_table(table: WholeTable) -> Plain:
    with unpacking():
        return {
            **{field: getattr(table.row, field) for field in _ROW_FIELDS},
            "clock": table.clock,
            "steps": [step._asdict() for step in table.steps],
            "entries": [_plain_entry(entry, table.entries) for entry in table.entries],
        }


def _plain_entry(entry: Entry, entries: Sequence[Entry]) -> Plain:
    plain: Plain = entry._asdict() | {"notes": [note._asdict() for note in entry.notes]}
    del plain["depth"]
    before = entries[entry.parent - 1].state if entry.parent else None
    if before is not None and before.keys() == entry.state.keys():
        # As text, since Python takes true for 1 and overlooks the order of keys.
        state = plain.pop("state")
        plain["changes"] = {name: value for name, value in state.items() if text(value) != text(before[name])}
    return plain


def _write(path: Path, tables: Iterator[Plain], shelves: Plain) -> int:
    checksum, count = Checksum(), 0

    def summed(part: Plain) -> bytes:
        written = json.dumps(part, ensure_ascii=False, separators=(",", ":"))
        checksum.add(parsed(written, "The data"))
        return written.encode()

    head = {"format": FORMAT, "version": format_version(), "app": version(), "exported": now()}
    with explaining(f"{path} cannot be written"):
        _check_target(path)
        with whole_file(path.resolve()) as partial, partial.open("wb") as file:
            file.write(f'{text(head).removesuffix("}")},\n"tables":['.encode())
            for table in tables:
                file.write(b"," * bool(count) + b"\n" + summed(table))
                count += 1
            file.write(b'\n],\n"shelves":' + summed(shelves))
            file.write(f',\n"checksum":"{checksum}"}}\n'.encode())
            if file.tell() > MOST_MEGABYTES * 10**6:
                raise StoreError(f"An export holds at most {MOST_MEGABYTES} MB. Move this much with a backup.")
    return count


def _check_target(path: Path) -> None:
    if path.exists() and not path.is_file():
        raise Refusal(f"{path} is not a file. Give the export a file name, such as campaign.json.")
    if ".sqlite3" in path.resolve().name.lower():
        raise Refusal(f"{path.name} is the name of a data file or a backup. Give the export another name.")
