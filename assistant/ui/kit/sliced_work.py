"""Long work done in slices, between which the window paints and listens."""

from collections.abc import Callable, Iterator
from time import monotonic

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from assistant.ui.kit.host import attempt

SLICE = 0.03


class SlicedWork:
    """Runs one generator at a time, and no timer once it has ended. It dies with its widget."""

    def __init__(self, owner: QWidget, on_pause: Callable[[], object]) -> None:
        self._on_pause = on_pause
        self._work: Iterator[object] | None = None
        self._timer = QTimer(owner, singleShot=True, interval=0)
        self._timer.timeout.connect(lambda: attempt(owner, self._go_on))

    @property
    def busy(self) -> bool:
        return self._work is not None

    def start(self, work: Iterator[object]) -> None:
        """The first slice is done at once, so short work has ended when this returns."""
        self.stop()
        self._work = work
        self._go_on()

    def stop(self) -> None:
        self._timer.stop()
        self._work = None

    def _go_on(self) -> None:
        work, self._work = self._work, None
        end = monotonic() + SLICE
        for _ in work or ():
            if monotonic() >= end:
                self._work = work
                self._timer.start()
                self._on_pause()
                return
