"""The middle of a table with the aids alone: the open question, the DNA track and the numbers that tick down."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import Qt
from PySide6.QtWidgets import QWidget

from assistant.games.united.panels import menus
from assistant.games.united.panels.base import BattlePanel
from assistant.games.united.panels.prompt import Prompt
from assistant.games.united.panels.questions import Question
from assistant.ui.kit import STRETCH, Button, Text, column, even, row


class Counter(Button):
    """A number to read from across the table, beside what it counts."""

    def __init__(self, name: str, title: str, on_click: Callable[[], object]) -> None:
        super().__init__(on_click=on_click, kind="tile", name=name, elide=True, height=60)
        even(self)
        self.number, self.title, self.detail = Text(role="number"), Text(title, "strong"), Text(tone="quiet")
        words = column(STRETCH, self.title, self.detail, STRETCH, gap=0)
        self.setLayout(row(STRETCH, self.number, words, STRETCH, gap=8))
        for text in (self.number, self.title, self.detail):
            text.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def count(self, number: int, one: str, many: str, *, low: bool = False) -> None:
        self.number.set(str(number), "danger" if low else "text")
        self.detail.set(one if number == 1 else many)
        self.setAccessibleDescription(f"{number} {self.detail.text()}")


class Unmirrored(QWidget):
    def __init__(self, panel: BattlePanel) -> None:
        super().__init__()
        self._panel = panel
        self.prompt = Prompt(roomy=True)
        order = partial(menus.turn_order, panel)
        self.plan = Counter("Turn order and Master Plan", "Master Plan", order)
        self.turns = Counter("Hero turns before the villain's", "Hero turns", order)
        self.pool = self.track = None
        if panel.view.dna_track:
            from assistant.games.united.packs.age_of_apocalypse.panels.track import LiveTrack

            self.track = LiveTrack(panel, 108)
            self.pool = Counter("Gene Pool", "Gene Pool", partial(panel.correct, "gene_pool"))
        counters = row(*((each, 1) for each in (self.plan, self.turns, self.pool) if each), gap=6)
        self.setLayout(column(30, (self.prompt, 4), (self.track, 3) if self.track else None, counters, gap=8))

    def refresh(self, question: Question) -> None:
        view = self._panel.view
        self.prompt.set(question)
        self.plan.count(view.master_plan, "card left", "cards left", low=view.master_plan <= 2)
        self.turns.count(view.until_villain, "until the villain", "until the villain")
        if self.track and self.pool:
            self.track.refresh()
            self.pool.count(view.gene_pool, "token", "tokens")
