"""One window for a data folder: a second launch raises the first."""

import os
import sys
import time
from collections.abc import Callable
from hashlib import blake2b
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile, QObject, QSysInfo

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalServer

_ANSWERS_WITHIN_MS = 10_000
_STARTS_WITHIN_SECONDS = 60


class OneWindow(QObject):
    """The lock settles which of two launches is first. Only an answer proves that its holder has a window."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._name = "table-assistant-" + blake2b(bytes(folder.resolve()), digest_size=8).hexdigest()
        self._lock = QLockFile(str(folder / "window.lock"))
        self._lock.setStaleLockTime(0)  # Stale only if its process has gone, however long the evening is.
        self._on_call: Callable[[], object] | None = None
        self._server: QLocalServer | None = None

    def claim(self) -> bool:
        """False if the folder is locked. A folder that cannot be written to has no lock to ask."""
        return self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError

    def take_over(self) -> None:
        """Replaces a lock that no window answers for. If it cannot be replaced, the window opens without one."""
        self._lock.removeStaleLockFile()
        self._lock.tryLock(0)

    def release(self) -> None:
        if self._server:
            self._server.close()
        self._lock.unlock()

    def call_other(self) -> bool:
        """Asks the window that has the folder to come to the front, and says whether one answered."""
        from PySide6.QtNetwork import QLocalSocket

        _let_others_come_to_the_front()
        socket, limit = QLocalSocket(), time.monotonic() + _ANSWERS_WITHIN_MS / 1000
        while True:
            socket.connectToServer(self._name)
            if socket.waitForConnected(_ANSWERS_WITHIN_MS):
                # The system connects us even to a process that hangs. A live one answers by hanging up.
                return socket.waitForDisconnected(_ANSWERS_WITHIN_MS)
            if time.monotonic() > limit or not self._holder_may_be_starting():
                return False
            time.sleep(0.05)

    def _holder_may_be_starting(self) -> bool:
        """A window listens only once it is painted, so a lock that this machine has just made is given time."""
        _process, machine, _program = self._lock.getLockInfo()
        # On Windows, Qt writes COMPUTERNAME, which is the host's name in capitals and cut short.
        if machine not in (QSysInfo.machineHostName(), os.environ.get("COMPUTERNAME")):
            return False
        try:
            return time.time() - os.path.getmtime(self._lock.fileName()) < _STARTS_WITHIN_SECONDS
        except OSError:
            return False

    def answer_calls(self, on_call: Callable[[], object]) -> None:
        """Listens on a local pipe or socket file, never on the network."""
        from PySide6.QtNetwork import QLocalServer

        self._on_call = on_call
        if not self._server:
            QLocalServer.removeServer(self._name)  # Left behind by a window that was killed.
            self._server = QLocalServer(self)
            self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
            self._server.newConnection.connect(self._called)
            self._server.listen(self._name)

    def _called(self) -> None:
        assert self._server
        caller = self._server.nextPendingConnection()
        caller.close()
        caller.deleteLater()
        if self._on_call:
            self._on_call()


def _let_others_come_to_the_front() -> None:
    """Windows gives that right to the program just launched alone; the first window would only flash its button."""
    if sys.platform == "win32":
        import ctypes

        any_process = -1
        ctypes.windll.user32.AllowSetForegroundWindow(any_process)
