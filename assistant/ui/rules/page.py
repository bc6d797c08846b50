"""The Rules page: every game's glossary and cards, by section."""

from PySide6.QtWidgets import QLayout

from assistant.core.glossary import COMMON
from assistant.core.search.index import Topic, search, topics_of
from assistant.ui.keys import native
from assistant.ui.kit import Button, Card, column, grid, row
from assistant.ui.kit.finder import Finder
from assistant.ui.kit.line_list import Line, LineList
from assistant.ui.page import Page
from assistant.ui.rules.reader import Reader
from assistant.ui.rules.search import indexes


class RulesPage(Page):
    def build(self) -> QLayout:
        self._listings = {listing.id: listing for listing in self.shell.library.listings}
        self._topics: dict[str, list[Topic]] = {}
        titles = {family: listing.title for family, listing in self._listings.items()} | {COMMON: "The app"}
        self._games = {family: self._game_button(family, title) for family, title in titles.items()}
        self._reader = Reader(self.shell)
        self._sections: LineList[str] = LineList("Sections", self._section_line, self._open_section, height=40)
        self._find = Finder("Search the rules", self._reader.lines, self._search, hint="Search every game")
        contents = Card(grid(self._games.values(), 2, gap=4), (self._sections, 1), width=300, margin=10)
        found = Card(column(self._find, (self._reader.lines, 1)), margin=10)
        return row(contents, (found, 1), (Card((self._reader.pane, 1)), 1), gap=12)

    def refresh(self) -> None:
        if not self._topics:
            family = self.draft.get("game", "")
            self._open_game(family if family in self._games else next(iter(self._games)))

    def status(self) -> str:
        return f"The rules in short, in our own words. {native('Ctrl+K')} searches them from any screen."

    def _game_button(self, family: str, title: str) -> Button:
        tone = "accent" if family == COMMON else family
        return Button(title, lambda: self._open_game(family), "tile", tone=tone, name=f"Rules of {title}", elide=True)

    def _open_game(self, family: str) -> None:
        self._family = family
        self.draft.put("game", family)
        self._topics = {}
        for topic in topics_of(self._listings.get(family)):
            self._topics.setdefault(topic.article.section or "Other", []).append(topic)
        for each, button in self._games.items():
            button.set(lit=each == family)
        self._sections.set(list(self._topics))

    def _section_line(self, section: str) -> Line:
        return Line(section, tag=str(len(self._topics.get(section, ()))), tone="quiet")

    def _open_section(self) -> None:
        self._find.set("")
        self._reader.set(self._topics.get(self._sections.chosen or "", ()))

    def _search(self, query: str) -> None:
        if query.strip():
            self._sections.clearSelection()
            self._reader.set(search(query, indexes(self.shell), self._family), mixed=True)
        else:
            self._sections.choose(self._sections.currentIndex().row())
            self._open_section()
