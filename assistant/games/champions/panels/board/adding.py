"""The sheets that put a card on the board: one of this game's, or one typed in."""

from functools import partial
from typing import Any

from assistant.core.model import Move
from assistant.core.words import counted
from assistant.games.champions.panels.board.counters import ENEMIES
from assistant.games.champions.panels.panel import ChampionsPanel
from assistant.games.champions.rules.board.cards import AddCard
from assistant.games.champions.rules.board.shapes import Offer as CardOffer
from assistant.ui.kit import STRETCH, Check, Choice, Field, Stepper, Text, boxed, column, grid, row, show
from assistant.ui.page import Offer, Option

_KINDS = {
    "minion": "Minion",
    "ally": "Ally",
    "side_scheme": "Side scheme",
    "attachment": "Attachment",
    "other": "Other",
}
_STARTS = {"minion": "Hit points", "ally": "Hit points", "side_scheme": "Starting threat"}
_NUMBERS = {"start": "Starts with", "hinder": "Hinder", "victory": "Victory", "attack": "ATK", "scheme": "SCH"}
_KEYWORDS = ("guard", "patrol", "stalwart", "toughness", "villainous")
_ICONS = ("acceleration", "amplify", "crisis", "hazard")


def _type_in(panel: ChampionsPanel, player: str | None, kind: str, name: str = "") -> None:
    sheet = TypedSheet(panel, player)
    sheet.put("kind", kind)
    if name:
        sheet.put("card", name)


def _add(panel: ChampionsPanel, card: CardOffer, player: str | None) -> None:
    """Asks what an attachment goes on, where there is a choice."""
    board, move = panel.board, AddCard(card=card.name, player=player)
    enemies = [each.id for each in board.cards if each.kind in ENEMIES]
    minions = [each.id for each in board.cards if each.kind == "minion"]
    if card.attaches == "minion" and minions:
        options = [panel.option(minion, move.but(host=minion)) for minion in minions]
        panel.shell.choose(f"Which minion gets {card.name}?", options)
    elif card.attaches == "enemy" and enemies:
        options = [panel.option(board.villain.name, move)]
        options += (panel.option(enemy, move.but(host=enemy)) for enemy in enemies)
        panel.shell.choose(f"Which enemy gets {card.name}?", options)
    elif card.attaches == "hero" and player is None and len(board.heroes) > 1:
        options = [
            panel.option(name, move.but(player=name))._replace(person=panel.person(name)) for name in board.heroes
        ]
        panel.shell.choose(f"Who revealed {card.name}?", options)
    else:
        panel.play(move)


def _offered(panel: ChampionsPanel, kinds: tuple[str, ...], player: str | None) -> list[Option]:
    def detail(card: CardOffer) -> str:
        known = {"minion": counted(card.start, "hit point"), "side_scheme": f"{card.start} threat"}
        return known.get(card.kind, card.kind.capitalize())

    cards = (card for kind in kinds for card in panel.board.offers if card.kind == kind)
    return [Option(card.name, partial(_add, panel, card, player), detail(card)) for card in cards]


def ask_minion(panel: ChampionsPanel, player: str) -> None:
    type_in = partial(_type_in, panel, player)
    others = [
        Option("Another card", partial(type_in, "minion"), "Type in its name and numbers"),
        Option("An ally", partial(type_in, "ally"), "Count its hit points"),
        Option("An attachment", partial(type_in, "attachment"), "On their hero"),
    ]
    options = [*_offered(panel, ("minion", "ally", "obligation"), player), *others]
    panel.shell.choose(f"Which minion engages {player}?", options, columns=3, typed=partial(type_in, "minion"))


def ask_side_scheme(panel: ChampionsPanel) -> None:
    type_in = partial(_type_in, panel, None, "side_scheme")
    options = _offered(panel, ("side_scheme", "attachment", "environment", "obligation"), None)
    other = Option("Another card", type_in, "Type in its name and numbers")
    panel.shell.choose("Which side scheme or attachment?", [*options, other], columns=3, typed=type_in)


class TypedSheet:
    def __init__(self, panel: ChampionsPanel, player: str | None) -> None:
        self.panel, self.player = panel, player
        self.title = Field("Title", on_edit=partial(self.put, "card"), on_enter=lambda _text: self.add())
        self.kind = Choice(_KINDS, partial(self.put, "kind"))
        self.label = Text(role="strong")
        self.numbers = {key: Stepper(name, partial(self.put, key), highest=999) for key, name in _NUMBERS.items()}
        self.ticks = {word: Check(word.capitalize(), partial(self.put, word)) for word in (*_KEYWORDS, *_ICONS)}
        self.scores = Check("It has Victory", partial(self.put, "scores"))
        self.hinder = boxed(row((Text("Hinder, for all players together", "strong"), 1), self.numbers["hinder"]))
        self.keywords = boxed(grid((self.ticks[word] for word in _KEYWORDS), 5))
        strength = (part for key in ("attack", "scheme") for part in (Text(_NUMBERS[key], "strong"), self.numbers[key]))
        self.strength = boxed(row(STRETCH, *strength))
        content = column(
            row((self.title, 1), self.kind),
            row((self.label, 1), self.numbers["start"]),
            self.hinder,
            self.strength,
            row((self.scores, 1), self.numbers["victory"]),
            self.keywords,
            grid((self.ticks[word] for word in _ICONS), 4),
        )
        self.sheet = panel.shell.sheet("Type in a card", content, [Offer("Add it", self.add, primary=True)], width=820)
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
        self.label.set(_STARTS.get(typed["kind"], "Counters"))
        show(self.strength, self._strong)
        for key, stepper in self.numbers.items():
            stepper.set(typed.get(key, None if key in ("attack", "scheme") else 0))
        for word, check in {**self.ticks, "scores": self.scores}.items():
            check.set(lit=typed.get(word, False))
        show(self.hinder, typed["kind"] == "side_scheme")
        show(self.keywords, typed["kind"] == "minion")
        show(self.numbers["victory"], typed.get("scores"))

    @property
    def _strong(self) -> bool:
        """Whether the card has an ATK and a SCH, or adds to the villain's."""
        return self.typed["kind"] == "minion" or (self.typed["kind"] == "attachment" and not self.player)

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
                **{key: typed.get(key) for key in ("attack", "scheme") if self._strong},
                "icons": [word for word in _ICONS if typed.get(word)],
                "keywords": [word for word in _KEYWORDS if typed.get(word) and typed["kind"] == "minion"],
            }
        )

    def add(self) -> None:
        if self.panel.play(self._move()):
            self.panel.draft.put("typed", None)
            self.sheet.dismiss()
