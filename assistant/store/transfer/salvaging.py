"""Making a table that any import takes out of whatever is sound in a damaged one.

Every entry and step keeps its number, so what follows a damaged one stays as it is. A stand-in takes the place of
each field that cannot be read.
"""

from collections.abc import Callable, Container, Sequence
from contextlib import suppress
from typing import Any
from uuid import NAMESPACE_OID, uuid5

from pydantic import BaseModel, ValidationError

from assistant.core.dice import Dice
from assistant.core.game import Game, Plain
from assistant.core.journal import Entry, now
from assistant.core.model import New
from assistant.core.referee import move_of, perform, state_of
from assistant.core.refusal import Refusal
from assistant.store.packing import DamagedTable
from assistant.store.transfer.export_format import LOST_MOVE, FileEntry, FileStep, FileTable
from assistant.store.transfer.vetting import through_its_game

_LOST_LABEL = "A move that was damaged"
_REPLAYED = "The position after this move was damaged, and has been worked out again."
_STATE_LOST = "The position after this move was damaged. The one before it stands in its place."
_LONGEST_GAP = 10_000
"""A number that is further than this beyond the count of those found is itself damaged."""


class Salvage:
    """One table in the export's shape, with a whole `state` in each entry. None stands for what cannot be read."""

    def __init__(self, game: Game[Any, Any] | None, trusted: Container[int] = ()) -> None:
        """Without a `game` only the shape is checked. It is not shown the entries that are `trusted`."""
        self._game, self._trusted = game, trusted
        self._entries: list[Plain] = []
        self._seed = 0
        self.damaged = False
        """Whether anything had to be replaced."""

    def table(self, table: Plain) -> Plain:
        """Raises `DamagedTable` if not one position can be read."""
        entries, steps = self._in_order(table["entries"]), self._in_order(table["steps"])
        if not any(entry.get("state") is not None for entry in entries):
            raise DamagedTable("Nothing of this table can be read. Import an export of it, or restore a backup.")
        stand_ins: Plain = {"id": str(uuid5(NAMESPACE_OID, ascii(table["id"]))), "title": None, "seed": 0}
        stand_ins |= {"created": now(), "changed": now(), "archived": False, "example": False}
        stand_ins |= {"step": max(len(steps), 1), "redo": [], "clock": {}}
        # The entries and steps are checked one by one, below.
        one_step = {"number": 1, "parent": None, "entry": 1, "label": "", "time": now()}
        table = self._fitted(FileTable, table | {"entries": [None], "steps": [one_step]}, stand_ins)
        self._seed = table["seed"]
        for entry in entries:
            self._entries.append(self._entry(entry, table["created"], entries))
        steps = [self._step(step, number) for number, step in enumerate(steps or [{}], 1)]
        self._mend(table, "step", table["step"] <= len(steps), len(steps))
        parents = [steps[number - 1]["parent"] if number <= len(steps) else 0 for number in table["redo"]]
        self._mend(table, "redo", parents == [*table["redo"], table["step"]][1:], [])
        return table | {"steps": steps, "entries": self._entries}

    def _in_order(self, found: Sequence[Plain]) -> list[Plain]:
        """Numbered from 1 without a gap: one that is missing is there with its number alone."""
        most = len(found) + _LONGEST_GAP
        numbered = {each["number"]: each for each in found if type(each["number"]) is int and 0 < each["number"] < most}
        self.damaged |= len(numbered) < len(found)
        return [numbered.get(number, {"number": number}) for number in range(1, max(numbered, default=0) + 1)]

    def _mend(self, plain: Plain, field: str, sound: bool, stand_in: object) -> None:
        if not sound:
            plain[field], self.damaged = stand_in, True

    def _fitted(self, model: type[BaseModel], plain: Plain, stand_ins: Plain) -> Plain:
        try:
            model.model_validate(plain)
        except ValidationError as error:
            unfit = {str(each["loc"][0]) for each in error.errors()}
            if unfit - stand_ins.keys():
                raise DamagedTable("This table is damaged and cannot be read. Restore a backup.") from error
            self.damaged = True
            return plain | {field: stand_ins[field] for field in unfit}
        return dict(plain)

    def _step(self, step: Plain, number: int) -> Plain:
        near = self._entries[min(number, len(self._entries)) - 1]
        stand_ins = {"number": number, "parent": number - 1 or None, "entry": near["number"]}
        step = self._fitted(FileStep, step, stand_ins | {"label": near["label"], "time": near["time"]})
        follows = step["parent"] is None if number == 1 else 0 < (step["parent"] or 0) < number
        self._mend(step, "parent", follows, stand_ins["parent"])
        self._mend(step, "entry", step["entry"] <= len(self._entries), near["number"])
        return step

    def _entry(self, entry: Plain, created: str, found: Sequence[Plain]) -> Plain:
        number, before = entry["number"], self._entries[-1] if self._entries else {"time": created, "version": 0}
        stand_ins: Plain = {"parent": number - 1 or None, "group": number, "label": _LOST_LABEL, "move": LOST_MOVE}
        stand_ins |= {"time": before["time"], "version": before["version"], "draws": {}, "notes": [], "state": None}
        entry = self._fitted(FileEntry, entry, stand_ins | {"ended": before.get("ended", [])})
        if number == 1:
            self._mend(entry, "parent", entry["parent"] is None, None)
        else:
            self._mend(entry, "parent", 0 < (entry["parent"] or 0) < number, number - 1)
        parent = self._entries[entry["parent"] - 1] if entry["parent"] else None
        self._mend(entry, "group", entry["group"] in (number, parent and parent["group"]), number)
        if number in self._trusted:
            return entry
        if self._game:
            self._mend(entry, "version", entry["version"] <= self._game.version, before["version"])
            self._mend(entry, "move", _succeeds(self._read_move, entry), LOST_MOVE)
        if self._has_state(entry, parent):
            return entry
        self.damaged = True
        with suppress(Exception):  # Rules may take for granted whatever play cannot break.
            return self._replayed(entry, parent)
        # A first entry has nothing before it, and takes the earliest position that can be read.
        for other in [parent] if parent else found:
            lost = entry | {"version": other.get("version"), "state": other.get("state"), "move": LOST_MOVE}
            if type(lost["version"]) is int and self._has_state(lost, None):
                return _noted(lost, _STATE_LOST)
        raise DamagedTable("Nothing of this table can be read. Import an export of it, or restore a backup.")

    def _read_move(self, entry: Plain) -> None:
        assert self._game
        move = move_of(self._game, _as_entry(entry))
        misspelt = entry["version"] == self._game.version and entry["move"]["do"] != move.do
        if misspelt or (isinstance(move, New) != (entry["parent"] is None) and entry["move"] != LOST_MOVE):
            raise Refusal("This is not the move that was played.")

    def _has_state(self, entry: Plain, parent: Plain | None) -> bool:
        state = entry.get("state")
        if state is None or self._game is None:
            return state is not None
        shared = parent and parent["state"] and parent["state"].get("facts") == state.get("facts")
        checked = state.get("facts") if shared else None
        return _succeeds(through_its_game, self._game, _as_entry(entry), checked, derive=False)

    def _replayed(self, entry: Plain, parent: Plain | None) -> Plain:
        game = self._game
        if game is None or entry["move"] == LOST_MOVE:
            raise Refusal("There is no move to play again.")
        move = move_of(game, _as_entry(entry))
        before = state_of(game, _as_entry(parent)) if parent else None
        state, play = perform(game, before, move, Dice(self._seed, entry["draws"]))
        if {key: list(drawn) for key, drawn in play.dice.draws.items()} != entry["draws"]:
            raise Refusal("It would draw something else.")
        again = entry | {"version": game.version, "move": move.stored(), "state": state.model_dump(mode="json")}
        through_its_game(game, _as_entry(again), None, derive=True)
        return _noted(again, _REPLAYED)


def _noted(entry: Plain, text: str) -> Plain:
    return entry | {"notes": [*entry["notes"], {"text": text, "rule": ""}]}


def _as_entry(plain: Plain) -> Entry:
    """Enough of an entry for its game to read it."""
    fields: Plain = {field: plain.get(field) for field in Entry._fields}
    return Entry(**fields)


def _succeeds(read: Callable[..., object], *arguments: object, **options: object) -> bool:
    try:
        read(*arguments, **options)
    except Exception:  # A migration may take for granted whatever play cannot break.
        return False
    return True
