"""Asking for a file. Every dialog starts in the folder where the last one ended."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog

from assistant.ui.shell import Shell

_LAST_FOLDER = "transfer_folder"
_UNFIT = str.maketrans(dict.fromkeys('<>:"/\\|?*.', " "))


def ask_to_open(shell: Shell, title: str, kinds: str) -> Path | None:
    """`kinds` is what the dialog lists: “Deck lists (*.txt *.o8d)”."""
    chosen, _ = QFileDialog.getOpenFileName(shell.window, title, str(_last_folder(shell)), f"{kinds};;All files (*)")
    return _noted(shell, chosen)


def ask_to_save(shell: Shell, title: str, name: str, kind: str, suffix: str) -> Path | None:
    """Suggests `name`, which may be a player's text, with a `suffix` such as “.pdf”."""
    suggested = _last_folder(shell) / (" ".join(name.translate(_UNFIT).split())[:100] + suffix)
    chosen, _ = QFileDialog.getSaveFileName(shell.window, title, str(suggested), f"{kind} (*{suffix})")
    # The dialog asked about replacing the name as it was typed, and no other.
    if chosen and not Path(chosen).suffix and not Path(chosen + suffix).exists():
        chosen += suffix
    return _noted(shell, chosen)


def ask_for_folder(shell: Shell, title: str) -> Path | None:
    chosen = QFileDialog.getExistingDirectory(shell.window, title, str(_last_folder(shell)))
    return Path(chosen) if chosen else None


def _noted(shell: Shell, chosen: str) -> Path | None:
    if not chosen:
        return None
    shell.settings.put(_LAST_FOLDER, str(Path(chosen).parent))
    return Path(chosen)


def _last_folder(shell: Shell) -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    places = (shell.settings.get(_LAST_FOLDER, ""), documents)
    return next((Path(place) for place in places if place and Path(place).is_dir()), Path.home())
