"""Each player's deck: import it, edit it, and see what played each game."""

from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLayout, QPlainTextEdit

from assistant.core.words import counted
from assistant.games.champions.panels import keys
from assistant.games.champions.panels.panel import ChampionsPanel
from assistant.games.champions.rules.decks import SMALLEST, EditDeck, SetDeck
from assistant.games.champions.rules.facts import encounter_cards, starters
from assistant.games.champions.rules.setup import tallied
from assistant.games.champions.rules.view import GameView
from assistant.ui import theme
from assistant.ui.files import ask_to_open
from assistant.ui.kit import STRETCH, Button, Card, Picker, Rows, Scroll, Text, Why, boxed, column, row, show
from assistant.ui.page import Offer
from assistant.ui.theme import px

_DRAFT_LIMIT = 20_000
_EMPTY = (
    "No deck yet, and the campaign works without one. Download yours from MarvelCDB as Text or OCTGN, then drop the "
    "file on this window, open it or paste it. Or add its cards one at a time above."
)


class _Line(Card):
    def __init__(self) -> None:
        self.count, self.title = Text(role="strong", tone="accent", align="centre"), Text(elide=True)
        self.less, self.more = (Button(kind="plain", icon=icon, repeat=True, tries=True) for icon in ("minus", "plus"))
        self.count.setFixedWidth(px(20))
        super().__init__(row(6, self.count, 4, (self.title, 1), self.less, self.more, gap=0), look="raised", margin=0)


class DecksPanel(ChampionsPanel):
    deck_suffixes = (".txt", ".o8d", ".json", ".xml", ".text", ".md", ".csv", ".pdf", ".rtf", ".docx", "")

    def build(self) -> QLayout:
        self.players: Rows[Button, str] = Rows(
            lambda: Button(kind="tile", align="left", elide=True, height=52), self._player, gap=6
        )
        self.games: Rows[Button, GameView] = Rows(
            lambda: Button(kind="plain", align="left", elide=True), self._game, gap=0
        )
        self.played = boxed(column(Text("Decks played", "heading"), self.games, gap=2))
        left = Card(self.players, (Scroll(column(self.played, STRETCH)), 1), width=244, margin=10)
        self.count, self.about = Text(role="figure", tone="accent"), Text(elide=True)
        self.adder = Picker("Add a card", (), placeholder="Add a card by title", on_enter=self._add)
        self.adder.setFixedWidth(px(220))
        self.lines, self.empty = Rows(_Line, self._line, columns=3, gap=3), Text(_EMPTY, tone="quiet", wrap=True)
        self.extras, self.report = Text(wrap=True), Text(tone="quiet", wrap=True)
        head = row(self.count, (self.about, 1), Why("decks"), self.adder, gap=12)
        cards = Scroll(column(self.report, self.empty, self.lines, STRETCH))
        return row(left, (Card(head, self.extras, (cards, 1), gap=4, margin=(14, 10)), 1), gap=12)

    def pick(self, name: str) -> None:
        self.keep("player", name)

    def _player(self, button: Button, name: str) -> None:
        size = self.view.deck_sizes[name]
        detail = f"{counted(size, 'card') if size else 'No deck'} · {self.view.heroes[name]}"
        button.set(name, detail=detail, name=f"{name}’s deck", lit=name == self.deck_owner)
        button.on_click = partial(self.pick, name)

    def _line(self, line: _Line, card: tuple[str, int]) -> None:
        title, count = card
        line.title.set(title)
        line.count.set(str(count))
        for button, by, word in ((line.less, -1, "less"), (line.more, 1, "more")):
            short = by > 0 and self.view.deck_sizes[self.deck_owner] < SMALLEST
            button.set(name=f"{title}: one {word}", why_not="" if short else self.locked)
            button.on_click = partial(self._edit, title, by)

    def _game(self, button: Button, game: GameView) -> None:
        key, now = game.decks[self.deck_owner], self.view.decks[self.deck_owner]
        which = "this deck" if now and now.id == key else "an earlier deck"
        button.set(game.name, detail=f"{'Won' if game.won else 'Lost'} with {which}")
        button.on_click = partial(self._recall, game)

    def _recall(self, game: GameView) -> None:
        owner = self.deck_owner
        deck = self.table.state.decks[game.decks[owner] or ""]
        lines = Text(", ".join(f"{title} ×{count}" for title, count in deck.cards.items()), wrap=True)
        sheet = self.shell.sheet(f"{game.name}: {counted(deck.size, 'card')}", column(lines), width=720)
        again = SetDeck(player=owner, cards=deck.cards, title=deck.title, hero=self.view.heroes[owner])
        sheet.offer([Offer("Use this deck again", partial(self.import_deck, again, sheet.dismiss))])

    def _extras(self, owner: str) -> str:
        bought = self.view.market[owner]
        parts = [f"Market cards, not counted: {', '.join(bought)}."] if bought else []
        if starter := starters().get(self._hero_code):
            cards = (card for card in encounter_cards().values() if card.set == starter.nemesis)
            nemesis = tallied(card.name for card in cards for _ in range(card.copies))
            parts.append(f"Obligation: {starter.obligation}. Nemesis set: {nemesis}.")
        return "\n".join(parts)

    @property
    def _hero_code(self) -> str:
        campaign = self.table.state
        return campaign.players[campaign.seat(self.deck_owner)].hero_code or ""

    def refresh(self) -> None:
        owner = self.deck_owner
        deck = self.view.decks[owner]
        self.locked = deck.locked if deck else ""
        self.players.set(list(self.view.heroes))
        self.games.set([game for game in self.view.games if game.decks[owner]])
        show(self.played, self.games.widgets)
        self.count.set(counted(self.view.deck_sizes[owner], "card"), "danger" if deck and deck.warning else "accent")
        self.about.set(" · ".join(filter(None, (deck.warning, deck.title))) if deck else "")
        self.lines.set(list(deck.cards.items()) if deck else [])
        self.adder.offer(sorted({title for each in starters().values() for title in each.cards}))
        show(self.empty, not deck)
        self.extras.set(self._extras(owner))
        imported, *report = self.draft.get("report", [""])
        self.report.set("\n".join(report[1:]) if deck and deck.id == imported else "", "danger")
        for text in (self.extras, self.report):
            show(text, text.text())

    def _edit(self, title: str, by: int) -> None:
        self.play(EditDeck(player=self.deck_owner, card=title, by=by))

    def _add(self, title: str) -> None:
        self.play(EditDeck(player=self.deck_owner, card=title), partial(self.adder.set, ""))

    def _open(self) -> None:
        if path := ask_to_open(self.shell, "Open a deck list", "Deck lists (*.txt *.o8d)"):
            self.import_deck(SetDeck(player=self.deck_owner, file=str(path)))

    def _paste(self) -> None:
        self.import_deck(SetDeck(player=self.deck_owner, text=QGuiApplication.clipboard().text()))

    def _type(self) -> None:
        def read() -> None:
            self.import_deck(SetDeck(player=self.deck_owner, text=editor.toPlainText()), done)

        def done() -> None:
            self.draft.put("list", None)
            sheet.dismiss()

        editor = QPlainTextEdit(self.draft.get("list", ""))
        editor.setAccessibleName("Deck list")
        editor.setPlaceholderText("Paste a list, or type one card a line, such as 2x Energy")
        editor.setFont(theme.font())
        editor.setTabChangesFocus(True)
        editor.setFixedHeight(px(320))
        editor.textChanged.connect(lambda: self.draft.put("list", editor.toPlainText()[:_DRAFT_LIMIT]))
        sheet = self.shell.sheet(
            f"{self.deck_owner}’s deck", column(editor), [Offer("Read the list", read, primary=True)]
        )
        editor.setFocus()

    def status(self) -> str:
        return self.locked

    def offers(self) -> list[Offer]:
        starter = Offer(
            "Use the starter deck", partial(self.import_deck, SetDeck(player=self.deck_owner, starter=True))
        )
        return [
            *self.player_keys(self.pick),
            Offer("Paste a deck list", self._paste, keys.PASTE, in_bar=False),
            *[starter] * (self._hero_code in starters()),
            Offer("Paste or type", self._type),
            Offer("Open a file", self._open, primary=True),
        ]
