"""Reading an export file as far as its tables, and saying why if it is not one."""

import json
import re
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from assistant.core.refusal import Refusal, explained
from assistant.store.files import SQLITE_HEADER, explaining
from assistant.store.json_text import parsed
from assistant.store.transfer.export_format import (
    FORMAT,
    MIGRATIONS,
    MOST_MEGABYTES,
    Checksum,
    ExportFile,
    format_version,
)
from assistant.store.transfer.recognising import plainly_foreign

_FOREIGN = "This file is not a Table Assistant export, nor a BG Stats backup."
_CUT_SHORT = "This file is cut short: its end is missing. Copy or export it again."
_STUMP = re.compile(r"[-+.\w\\]{0,12}")
"""What is left of a number, a word or an escaped character that was broken off."""


def read_export(path: Path) -> tuple[ExportFile, bool]:
    """The file in today's format, and whether its content is still what was exported."""
    data = _json(_text(path))
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise Refusal(_FOREIGN)
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise Refusal("This file does not say which version of the export format it has.")
    if version > format_version():
        raise Refusal("This file was exported by a newer Table Assistant. Update the app to import it.")
    _respell_times(data)
    intact = _intact(data)
    for migration in MIGRATIONS[version - 1 :]:
        data = migration(data)
    try:
        return ExportFile.model_validate(data), intact
    except ValidationError as error:
        raise Refusal(f"This file is damaged: {explained(error).message}") from error


def _respell_times(data: Any) -> None:
    """Some JSON tools, such as PowerShell's, write a time again in their own way and time zone."""

    def spelled(time: Any) -> Any:
        with suppress(TypeError, ValueError, OverflowError):
            if (read := datetime.fromisoformat(time)).tzinfo:
                return read.astimezone(UTC).isoformat(timespec="microseconds")
        return time

    with suppress(TypeError, KeyError):  # A file of the wrong shape is refused later, with the place named.
        data["exported"] = spelled(data["exported"])
        for table in data["tables"]:
            table["created"], table["changed"] = spelled(table["created"]), spelled(table["changed"])
            for each in (*table["steps"], *table["entries"]):
                each["time"] = spelled(each["time"])
            for entry in table["entries"]:
                if isinstance(entry["ended"], list):
                    entry["ended"] = [spelled(time) for time in entry["ended"]]


def _intact(data: dict[str, Any]) -> bool:
    if data.get("checksum") is None or not isinstance(data.get("tables"), list):
        return True
    checksum = Checksum()
    for part in (*data["tables"], data.get("shelves")):
        checksum.add(part)
    return bool(data["checksum"] == str(checksum))


def _text(path: Path) -> str:
    most = MOST_MEGABYTES * 10**6
    too_large = Refusal(f"This file is larger than {MOST_MEGABYTES} MB, which no export is.")
    with explaining(f"{path.name or path} cannot be read"), path.open("rb") as file:
        if path.stat().st_size > most:
            raise too_large
        data = bytearray(file.read(4096))
        if data.startswith(SQLITE_HEADER):
            raise Refusal("This is a data file or a backup, not an export. Restore it under Settings.")
        encoding = json.detect_encoding(data)
        start = data.decode(encoding, "replace").lstrip()
        if start[:1] not in ("{", ""):
            raise Refusal("This file has other text before the export's first “{”." if FORMAT in start else _FOREIGN)
        while len(data) <= most and (piece := file.read(2**20)):
            data += piece
    if len(data) > most:  # A pipe has no size to ask for.
        raise too_large
    if plainly_foreign(data, encoding):
        raise Refusal(_FOREIGN)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        if FORMAT not in data.decode(encoding, "replace"):
            raise Refusal(_FOREIGN) from error
        if error.end >= len(error.object):
            raise Refusal(_CUT_SHORT) from error
        raise Refusal("This file is damaged, or was saved as something other than UTF-8 or UTF-16.") from error


def _json(text: str) -> Any:
    text = text.rstrip("\0 \t\r\n")  # A copy that was broken off may be padded with zeros.
    if not text:
        raise Refusal("This file is empty.")
    try:
        return parsed(text, "This file")
    except json.JSONDecodeError as error:
        if FORMAT not in text and not f'{{"format":"{FORMAT}'.startswith("".join(text.split())):
            raise Refusal(_FOREIGN) from error
        if error.msg.startswith("Unterminated") or (error.msg != "Extra data" and _STUMP.fullmatch(text, error.pos)):
            raise Refusal(_CUT_SHORT) from error
        raise Refusal(f"This file is damaged at line {error.lineno}, column {error.colno}: it is not JSON.") from error
