"""The cards that count: the totals with their months, and wins by name or by campaign."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from assistant.core.journal import Row
from assistant.store.history.played import Played
from assistant.store.history.stats import Score, score, scores_by, scores_by_month
from assistant.ui.history.charts import Months, draw_bar
from assistant.ui.history.rows import Lines
from assistant.ui.history.wording import duration, score_words
from assistant.ui.kit import STRETCH, Button, Card, Text, column, row, show
from assistant.ui.kit.painted_list import ButtonList
from assistant.ui.page import Page

_CHARTS = {"hero": "Heroes", "opponent": "Opponents", "player": "Players", "campaign": "Campaigns"}


class Totals(Card):
    def __init__(self) -> None:
        self._figures = {title: Text(role="figure") for title in ("Games", "Won", "Time")}
        self._months = Months()
        figures = (column(Text(title, "heading"), text, STRETCH, gap=2) for title, text in self._figures.items())
        super().__init__(row(*figures, (self._months, 1), gap=20))

    def set(self, games: Sequence[Played]) -> None:
        total = score("", games)
        self._figures["Games"].set(f"{total.played:,}")
        self._figures["Won"].set(f"{total.won / total.played:.0%}" if games else "–")
        self._figures["Time"].set(duration(sum(game.minutes for game in games)) or "–")
        self._months.set(scores_by_month(games, games[0].when.date() if games else date.today(), 12))


class Wins(Card):
    """A click on a bar calls `on_pick(kind, name)`; one on a campaign opens it."""

    def __init__(self, page: Page, lines: Lines, on_pick: Callable[[str, str], object]) -> None:
        self._draft = page.draft
        self._games: Sequence[Played] = ()
        self._pills = {kind: Button(title, partial(self._turn_to, kind), "pill") for kind, title in _CHARTS.items()}
        self._bars: ButtonList[Score] = ButtonList(
            "Wins", 40, self._draw_bar, score_words, lambda each: on_pick(self._kind, each.name)
        )
        self._campaigns: ButtonList[Row] = ButtonList(
            "Campaigns", 56, lines.draw_campaign, lines.describe_campaign, lambda each: page.shell.resume(each.id)
        )
        self._none = Text(tone="quiet", wrap=True, align="centre")
        head = row(*self._pills.values(), STRETCH, gap=2)
        super().__init__(head, (self._bars, 1), (self._campaigns, 1), (self._none, 1), gap=4, margin=8)

    @property
    def _kind(self) -> str:
        return self._draft.get("chart", "hero")

    def set(self, games: Sequence[Played], campaigns: Sequence[Row]) -> None:
        self._games, kind = games, self._kind
        for each, pill in self._pills.items():
            pill.set(lit=each == kind)
        self._campaigns.set(campaigns)
        self._bars.set([] if kind == "campaign" else scores_by(kind, games))
        self._none.set(f"No {_CHARTS[kind].lower()} to show.")
        show(self._campaigns, kind == "campaign" and campaigns)
        show(self._bars, self._bars.items)
        show(self._none, not (campaigns if kind == "campaign" else self._bars.items))

    def _turn_to(self, kind: str) -> None:
        self._draft.put("chart", kind)
        self.set(self._games, self._campaigns.items)

    def _draw_bar(self, painter: QPainter, box: QRect, each: Score) -> None:
        draw_bar(painter, box, each, self._bars.items[0].played)
