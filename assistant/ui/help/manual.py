"""The players' pages of docs/, in a sheet."""

import re
from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QResizeEvent, Qt
from PySide6.QtWidgets import QFrame, QTextBrowser

from assistant.core.refusal import Refusal
from assistant.core.resources import shipped
from assistant.ui import theme
from assistant.ui.help.manual_page import fit_pictures, inside, typeset
from assistant.ui.kit import STRETCH, Button, Scroll, attempt, column, row
from assistant.ui.kit.layout import SCROLL_BARS
from assistant.ui.page import Offer
from assistant.ui.shell import Shell

_INDEX = "index.md"
_LISTED = re.compile(r"^(?:[-*|]|\d+\.) *\[([^\]]+)\]\(([^)#]+\.md)\)", re.MULTILINE)


def _read(page: Path) -> str:
    try:
        return page.read_text("utf-8")
    except (OSError, ValueError) as error:
        raise Refusal(
            f"The manual's page {page.name} cannot be read. Installing the app again brings it back."
        ) from error


class Manual(QTextBrowser):
    """Follows links itself, and only to files in its folder."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder = folder.resolve()
        self.page = self.folder / _INDEX
        listed = {self.folder / file: title for title, file in _LISTED.findall(_read(self.page))}
        self.contents = {
            page: Button(title, partial(self.show_page, page), "pill", align="left", elide=True)
            for page, title in ({self.page: "Contents"} | listed).items()
        }
        self.setAccessibleName("Manual")
        self.setOpenLinks(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        # Always there, or a picture that just fits would bring the bar on and off by turns.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        for bar in (self.verticalScrollBar(), self.horizontalScrollBar()):
            bar.setStyleSheet(theme.sheet(SCROLL_BARS))
        self.anchorClicked.connect(lambda link: attempt(self, self._follow, link))

    def show_page(self, page: Path, anchor: str = "") -> None:
        document = typeset(_read(page), page, self.folder)
        self.setDocument(document)
        self.page, self._document = page, document  # The view does not own it.
        self._fit()
        self.moveCursor(self.textCursor().MoveOperation.Start)
        self.verticalScrollBar().setValue(0)
        self.scrollToAnchor(anchor)
        for each, button in self.contents.items():
            button.set(lit=each == page)
        self.setFocus()

    def _follow(self, link: QUrl) -> None:
        page = self.page if link.toString().startswith("#") else inside(self.folder, self.page, link)
        if page is None or page.suffix != ".md":
            raise Refusal(f"That link leads out of the manual, and the app stays offline: {link.toString()}")
        self.show_page(page, link.fragment())

    def _fit(self) -> None:
        fit_pictures(self.document(), self.viewport().width(), self.devicePixelRatioF())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()


def open_manual(shell: Shell) -> None:
    """On the visible game's page, or else on the contents."""
    manual = Manual(shipped("docs"))
    contents = Scroll(column(*manual.contents.values(), STRETCH, gap=2))
    contents.setFixedWidth(theme.px(240))
    sheet = shell.sheet("Manual", row(contents, (manual, 1), gap=16), width=1200)
    sheet.offer([Offer("Manual", sheet.dismiss, in_bar=False)])
    sheet.fill_height()
    own = manual.folder / f"{shell.place.tab}.md"
    manual.show_page(own if own.is_file() else manual.page)
