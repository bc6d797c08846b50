"""Script mode: one JSON move a line in, one JSON reply a line out."""

import json
import logging
from collections.abc import Iterable
from typing import Any, TextIO

from pydantic_core import to_jsonable_python

from assistant.cli.lines import MOST_CHARACTERS
from assistant.core.library import AnyTable, Library
from assistant.core.play import Note
from assistant.core.referee import read_move
from assistant.core.refusal import Refusal, Stale
from assistant.store.json_text import parsed
from assistant.store.store import CHANGED_ELSEWHERE

Reply = dict[str, Any]


class Script:
    """Plays lines on a current table, through the same `Table` as the panels."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.table: AnyTable | None = None

    def answer(self, line: str) -> Reply:
        try:
            return self.send(_parsed(line))
        except Refusal as refusal:
            return {"ok": False, "error": refusal.message, "rule": refusal.rule, "forcible": refusal.forcible}
        except Exception:
            logging.getLogger(__name__).exception("A script line failed")
            error = "Something went wrong inside Table Assistant; the log file in the data folder has the details."
            return {"ok": False, "error": error, "rule": None, "forcible": False}

    def send(self, line: dict[str, Any]) -> Reply:
        """Plays one move. Raises a `Refusal` where `answer` would reply with one."""
        do, extra = line["do"].casefold(), {}
        notes: Iterable[Note] = ()
        if do == "new":
            self.table = self.library.create_from(line)
            notes = self.table.notes
        elif do == "open":
            _only(line, "table")
            if not isinstance(line.get("table"), str) or not line["table"].isprintable():
                raise Refusal("“table” must be the id of a table.")
            self.table = self.library.open(line["table"])
        elif self.table is None:
            raise Refusal("No table is open. Start with “new” or “open”.")
        elif do == "show":
            _only(line)
            self.table.reload()
        elif do in ("undo", "redo"):
            _only(line)
            revision = self.table.row.revision
            self.table.reload()  # After a restore, the step to go to may be gone.
            if self.table.row.revision != revision:
                raise Stale(CHANGED_ELSEWHERE)
            label = self.table.undo() if do == "undo" else self.table.redo()
            notes = [Note(f"{'Undone' if do == 'undo' else 'Redone'}: {label}.", "undo")]
        else:
            play = self.table.play(read_move(self.table.game, line))
            notes = play.notes
            if play.answer is not None:
                extra["answer"] = to_jsonable_python(play.answer)
        return {
            "ok": True,
            "table": self.table.id,
            "notes": [note._asdict() for note in notes],
            "view": to_jsonable_python(self.table.view),
            "to_do": [{"text": each.whole, "rule": each.rule} for each in self.table.to_do],
            **extra,
        }


def _parsed(line: str) -> dict[str, Any]:
    if len(line) > MOST_CHARACTERS:
        raise Refusal(f"This line is longer than {MOST_CHARACTERS:,} characters.")
    if "\ufffd" in line:
        raise Refusal("This line has a character that cannot be read. Save the script as UTF-8 or UTF-16.")
    try:
        data = parsed(line.strip(), "This line")
    except json.JSONDecodeError as error:
        raise Refusal(f"This line is not JSON: {error.msg.removesuffix(' at')} at column {error.colno}.") from error
    if not isinstance(data, dict) or not isinstance(data.get("do"), str):
        raise Refusal('Each line must be a JSON object that names its move, such as {"do": "show"}.')
    return data


def _only(line: dict[str, Any], *arguments: str) -> None:
    if unknown := line.keys() - {"do", "force", *arguments}:
        raise Refusal(f"“{line['do']}” does not take “{min(unknown)[:40]}”.")


def run(library: Library, lines: Iterable[str], out: TextIO) -> int:
    """Answers every line. Returns 1 if any was refused, else 0."""
    script, refused = Script(library), False
    for line in lines:
        if line.strip() or len(line) > MOST_CHARACTERS:
            reply = script.answer(line)
            refused |= not reply["ok"]
            print(json.dumps(reply), file=out, flush=True)
    return int(refused)
