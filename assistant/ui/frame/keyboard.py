"""The keys of whatever is on top: the page, or a sheet."""

from collections.abc import Sequence
from functools import partial
from time import monotonic

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from assistant.core.refusal import Refusal
from assistant.ui.kit import attempt
from assistant.ui.page import Offer

_HOLD_SECONDS = 1


def take(offer: Offer) -> None:
    if offer.why_not and not offer.tries:
        raise Refusal(offer.why_not)
    offer.run()


class Keyboard:
    """As shortcuts they work whichever button has the focus, while a field that is being typed in keeps its keys."""

    def __init__(self, window: QWidget) -> None:
        self._window = window
        self._shortcuts: dict[str, QShortcut] = {}
        self._by_key: dict[str, Offer] = {}
        self.offers: Sequence[Offer] = ()
        self._held_until = 0.0

    def offer(self, offers: Sequence[Offer]) -> None:
        self.offers = offers
        self._by_key = {offer.key.keys: offer for offer in offers if offer.key}
        for keys in self._by_key.keys() - self._shortcuts.keys():
            self._shortcuts[keys] = shortcut = QShortcut(QKeySequence(keys), self._window)
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(partial(self._pressed, keys))
        for keys, shortcut in self._shortcuts.items():
            shortcut.setEnabled(keys in self._by_key)

    def hold_enter(self) -> None:
        """Drops an Enter that comes at once: it was meant for a sheet that a key has just closed."""
        self._held_until = monotonic() + _HOLD_SECONDS

    def press_primary(self) -> None:
        if monotonic() < self._held_until:
            self._held_until = 0
        elif primary := next((offer for offer in self.offers if offer.primary), None):
            attempt(self._window, take, primary)

    def _pressed(self, keys: str) -> None:
        attempt(self._window, take, self._by_key[keys])
