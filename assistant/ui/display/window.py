"""Turning the table display on and off."""

from PySide6.QtWidgets import QApplication

from assistant.ui.display.full_screen import FullScreen
from assistant.ui.display.second_window import SecondWindow
from assistant.ui.shell import Shell


def show_display(shell: Shell, *, second_window: bool) -> None:
    """Shows it, or leaves it if it is showing. Each kind is made once, and goes on listening to the shell."""
    if second_window:
        made = (each for each in QApplication.topLevelWidgets() if isinstance(each, SecondWindow))
        (next((each for each in made if each.shell is shell), None) or SecondWindow(shell)).toggle()
    else:
        (shell.window.findChild(FullScreen) or FullScreen(shell)).toggle()
