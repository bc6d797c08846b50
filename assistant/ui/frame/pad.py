"""A small choice that opens beside its control, and leaves the table in plain sight."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from assistant.core.refusal import Refusal
from assistant.ui import theme
from assistant.ui.frame.sheet import Sheet, Sheets
from assistant.ui.keys import CHOICES
from assistant.ui.kit import Button, Field, Option, Step, column, grid
from assistant.ui.offer import Offer, answer_keys
from assistant.ui.theme import px


class Pad(Sheet):
    """It stands under its control, or else over it. A click anywhere else closes it."""

    def __init__(self, window: QWidget, beside: QWidget, title: str, content: QLayout, width: int) -> None:
        # Read now: the control may be gone by the time that the pad is placed again.
        self._beside = QRect(window.mapFromGlobal(beside.mapToGlobal(QPoint())), beside.size())
        super().__init__(window, title, content, (), width)
        self.title.set_role("strong")
        self.card.set_look("lit")
        self.card.body.setContentsMargins(px(12), px(4), px(12), px(6))
        self.card.body.setSpacing(px(4))

    def place(self) -> None:
        super().place()
        card, beside, gap = self.card.geometry(), self._beside, px(6)
        left, top = beside.center().x() - card.width() // 2, beside.bottom() + gap
        if top + card.height() > self.height() - gap:
            top = beside.top() - gap - card.height()
        if top < gap:
            after = beside.right() + gap + card.width() <= self.width()
            left, top = beside.right() + gap if after else beside.left() - gap - card.width(), card.top()
        self.card.move(max(gap, min(left, self.width() - card.width() - gap)), top)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Nothing is dimmed."""


def open_choices(sheets: Sheets, beside: QWidget, title: str, options: Sequence[Option], columns: int) -> None:
    def pick(option: Option) -> None:
        pad.dismiss()
        option.run()

    step = Step(title, answers=[option._replace(run=partial(pick, option)) for option in options])
    buttons = []
    for index, option in enumerate(options):
        button = Button(option.text, partial(pick, option), "tile", align="left", elide=True, tries=True)
        button.set(detail=option.detail or option.why_not, why_not=option.why_not)
        button.dress(person=option.person)
        if index < len(CHOICES) and not step.counts:
            button.set(hint=CHOICES[index].keys)
        buttons.append(button)
    columns = columns or (1 if len(options) <= 6 else 2)
    widest = max((button.sizeHint().width() for button in buttons), default=0)
    across = max((min(widest, px(380)) + px(6)) * columns, min(px(380), theme.text_width(title, "strong") + px(48)))
    pad = Pad(beside.window(), beside, title, grid(buttons, columns, gap=4), round(across / theme.scale) + 28)
    pad.offer(answer_keys(step))
    sheets.add(pad)


def open_amounts(
    sheets: Sheets, beside: QWidget, title: str, then: Callable[[int], object], amounts: Sequence[int], limits: range
) -> None:
    def give(amount: int) -> None:
        if amount not in limits:
            raise Refusal(f"Give a number from {limits[0]} to {limits[-1]}.")
        pad.dismiss()
        then(amount)

    def enter(typed: str) -> None:
        give(whole_number(typed.strip()))

    buttons = [
        Button(str(each), partial(give, each), "tile", role="title", height=44) for each in amounts if each in limits
    ]
    other = Field("Another number", on_enter=enter)
    pad = Pad(beside.window(), beside, title, column(grid(buttons, 5, gap=4), other, gap=4), 312)
    pad.offer([Offer.by_number(give)])
    sheets.add(pad)


def whole_number(typed: str) -> int:
    try:
        return int(typed.replace("−", "-"))
    except ValueError:
        raise Refusal(f"“{typed[:20]}” is not a whole number." if typed else "Type a number.") from None
