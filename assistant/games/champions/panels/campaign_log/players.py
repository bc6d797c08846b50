"""A player's part of the campaign log."""

from functools import partial

from assistant.games.champions.panels.dial import Dial
from assistant.games.champions.panels.market import correct_owner
from assistant.games.champions.panels.panel import ChampionsPanel
from assistant.games.champions.rules.facts import heroes, market, market_card
from assistant.games.champions.rules.market import Assign
from assistant.games.champions.rules.players import Identity
from assistant.ui.kit import STRETCH, Button, Card, Rows, Scroll, Text, boxed, column, even, row, show
from assistant.ui.page import Option
from assistant.ui.theme import px


class PlayerEntry(Card):
    """With one or two players there is room for a button for each Market card."""

    def __init__(self, panel: ChampionsPanel) -> None:
        self.panel, self.player = panel, ""
        self.who = even(Button("", self._ask_identity, "plain", role="title", align="left", elide=True))
        self.units, self.hit_points = Dial(), Dial()
        self.units.setFixedWidth(px(196))
        self.hit_points.setFixedWidth(px(226))
        head = row((self.who, 1), self.units, self.hit_points, gap=10)
        self.roomy = len(panel.view.heroes) <= 2
        if self.roomy:
            self.cards: Rows[Button, str] = Rows(lambda: Button(align="left", elide=True), self._card, columns=3, gap=3)
            title = row(12, Text("Market cards", "heading"), gap=0)
            super().__init__(head, title, (Scroll(column(self.cards, STRETCH)), 1), gap=6, margin=(10, 7))
        else:
            self.edit, self.titles = Button("", self._ask_cards, "plain", icon="edit"), Text(lines=2)
            cards = boxed(row(12, (self.titles, 1), self.edit, gap=0))
            super().__init__(STRETCH, head, STRETCH, cards, STRETCH, gap=0, margin=(10, 4))

    def set(self, name: str) -> None:
        view, self.player = self.panel.view, name
        units, cards = view.units[name], view.market[name]
        self.who.set(name, detail=view.heroes[name], name=f"Correct {name}’s name or hero")
        self.units.set(f"{name}’s units", units, "unit" if units == 1 else "units")
        self._aim(self.units, f"units:{name}", units)
        printed = view.printed_hit_points[name]
        self.hit_points.set(f"{name}’s hit points", view.hit_points[name], "hit points", limit=printed, tone="good")
        self._aim(self.hit_points, f"hit_points:{name}", view.hit_points[name])
        show(self.hit_points, view.expert_campaign)
        if self.roomy:
            self.cards.set([*cards, ""])
        else:
            self.edit.set(name=f"Correct {name}’s Market cards")
            self.titles.set(f"Market: {', '.join(cards) or 'no cards yet'}", "text" if cards else "quiet")

    def _aim(self, dial: Dial, key: str, now: int) -> None:
        dial.aim(lambda by: self.panel.put(key, now + by), partial(self.panel.correct, key))

    def _card(self, button: Button, title: str) -> None:
        """The last button has no title, and adds a card."""
        if title:
            button.set(title, icon="cards", kind="normal", name=f"{title}: {market_card(title).reminder}")
            button.on_click = partial(correct_owner, self.panel, title, self.player)
        else:
            button.set("Add a missing card", icon="plus", kind="plain", name=f"Add a Market card for {self.player}")
            button.on_click = self._add_card

    def _add_card(self) -> None:
        panel, name = self.panel, self.player
        taken = {title for titles in panel.view.market.values() for title in titles}
        titles = (card.name for card in market().values() if card.name not in taken)
        options = [panel.option(title, Assign(card=title, player=name)) for title in titles]
        panel.shell.choose(f"Which card does {name} have?", options, text="A correction: no units are spent.")

    def _ask_cards(self) -> None:
        panel, name = self.panel, self.player
        held = [Option(title, partial(correct_owner, panel, title, name)) for title in panel.view.market[name]]
        panel.shell.choose(f"{name}’s Market cards", [*held, Option("Add a missing card", self._add_card)])

    def _ask_identity(self) -> None:
        panel, name = self.panel, self.player

        def rename() -> None:
            panel.shell.ask_text("Name", name, lambda new: new == name or panel.play(Identity(player=name, name=new)))

        def typed(hero: str) -> None:
            def given(points: int) -> bool:
                return panel.play(Identity(player=name, hero=hero, hit_points=points))

            panel.shell.ask_number(f"Printed hit points of {hero}", panel.view.printed_hit_points[name], given, 1, 99)

        def recast() -> None:
            options = [
                panel.option(hero.full_name, Identity(player=name, hero=hero.code))
                for hero in sorted(heroes().values(), key=lambda hero: hero.name)
            ]
            panel.shell.choose(f"Who does {name} play?", options, typed=typed)

        panel.shell.choose(name, [Option("Correct the name", rename), Option("Correct the hero", recast)])
