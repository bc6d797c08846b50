"""The sheets that put a card on the board: one of this game's, or one typed in."""

from functools import partial
from typing import Any

from assistant.core.model import Move
from assistant.core.words import counted
from assistant.games.champions.panels.panel import ChampionsPanel
from assistant.games.champions.rules.board.cards import AddCard
from assistant.ui.kit import Check, Choice, Field, Stepper, Text, boxed, column, grid, row, show
from assistant.ui.page import Offer, Option

_KINDS = {"minion": "Minion", "side_scheme": "Side scheme", "other": "Other"}
_STARTS = {"minion": "Hit points", "side_scheme": "Starting threat", "other": "Counters"}
_KEYWORDS = ("guard", "patrol", "stalwart", "toughness")
_ICONS = ("acceleration", "amplify", "crisis", "hazard")


def _ask(panel: ChampionsPanel, title: str, kinds: tuple[str, ...], player: str | None) -> None:
    def type_in(name: str = "") -> None:
        sheet = TypedSheet(panel, player)
        sheet.put("kind", kinds[0])
        if name:
            sheet.put("card", name)

    def detail(kind: str, start: int) -> str:
        return {"minion": counted(start, "hit point"), "side_scheme": f"{start} threat"}.get(kind, "Attachment")

    options = [
        panel.option(
            card.name,
            AddCard(card=card.name, player=player),
            detail(card.kind, card.start),
        )
        for kind in kinds
        for card in (panel.view.board.offers if panel.view.board else ())
        if card.kind == kind
    ]
    other = Option("Another card", type_in, "Type in its name and numbers")
    panel.shell.choose(title, [*options, other], columns=3, typed=type_in)


def ask_minion(panel: ChampionsPanel, player: str) -> None:
    _ask(panel, f"Which minion engages {player}?", ("minion",), player)


def ask_side_scheme(panel: ChampionsPanel) -> None:
    _ask(panel, "Which side scheme?", ("side_scheme", "attachment"), None)


class TypedSheet:
    def __init__(self, panel: ChampionsPanel, player: str | None) -> None:
        self.panel, self.player = panel, player
        self.title = Field("Title", on_edit=partial(self.put, "card"), on_enter=lambda _text: self.add())
        self.kind = Choice(_KINDS, partial(self.put, "kind"))
        self.label = Text(role="strong")
        self.numbers = {
            key: Stepper(name, partial(self.put, key), highest=999)
            for key, name in (("start", "Starts with"), ("hinder", "Hinder"), ("victory", "Victory"))
        }
        self.ticks = {word: Check(word.capitalize(), partial(self.put, word)) for word in (*_KEYWORDS, *_ICONS)}
        self.scores = Check("It has Victory", partial(self.put, "scores"))
        self.hinder = boxed(row((Text("Hinder, for all players together", "strong"), 1), self.numbers["hinder"]))
        self.keywords = boxed(grid((self.ticks[word] for word in _KEYWORDS), 4))
        content = column(
            row((self.title, 1), self.kind),
            row((self.label, 1), self.numbers["start"]),
            self.hinder,
            row((self.scores, 1), self.numbers["victory"]),
            self.keywords,
            grid((self.ticks[word] for word in _ICONS), 4),
        )
        self.sheet = panel.shell.sheet("Type in a card", content, [Offer("Add it", self.add, primary=True)], width=680)
        self.refresh()
        self.title.setFocus()

    @property
    def typed(self) -> dict[str, Any]:
        return {"kind": "minion", **self.panel.draft.get("typed", {})}

    def put(self, key: str, value: object) -> None:
        self.panel.draft.put("typed", {**self.typed, key: value})
        self.refresh()

    def refresh(self) -> None:
        typed = self.typed
        self.title.set(typed.get("card", ""))
        self.kind.set(typed["kind"])
        self.label.set(_STARTS[typed["kind"]])
        for key, stepper in self.numbers.items():
            stepper.set(typed.get(key, 0))
        for word, check in {**self.ticks, "scores": self.scores}.items():
            check.set(lit=typed.get(word, False))
        show(self.hinder, typed["kind"] == "side_scheme")
        show(self.keywords, typed["kind"] == "minion")
        show(self.numbers["victory"], typed.get("scores"))

    def _move(self) -> Move:
        typed = self.typed
        return AddCard.model_validate(
            {
                "card": typed.get("card", ""),
                "player": self.player,
                "kind": typed["kind"],
                "start": typed.get("start", 0),
                "hinder": typed.get("hinder", 0),
                "victory": typed.get("victory", 0) if typed.get("scores") else None,
                "icons": [word for word in _ICONS if typed.get(word)],
                "keywords": [word for word in _KEYWORDS if typed.get(word) and typed["kind"] == "minion"],
            }
        )

    def add(self) -> None:
        if self.panel.play(self._move()):
            self.panel.draft.put("typed", None)
            self.sheet.dismiss()
