"""The Settings page."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices, QShowEvent
from PySide6.QtWidgets import QLayout

from assistant.core.refusal import Refusal
from assistant.ui import actions, theme
from assistant.ui.backing_up import auto_backup_of
from assistant.ui.keys import native
from assistant.ui.kit import STRETCH, Button, Card, Check, Choice, Text, column, grid, row
from assistant.ui.look import ZOOMS, ThemeName
from assistant.ui.page import Offer, Page
from assistant.ui.settings.backup_cards import BackupsCard, SecondFolderCard, back_up_now

_THEMES: dict[ThemeName, str] = {"system": "System", "dark": "Dark", "light": "Light"}


class SettingsPage(Page):
    reflows = True

    def build(self) -> QLayout:
        self._auto_backup = auto_backup_of(self.shell)
        self._backups, self._second = BackupsCard(self.shell), SecondFolderCard(self.shell)
        self._auto_backup.changed.connect(self.refresh)
        if self.shell.window.width() < theme.px(1100):
            cards = (self._look(), self._screen(), self._backups, self._second, self._transfer(), self._data_folder())
            return grid(cards, 2 if self.shell.window.width() >= theme.px(800) else 1, gap=12)
        return row(
            (column((self._look(), 1), (self._screen(), 1), gap=12), 4),
            (column((self._backups, 1), (self._second, 1), gap=12), 5),
            (column((self._transfer(), 1), (self._data_folder(), 1), gap=12), 4),
            gap=12,
        )

    def _look(self) -> Card:
        look = self.shell.window.look
        smaller = Button(on_click=partial(look.zoom_by, -1), icon="minus", name="Zoom out")
        smaller.set(why_not="This is the smallest size." if look.zoom <= ZOOMS[0] else "")
        larger = Button(on_click=partial(look.zoom_by, 1), icon="plus", name="Zoom in")
        larger.set(why_not="This is the largest size." if look.zoom >= ZOOMS[-1] else "")
        normal = Button(f"{look.zoom:.0%}", partial(look.set_zoom, 1.0), "plain", name="Normal size", role="figure")
        return Card(
            Choice(_THEMES, look.set_theme, look.theme),
            4,
            row((Text("Zoom", "strong"), 1), smaller, normal, larger, gap=4),
            Text(
                f"{native('Ctrl++')} and {native('Ctrl+-')} zoom on any screen. "
                "A larger window also makes everything larger.",
                tone="quiet",
                wrap=True,
            ),
            STRETCH,
            title="Theme and size",
        )

    def _screen(self) -> Card:
        self._awake = Check("Keep the screen awake during a game", self._keep_awake)
        about = Text("Between games the laptop sleeps as it usually does.", tone="quiet", wrap=True)
        motion = Check("Show changes to a number for a moment", self._set_motion, checked=theme.motion)
        return Card(self._awake, about, motion, STRETCH, title="At the table")

    def _transfer(self) -> Card:
        about = "An export holds tables with their whole history. Importing one never overwrites anything."
        return Card(
            Text(about, tone="quiet", wrap=True),
            STRETCH,
            Button("Export everything…", partial(actions.export_everything, self.shell)),
            Button("Import tables…", partial(actions.import_tables, self.shell)),
            title="To and from another laptop",
        )

    def _data_folder(self) -> Card:
        return Card(
            Text(str(self._auto_backup.folder), "strong", elide=True),
            Text("Your tables and their backups are here. The app sends nothing anywhere.", tone="quiet", wrap=True),
            STRETCH,
            Button("Open the data folder", self._open_folder),
            title="Data folder",
        )

    def _keep_awake(self, wanted: bool) -> None:
        self.shell.settings.put("keep_awake", wanted)
        self.shell.refresh()

    def _set_motion(self, wanted: bool) -> None:
        self.shell.settings.put("motion", wanted)
        theme.motion = wanted

    def _open_folder(self) -> None:
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(self._auto_backup.folder)):
            raise Refusal(f"No file manager would open it. The data folder is {self._auto_backup.folder}")

    def showEvent(self, event: QShowEvent) -> None:
        self._auto_backup.catch_up()  # The disk may have been cleared, or the stick plugged in, since the last try.

    def refresh(self) -> None:
        self._awake.set(lit=self.shell.settings.get("keep_awake", True))
        self._backups.refresh()
        self._second.refresh()

    def offers(self) -> Sequence[Offer]:
        return [Offer("Back up now", partial(back_up_now, self.shell), primary=True)]
