"""How a game and a campaign look in their lists."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter

from assistant.core.journal import Row
from assistant.core.listing import Listing
from assistant.store.history.played import Played
from assistant.ui import theme
from assistant.ui.history.charts import draw_share
from assistant.ui.history.wording import RESULTS, dotted, duration, short_date
from assistant.ui.icons import draw_icon
from assistant.ui.kit.painted_list import write
from assistant.ui.kit.person import draw_discs
from assistant.ui.theme import px

_MOST_NOTE = 200
_MARKS = {"won": ("check", "good"), "lost": ("close", "danger"), "draw": ("minus", "quiet")}


def _lines(box: QRect) -> tuple[QRect, QRect]:
    half = box.height() // 2
    return box.adjusted(0, 0, 0, -half), box.adjusted(0, half, 0, 0)


class Lines:
    """Paints the rows of History's lists, and words them for a screen reader."""

    def __init__(self, listings: Sequence[Listing]) -> None:
        self.listings = {game: listing for listing in listings for game in listing.kinds}

    def title(self, game: str) -> str:
        return self.listings[game].title if game in self.listings else game

    def tone(self, game: str) -> str:
        return self.listings[game].id if game in self.listings else "quiet"

    def describe_game(self, game: Played) -> str:
        what = dotted(f"{RESULTS[game.result]}: {game.opponent}", self.title(game.game), game.mode)
        when = dotted(game.when.date().isoformat(), duration(game.minutes))
        lines = (what, dotted(", ".join(game.heroes), game.credits), dotted(when, game.note[:_MOST_NOTE]))
        return "\n".join(lines)

    def draw_game(self, painter: QPainter, box: QRect, game: Played) -> None:
        icon, tone = _MARKS[game.result]
        top, bottom = _lines(QRect(box.left(), box.top(), px(44), box.height()))
        draw_icon(painter, icon, QRect(top.center().x() - px(10), top.top() + px(2), px(20), px(20)), tone)
        write(painter, bottom, RESULTS[game.result], "strong", tone, "centre")
        top, bottom = _lines(box)
        write(painter, top, short_date(game.when), align="right")
        write(painter, bottom, duration(game.minutes), tone="quiet", align="right")
        top, bottom = _lines(box.adjusted(px(56), 0, -px(104), 0))
        if game.players:
            bottom.adjust(draw_discs(painter, bottom, game.players) + px(4), 0, 0, 0)
        note = " ".join(game.note[:_MOST_NOTE].split())
        write(painter, bottom, dotted(game.credits, ", ".join(game.heroes), note), tone="quiet")
        name = min(theme.metrics("title").horizontalAdvance(game.opponent), top.width() * 2 // 3)
        write(painter, QRect(top.left(), top.top(), name, top.height()), game.opponent, "title")
        top.adjust(name + px(10), px(2), 0, 0)
        write(painter, top, self.title(game.game), "heading", self.tone(game.game))
        top.adjust(theme.metrics("heading").horizontalAdvance(self.title(game.game)) + px(10), 0, 0, 0)
        if top.width() > px(24):
            write(painter, top, game.mode, tone="quiet")

    def describe_solo(self, game: Played) -> str:
        return f"{game.solo_score} points: {self.describe_game(game)}"

    def draw_solo(self, painter: QPainter, box: QRect, game: Played) -> None:
        points = QRect(box.left(), box.top(), px(60), box.height())
        write(painter, points, str(game.solo_score), "figure", self.tone(game.game), "centre")
        top, bottom = _lines(box.adjusted(px(72), 0, 0, 0))
        write(painter, top, short_date(game.when), tone="quiet", align="right")
        write(painter, top.adjusted(0, 0, -px(104), 0), dotted(game.opponent, game.credits), "strong")
        write(painter, bottom, game.mode, tone="quiet")

    def describe_campaign(self, row: Row) -> str:
        won, needed = row.summary.progress or (0, 0)
        return f"{row.name}: {won} of {needed} won\n{dotted(row.summary.standing, ', '.join(row.summary.players))}"

    def draw_campaign(self, painter: QPainter, box: QRect, row: Row) -> None:
        won, needed = row.summary.progress or (0, 0)
        track = px(110)
        top, bottom = _lines(box.adjusted(0, 0, -track - px(10), 0))
        write(painter, top, row.name, "strong")
        write(painter, bottom, dotted(row.summary.standing, ", ".join(row.summary.players)), tone="quiet")
        top, bottom = _lines(box)
        write(painter, bottom, f"{won} of {needed} won", tone="quiet", align="right")
        for index in range(needed):
            pitch = track / needed
            step = QRectF(top.right() - track + index * pitch + px(4), top.center().y() - px(6), pitch - px(4), px(14))
            draw_share(painter, step, step if index < won else QRectF(), self.tone(row.game))
