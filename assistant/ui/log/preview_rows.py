"""The rows of a mend's preview."""

from collections.abc import Callable

from assistant.core.mend.changes import Change, Retold
from assistant.core.mend.replay import Conflict
from assistant.ui.kit import STRETCH, Button, Card, Choice, Rows, Text, Why, row, show
from assistant.ui.log.entries import title_of
from assistant.ui.theme import Role

_SHORT, _NAMES = 16, 70


def _wrapping(role: Role = "body", tone: str = "text") -> Text:
    text = Text(role=role, tone=tone, wrap=True)
    text.setMinimumWidth(1)
    return text


class ChangeRow(Card):
    def __init__(self) -> None:
        self._label, self._short = _wrapping("strong"), Text(role="large", tone="accent")
        self._before, self._after = _wrapping(tone="quiet"), _wrapping(tone="accent")
        super().__init__(
            row((self._label, 1), self._short), self._before, self._after, look="raised", gap=2, margin=(12, 8)
        )

    def set(self, change: Change) -> None:
        short = len(change.before + change.after) <= _SHORT
        names = not short and len(change.before + change.after) <= _NAMES
        swap = f"{change.before} → {change.after}"
        self._label.set(change.label)
        self._short.set(swap if short else "")
        self._before.set(f"Before: {change.before}")
        self._after.set(swap if names else f"After: {change.after}")
        show(self._before, not short and not names)
        show(self._after, not short)


class RetoldRow(Card):
    def __init__(self) -> None:
        self._label, self._how = Text(role="strong", elide=True), Text(role="heading", tone="accent")
        self._notes: Rows[Text, tuple[str, str]] = Rows(_wrapping, lambda text, note: text.set(*note), gap=2)
        super().__init__(row((self._label, 1), self._how), self._notes, look="raised", gap=4, margin=(12, 8))

    def set(self, retold: Retold) -> None:
        self._label.set(retold.label)
        self._how.set(retold.how)
        before, after = ("", "") if retold.how in ("Added", "Removed") else ("Before: ", "After: ")
        lost = [(before + note.text, "quiet") for note in retold.lost]
        self._notes.set([*lost, *((after + note.text, "text") for note in retold.gained)])
        show(self._notes, self._notes.widgets)


class ConflictRow(Card):
    _conflict: Conflict

    def __init__(self, decide: Callable[[Conflict, bool], object], change: Callable[[Conflict], object]) -> None:
        self._label, self._entry = Text(role="strong", elide=True), Text(role="heading")
        self._reason, self._why = _wrapping(), Why()
        options = {True: "Keep as a correction", False: "Drop"}
        self._choice = Choice(options, lambda keep: decide(self._conflict, keep))
        self._lost = Text("It cannot be kept as it is, and will be dropped.", tone="danger", elide=True)
        self._change = Button("Change…", lambda: change(self._conflict), icon="edit")
        answers = row(self._choice, self._lost, self._change, STRETCH, self._why)
        head = row((self._label, 1), self._entry)
        super().__init__(head, self._reason, answers, look="lit", tone="danger", gap=4, margin=(12, 8))

    def set(self, conflict: Conflict) -> None:
        self._conflict = conflict
        entry, refusal, label = conflict.entry, conflict.refusal, title_of(conflict.entry)
        self._label.set(label)
        self._entry.set(f"Entry {entry.depth}")
        self._reason.set(refusal.message)
        self._why.rule = refusal.rule or ""
        self._choice.set(conflict.kept)
        for keep, button in self._choice.buttons.items():
            button.set(name=f"{'Keep' if keep else 'Drop'}: {label}")
        self._change.set(name=f"Change: {label}")
        show(self._why, refusal.rule)
        show(self._choice, refusal.forcible)
        show(self._lost, not refusal.forcible)
        show(self._change, entry.move.keys() - {"do", "force"})
