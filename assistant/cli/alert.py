"""The system's own message box, for when there is no window to say why. It needs neither Qt nor pydantic."""

import os
import sys

_TITLE = "Table Assistant"
_APPLE_SCRIPT = ("on run words_", "display alert (item 1 of words_) message (item 2 of words_) as critical", "end run")


def alert(text: str) -> None:
    """Returns once the box has been closed, or at once where there is no screen."""
    if os.environ.get("QT_QPA_PLATFORM", "").startswith(("offscreen", "minimal")):
        return
    if sys.platform == "win32":
        import ctypes

        error_icon, in_front = 0x10, 0x10000
        ctypes.windll.user32.MessageBoxW(None, text, _TITLE, error_icon | in_front)
    elif sys.platform == "darwin":
        _shown_by("osascript", *(word for line in _APPLE_SCRIPT for word in ("-e", line)), _TITLE, text)
    elif os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        _alert_on_linux(text)


def _alert_on_linux(text: str) -> None:
    """Linux has no one message box: each desktop brings a program of its own."""
    import textwrap

    wrapped = "\n".join(textwrap.fill(line, 90) for line in text.splitlines())
    for command in (
        ("zenity", "--error", "--no-markup", f"--title={_TITLE}", f"--text={text}"),
        ("kdialog", "--title", _TITLE, "--error", text),
        ("xmessage", "-center", "-title", _TITLE, wrapped),
        ("notify-send", "--urgency=critical", _TITLE, text),
    ):
        if _shown_by(*command):
            return


def _shown_by(*command: str) -> bool:
    import subprocess

    try:
        subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    except OSError:
        return False
    return True
