"""The shape of an export file. docs/formats.md describes it."""

import json
import re
from collections.abc import Callable
from datetime import datetime
from hashlib import sha256
from typing import Annotated, Any

from pydantic import AfterValidator, ConfigDict, Field

from assistant.core.game import Plain
from assistant.core.model import Model, Name

FORMAT = "table-assistant-export"
MOST_MEGABYTES = 500
LOST_MOVE: Plain = {"do": "note", "text": "The move that was played here was damaged, and is lost."}
"""Stands in for a move that cannot be read, even for a table's first."""


def _wider_history(file: Plain) -> Plain:
    """Version 2 only adds to History's shelves, which version 1.0.0 would take for damage."""
    return file


MIGRATIONS: list[Callable[[Plain], Plain]] = [_wider_history]
"""Each takes a whole file, as plain dicts, to the next version."""


def format_version() -> int:
    return len(MIGRATIONS) + 1


def _time(text: str) -> str:
    # One spelling, since times are sorted as text; and only years that every system can show.
    if re.fullmatch(r"(19[7-9]\d|2\d{3})-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{6}\+00:00", text, re.ASCII):
        try:
            datetime.fromisoformat(text)
        except ValueError:
            pass
        else:
            return text
    raise ValueError("must be a time such as 2026-03-01T19:30:00.000000+00:00")


def _id(text: str) -> str:
    if not re.fullmatch(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", text):
        raise ValueError("must be a UUID")
    return text


Time = Annotated[str, AfterValidator(_time)]
Id = Annotated[str, AfterValidator(_id)]
Words = Annotated[str, Field(max_length=1_000_000)]
Number = Annotated[int, Field(ge=1, lt=2**31)]
GameIndex = Annotated[str, Field(pattern=r"^(0|[1-9][0-9]{0,5})$")]
Seconds = Annotated[int | float, Field(ge=0, lt=2**31)]


class Strict(Model):
    model_config = ConfigDict(strict=True)


class FileNote(Strict):
    text: Words
    rule: Annotated[str, Field(max_length=200)]


class FileEntry(Strict):
    number: Number
    parent: Number | None
    group: Number
    time: Time
    version: Annotated[int, Field(ge=0)]
    label: Words
    move: Plain
    draws: dict[str, list[int | str]]
    notes: list[FileNote]
    ended: list[Time]
    state: Plain | None = None
    changes: Plain | None = None
    """Instead of `state`: the fields that differ from the parent's."""


class FileStep(Strict):
    number: Number
    parent: Number | None
    entry: Number
    label: Words
    time: Time


class FileTable(Strict):
    id: Id
    game: Name
    title: Name | None
    seed: Annotated[int, Field(ge=-(2**63), lt=2**63)]
    created: Time
    changed: Time
    archived: bool
    example: bool
    step: Number
    redo: list[Number]
    clock: dict[GameIndex, Seconds]
    entries: Annotated[list[Any], Field(min_length=1)]
    """Each is read as a `FileEntry` in its turn, which lets a long table show progress."""
    steps: Annotated[list[FileStep], Field(min_length=1)]


class ExportFile(Strict):
    format: str
    version: int
    app: Name
    exported: Time
    tables: list[Any]
    shelves: dict[str, Plain]
    checksum: str | None = None


class Checksum:
    """Of the content and not of its layout: it takes each table and then the shelves, as `json_text` reads them."""

    def __init__(self) -> None:
        self._hash = sha256()

    def add(self, part: object) -> None:
        self._hash.update(json.dumps(part, sort_keys=True, separators=(",", ":")).encode())

    def __str__(self) -> str:
        return self._hash.hexdigest()
