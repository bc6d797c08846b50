"""The paper log on one screen, every value correctable in place."""

from functools import partial

from PySide6.QtWidgets import QLayout

from assistant.core.words import counted
from assistant.games.champions.panels import keys
from assistant.games.champions.panels.collection import CollectionList, ask_title
from assistant.games.champions.panels.market import correct_owner
from assistant.games.champions.panels.panel import ChampionsPanel, even
from assistant.games.champions.rules.facts import LAST_SCENARIO, artifacts, heroes, market, scenarios
from assistant.games.champions.rules.log import EditLog
from assistant.games.champions.rules.market import Assign
from assistant.games.champions.rules.players import Identity
from assistant.games.champions.rules.victory import Collected
from assistant.ui.kit import STRETCH, Button, Card, Check, Rows, Stepper, Text, boxed, column, row, show
from assistant.ui.page import Offer
from assistant.ui.shell import Option


class _Column(Card):
    def __init__(self) -> None:
        self.who = even(Button(kind="plain", icon="edit", align="left", elide=True))
        self.units = Stepper("Units", lambda _units: None)
        self.hit_points = Stepper("Hit points", lambda _left: None, lowest=1)
        self.health = boxed(column(Text("Hit points", "heading"), self.hit_points, gap=2))
        self.market, self.cards = Button(kind="link", align="left", height=32), Text(lines=4)
        numbers = row(column(Text("Unspent units", "heading"), self.units, gap=2), self.health, STRETCH, gap=10)
        super().__init__(self.who, numbers, row(self.market, STRETCH), self.cards, STRETCH, gap=2, margin=(10, 6))


class CampaignLogPanel(ChampionsPanel):
    def build(self) -> QLayout:
        self.columns = Rows(lambda: even(_Column()), self._fill, row())
        early = (each for each in scenarios().values() if each.number < LAST_SCENARIO)
        self.marks = {each.number: Check(f"{each.number}. {each.name}", self._mark) for each in early}
        self.artifacts = {card.name: Check(card.name, self._artifact) for card in artifacts()}
        self.collected = CollectionList(self._rename, self._splice, columns=1)
        self.stone = Button(on_click=self._ask_stone, name="Power Stone control", elide=True)
        self.evasion = Stepper("Evasion counters", partial(self.put, "logged_evasion"))
        self.icons = Check("Three amounts are per player", lambda on: self._edit(EditLog(per_player_icons=on)))
        card = partial(Card, gap=0, margin=(12, 10))
        nebula = (
            row(Text("Power Stone", "strong"), (even(self.stone), 1)),
            row(Text("Evasion counters", "strong"), STRETCH, self.evasion),
        )
        add = Button("", self._ask_owner, "plain", icon="plus", height=32, name="Add a card to The Collection")
        sections = row(
            (card(4, *self.marks.values(), STRETCH, title="Headhunter defeated?"), 1),
            (card((self.collected, 1), title="Cards in The Collection", beside=add, margin=(12, 2)), 1),
            (card(4, *self.artifacts.values(), STRETCH, title="Galactic Artifacts"), 1),
            (card(8, column(*nebula, gap=6), STRETCH, self.icons, title="After Nebula"), 1),
        )
        return column((self.columns, 1), (sections, 1))

    def _fill(self, part: _Column, name: str) -> None:
        view = self.view
        part.who.set(name, detail=view.heroes[name], name=f"Correct {name}’s name or hero")
        part.who.on_click = partial(self._ask_identity, name)
        part.units.set(view.units[name], name=f"{name}’s units")
        part.units.on_change = partial(self.put, f"units:{name}")
        part.hit_points.highest = view.printed_hit_points[name]
        part.hit_points.set(view.hit_points[name], name=f"{name}’s hit points")
        part.hit_points.on_change = partial(self.put, f"hit_points:{name}")
        show(part.health, view.expert_campaign)
        part.market.set(counted(len(view.market[name]), "Market card"), name=f"Correct {name}’s Market cards")
        part.market.on_click = partial(self._ask_market, name)
        part.cards.set(", ".join(view.market[name]))

    def refresh(self) -> None:
        log = self.view.log
        self.columns.set(list(self.view.heroes))
        for number, check in self.marks.items():
            check.set(lit=number in log.marks)
        for title, check in self.artifacts.items():
            check.set(lit=title in log.artifacts)
        self.collected.set(log.collection)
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
        self.play(EditLog(collection=(*cards[:place], *added, *cards[place + 1 :])))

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
        options = [Option(name, partial(self.play, EditLog(power_stone=name))) for name in self.view.heroes]
        nobody = Option("Nobody", partial(self.play, EditLog(no_power_stone=True)))
        self.shell.choose("Who had the Power Stone after scenario 4?", [*options, nobody])

    def _ask_market(self, name: str) -> None:
        def add() -> None:
            taken = {title for titles in self.view.market.values() for title in titles}
            titles = (card.name for card in market().values() if card.name not in taken)
            options = [Option(title, partial(self.play, Assign(card=title, player=name))) for title in titles]
            self.shell.choose(f"Which card does {name} have?", options, text="A correction: no units are spent.")

        held = [Option(title, partial(correct_owner, self, title, name)) for title in self.view.market[name]]
        self.shell.choose(f"{name}’s Market cards", [*held, Option("Add a missing card", add)])

    def _ask_identity(self, name: str) -> None:
        def rename() -> None:
            self.shell.ask_text("Name", name, lambda new: new == name or self.play(Identity(player=name, name=new)))

        def typed(hero: str) -> None:
            def given(points: int) -> bool:
                return self.play(Identity(player=name, hero=hero, hit_points=points))

            self.shell.ask_number(f"Printed hit points of {hero}", self.view.printed_hit_points[name], given, 1, 99)

        def recast() -> None:
            options = [
                Option(hero.full_name, partial(self.play, Identity(player=name, hero=hero.code)))
                for hero in sorted(heroes().values(), key=lambda hero: hero.name)
            ]
            self.shell.choose(f"Who does {name} play?", options, typed=typed)

        self.shell.choose(name, [Option("Correct the name", rename), Option("Correct the hero", recast)])

    def _paper(self, pdf: bool) -> None:
        from assistant.games.champions.panels import paper

        (paper.ask_pdf if pdf else paper.ask_print)(self)

    def offers(self) -> list[Offer]:
        return [
            Offer("Print", partial(self._paper, pdf=False), keys.PRINT),
            Offer("Save as PDF", partial(self._paper, pdf=True), primary=True),
        ]
