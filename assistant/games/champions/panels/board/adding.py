"""The sheets that put a card on the board: one of this game's, or one typed in."""

from functools import partial
from typing import Any

from assistant.core.model import Move
from assistant.games.champions.panels.panel import ChampionsPanel
from assistant.games.champions.rules.board.cards import AddCard
from assistant.games.champions.rules.board.view import offers
from assistant.ui.kit import Button, Check, Choice, Field, Stepper, Text, boxed, column, grid, row, show
from assistant.ui.page import Offer

_KINDS = {"minion": "Minion", "side_scheme": "Side scheme", "other": "Other"}
_STARTS = {"minion": "Hit points", "side_scheme": "Starting threat", "other": "Counters"}
_KEYWORDS = ("guard", "patrol", "stalwart", "toughness")
_ICONS = ("acceleration", "amplify", "crisis", "hazard")


class AddSheet:
    def __init__(self, panel: ChampionsPanel, first_player: str) -> None:
        self.panel, self.player = panel, first_player
        self.players = {
            name: Button(name, partial(self.pick, name), "tile", name=f"Engage {name}", elide=True, hint=str(seat))
            for seat, name in enumerate(panel.view.heroes, 1)
        }
        cards, groups = offers(panel.table.state), []
        for kinds, heading in ((("minion",), "Minions"), (("side_scheme", "attachment"), "Side schemes and others")):
            buttons = []
            for card in (each for each in cards if each.kind in kinds):
                word = {"minion": "HP", "side_scheme": "threat"}.get(card.kind)
                add = partial(self.add, card.name)
                hint = f"{card.start} {word}" if word else ""
                buttons.append(Button(card.name, add, "tile", hint=hint, align="left", elide=True))
            groups.append(column(Text(heading, "heading"), grid(buttons, 4, gap=4), gap=4) if buttons else None)
        engaged = row(Text("A minion engages", "strong"), *((button, 1) for button in self.players.values()), gap=6)
        content = column(engaged if len(self.players) > 1 else None, *groups, gap=12)
        actions = [*panel.player_keys(self.pick), Offer("Type in another card", self.type_in)]
        self.sheet = panel.shell.sheet("Add a card", content, actions, width=1200)
        self.pick(first_player)

    def pick(self, player: str) -> None:
        self.player = player
        for name, button in self.players.items():
            button.set(lit=name == player)

    def add(self, title: str) -> None:
        self.sheet.dismiss()
        self.panel.play(AddCard(card=title, player=self.player))

    def type_in(self) -> None:
        self.sheet.dismiss()
        TypedSheet(self.panel, self.player)


class TypedSheet:
    def __init__(self, panel: ChampionsPanel, player: str) -> None:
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
