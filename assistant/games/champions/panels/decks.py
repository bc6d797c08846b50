"""Each player's deck: import it, edit it, and see what played each game."""

from collections import Counter
from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLayout, QPlainTextEdit

from assistant.core.words import counted, folded, listed
from assistant.games.champions.panels import keys
from assistant.games.champions.panels.deck_parts import CardLine, CostCurve, Group, Remark, UnreadLine
from assistant.games.champions.panels.panel import ChampionsPanel
from assistant.games.champions.rules.deck_view import DeckLine, DeckView
from assistant.games.champions.rules.decks import SMALLEST, EditDeck, SetDeck
from assistant.games.champions.rules.hero_sets import hero_sets
from assistant.games.champions.rules.player_cards.articles import printed
from assistant.games.champions.rules.player_cards.catalogue import ASPECTS, addable, label
from assistant.games.champions.rules.player_cards.lines import as_card
from assistant.games.champions.rules.player_cards.titles import cards_titled
from assistant.games.champions.rules.view import GameView
from assistant.ui import theme
from assistant.ui.files import ask_to_open
from assistant.ui.kit import (
    STRETCH,
    Button,
    Card,
    Divider,
    Picker,
    Rows,
    Text,
    Why,
    boxed,
    column,
    row,
    scroll_unless_stacked,
    show,
    side_by_side,
)
from assistant.ui.page import Offer
from assistant.ui.theme import px

_DRAFT_LIMIT = 20_000
_LETTERS_A_ROW, _MOST_ROWS = 115, 5
"""How much room the deck's problems get before they scroll."""
_EMPTY = (
    "No deck yet, and the app works without one. Download yours from MarvelCDB, then drop the file on this window, "
    "open it or paste it. Or add its cards one at a time above."
)
_GROUPS = {
    "unknown": "Not known to the app, and counted",
    "ally": "Allies",
    "event": "Events",
    "player_side_scheme": "Player side schemes",
    "resource": "Resources",
    "support": "Supports",
    "upgrade": "Upgrades",
    "outside": "Beside the deck, not counted",
}


def _aspects(deck: DeckView) -> str:
    """Nothing, if the deck's title already gives them."""
    return "" if all(aspect in deck.title for aspect in deck.aspects) else listed(deck.aspects)


def _remarks(deck: DeckView) -> list[tuple[str, str, str]]:
    """Each with its icon and tone."""
    verdict = "The cards that the app knows break no rule." if "unknown" in deck.groups else "A legal deck."
    problems = [("warning", "danger", problem) for problem in deck.problems] or [("check", "good", verdict)]
    return [*problems, *(("person", "text", clash) for clash in deck.clashes)]


def _grouped(deck: DeckView) -> list[tuple[str, list[DeckLine]]]:
    lines = sorted(deck.lines, key=lambda line: folded(line.label))
    return [
        (f"{heading} · {deck.groups[group]}", [line for line in lines if line.group == group])
        for group, heading in _GROUPS.items()
        if group in deck.groups
    ]


class DecksPanel(ChampionsPanel):
    deck_suffixes = (".txt", ".o8d", ".json", ".xml", ".text", ".md", ".csv", ".tsv", ".pdf", ".rtf", ".docx", "")
    stacks = True

    def build(self) -> QLayout:
        self.players: Rows[Button, str] = Rows(
            lambda: Button(kind="tile", align="left", elide=True, height=52),
            self._player,
            columns=2 if theme.narrow else 0,
            gap=6,
        )
        self.games: Rows[Button, GameView] = Rows(
            lambda: Button(kind="plain", align="left", elide=True), self._game, gap=0
        )
        self.played = boxed(column(Text("Decks played", "heading"), self.games, gap=2))
        self.curve = CostCurve()
        self.costs = boxed(column(Text("Cards by cost", "heading"), self.curve, gap=2))
        below = scroll_unless_stacked(column(self.costs, self.played, STRETCH, gap=12))
        left = Card(self.players, (below, 1), width=244, margin=10, gap=12)
        self.count, self.about = Text(role="figure", tone="accent"), Text(elide=True)
        self.adder = Picker("Add a card", (), placeholder="Add a card by title", on_enter=self._add)
        self.adder.setFixedWidth(px(320))
        self.empty, self.extras = Text(_EMPTY, tone="quiet", wrap=True), Text(tone="quiet", wrap=True)
        self.gained = Text(role="strong", tone="accent", wrap=True)
        self.report: Rows[Remark, tuple[str, str, str]] = Rows(Remark, self._remark, gap=3)
        self.unread: Rows[UnreadLine, str] = Rows(UnreadLine, self._unread_line, gap=3)
        self.left_over = boxed(column(Text("Lines not read, and not counted", "heading"), self.unread, gap=3))
        self.lines: Rows[Group, tuple[str, list[DeckLine]]] = Rows(partial(Group, self._line), self._group, gap=10)
        head = side_by_side((row(self.count, (self.about, 1), Why("decks"), gap=12), 1), self.adder, gap=12)
        cards = scroll_unless_stacked(
            column(self.left_over, self.empty, self.gained, self.lines, self.extras, STRETCH, gap=10)
        )
        # Below the cards, so that a tap which breaks a rule does not move them.
        self.verdict = scroll_unless_stacked(column(self.report, STRETCH, gap=0))
        return side_by_side(left, (Card(head, (cards, 1), Divider(), self.verdict, gap=6, margin=(14, 10)), 1), gap=12)

    def pick(self, name: str) -> None:
        self.keep("player", name)

    def _player(self, button: Button, name: str) -> None:
        size = self.view.deck_sizes[name]
        detail = f"{counted(size, 'card') if size else 'No deck'} · {self.view.heroes[name]}"
        button.set(name, detail=detail, name=f"{name}’s deck", lit=name == self.deck_owner)
        button.dress(person=self.person(name))
        button.on_click = partial(self.pick, name)

    def _remark(self, remark: Remark, about: tuple[str, str, str]) -> None:
        icon, tone, words = about
        remark.icon.set(icon, tone)
        remark.words.set(words, tone)

    def _unread_line(self, line: UnreadLine, text: str) -> None:
        title, copies = as_card(text)
        line.words.set(f"“{text}”")
        line.keep.set(name=f"Keep {text} as a card")
        line.drop.set(name=f"Leave out {text}")
        for button, by in ((line.keep, copies), (line.drop, 0)):
            button.on_click = partial(self.play, EditDeck(player=self.deck_owner, card=title, by=by, line=text))

    def _group(self, group: Group, cards: tuple[str, list[DeckLine]]) -> None:
        heading, lines = cards
        group.heading.set(heading)
        group.lines.set(lines)

    def _line(self, line: CardLine, card: DeckLine) -> None:
        title = card.label
        cost = "" if card.cost is None else f"Cost {printed(card.cost)}"
        aspect = ASPECTS.get(card.aspect, card.aspect.capitalize())
        line.title.set(card.title if card.aspect == "hero" else title)
        line.about.set(" · ".join(filter(None, ("A guess" if card.guessed else "", cost, aspect))) or "Check its title")
        line.count.set(str(card.copies))
        line.which.set(name=f"Say which {card.title}")
        line.which.on_click = partial(self._ask_which, card)
        show(line.which, card.guessed)
        for button, by, word in ((line.less, -1, "less"), (line.more, 1, "more")):
            short = by > 0 and self.view.deck_sizes[self.deck_owner] < SMALLEST
            button.set(name=f"{title}: one {word}", why_not="" if short else self.locked)
            button.on_click = partial(self._edit, title, by)

    def _ask_which(self, line: DeckLine) -> None:
        owner = self.deck_owner
        deck = self.view.decks[owner]
        assert deck
        same = SetDeck(
            player=owner, cards=deck.cards, title=deck.title, hero=self.view.heroes[owner], unread=tuple(deck.unread)
        )
        options = []
        for card in cards_titled(line.title):
            codes = {**deck.codes, card.code: deck.codes.get(card.code, 0) + line.copies}
            if card.hero in ("", self._hero_code):
                options.append(self.option(label(card), same.but(codes=codes), ", ".join(card.box_names[:2])))
        self.shell.choose(f"Which {line.title} is in the deck?", options)

    def _game(self, button: Button, game: GameView) -> None:
        key, now = game.decks[self.deck_owner], self.view.decks[self.deck_owner]
        which = "this deck" if now and now.id == key else "an earlier deck"
        button.set(game.name, detail=f"{'Won' if game.won else 'Lost'} with {which}")
        button.on_click = partial(self._recall, game)

    def _recall(self, game: GameView) -> None:
        owner = self.deck_owner
        deck = self.view.played_decks[game.decks[owner] or ""]
        lines = Text(", ".join(f"{title} ×{count}" for title, count in deck.cards.items()), wrap=True)
        sheet = self.shell.sheet(f"{game.name}: {counted(deck.size, 'card')}", column(lines), width=720)
        hero = self.view.heroes[owner]
        again = SetDeck(player=owner, cards=deck.cards, codes=deck.codes, title=deck.title, hero=hero)
        sheet.offer([Offer("Use this deck again", partial(self.import_deck, again, sheet.dismiss))])

    def _gained(self, owner: str) -> str:
        state = self.table.state
        copies = Counter(self.view.gained[owner]) | Counter(state.borrowed(state.seat(owner)))
        cards = ", ".join(f"{title} ×{number}" if number > 1 else title for title, number in copies.items())
        return f"{self.view.campaign.source.capitalize()} cards, not counted: {cards}." if cards else ""

    def _extras(self) -> str:
        if own := hero_sets().get(self._hero_code):
            nemesis = listed(card.with_copies for card in own.nemesis)
            return f"Obligation: {own.obligation.with_copies}. Nemesis set: {nemesis}."
        return ""

    @property
    def _hero_code(self) -> str:
        return self.view.hero_codes[self.deck_owner] or ""

    def refresh(self) -> None:
        owner = self.deck_owner
        deck = self.view.decks[owner]
        self.locked = deck.locked if deck else ""
        self.players.set(list(self.view.heroes))
        self.games.set([game for game in self.view.games if game.decks[owner]])
        show(self.played, self.games.widgets)
        self.count.set(counted(self.view.deck_sizes[owner], "card"), "danger" if deck and deck.warning else "accent")
        self.about.set(" · ".join(filter(None, (deck.title, _aspects(deck)))) if deck else "")
        remarks = _remarks(deck) if deck else []
        self.report.set(remarks)
        rows = sum(len(words) // _LETTERS_A_ROW + 1 for _, _, words in remarks)
        if not theme.narrow:
            self.verdict.setFixedHeight(px(22) * min(rows, _MOST_ROWS))
        self.unread.set(deck.unread if deck else [])
        self.lines.set(_grouped(deck) if deck else [])
        self.curve.set(deck.curve if deck else [])
        self.adder.offer(addable(self._hero_code))
        self.gained.set(self._gained(owner))
        self.extras.set(self._extras())
        show(self.empty, not deck)
        show(self.left_over, self.unread.widgets)
        for words in (self.gained, self.extras):
            show(words, words.text())
        for part in (self.costs, self.lines):
            show(part, deck)

    def _edit(self, title: str, by: int) -> None:
        self.play(EditDeck(player=self.deck_owner, card=title, by=by))

    def _add(self, title: str) -> None:
        self.play(EditDeck(player=self.deck_owner, card=title), partial(self.adder.set, ""))

    def _open(self) -> None:
        if path := ask_to_open(self.shell, "Open a deck list", "Deck lists (*.txt *.o8d *.json *.csv *.tsv)"):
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
            *([starter] if self._hero_code else []),
            Offer("Paste or type", self._type),
            Offer("Open a file", self._open, primary=True),
        ]
