"""The cards that count: the totals with their months, and wins by name or by campaign."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from assistant.core.journal import Row
from assistant.store.history.played import Played
from assistant.store.history.stats import NAMES, Score, best_solo_scores, score, scores_by, scores_by_month
from assistant.ui.history.charts import Months, draw_bar
from assistant.ui.history.rows import Lines
from assistant.ui.history.wording import duration, score_words
from assistant.ui.kit import STRETCH, Button, Card, Text, column, row, show
from assistant.ui.kit.painted_list import ButtonList
from assistant.ui.page import Page

_CHARTS = {
    "hero": "Heroes",
    "opponent": "Opponents",
    "player": "Players",
    "aspect": "Aspects",
    "solo": "Solo",
    "campaign": "Campaigns",
}
_NOTHING = {
    "aspect": "No aspects to show. They come from the decks that you play, or from set-up.",
    "solo": "No solo scores to show. Win a scored game alone, and count your points.",
}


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
    """A click on a bar calls `on_pick(kind, name)`; one on a solo score, `on_open(game)`."""

    def __init__(
        self,
        page: Page,
        lines: Lines,
        on_pick: Callable[[str, str], object],
        on_open: Callable[[Played], object] | None = None,
        on_merge: Callable[[], object] | None = None,
    ) -> None:
        self._draft = page.draft
        self._games: Sequence[Played] = ()
        self._pills = {kind: Button(title, partial(self._turn_to, kind), "pill") for kind, title in _CHARTS.items()}
        self._bars: ButtonList[Score] = ButtonList(
            "Wins", 40, self._draw_bar, score_words, lambda each: on_pick(self._kind, each.name)
        )
        self._campaigns: ButtonList[Row] = ButtonList(
            "Campaigns", 56, lines.draw_campaign, lines.describe_campaign, lambda each: page.shell.resume(each.id)
        )
        self._solo: ButtonList[Played] = ButtonList(
            "Best solo scores", 56, lines.draw_solo, lines.describe_solo, on_open or (lambda _game: None)
        )
        self._merge = Button("Merge two spellings…", on_merge, "plain", icon="person")
        self._none = Text(tone="quiet", wrap=True, align="centre")
        head = row(*self._pills.values(), STRETCH, gap=2)
        super().__init__(
            head, (self._bars, 1), (self._solo, 1), (self._campaigns, 1), (self._none, 1), self._merge, gap=4, margin=8
        )

    @property
    def _kind(self) -> str:
        return self._draft.get("chart", "hero")

    def set(self, games: Sequence[Played], campaigns: Sequence[Row]) -> None:
        self._games, kind = games, self._kind
        for each, pill in self._pills.items():
            pill.set(lit=each == kind)
        self._campaigns.set(campaigns)
        self._bars.set(scores_by(kind, games) if kind in NAMES else [])
        self._solo.set(best_solo_scores(games) if kind == "solo" else [])
        self._none.set(_NOTHING.get(kind, f"No {_CHARTS[kind].lower()} to show."))
        show(self._solo, self._solo.items)
        show(self._merge, kind == "player" and games)
        show(self._campaigns, kind == "campaign" and campaigns)
        show(self._bars, self._bars.items)
        show(self._none, not (campaigns if kind == "campaign" else self._bars.items or self._solo.items))

    def _turn_to(self, kind: str) -> None:
        self._draft.put("chart", kind)
        self.set(self._games, self._campaigns.items)

    def _draw_bar(self, painter: QPainter, box: QRect, each: Score) -> None:
        draw_bar(painter, box, each, self._bars.items[0].played)
