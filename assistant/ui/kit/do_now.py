"""The Do now area: what the players must do with the cardboard this turn, and the answers that the app waits for."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from assistant.ui import theme
from assistant.ui.kit.button import Button
from assistant.ui.kit.card import Card
from assistant.ui.kit.host import host
from assistant.ui.kit.layout import Part, Scroll
from assistant.ui.kit.option import Option
from assistant.ui.kit.speech import announce
from assistant.ui.kit.step_view import StepView
from assistant.ui.kit.steps import Manner, Step, StepPlace, answer_role, manners, merged, placed
from assistant.ui.kit.text import Text
from assistant.ui.theme import px

_BAR = 12
"""The width of the scroll bar."""


class _Steps(Scroll):
    """The steps, placed by hand. It scrolls only when even the smallest type cannot hold them."""

    def __init__(self, largest: int) -> None:
        self.ground = _Ruled()
        super().__init__(self.ground)
        self.largest, self.waiting = largest, False
        self.stale = False
        """Whether it was asked to arrange its steps while it was waiting."""
        self.steps: Sequence[Step] = ()
        self.unnumbered = 0
        """How many of the first steps have no number: 1 while the panel asks a question of its own."""
        self.views: list[StepView] = []
        self.places: list[StepPlace] = []
        self.manner = Manner(px(15), 1)
        self._spare_views: list[StepView] = []
        self._buttons: list[Button] = []
        self.empty = Text(role="title", tone="quiet", wrap=True)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.empty.setParent(self.ground)
        self.setWidgetResizable(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(120), px(40))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.arrange()

    def _fit(self) -> tuple[Sequence[Step], Manner, list[StepPlace], int]:
        width, height = self.width(), self.height()
        largest = self.largest or (26 if width >= px(480) else 22 if width >= px(340) else 20)
        question, rest = self.steps[: self.unnumbered], self.steps[self.unnumbered :]
        near, anywhere = [*question, *merged(rest)], [*question, *merged(rest, anywhere=True)]
        ways = list(manners(width, largest))
        # Breaking lines is slow. Where the smallest of the roomy ways cannot hold the steps, no larger one is tried.
        roomy = [manner for manner in ways if not manner.tight]
        smallest = (manner for manner in roomy if manner.size == roomy[-1].size)
        if len(near) > 3 and all(placed(near, self.unnumbered, each, width, height)[1] > height for each in smallest):
            ways = ways[len(roomy) :]
        for manner in ways:
            steps = anywhere if manner.tight else near
            places, tall = placed(steps, self.unnumbered, manner, width, height)
            if tall <= height:
                return steps, manner, places, tall
        manner = Manner(px(15), 1, folded=True, tight=True)
        # It scrolls to the end, so a repeat must not be merged into an early step.
        return near, manner, *placed(near, self.unnumbered, manner, width - _BAR, height)

    def arrange(self) -> None:
        self.stale = self.waiting
        if self.waiting:
            return
        steps, self.manner, places, tall = self._fit()
        over = tall > self.height()
        policy = Qt.ScrollBarPolicy.ScrollBarAlwaysOn if over else Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        self.setVerticalScrollBarPolicy(policy)
        self.ground.resize(self.width() - (_BAR if over else 0), max(tall, self.height()))
        self.empty.setGeometry(self.ground.rect())
        self.empty.setVisible(not steps)
        while len(self._spare_views) < len(steps):
            self._spare_views.append(StepView(self.ground))
        self.views, self.places = self._spare_views[: len(steps)], places
        used = asked = 0
        for index, (view, step, place) in enumerate(zip(self.views, steps, places, strict=True)):
            view.set(step, "" if index < self.unnumbered else str(index - self.unnumbered + 1), place, self.manner)
            view.raise_()  # Tab follows the stacking order.
            if step.asks:
                used, asked = self._place_answers(step, place, used, asked), asked + 1
        for index, widget in enumerate(self._spare_views):
            widget.setVisible(index < len(steps))
        for index, button in enumerate(self._buttons):
            button.setVisible(index < used)
        self.ground.rule([] if self.manner.tight else places, self.manner.gap)
        # A question that waits is what is newest.
        self.verticalScrollBar().setValue(0 if self.unnumbered else tall)

    def _place_answers(self, step: Step, place: StepPlace, used: int, asked: int) -> int:
        """Gives it the buttons after the `used` ones. `asked` counts the steps before it that ask."""
        keyed = asked == 0
        boxes = [place.fold] if place.fold else place.answers
        while len(self._buttons) < used + len(boxes):
            self._buttons.append(Button(kind="tile", elide=True, tries=True))
            self._buttons[-1].setParent(self.ground)
        for index, box in enumerate(boxes):
            button = self._buttons[used + index]
            if place.fold or index >= len(step.answers):
                answer = Option("…", partial(self._ask_beside, button, asked, place.fold is not None))
                name, hint = f"{'Answer' if place.fold else 'Another number'}: {step.text}", ""
            else:
                answer = step.answers[index]._replace(run=partial(self._answer, asked, index))
                name = f"{answer.text}: {step.text}"
                hint = str(index + 1) if keyed and not step.counts and index < 9 else ""
            button.on_click = answer.run
            button.set(answer.text, name=name, hint=hint, detail=answer.detail, why_not=answer.why_not)
            button.dress(person=answer.person, role=answer_role(step, self.manner.size), outlined=keyed)
            button.setGeometry(box)
            button.raise_()
        return used + len(boxes)

    def _asking(self, asked: int) -> Step:
        return [step for step in self.steps if step.asks][asked]

    def _answer(self, asked: int, index: int) -> None:
        self._asking(asked).answers[index].run()

    def _ask_beside(self, button: Button, asked: int, folded: bool) -> None:
        step = self._asking(asked)
        if step.amount is None:
            host(self).pad(button, step.text, step.answers)
            return
        other = partial(host(self).ask_amount, button, step.text, step.amount, range(15))
        if folded and not step.counts:
            host(self).pad(button, step.text, [*step.answers, Option("Another number", other)])
        else:
            other()


class _Ruled(QWidget):
    """What the steps stand on, with a line between each two."""

    def __init__(self) -> None:
        super().__init__()
        self._lines: list[QRect] = []

    def rule(self, places: Sequence[StepPlace], gap: int) -> None:
        boxes = (place.box.united(place.fold or place.box) for place in places)
        self._lines = [QRect(box.left(), box.top() - gap // 2 - 1, box.width(), 1) for box in boxes if box.top()]
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for line in self._lines:
                painter.fillRect(line, theme.blend("accent", "card", 0.24))


class DoNow(Card):
    """Every instruction of the turn, numbered, in the largest type that fits them all.

    `below` are the panel's own parts at its foot. `empty` says what to do while there is no instruction. A page that
    keeps one as `self.do_now` gets its keys, and has it repeated on the table display.
    """

    def __init__(
        self, *below: Part, empty: str = "", width: int | None = None, beside: Part = None, largest: int = 0
    ) -> None:
        self._list = _Steps(largest)
        super().__init__(
            (self._list, 1), *below, title="Do now", beside=beside, look="wash", width=width, gap=6, margin=(12, 10)
        )
        self.steps: Sequence[Step] = ()
        self.question: Step | None = None
        self.topic = ""
        self.title.set("Do now", "accent")
        self._list.empty.set(empty or "Nothing to do for now. Play on.")
        self.setAccessibleName("Do now")

    def set(
        self, steps: Sequence[Step], *, question: Step | None = None, topic: str = "", empty: str | None = None
    ) -> None:
        """The panel's own open `question` stands first. `topic` follows the heading: “Villain phase”."""
        before, had_question = self._list.steps, bool(self.question)
        self.steps, self.question, self.topic = steps, question, topic
        self.title.set(f"Do now · {topic}" if topic else "Do now")
        if empty is not None:
            self._list.empty.set(empty)
        every = [question, *steps] if question else list(steps)
        self._list.steps, self._list.unnumbered = every, 1 if question else 0
        if [step.looks for step in every] != [step.looks for step in before] or had_question != bool(question):
            self._list.arrange()
            known = [step.text for step in before]
            announce(self, " ".join(step.text for step in every if step.text not in known))

    @contextmanager
    def reshaping(self) -> Iterator[None]:
        """For changing its width, its foot and its steps together: the steps are then set out only once."""
        self._list.waiting = True
        try:
            yield
            self.body.activate()
        finally:
            self._list.waiting = False
        if self._list.stale:
            self._list.arrange()

    @property
    def empty(self) -> str:
        return self._list.empty.text()

    @property
    def every_step(self) -> Sequence[Step]:
        """The panel's own question, if it has one, and then the instructions."""
        return self._list.steps

    def place_of(self, texts: Collection[str], within: QWidget) -> QRect:
        """The box around the steps with these texts and their answers, in the coordinates of a widget that holds it."""
        box = QRect()
        for view, place in zip(self._list.views, self._list.places, strict=True):
            if view.step.text in texts:
                for part in (place.box, place.fold or place.box, *place.answers):
                    box = box.united(part)
        return box.translated(self._list.ground.mapTo(within, QPoint()))

    @property
    def asking(self) -> Step | None:
        """The step that the digit keys answer: the first that asks anything."""
        return next((step for step in self._list.steps if step.asks), None)

    @property
    def type_size(self) -> float:
        """The size of the instructions now, before scaling."""
        return self._list.manner.size / theme.scale

    def painted(self) -> list[str]:
        """The text of each step that is wholly in sight, once for each time that it was given."""
        return [view.step.text for view in self._list.views if _whole(view) for _ in range(view.step.times)]


def _whole(widget: QWidget) -> bool:
    parent = widget.parentWidget()
    while parent and parent.rect().contains(QRect(widget.mapTo(parent, QPoint()), widget.size())):
        parent = parent.parentWidget()
    return parent is None and widget.isVisible()
