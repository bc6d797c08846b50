"""Which theme and scale the window has, and why."""

from collections.abc import Callable
from typing import Literal, get_args

from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication, Qt

from assistant.ui import theme
from assistant.ui.shell import Shell

SMALLEST = QSize(1280, 640)
"""Every screen fits this at a scale of 1."""
_NARROW = 0.95
"""The share of that width below which a zoomed window is narrow."""
ZOOMS = (0.7, 0.8, 0.9, 1.0, 1.1, 1.25, 1.5, 1.75, 2.0)
ThemeName = Literal["system", "dark", "light"]


class Look:
    def __init__(self, shell: Shell, rebuild: Callable[[], None]) -> None:
        self._shell, self._rebuild = shell, rebuild
        for listing in shell.library.listings:
            theme.TONES[listing.id] = listing.accent

    @property
    def theme(self) -> ThemeName:
        name: ThemeName = self._shell.settings.get("theme", "system")
        return name if name in get_args(ThemeName) else "system"

    @property
    def zoom(self) -> float:
        zoom = self._shell.settings.get("zoom", 1.0)
        return zoom if ZOOMS[0] <= zoom <= ZOOMS[-1] else 1.0

    def set_theme(self, name: ThemeName) -> None:
        self._shell.settings.put("theme", name)
        self._rebuild()

    def set_zoom(self, zoom: float) -> None:
        self._shell.settings.put("zoom", zoom)
        self._rebuild()
        self._shell.say(f"Zoom {zoom:.0%}.")

    def zoom_by(self, steps: int) -> None:
        now = ZOOMS.index(min(ZOOMS, key=lambda zoom: abs(zoom - self.zoom)))
        self.set_zoom(ZOOMS[min(max(now + steps, 0), len(ZOOMS) - 1)])

    def _wanted(self) -> tuple[bool, float, bool]:
        light = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Light
        size = self._shell.window.size()
        # A larger window is filled by growing everything, in tenths and a little short, so that rounding never clips.
        room = min(size.width() / SMALLEST.width(), size.height() / SMALLEST.height())
        fit = max(1.0 if room >= 1 else 0.6, int(room * 9.6) / 10)
        scale = round(fit * self.zoom, 2)
        narrow = self.zoom > 1 and size.width() < SMALLEST.width() * scale * _NARROW
        return self.theme == "dark" or (self.theme == "system" and not light), scale, narrow

    def apply(self) -> None:
        is_dark, scale, narrow = self._wanted()
        theme.apply(is_dark=is_dark, at_scale=scale, is_narrow=narrow)

    def follow(self) -> None:
        """Rebuilds if the window's size or the system's theme now asks for another look."""
        if self._wanted() != (theme.dark, theme.scale, theme.narrow):
            self._rebuild()
