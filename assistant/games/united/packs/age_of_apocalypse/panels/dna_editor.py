"""The DNA layout while it is being matched to the card. Nothing is a move until it is saved."""

from functools import partial

from assistant.core.model import spliced
from assistant.core.refusal import Refusal
from assistant.games.united.packs.age_of_apocalypse import dna_layout
from assistant.games.united.packs.age_of_apocalypse.dna_layout import MOST_COLUMNS, Layout
from assistant.games.united.packs.age_of_apocalypse.panels.track import view_of
from assistant.games.united.packs.age_of_apocalypse.state import Slot
from assistant.games.united.panels.base import BattlePanel
from assistant.games.united.rules.battle import Kind
from assistant.ui.kit import STRETCH, Button, Card, Rows, Stepper, Text, row

_PAIR: tuple[Kind, ...] = ("rescued", "defeated")
_THREAT: tuple[Kind, ...] = ("cleared",)


class DnaEditor(Card):
    def __init__(self, panel: BattlePanel) -> None:
        self._panel = panel
        self.kinds = Rows(lambda: Button(elide=True, repeat=True), self._show_kind, row(gap=4))
        self.stepper = Stepper("Under Pressure after column", self._set_marker, highest=MOST_COLUMNS)
        tools = row(
            Button("Add two slots", partial(self._add, _PAIR), icon="plus", repeat=True),
            Button("Add a Threat slot", partial(self._add, _THREAT), icon="plus", repeat=True),
            Button("Remove the last column", self._remove, icon="minus", repeat=True),
            STRETCH,
            Text("Under Pressure after column", "strong"),
            self.stepper,
        )
        super().__init__(row(Text("Two slots or a Threat:", tone="quiet"), (self.kinds, 1)), tools)

    @property
    def columns(self) -> Layout:
        """Empty unless the layout is being edited."""
        text = self._panel.draft.get("layout", "")
        return dna_layout.parsed(text) if text else ()

    @property
    def marker(self) -> int | None:
        return min(self._panel.draft.get("marker", 0), len(self.columns)) or None

    def _keep(self, columns: Layout) -> None:
        self._panel.keep("layout", dna_layout.written(columns) or None)

    def begin(self) -> None:
        track = view_of(self._panel).dna_track
        assert track
        self._panel.draft.put("marker", track.pressure_column)
        self._keep(track.layout)

    def end(self) -> None:
        self._keep(())

    def _put(self, index: int, column: tuple[Kind, ...]) -> None:
        self._keep(spliced(self.columns, index, column))

    def flip(self, slot: Slot) -> None:
        column = list(self.columns[slot[0]])
        column[slot[1]] = "defeated" if column[slot[1]] == "rescued" else "rescued"
        self._put(slot[0], tuple(column) if len(column) == 2 else _PAIR)

    def _add(self, column: tuple[Kind, ...]) -> None:
        if len(self.columns) == MOST_COLUMNS:
            raise Refusal(f"The track takes at most {MOST_COLUMNS} columns.", "dna-layout")
        self._keep((*self.columns, column))

    def _remove(self) -> None:
        if len(self.columns) == 1:
            raise Refusal("The track needs at least one column.", "dna-layout")
        self._keep(self.columns[:-1])

    def _set_marker(self, column: int) -> None:
        self._panel.keep("marker", min(column, len(self.columns)))

    def _show_kind(self, button: Button, index: int) -> None:
        threat = self.columns[index] == _THREAT
        button.set(str(index + 1), name=f"Column {index + 1}: Threat", lit=threat, icon="warning" if threat else "")
        button.on_click = partial(self._put, index, _PAIR if threat else _THREAT)

    def refresh(self) -> None:
        self.kinds.set(range(len(self.columns)))
        self.stepper.set(self.marker or 0, text="" if self.marker else "–")
