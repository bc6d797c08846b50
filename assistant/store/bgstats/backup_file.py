"""Reading a BG Stats backup, and saying why if a file is not one."""

import json
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator
from pydantic.alias_generators import to_camel

from assistant.core.refusal import Refusal, explained
from assistant.store.files import read_whole
from assistant.store.json_text import parsed
from assistant.store.transfer.export_format import FORMAT

MOST_MEGABYTES = 50
_GLANCE = 4_000_000
_ITS_OWN_WORDS = re.compile(r'"(bggId|isAnonymous|playerScores|gameRefId|plays)"\s*:')
_FOREIGN = "This file is not a BG Stats backup: it has no lists of games, players and plays."


def _here(written: object) -> datetime:
    """The app writes no zone, but a tool that has saved the file again may."""
    try:
        time = datetime.fromisoformat(str(written).strip())
    except ValueError:
        raise ValueError(f"must be a time such as 2026-03-14 21:40:00, not “{str(written)[:40]}”") from None
    if not 1971 <= time.year <= 2999:
        raise ValueError("must lie between the years 1971 and 2999")
    return time.astimezone().replace(tzinfo=None) if time.tzinfo else time


class _Part(BaseModel):
    model_config = ConfigDict(
        alias_generator=to_camel, coerce_numbers_to_str=True, allow_inf_nan=False, defer_build=True
    )

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, fields: Any) -> Any:
        """A field that is null or empty says no more than one that is left out."""
        if isinstance(fields, dict):
            return {name: value for name, value in fields.items() if value not in (None, "")}
        return fields


class LoggedGame(_Part):
    id: int
    name: str | None = None
    bgg_id: int | None = None


class _LoggedPlayer(_Part):
    id: int
    name: str | None = None
    is_anonymous: bool = False


class LoggedScore(_Part):
    player_ref_id: int | None = None
    winner: bool = False
    score: str | None = None
    role: str | None = None
    anonymous_name: str | None = None


class LoggedPlay(_Part):
    uuid: Annotated[str, Field(pattern=r"^[!-~]{1,200}$")]
    play_date: Annotated[datetime, BeforeValidator(_here)]
    duration_min: float | None = None
    rounds: int | None = None
    ignored: bool = False
    board: str | None = None
    comments: str | None = None
    player_scores: list[LoggedScore] = Field(default_factory=list)


class Backup(_Part):
    games: list[LoggedGame]
    players: list[_LoggedPlayer]
    plays: list[dict[str, Any]]
    """Only those of our games are read further, so that an oddity in another game's cannot stop an import."""


def is_backup(path: Path) -> bool:
    """Whether a file that is to be imported looks like one from BG Stats. A pipe can be read only once."""
    start = b""
    with suppress(OSError):  # The import that follows says why it cannot be read.
        if path.is_file():
            with path.open("rb") as file:
                start = file.read(_GLANCE)
    return _recognised(start)


def _recognised(start: bytes) -> bool:
    text = start.decode(json.detect_encoding(start), "replace")
    return f'"{FORMAT}"' not in text and bool(_ITS_OWN_WORDS.search(text))


def read_backup(path: Path) -> Backup:
    too_large = f"This file is larger than {MOST_MEGABYTES} MB, the most that a BG Stats backup may have."
    data = read_whole(path, MOST_MEGABYTES * 10**6, too_large)
    if not _recognised(data[:_GLANCE]):
        raise Refusal(_FOREIGN)
    try:
        plain = parsed(data.decode(json.detect_encoding(data)), "This file")
    except UnicodeDecodeError as error:
        raise Refusal("This file is damaged, or was saved as something other than UTF-8 or UTF-16.") from error
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise Refusal(
            f"This file is cut short or damaged at {place}: it is not JSON. Export it from BG Stats again."
        ) from error
    if not isinstance(plain, dict) or not plain.keys() >= Backup.model_fields.keys():
        raise Refusal(_FOREIGN)
    try:
        return Backup.model_validate(plain)
    except ValidationError as error:
        raise Refusal(f"This BG Stats backup is damaged: {explained(error).message}") from error
