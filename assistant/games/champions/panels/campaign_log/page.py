"""The paper log on one screen, every value correctable in place."""

from functools import partial

from PySide6.QtWidgets import QLayout

from assistant.core.model import spliced
from assistant.games.champions.panels import keys
from assistant.games.champions.panels.campaign_log.players import PlayerEntry
from assistant.games.champions.panels.collection import CollectionList, ask_title
from assistant.games.champions.panels.panel import ChampionsPanel
from assistant.games.champions.rules.facts import LAST_SCENARIO, artifacts, scenarios
from assistant.games.champions.rules.log import EditLog
from assistant.games.champions.rules.victory import Collected
from assistant.ui.kit import (
    STRETCH,
    Button,
    Card,
    Check,
    Divider,
    Rows,
    Stepper,
    Text,
    Why,
    boxed,
    column,
    even,
    grid,
    row,
    show,
)
from assistant.ui.kit.layout import Part
from assistant.ui.page import Offer, Option
from assistant.ui.theme import px


def _section(title: str, *parts: Part, beside: Part = None) -> Card:
    card = even(Card(*parts, title=title, beside=beside, gap=2, margin=(12, 4)))
    card.title.setFixedHeight(px(40))
    return card


class CampaignLogPanel(ChampionsPanel):
    def build(self) -> QLayout:
        self.players = Rows(lambda: PlayerEntry(self), PlayerEntry.set, gap=6)
        early = (each for each in scenarios().values() if each.number < LAST_SCENARIO)
        self.marks = {each.number: Check(f"{each.number}. {each.name}", self._mark) for each in early}
        self.artifacts = {card.name: Check(card.name, self._artifact) for card in artifacts()}
        self.collected = CollectionList(self._rename, self._splice, columns=1)
        self.none_collected = Text("Players’ cards left there after scenario 2 go here.", tone="quiet", wrap=True)
        self.stone = Button(on_click=self._ask_stone, name="Power Stone control", elide=True)
        self.evasion = Stepper("Evasion counters", partial(self.put, "logged_evasion"))
        self.icons = Check("Per-player icons", lambda on: self._edit(EditLog(per_player_icons=on)))
        nebula = (
            row(Text("Power Stone", "strong"), (even(self.stone), 1)),
            row(Text("Evasion counters", "strong"), STRETCH, self.evasion),
            STRETCH,
            Divider(),
            row((self.icons, 1), Why("per-player-icons")),
        )
        add = Button("", self._ask_owner, "plain", icon="plus", name="Add a card to The Collection")
        sections = (
            _section("Headhunter defeated?", *self.marks.values(), STRETCH),
            _section("Cards in The Collection", self.none_collected, (self.collected, 1), beside=add),
            _section("Galactic Artifacts", *self.artifacts.values(), STRETCH),
            _section("After Nebula", column(*nebula, gap=6), 4),
        )
        return row((self.players, 1), boxed(grid(sections, 2, gap=6), width=584), gap=6)

    def refresh(self) -> None:
        log = self.view.log
        self.players.set(list(self.view.heroes))
        for number, check in self.marks.items():
            check.set(lit=number in log.marks)
        for title, check in self.artifacts.items():
            check.set(lit=title in log.artifacts)
        self.collected.set(log.collection)
        show(self.none_collected, not log.collection)
        self.stone.set(log.power_stone or "Nobody")
        self.evasion.set(log.evasion)
        self.icons.set(lit=self.view.per_player_icons)

    def _edit(self, move: EditLog) -> None:
        if not self.play(move):
            self.refresh()

    def _mark(self, _on: bool) -> None:
        self._edit(EditLog(marks=tuple(number for number, check in self.marks.items() if check.checked)))

    def _artifact(self, _on: bool) -> None:
        self._edit(EditLog(artifacts=tuple(title for title, check in self.artifacts.items() if check.checked)))

    def _splice(self, place: int, *added: Collected) -> None:
        cards = [Collected(card=each.card, owner=each.owner) for each in self.view.log.collection]
        self.play(EditLog(collection=spliced(cards, place, *added)))

    def _ask_card(self, place: int, owner: str | None) -> None:
        ask_title(self, owner, lambda title: self._splice(place, Collected(card=title, owner=owner)))

    def _rename(self, place: int) -> None:
        self._ask_card(place, self.view.log.collection[place].owner)

    def _ask_owner(self) -> None:
        end = len(self.view.log.collection)
        self.shell.choose(
            "Whose card?", [Option(name, partial(self._ask_card, end, name)) for name in self.view.heroes]
        )

    def _ask_stone(self) -> None:
        options = [self.option(name, EditLog(power_stone=name)) for name in self.view.heroes]
        nobody = self.option("Nobody", EditLog(no_power_stone=True))
        self.shell.choose("Who had the Power Stone after scenario 4?", [*options, nobody])

    def _paper(self, pdf: bool) -> None:
        from assistant.games.champions.panels.campaign_log import paper

        (paper.ask_pdf if pdf else paper.ask_print)(self)

    def status(self) -> str:
        return "Wins and purchases are logged for you. Tap anything here to correct it"

    def offers(self) -> list[Offer]:
        return [
            Offer("Print", partial(self._paper, pdf=False), keys.PRINT),
            Offer("Save as PDF", partial(self._paper, pdf=True), primary=True),
        ]
