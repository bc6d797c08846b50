"""Keeping the screen on."""

from contextlib import suppress
from threading import Event, Thread


class Awake:
    """Asks the system from a thread of its own: a desktop that is slow to answer must not hold up the window."""

    def __init__(self) -> None:
        self._release: Event | None = None
        self._thread: Thread | None = None

    def set(self, wanted: bool) -> None:
        if wanted and not self._release:
            self._release = Event()
            self._thread = Thread(target=_hold, args=(self._release,), name="keep awake", daemon=True)
            self._thread.start()
        elif self._release and not wanted:
            self._release.set()
            self._release = None

    def close(self) -> None:
        """Lets go, and gives the system a moment to hear of it before the app ends."""
        self.set(False)
        if self._thread:
            self._thread.join(timeout=0.5)


def _hold(release: Event) -> None:
    # Each desktop fails in its own way, and none of them is worth interrupting a game for.
    with suppress(Exception):
        from wakepy import keep

        with keep.presenting(on_fail="pass"):
            release.wait()
