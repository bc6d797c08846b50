"""The sheet that shows the table as it stood at an entry."""

from PySide6.QtWidgets import QAbstractButton, QLineEdit

from assistant.core.library import AnyTable
from assistant.core.mend.lines import back_from
from assistant.ui.keys import Key
from assistant.ui.kit import Button, Text, Why, column, row
from assistant.ui.log.entries import title_of
from assistant.ui.log.past import Past
from assistant.ui.page import Offer
from assistant.ui.shell import Shell
from assistant.ui.when import moment


class LookBack:
    """`tip` ends the line of play that Earlier and Later walk along."""

    def __init__(self, shell: Shell, table: AnyTable, number: int, tip: int) -> None:
        self._shell, self._table, self._tip = shell, table, tip
        self._entry = table.journal.entry(table.id, number)
        self._past = Past(shell, table, self._refresh, shell.footer)
        self._when = Text(tone="quiet", elide=True, align="right")
        self._earlier = Button(on_click=self._go_earlier, icon="left", name="Earlier", repeat=True)
        self._later = Button(on_click=self._go_later, icon="right", name="Later", repeat=True)
        self._return = Button("Go back to here", self._go_back, icon="undo")
        bar = row(self._past.tabs, (self._when, 1), self._earlier, self._later, self._return)
        keys = [
            Offer(title, button.click, Key(keys, title), in_bar=False)
            for title, keys, button in (("Earlier", "Left", self._earlier), ("Later", "Right", self._later))
        ]
        self.sheet = shell.sheet("", column(bar, (self._past.holder, 1)), keys, width=4000)
        self._past.fill(self.sheet)
        self._past.show(number)

    def _refresh(self) -> None:
        entry, page = self._entry, self._past.page
        self.sheet.title.set(f"The table after: {title_of(entry)}"[:90])
        self._when.set(f"For looking only · entry {entry.depth} · {moment(entry.time)}")
        self._earlier.set(why_not="This is the first entry." if entry.parent is None else "")
        self._later.set(why_not="This is the last entry." if entry.number == self._tip else "")
        self._return.set(why_not="The table stands here now." if entry.number == self._table.head.number else "")
        for control in (*page.findChildren(QAbstractButton), *page.findChildren(QLineEdit)):
            control.setEnabled(isinstance(control, Why))

    def _go_to(self, number: int) -> None:
        self._entry = self._table.journal.entry(self._table.id, number)
        self._past.show(number)

    def _go_earlier(self) -> None:
        self._go_to(self._entry.parent or self._entry.number)

    def _go_later(self) -> None:
        here = self._entry.number
        self._go_to(next(entry.number for entry in back_from(self._table, self._tip) if entry.parent == here))

    def _go_back(self) -> None:
        self._table.branch(f"Go back to “{self._entry.label}”", self._entry)
        self._shell.window.sheets.dismiss_all()
        self._shell.say(
            "The table stands as it did then. What it left behind is under Abandoned play.", "abandoned-play"
        )
