"""A table that is printed on the paper log."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from assistant.games.champions.panels.panel import ChampionsPanel
from assistant.games.champions.rules.declared import Cell, LogGrid
from assistant.ui.kit import Button, Rows, Text, Why, column, even, grid, row


def _cell_text(cell: Cell) -> Text:
    text = Text(cell.text, "body" if cell.struck else "strong", "quiet" if cell.struck else "text", wrap=True)
    if cell.struck:
        font = text.font()
        font.setStrikeOut(True)
        text.setFont(font)
        text.setAccessibleDescription("Crossed out")
    return text


def open_grid(panel: ChampionsPanel, table: LogGrid) -> None:
    """Shows a table that is only read, and is too large for the page."""
    headings = [Text(heading, "heading", elide=True) for heading in table.headings]
    cells = [_cell_text(cell) for cells in table.rows for cell in cells]
    summary = row((Text(table.summary, wrap=True), 1), Why(table.rule))
    panel.shell.sheet(table.title, column(summary, grid([*headings, *cells], len(headings), gap=12)), width=1240)


class NumberGrid(QWidget):
    """A table whose rows each have a heading, and then numbers of the log that a tap corrects."""

    def __init__(self, panel: ChampionsPanel, table: LogGrid) -> None:
        super().__init__()
        self._panel = panel
        self._rows: list[Rows[Button, Cell]] = []
        first, *others = table.headings
        numbers = row(*((even(Text(each, "heading", align="centre")), 1) for each in others), gap=4)
        lines = [row((even(Text(first, "heading", elide=True)), 1), (numbers, 1))]
        for heading, *_ in table.rows:
            self._rows.append(Rows(lambda: even(Button()), self._fill, row(gap=4)))
            lines.append(row((even(Text(heading.text, "strong", elide=True)), 1), (even(self._rows[-1]), 1)))
        self.setLayout(column(*lines, gap=4))

    def _fill(self, button: Button, cell: Cell) -> None:
        section = next(each for each in self._panel.view.campaign.sections if each.key == cell.key)
        button.set(cell.text or "–", name=section.title)
        button.on_click = partial(self._panel.correct, section.correct)

    def set(self, rows: Sequence[Sequence[Cell]]) -> None:
        for buttons, cells in zip(self._rows, rows, strict=True):
            buttons.set(cells[1:])
