"""What both kinds of table display show: the turn, the numbers, and the Do now area."""

from PySide6.QtWidgets import QWidget

from assistant.core.library import AnyTable
from assistant.ui.display.board import Board
from assistant.ui.kit import DoNow, boxed, column, row, show
from assistant.ui.page import plain_step
from assistant.ui.shell import Shell


class TableView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.board, self.do_now = Board(), DoNow(largest=56)
        self._side = boxed(column(self.do_now, margin=(0, 12)))
        self.setLayout(row((self.board, 1), (self._side, 1), 12, gap=0))

    def set(self, shell: Shell, table: AnyTable | None) -> None:
        """It repeats the Do now area of the table's page, with the page's own question, while that page is open."""
        page = shell.window.stage.page if table and table is shell.table else None
        self.board.set(table, page.whose_turn() if page else None)
        area = page.shown_do_now if page else None
        if area:
            self.do_now.set(area.steps, question=area.question, topic=area.topic, empty=area.empty)
        else:
            self.do_now.set([plain_step(shell, table, each) for each in table.to_do] if table else ())
        # It stays while a game is live, even when empty, so that the numbers keep their places.
        show(self._side, area or self.do_now.steps)
