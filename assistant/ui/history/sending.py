"""The sheet that hands a game to BG Stats: a QR code, and its link to copy."""

from collections.abc import Sequence

import segno
from PySide6.QtGui import QGuiApplication, QImage, QPainter, QPaintEvent, Qt
from PySide6.QtWidgets import QWidget

from assistant.core.refusal import Refusal
from assistant.store.bgstats.sending import link_for
from assistant.store.history.played import History, Played
from assistant.ui.history.chronicles import chronicle_of
from assistant.ui.history.wording import RESULTS, dotted, short_date
from assistant.ui.kit import STRETCH, Button, Text, column, row
from assistant.ui.shell import Shell
from assistant.ui.theme import px

_SIDE = 484
_AROUND = 124
"""The height of the sheet's title and margins. A code is of no use unless all of it is in sight."""
_MOST_CHARACTERS = 2150
"""A longer link needs a code whose squares are under three pixels wide on a small laptop."""


class _QrCode(QWidget):
    """Black on white in either theme, with every square a whole number of the screen's pixels."""

    def __init__(self, link: str, side: int) -> None:
        super().__init__()
        rows: Sequence[Sequence[int]] = list(map(list, segno.make_qr(link, error="L").matrix_iter(border=4)))
        shades = bytes(0 if dark else 255 for line in rows for dark in line)
        self._squares = QImage(shades, len(rows), len(rows), len(rows), QImage.Format.Format_Grayscale8).copy()
        self.setFixedSize(side, side)
        self.setAccessibleName("QR code of this game, for BG Stats")

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio, squares = self.devicePixelRatio(), self._squares.width()
        side = max(1, int(self.width() * ratio) // squares) * squares
        picture = self._squares.scaled(side, side)
        picture.setDevicePixelRatio(ratio)
        margin = int(self.width() - side / ratio) // 2
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.white)
            painter.drawImage(margin, margin, picture)


def send_game(shell: Shell, game: Played) -> None:
    def copy() -> None:
        QGuiApplication.clipboard().setText(link)
        copied.set("The link is copied. Send it to your phone, and open it there.")

    if not (declared := chronicle_of(shell, game.game)):
        raise Refusal("BG Stats does not know this game.")
    link = link_for(game, *declared)
    shown = link if len(link) <= _MOST_CHARACTERS else link_for(game, *declared, brief=True)
    fits = len(shown) <= _MOST_CHARACTERS
    advice = "Point your phone's camera at the code. BG Stats opens, and asks you to confirm the play."
    if shown != link:
        advice += " The code has no room for the whole set-up, but the link has it."
    copied = Text(tone="good", wrap=True)
    words = column(
        Text(f"{RESULTS[game.result]} against {game.opponent}", "title", wrap=True),
        Text(dotted(short_date(game.when), game.credits), tone="quiet", wrap=True),
        8,
        Text(advice if fits else "This game's names are too long for a code. Use the link.", wrap=True),
        Text("The code is made on this laptop, which sends nothing anywhere.", tone="quiet", wrap=True),
        STRETCH,
        copied,
        Button("Copy the link", copy, "primary", height=44),
    )
    side = max(px(_AROUND), min(px(_SIDE), shell.window.height() - px(_AROUND)))
    shell.sheet("Send to BG Stats", row(_QrCode(shown, side) if fits else None, (words, 1), gap=24), width=860)


def send_from_table(shell: Shell, number: int) -> None:
    """Sends one of the visible table's finished games; -1 is the latest."""
    table = shell.table
    assert table
    row_now = table.row._replace(summary=table.game.summary(table.state), ended=table.head.ended)
    games = History(shell.store).games_at(row_now)
    if not games:
        raise Refusal("No game has been finished at this table.")
    send_game(shell, games[number])
