"""The keys of whatever is on top: the page, or a sheet."""

from collections.abc import Callable, Sequence
from functools import partial
from time import monotonic

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from assistant.core.refusal import Refusal
from assistant.ui.frame.digit_row import DigitRow
from assistant.ui.kit import attempt
from assistant.ui.offer import Offer

_HOLD_SECONDS = 1
_DIGITS = tuple("0123456789")
_PAUSE = 600
"""The milliseconds after a digit in which another one belongs to the same number."""


def take(offer: Offer) -> None:
    if offer.why_not and not offer.tries:
        raise Refusal(offer.why_not)
    offer.run()


class Keyboard:
    """As shortcuts they work whichever button has the focus, while a field that is being typed in keeps its keys."""

    def __init__(self, window: QWidget, show_typed: Callable[[str], object] = lambda _digits: None) -> None:
        self._window, self._show_typed = window, show_typed
        self._shortcuts: dict[str, QShortcut] = {}
        self._by_key: dict[str, Offer] = {}
        self.offers: Sequence[Offer] = ()
        self._held_until = 0.0
        self._takes_number: Callable[[int], object] | None = None
        self.typed = ""
        """The digits of a number that may not be finished yet."""
        self.acting = False
        """True while what a key asked for is running."""
        self._pause = QTimer(window, singleShot=True, interval=_PAUSE)
        self._pause.timeout.connect(self._paused)
        DigitRow(window)

    def offer(self, offers: Sequence[Offer]) -> None:
        self.offers = offers
        self._by_key = {offer.key.keys: offer for offer in offers if offer.key}
        self._takes_number = next((offer.typed for offer in offers if offer.typed), None)
        wanted = {*self._by_key, *(_DIGITS if self._takes_number else ())}
        for keys in wanted - self._shortcuts.keys():
            self._shortcuts[keys] = shortcut = QShortcut(QKeySequence(keys), self._window)
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(partial(self._pressed, keys))
        for keys, shortcut in self._shortcuts.items():
            shortcut.setEnabled(keys in wanted)

    def bind(self, keys: Sequence[str], run: Callable[[], object]) -> None:
        """Gives a command its keys for good, whatever is on top."""
        shortcut = QShortcut(self._window)
        shortcut.setKeys([QKeySequence(each) for each in keys])
        shortcut.activated.connect(self.finish_number)  # Undo must take back a number just typed.
        shortcut.activated.connect(lambda: self._act(run))

    def drop_number(self) -> None:
        """Forgets a number that is half typed: its question has been answered another way, or has gone."""
        if self.typed:
            self.typed = ""
            self._show_typed("")
        self._pause.stop()

    def finish_number(self) -> bool:
        """Gives the digits typed so far to the question. False if there are none."""
        digits = self.typed
        self.drop_number()
        if digits and self._takes_number:
            self._act(self._takes_number, int(digits))
        return bool(digits)

    def _paused(self) -> None:
        if self.finish_number():
            self.hold_enter()

    def hold_enter(self) -> None:
        """Drops an Enter that comes at once: it was meant for a sheet that a key has just closed."""
        self._held_until = monotonic() + _HOLD_SECONDS

    def press_primary(self) -> None:
        if self.finish_number():
            return
        if monotonic() < self._held_until:
            self._held_until = 0
        elif primary := next((offer for offer in self.offers if offer.primary), None):
            self._act(take, primary)

    def _pressed(self, keys: str) -> None:
        if self._takes_number and keys in _DIGITS:
            self.typed = (self.typed + keys)[:9]
            self._show_typed(self.typed)
            self._pause.start()
            return
        self.finish_number()
        if offer := self._by_key.get(keys):
            self._act(take, offer)

    def _act(self, action: Callable[..., object], *arguments: object) -> None:
        self.acting = True
        try:
            attempt(self._window, action, *arguments)
        finally:
            self.acting = False
