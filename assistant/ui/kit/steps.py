"""The instructions in the Do now area, and how they are fitted to its room."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect
from PySide6.QtGui import QTextLayout, QTextOption

from assistant.ui import theme
from assistant.ui.kit.option import Option
from assistant.ui.kit.person import Person
from assistant.ui.kit.text import isolated, qt_length
from assistant.ui.theme import Role, px

_SIZES = (56, 46, 38, 32, 26, 22, 20, 18, 16, 15)
_GUTTER, _BETWEEN = 16, 4
"""The gaps between columns of steps, and between answers."""


class Step(NamedTuple):
    """An instruction, or a panel's own question."""

    text: str
    detail: str = ""
    rule: str = ""
    answers: Sequence[Option] = ()
    amount: Callable[[int], object] | None = None
    """Takes any other number, which is typed or asked for by a “…” after the answers."""
    person: Person | None = None
    """Whom it is for."""
    times: int = 1

    @property
    def asks(self) -> bool:
        return bool(self.answers or self.amount)

    @property
    def counts(self) -> bool:
        """True if it is answered with a number, which is then its own key."""
        return self.asks and all(answer.text.isdecimal() for answer in self.answers)

    @property
    def looks(self) -> object:
        """All but what its answers do. That is made anew at each refresh, and is no reason to set it out again."""
        answers = [(answer.text, answer.detail, answer.why_not, answer.person) for answer in self.answers]
        return self.text, self.detail, self.rule, answers, bool(self.amount), self.person, self.times

    @property
    def headline(self) -> str:
        return f"{self.text}\xa0×{self.times}" if self.times > 1 else self.text


def merged(steps: Sequence[Step], *, anywhere: bool = False) -> list[Step]:
    """Repeats as one step. Only neighbours merge, which keeps the order, unless it is `anywhere`."""
    found: list[Step] = []
    for step in steps:
        first = 0 if anywhere else max(0, len(found) - 1)
        same = (at for at in range(first, len(found)) if found[at]._replace(times=step.times) == step)
        if step.asks or (at := next(same, None)) is None:
            found.append(step)
        else:
            found[at] = step._replace(times=found[at].times + step.times)
    return found


class Manner(NamedTuple):
    """One way of setting the steps. Its `size` is in real pixels."""

    size: int
    columns: int
    folded: bool = False
    """Only the first step that asks shows its answers. The others have a “…” beside them."""
    tight: bool = False
    """A detail runs on after its text, and the gaps close."""

    @property
    def gap(self) -> int:
        return px(4) if self.tight else round(self.size * 0.75)

    @property
    def line(self) -> int:
        return round(self.size * (1.2 if self.tight else 1.25))


class StepWords(NamedTuple):
    """A step's words, and the room that they leave at each side."""

    text: str
    detail: str
    left: int
    right: int


class StepPlace(NamedTuple):
    """Where a step's words, its answers and its “…” go."""

    words: StepWords
    box: QRect
    answers: list[QRect]
    """Empty where they are folded."""
    fold: QRect | None


def manners(width: int, largest: int) -> Iterator[Manner]:
    """The ways to try, the most readable first."""

    def each(sizes: Sequence[int], folded: bool = False, tight: bool = False) -> Iterator[Manner]:
        for size in map(px, sizes):
            for columns in range(1, max(1, min(3, width // (size * 17))) + 1):
                yield Manner(size, columns, folded, tight)

    yield from each([size for size in _SIZES if 18 <= size <= largest and (size <= 20 or px(size) * 12 <= width)])
    yield from each((18, 16, 15), folded=True)
    # Smaller than body text at the very end: an instruction out of sight is not carried out.
    yield from each((15, 14, 13), folded=True, tight=True)


@lru_cache(maxsize=512)
def paragraphs(words: StepWords, manner: Manner, width: int, _look: object) -> tuple[tuple[QTextLayout, ...], int]:
    """The words broken into lines, and their height. `_look` keeps the themes apart in the cache."""
    small = min(manner.size, max(px(15), round(manner.size * 0.68)))
    strong, quiet = theme.sized("large" if manner.size >= px(22) else "strong", manner.size), theme.sized("body", small)
    text, detail = isolated(words.text), isolated(words.detail)
    parts = [(text, strong, manner.line, 0), (detail, quiet, round(small * 1.25), 0)]
    made, height = [], 0
    if manner.tight and detail:
        parts = [(f"{text} {detail}", strong, manner.line, qt_length(text) + 1)]
    for index, (part, font, pitch, quiet_from) in enumerate(parts):
        if not part:
            continue
        layout, option = QTextLayout(part, font), QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        if index or quiet_from:
            marked = QTextLayout.FormatRange()
            marked.start, marked.length = quiet_from, qt_length(part)
            marked.format.setFont(quiet)
            marked.format.setForeground(theme.colour("quiet"))
            layout.setFormats([marked])
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(max(1, width - words.left - (0 if height else words.right)))
            line.setPosition(QPointF(words.left, height + (pitch - line.height()) / 2))
            height += pitch
        layout.endLayout()
        made.append(layout)
    return tuple(made), height


def _number_width(manner: Manner, count: int) -> int:
    return round(manner.size * (1.15 if count < 10 else 1.6))


def answer_role(step: Step, size: int) -> Role:
    """The answers grow with the words above them."""
    return "verdict" if size >= px(32) else "title" if step.counts or size >= px(26) else "strong"


def _rows(widths: Sequence[int], room: int) -> list[list[int]]:
    """Buttons of these widths, with as many in each row as fit."""
    rows: list[list[int]] = [[]]
    for width in widths:
        if rows[-1] and sum(rows[-1]) + px(_BETWEEN) * len(rows[-1]) + width > room:
            rows.append([])
        rows[-1].append(width)
    return rows


def _even_rows(widths: Sequence[int], room: int) -> list[list[int]]:
    """As few rows as `_rows` makes, as narrow as they can be, so that the last is not left with one button."""
    count = len(_rows(widths, room))
    while room > max(widths) and len(_rows(widths, room - px(8))) == count:
        room -= px(8)
    return _rows(widths, room)


def _answer_places(step: Step, width: int, size: int) -> list[QRect]:
    """Rows of buttons, which share out what is spare."""
    role = answer_role(step, size)
    if step.counts:
        wanted = [max(px(40), theme.text_width(answer.text, role) + px(12)) for answer in step.answers]
    else:
        wanted = [
            max(theme.text_width(answer.text, role), theme.text_width(answer.detail)) + px(82 if answer.person else 48)
            for answer in step.answers
        ]
    if step.amount:
        wanted.append(px(40))
    gap, wanted = px(_BETWEEN), [min(each, width) for each in wanted]
    rows = _rows(wanted, width)
    if step.amount and len(rows) > 1 and len(rows[-1]) == 1:
        rows = _even_rows(wanted, width)
    tall = 48 if any(answer.detail for answer in step.answers) or size >= px(26) else 40
    spares = [(width - sum(line) - gap * (len(line) - 1)) // len(line) for line in rows]
    # Stacked in a narrow column, they all reach its edge.
    places, most = [], width if len(rows) > 1 and width < px(340) else size * 8
    for index, line in enumerate(rows):
        left, more = 0, min(*spares, size) if step.counts else min(spares[index], most)
        for each in line:
            places.append(QRect(left, index * (px(tall) + gap), each + more, px(tall)))
            left += each + more + gap
    return places


def placed(
    steps: Sequence[Step], unnumbered: int, manner: Manner, width: int, height: int
) -> tuple[list[StepPlace], int]:
    """Where each step goes, down one column and then the next, and the height of the tallest column."""
    across = (width - px(_GUTTER) * (manner.columns - 1)) // manner.columns
    places, column, top, tallest, asked = [], 0, 0, 0, False
    for index, step in enumerate(steps):
        folded = step.asks and asked and manner.folded
        asked = asked or step.asks
        left = 0 if index < unnumbered else _number_width(manner, len(steps) - unnumbered)
        left += manner.line + px(6) if step.person else 0
        own = across - (px(44) if folded else 0)
        words = StepWords(step.headline, step.detail, left, px(20) if step.rule else 0)
        tall = max(paragraphs(words, manner, own, (theme.dark, theme.scale))[1], px(40) if folded else 0)
        answers = _answer_places(step, across, manner.size) if step.asks and not folded else []
        whole = tall + (px(6) + answers[-1].bottom() + 1 if answers else 0)
        if top and top + whole > height and column + 1 < manner.columns:
            column, top = column + 1, 0
        start = column * (across + px(_GUTTER))
        below = [answer.translated(start, top + tall + px(6)) for answer in answers]
        fold = QRect(start + across - px(40), top, px(40), px(40)) if folded else None
        places.append(StepPlace(words, QRect(start, top, own, tall), below, fold))
        tallest, top = max(tallest, top + whole), top + whole + manner.gap
    return places, tallest


def steps_fit(steps: Sequence[Step], width: int, height: int, size: int = 15) -> bool:
    """Whether Do now can show all these steps in so many real pixels, in type of this `size` or larger."""
    tightest = Manner(px(size), 1, folded=True, tight=True)
    return placed(merged(steps, anywhere=True), 0, tightest, width, height)[1] <= height
