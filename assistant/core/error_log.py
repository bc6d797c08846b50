"""The file that unexpected errors are written to."""

import logging
from pathlib import Path

LOG_FILE = "errors.log"
_MOST_BYTES = 1_000_000


class _Appender(logging.Handler):
    """Holds no file open, and stays silent if it cannot write: a full disk must not add a traceback."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path = path
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))

    def emit(self, record: logging.LogRecord) -> None:
        try:
            if self.path.exists() and self.path.stat().st_size > _MOST_BYTES:
                self.path.replace(self.path.with_suffix(".old.log"))
            with self.path.open("a", encoding="utf-8", errors="backslashreplace") as file:
                file.write(self.format(record) + "\n")
        except OSError:
            pass


def log_errors_in(folder: Path) -> None:
    logging.getLogger("assistant").handlers = [_Appender(folder / LOG_FILE)]
