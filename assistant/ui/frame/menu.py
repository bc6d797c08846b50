"""The menus, made from the command table and the visible page's offers."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtGui import Qt
from PySide6.QtWidgets import QMenu

from assistant.ui import theme
from assistant.ui.frame.keyboard import take
from assistant.ui.kit import attempt
from assistant.ui.kit.text import isolated
from assistant.ui.shell import Shell

_STYLE = """
QMenu { background: $card; color: $text; border: 1px solid $edge; padding: 4px; }
QMenu::item { padding: 9px 28px 9px 16px; border-radius: 6px; }
QMenu::item:selected { background: $accent; color: $on-accent; }
"""


def open_menu(shell: Shell) -> None:
    window = shell.window
    top = QMenu(window)
    top.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    top.setStyleSheet(theme.sheet(_STYLE))
    menus: dict[str, QMenu] = {}

    def add(menu: str, title: str, keys: str, run: Callable[[], object]) -> None:
        if menu not in menus:
            menus[menu] = top.addMenu(menu)
            menus[menu].setFont(theme.font())
        action = menus[menu].addAction(f"{isolated(title).replace('&', '&&')}\t{keys}")
        action.triggered.connect(lambda: attempt(window, run))

    for offer in window.keyboard.offers:
        if not offer.typed:
            add("Play", offer.text, offer.key.shown if offer.key else "", partial(take, offer))
    for command in window.commands:
        if command.menu and (shell.table or not command.needs_table):
            add(command.menu, command.title, command.shown_keys, partial(command.perform, shell))
    top.setFont(theme.font())
    button = window.header.menu
    top.popup(button.mapToGlobal(QPoint(button.width() - top.sizeHint().width(), button.height())))
