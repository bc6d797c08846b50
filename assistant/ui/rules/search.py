"""Ctrl+K: rules, cards and commands, found as the player types."""

from collections.abc import Callable, Iterator
from functools import partial

from assistant.core.glossary import Article, article
from assistant.core.search.index import Index, Topic, index_of, indexing, search, topics_of
from assistant.ui.frame.keyboard import take
from assistant.ui.kit import Text, column, row
from assistant.ui.kit.finder import Finder
from assistant.ui.kit.sliced_work import SlicedWork
from assistant.ui.page import Offer
from assistant.ui.place import LOG_PAGE
from assistant.ui.rules.reader import COMMAND, Reader
from assistant.ui.shell import Shell

_TITLE = "Search the rules"
"""The command's title too, by which the open sheet takes the command over."""
HINT = "A keyword, a card, a command, or a question in your own words"


def open_search(shell: Shell) -> None:
    Search(shell)


def indexes(shell: Shell) -> list[Index]:
    return [index_of(listing) for listing in (*shell.library.listings, None)]


def _commands(shell: Shell) -> Iterator[tuple[str, str, str, Callable[[], object]]]:
    """What can be done from here: the title, where it belongs, its keys, and doing it."""
    for offer in () if shell.window.sheets.top else shell.window.keyboard.offers:
        if not offer.typed:
            yield offer.text, "On this page", offer.key.shown if offer.key else "", partial(take, offer)
    for spec in shell.window.stage.pages if shell.listing else ():
        if spec.id not in (shell.place.page, LOG_PAGE):
            yield f"Go to {spec.title}", "A page of this tab", "", partial(shell.go, spec.id)
    for command in shell.window.commands:
        if command.menu and command.title != _TITLE and (shell.table or not command.needs_table):
            yield command.title, f"In the {command.menu} menu", command.shown_keys, partial(command.perform, shell)


class Search:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._runs: dict[str, Callable[[], object]] = {}
        self._commands: list[Topic] = []
        for title, where, keys, run in _commands(shell):
            if title not in self._runs:
                self._runs[title] = run
                text = f"{where}. Key: {keys}" if keys else f"{where}."
                self._commands.append(Topic(COMMAND, Article(title, title, text)))
        self._index = Index(self._commands)
        self._reader = Reader(shell, self._run)
        self._heading = Text(role="heading")
        field = Finder("Search", self._reader.lines, self._find, hint=HINT)
        results = row((column(self._heading, (self._reader.lines, 1)), 1), (self._reader.pane, 1), gap=16)
        again = Offer(_TITLE, field.selectAll, in_bar=False)
        self._sheet = shell.sheet(_TITLE, column(field, (results, 1), gap=12), [again], width=1080)
        self._sheet.typing = field
        self._sheet.fill_height()
        self._find("")
        field.setFocus()
        # Thousands of cards take a moment to index, which passes while the player reaches for the first key.
        self._indexing = SlicedWork(field, lambda: None)
        self._indexing.start(step for listing in (*shell.library.listings, None) for step in indexing(listing))

    def _find(self, query: str) -> None:
        shell = self._shell
        if query.strip():
            self._heading.set("Best matches")
            self._reader.set(search(query, [*indexes(shell), self._index], shell.place.tab), mixed=True)
            return
        rules = dict.fromkeys(note.rule for note in (shell.table.notes if shell.table else ()))
        recent = [article(shell.place.tab, rule) for rule in rules]
        topics = [topic for topic in topics_of(shell.listing) if topic.article.kind != "card"]
        self._heading.set(f"The rules of {shell.listing.title}" if shell.listing else "Using the app")
        self._reader.set([*sorted(topics, key=lambda topic: topic.article not in recent), *self._commands])

    def _run(self, topic: Topic) -> None:
        self._shell.window.sheets.dismiss_all()
        self._runs[topic.article.id]()
