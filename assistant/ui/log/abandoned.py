"""The sheet that gets back play which an undo or a mend left behind."""

from functools import cache
from itertools import islice

from assistant.core.journal import Entry
from assistant.core.library import AnyTable
from assistant.core.mend.hidden import veiled
from assistant.core.mend.lines import apart, lacking
from assistant.core.mend.replay import Mend
from assistant.core.refusal import Refusal
from assistant.core.words import counted
from assistant.ui.kit import Text, column, row
from assistant.ui.kit.line_list import Line, LineList
from assistant.ui.log.entries import line_of, title_of
from assistant.ui.log.look_back import LookBack
from assistant.ui.log.preview import Preview
from assistant.ui.page import Offer
from assistant.ui.shell import Shell
from assistant.ui.when import moment

_MOST_LISTED = 500
_VEILED = "A move that would give away a hidden card"
_TAKE_IT = "That play turned up a card which is hidden again. Only “Take it instead” shows it."


class Abandoned:
    def __init__(self, shell: Shell, table: AnyTable) -> None:
        self._shell, self._table = shell, table
        tips = [tip for tip in shell.store.tips(table.id) if tip.number != table.head.number]
        if not tips:
            raise Refusal("Nothing has been undone or mended at this table.", "abandoned-play")
        self._lacking: set[int] = set()
        self._veiled = cache(lambda tip: {entry.number: entry for entry in veiled(table, tip)})
        self._tips = LineList("Abandoned play", self._line_of_tip, self._show_moves, on_enter=self._look)
        self._moves = LineList("Its moves", self._line_of_move, lambda: None, on_enter=self._look)
        self._count = Text(role="heading", elide=True)
        lines = column(Text("What was left behind, by its last move", "heading"), (self._tips, 1))
        advice = "Take it in place of what has been played since, or add its moves after that. Either is one undo."
        content = column(
            Text(advice, tone="quiet", wrap=True),
            (row((lines, 2), (column(self._count, (self._moves, 1)), 3), gap=20), 1),
            gap=12,
        )
        offers = [
            Offer("See the table then", self._look),
            Offer("Add its moves…", self._adopt),
            Offer("Take it instead", self._switch, primary=True),
        ]
        sheet = shell.sheet("Abandoned play", content, offers, width=1120)
        sheet.fill_height()
        self._tips.set(tips)
        self._tips.setFocus()

    @property
    def _tip(self) -> Entry:
        return self._tips.chosen or self._tips.items[0]

    def _line_of_tip(self, tip: Entry) -> Line:
        title = _VEILED if self._veiled(tip.number) else title_of(tip)
        return Line(title, f"Reached entry {tip.depth}", aside=moment(tip.time))

    def _show_moves(self) -> None:
        moves = list(islice(apart(self._table, self._tip.number), _MOST_LISTED))
        whole = len(moves) < _MOST_LISTED
        self._lacking = {entry.number for entry in lacking(self._table, moves)} if whole else set()
        if self._lacking:
            self._count.set(f"{counted(len(self._lacking), 'move')} that the table lacks")
        else:
            self._count.set("Nothing is missing: a mend replayed these" if whole else f"Its last {len(moves)} moves")
        self._moves.set(moves)

    def _line_of_move(self, entry: Entry) -> Line:
        line = (
            Line(_VEILED, aside=moment(entry.time))
            if entry.number in self._veiled(self._tip.number)
            else line_of(entry)
        )
        return line._replace(tag="Left behind" if entry.number in self._lacking else "", tone="accent")

    def _look(self) -> None:
        number, hidden = (self._moves.chosen or self._tip).number, self._veiled(self._tip.number)
        if number in hidden:
            raise Refusal(_TAKE_IT, "abandoned-play")
        last_seen = hidden[min(hidden)].parent if hidden else None
        LookBack(self._shell, self._table, number, last_seen or self._tip.number)

    def _adopt(self) -> None:
        if self._veiled(self._tip.number):
            raise Refusal(_TAKE_IT, "abandoned-play")
        Preview(self._shell, self._table, Mend(f"Bring back “{self._tip.label}”", adopted=self._tip.number))

    def _switch(self) -> None:
        table, tip = self._table, self._tip
        label = (
            "Switch to the abandoned play" if self._veiled(tip.number) else f"Switch to the play up to “{tip.label}”"
        )
        table.branch(label, table.journal.entry(table.id, tip.number))
        self._shell.window.sheets.dismiss_all()
        self._shell.say(f"The table stands after “{tip.label}” again.", "abandoned-play")
