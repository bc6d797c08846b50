"""A list of topics with the chosen one open beside it."""

from collections.abc import Callable, Sequence

from assistant.core.search.index import Topic
from assistant.ui.kit import STRETCH, Button, Rows, Scroll, Text, column, row, show
from assistant.ui.kit.line_list import Line, LineList
from assistant.ui.reading import KINDS
from assistant.ui.shell import Shell

COMMAND = "command"
"""The family of a topic that is run, not read."""


class Reader:
    """Put `lines` and `pane` in a layout."""

    def __init__(self, shell: Shell, run: Callable[[Topic], object] | None = None) -> None:
        self._games = {listing.id: listing.title for listing in shell.library.listings}
        self._run, self._mixed = run, False
        self.lines = LineList("Results", self._line, self._show, on_enter=self._enter)
        self._source, self._title = Text(role="heading", wrap=True), Text(role="large", wrap=True)
        self._paragraphs: Rows[Text, str] = Rows(lambda: Text(wrap=True), Text.set, gap=12)
        self._do = Button("Do it", self._enter, "primary", hint="Enter")
        self.pane = Scroll(
            column(self._source, self._title, self._paragraphs, row(self._do, STRETCH), STRETCH, margin=6)
        )

    def set(self, topics: Sequence[Topic], *, mixed: bool = False) -> None:
        """Only in a `mixed` list, such as search results, does each line say which game it is from."""
        self._mixed = mixed
        self.lines.set(topics)

    def _origin(self, topic: Topic) -> tuple[str, str]:
        if topic.family in self._games:
            return self._games[topic.family], topic.family
        return "Command" if topic.family == COMMAND else "App", "quiet"

    def _line(self, topic: Topic) -> Line:
        if not self._mixed and topic.family != COMMAND:
            return Line(topic.article.title, topic.article.text)
        kind = "" if topic.family == COMMAND or topic.article.kind == "rule" else KINDS[topic.article.kind]
        return Line(topic.article.title, topic.article.text, *self._origin(topic), kind)

    def _show(self) -> None:
        topic = self.lines.chosen
        show(self._do, topic and topic.family == COMMAND)
        self.pane.verticalScrollBar().setValue(0)
        if topic is None:
            self._source.set("")
            self._title.set("Nothing found")
            self._paragraphs.set(["Try fewer words, or the name on the card."])
            return
        article, (game, tone) = topic.article, self._origin(topic)
        kind = (
            KINDS[article.kind] if article.kind == "ruling" or not (article.section or topic.family == COMMAND) else ""
        )
        self._source.set(" · ".join(filter(None, (game, article.section, kind))), tone)
        self._title.set(article.title)
        self._paragraphs.set([each for each in article.text.split("\n\n") if each.strip()])

    def _enter(self) -> None:
        topic = self.lines.chosen
        if topic and topic.family == COMMAND and self._run:
            self._run(topic)
