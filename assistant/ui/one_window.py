"""One window for a data folder: a second launch raises the first."""

from collections.abc import Callable
from hashlib import blake2b
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject

_WAIT_MS = 3000


class OneWindow(QObject):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._name = "table-assistant-" + blake2b(bytes(folder.resolve()), digest_size=8).hexdigest()
        self._lock = QLockFile(str(folder / "window.lock"))
        self._on_call: Callable[[], object] | None = None
        self._lock.setStaleLockTime(0)  # Stale only if its process has gone, however long the evening is.

    def claim(self) -> bool:
        """False if another window has the folder. A folder that cannot be written to has no lock to ask."""
        return self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError

    def release(self) -> None:
        self._lock.unlock()

    def call_other(self) -> None:
        from PySide6.QtNetwork import QLocalSocket

        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if socket.waitForConnected(_WAIT_MS):
            socket.disconnectFromServer()

    def answer_calls(self, on_call: Callable[[], object]) -> None:
        """Listens on a local pipe or socket file, never on the network."""
        from PySide6.QtNetwork import QLocalServer

        def called() -> None:
            server.nextPendingConnection().deleteLater()
            if self._on_call:
                self._on_call()

        listening, self._on_call = self._on_call is not None, on_call
        if listening:
            return
        QLocalServer.removeServer(self._name)  # Left behind by a window that was killed.
        server = QLocalServer(self)
        server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        server.newConnection.connect(called)
        server.listen(self._name)
