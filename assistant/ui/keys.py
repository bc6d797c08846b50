"""The keys of play. The same key does the same kind of thing in every game."""

from typing import NamedTuple

from PySide6.QtGui import QKeySequence


def native(keys: str) -> str:
    """Keys as this system writes them: “Ctrl+K” is “⌘K” on a Mac."""
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


class Key(NamedTuple):
    """Declared once, for the shortcut, the Play menu and the shortcut sheet. A game lists its own in `Screens.keys`."""

    keys: str
    """As `QKeySequence` reads it."""
    title: str

    @property
    def shown(self) -> str:
        return native(self.keys)


END_TURN = Key("Space", "End the turn")
VILLAIN = Key("V", "The villain acts")
ATTACK = Key("A", "Attack an enemy")
RESULT = Key("R", "Record the result")
CHOICES = tuple(Key(str(number), "Pick a numbered choice") for number in range(1, 10))

SHARED = (END_TURN, VILLAIN, ATTACK, RESULT)
