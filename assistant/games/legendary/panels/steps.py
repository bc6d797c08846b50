"""The column beside the table: the latest move's steps and its question, or else what may come next."""

from functools import cached_property, partial

from PySide6.QtGui import QMouseEvent, Qt
from PySide6.QtWidgets import QWidget

from assistant.core.play import Note
from assistant.games.legendary.panels.base import MARGIN, LegendaryPanel
from assistant.games.legendary.panels.question import QuestionBox
from assistant.games.legendary.panels.scheme import evil_wins
from assistant.games.legendary.rules import moves
from assistant.games.legendary.rules.view import View
from assistant.ui.kit import STRETCH, Button, Card, Rows, Scroll, Text, attempt, boxed, column, row, show, tip
from assistant.ui.theme import px

_ONE_LINER = 100
"""A lone note up to this long is left to the bottom bar."""
_COUNTS = {"strikes": "Strikes", "escaped": "Escaped"}


class _Step(QWidget):
    def __init__(self, panel: LegendaryPanel) -> None:
        super().__init__()
        self._panel, self._rule = panel, ""
        self.number = Text(role="strong", tone="accent")
        self.number.setFixedWidth(px(20))
        self.words = Text(wrap=True)
        self.words.setFixedWidth(px(240))  # Clear of the scroll bar, whose coming would otherwise wrap it again.
        self.setLayout(row(column(self.number, STRETCH, gap=0), self.words, STRETCH, gap=0))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        tip(self, "Read the rule")

    def set(self, numbered: tuple[int, Note]) -> None:
        number, (words, self._rule) = numbered
        self.number.set(str(number))
        self.words.set(words)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        attempt(self, self._panel.shell.why, self._rule)


class _Outlook(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.when, self.words = Text(role="strong"), Text(tone="quiet", wrap=True)
        self.setLayout(column(self.when, self.words, gap=2))

    def set(self, outlook: tuple[str, str]) -> None:
        self.when.set(outlook[0])
        self.words.set(outlook[1])


def _outlook(view: View) -> list[tuple[str, str]]:
    if view.result:
        return [("The game is over", view.reason)]
    scheme = view.scheme
    alone = view.masterminds == (view.mastermind,)
    found = {
        "The next Twist": scheme.next_twist,
        "A Master Strike": view.mastermind.reminders["Strike"] if alone else "Every Mastermind strikes.",
        "Evil Wins": f"When {evil_wins(scheme)}." * bool(evil_wins(scheme)),
    }
    return [(when, words) for when, words in found.items() if words]


class NowCard(Card):
    def __init__(self, panel: LegendaryPanel) -> None:
        self._panel, self._answered = panel, False
        self._group: tuple[int, tuple[Note, ...]] = (0, ())
        self.steps = Rows[_Step, tuple[int, Note]](partial(_Step, panel), _Step.set)
        self.outlook = Rows[_Outlook, tuple[str, str]](_Outlook, _Outlook.set, gap=12)
        self.list = Scroll(column(self.steps, self.outlook, STRETCH, gap=0))
        self.list.setMinimumHeight(px(20))
        self.list.verticalScrollBar().rangeChanged.connect(self._scroll)
        self.why = Button("Why?", self._explain, "link", role="body", height=20, name="The rules of these steps")
        self.counts = Rows[Button, tuple[str, int]](
            partial(Button, kind="plain", role="figure"), self._count, row(gap=0)
        )
        self.claim = Button(on_click=partial(panel.play, moves.Claim()), kind="tile", name="Pay for the set-aside card")
        self._asking = boxed(column())
        parts = ((self.list, 1), self._asking, self.counts, self.claim)
        super().__init__(*parts, title="", beside=self.why, gap=6, margin=(12, MARGIN[1]))
        self.title.setMinimumHeight(px(20))

    @cached_property
    def _question(self) -> QuestionBox:
        made, layout = QuestionBox(self._panel), self._asking.layout()
        assert layout
        layout.addWidget(made)
        return made

    def _count(self, button: Button, counter: tuple[str, int]) -> None:
        key, count = counter
        button.set(str(count), detail=_COUNTS[key], name=f"{_COUNTS[key]}: set")
        button.on_click = partial(self._panel.correct, key)

    def _explain(self) -> None:
        from assistant.ui.reading import show_notes

        show_notes(self._panel.shell, self._notes())

    def _scroll(self) -> None:
        """A long list starts at its top, and follows the steps that an answer adds."""
        bar = self.list.verticalScrollBar()
        self.why.set("See all" if bar.maximum() else "Why?")
        bar.setValue(bar.maximum() if self._answered else 0)

    def _notes(self) -> tuple[Note, ...]:
        """Those of the latest move and of the answers that followed it."""
        table = self._panel.table
        if self._group[0] != table.head.number:
            entry, notes = table.head, table.head.notes
            while entry.number != entry.group and entry.parent is not None:
                entry = table.journal.entry(table.id, entry.parent)
                notes = entry.notes + notes
            self._group = (table.head.number, notes)
            self._answered = entry.number != table.head.number
            self._scroll()
        return self._group[1]

    @property
    def listing(self) -> bool:
        notes = self._notes()
        return bool(self._panel.view.question) or len(notes) > 1 or any(len(each.text) > _ONE_LINER for each in notes)

    def refresh(self) -> None:
        view, listing = self._panel.view, self.listing
        scheme, question = view.scheme, view.question
        self.title.set("Now, in order" if listing else "Coming up")
        show(self.why, listing)
        if listing:
            self.steps.set(list(enumerate(self._notes(), 1)))
        else:
            self.outlook.set(_outlook(view))
        show(self.steps, listing)
        show(self.outlook, not listing)
        if question:
            self._question.set(question)
        show(self._asking, question)
        counts = list(zip(_COUNTS, (view.strikes, view.escaped), strict=True))
        self.counts.set(counts if self._panel.mirror else [])
        show(self.counts, self._panel.mirror and not listing)
        show(self.claim, scheme.set_aside and not view.closed and not question)
        if scheme.veiled:
            self.claim.set("Free a Kidnapped Mutant", detail=f"{scheme.set_aside} left · 3 Recruit or 3 Attack")
        elif scheme.set_aside:
            self.claim.set("Buy the Messiah card", detail=f"Its cost + {scheme.stacked}, or it falls this turn")
