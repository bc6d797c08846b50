"""The set-up form's row for one card."""

from typing import NamedTuple, Protocol

from PySide6.QtWidgets import QWidget

from assistant.ui.kit import Button, row, show


class Slot(NamedTuple):
    part: str
    title: str
    name: str
    locked: bool
    why: str
    detail: str = ""
    """Its box, and what an extra card is used as."""


class _SlotForm(Protocol):
    def pick(self, slot: Slot) -> None: ...

    def lock(self, slot: Slot, name: str = "") -> None: ...

    def redraw_one(self, slot: Slot) -> None: ...


class SlotRow(QWidget):
    def __init__(self, form: _SlotForm) -> None:
        super().__init__()
        self.slot = Slot("", "", "", False, "")
        self.card = Button(on_click=lambda: form.pick(self.slot), kind="tile", align="left", elide=True)
        self.lock = Button(
            on_click=lambda: form.lock(self.slot, "" if self.slot.locked else self.slot.name),
            kind="plain",
            icon="unlock",
        )
        self.dice = Button(on_click=lambda: form.redraw_one(self.slot), kind="plain", icon="dice", repeat=True)
        self.setLayout(row((self.card, 1), self.lock, self.dice, gap=0))

    def set(self, slot: Slot) -> None:
        self.slot = slot
        self.card.set(
            slot.name or "Add one…",
            name=f"{slot.title}: {slot.name or 'add one'}",
            detail=" · ".join(filter(None, (slot.why, slot.detail))),
            lit=slot.locked,
        )
        self.lock.set(
            name=f"{'Unlock' if slot.locked else 'Lock'} {slot.name}",
            icon="lock" if slot.locked else "unlock",
            lit=slot.locked,
        )
        self.dice.set(name=f"Redraw {slot.name}")
        show(self.lock, slot.name)
        show(self.dice, slot.name)
