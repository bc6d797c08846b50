"""A player's part of the campaign log."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from assistant.core.words import counted
from assistant.games.champions.panels.campaign_log.entries import (
    ask_entry,
    entry_button,
    in_a_line,
    in_rows,
    show_entry,
)
from assistant.games.champions.panels.dial import Dial
from assistant.games.champions.panels.panel import ChampionsPanel
from assistant.games.champions.rules.declared import Question
from assistant.games.champions.rules.facts import heroes
from assistant.games.champions.rules.players import Identity
from assistant.ui.kit import STRETCH, Button, Card, Rows, Scroll, Tag, Text, boxed, column, even, row
from assistant.ui.page import Option
from assistant.ui.theme import px


def correct_owner(panel: ChampionsPanel, title: str, owner: str) -> None:
    def option(text: str, detail: str = "", **arguments: Any) -> Option:
        return panel.option(text, panel.move_called("assign", card=title, **arguments), detail)

    pay = panel.rules.pays[1]
    same = f"No {pay} change" if pay else ""
    options = [option("Put it back, with a refund", f"{owner} gets the {pay} back", refund=True)] if pay else []
    options.append(option("Put it back", same))
    options += (option(f"It is {name}’s", same, player=name) for name in panel.view.heroes if name != owner)
    panel.shell.choose(f"{owner} has {title}", options, text="A card stays for good. These correct a mistake.")


def _ask_name(panel: ChampionsPanel, name: str) -> None:
    panel.shell.ask_text("Name", name, lambda new: new == name or panel.play(Identity(player=name, name=new)))


class AwayEntry(Card):
    """A player who is sitting out the game in play. Their part of the log stands still until it ends."""

    def __init__(self, panel: ChampionsPanel) -> None:
        self.panel, self.facts = panel, Text(wrap=True)
        self.who = even(Button("", None, "plain", role="title", align="left", elide=True))
        super().__init__(
            STRETCH, row((self.who, 1), Tag("Away")), row(12, (self.facts, 1), gap=0), STRETCH, gap=0, margin=(10, 4)
        )

    def set(self, name: str) -> None:
        campaign = self.panel.view.campaign
        away = campaign.away[name]
        self.who.set(name, detail=away.hero, name=f"{name} is away")
        self.who.on_click = partial(self._offer, name)
        self.who.dress(person=self.panel.person(name))
        facts = [counted(each.value, each.one, each.many) for each in away.log.amounts]
        if away.log.entries:
            facts.append(in_a_line(away.log.entries))
        elif away.gained:
            facts.append(f"{campaign.source}: {', '.join(away.gained)}")
        self.facts.set(" · ".join(filter(None, facts)) or "Nothing yet")

    def _offer(self, name: str) -> None:
        text = "A player who is away keeps what they have. Anything but their name is corrected after this game."
        self.panel.shell.choose(name, [Option("Correct the name", partial(_ask_name, self.panel, name))], text=text)


class PlayerEntry(Card):
    """With one or two players there is room for a button for each of their campaign cards."""

    def __init__(self, panel: ChampionsPanel) -> None:
        assigns = any(kind.do == "assign" for kind in panel.table.game.rules)
        self.panel, self.player, self.source = panel, "", panel.view.campaign.source if assigns else ""
        self.who = even(Button("", self._ask_identity, "plain", role="title", align="left", elide=True))
        amounts = next(iter(panel.view.campaign.players.values())).amounts
        self.dials = [Dial() for _ in amounts]
        for dial, amount in zip(self.dials, amounts, strict=True):
            dial.setFixedWidth(px(226 if amount.limit else 196))
        head = row((self.who, 1), *self.dials, gap=10)
        self.roomy = len(panel.view.campaign.seats) <= 2
        entries = next(iter(panel.view.campaign.players.values())).entries
        self.entries: Rows[Rows[Button, Question], Sequence[Question]] = Rows(
            lambda: Rows(entry_button, lambda button, entry: show_entry(panel, button, entry, self.player), row(gap=4)),
            Rows.set,
            gap=4,
        )
        self.folded = len(entries) > (9 if self.roomy else 3)
        if entries and not self.folded:
            super().__init__(STRETCH, head, self.entries, STRETCH, gap=4, margin=(10, 4))
        elif not (self.source or entries):
            super().__init__(STRETCH, head, STRETCH, gap=0, margin=(10, 4))
        elif self.roomy and not entries:
            self.cards: Rows[Button, str] = Rows(lambda: Button(align="left", elide=True), self._card, columns=3, gap=3)
            title = row(12, Text(f"{self.source} cards", "heading"), gap=0)
            held = Scroll(column(self.cards, STRETCH))
            held.setMinimumHeight(px(130))
            super().__init__(head, title, (held, 1), gap=6, margin=(10, 7))
        else:
            self.edit, self.titles = Button("", self._ask_cards, "plain", icon="edit"), Text(lines=2)
            cards = boxed(row(12, (self.titles, 1), self.edit, gap=0))
            super().__init__(STRETCH, head, STRETCH, cards, STRETCH, gap=0, margin=(10, 4))

    def set(self, name: str) -> None:
        view, self.player = self.panel.view, name
        cards = view.gained[name]
        self.who.set(name, detail=view.heroes[name], name=f"Correct {name}’s name or hero")
        self.who.dress(person=self.panel.person(name))
        self.set_look("tinted", self.panel.person(name).ink)
        for dial, amount in zip(self.dials, view.campaign.players[name].amounts, strict=True):
            word = amount.one if amount.value == 1 and not amount.limit else amount.many
            dial.set(f"{name}’s {amount.many}", amount.value, word, amount.limit, "good")
            self._aim(dial, amount.correct, amount.value)
        entries = view.campaign.players[name].entries
        if self.folded:
            self.edit.set(name=f"Correct {name}’s part of the log")
            self.edit.on_click = partial(ask_entry, self.panel, name)
            self.titles.set(in_a_line(entries) or "Nothing yet", "text" if in_a_line(entries) else "quiet")
        elif entries:
            self.entries.set(in_rows(entries, 3 if self.roomy else 1))
        elif self.source and self.roomy:
            self.cards.set([*cards, ""])
        elif self.source:
            self.edit.set(name=f"Correct {name}’s {self.source} cards")
            self.titles.set(f"{self.source}: {', '.join(cards) or 'no cards yet'}", "text" if cards else "quiet")

    def _aim(self, dial: Dial, key: str, now: int) -> None:
        dial.aim(lambda by: self.panel.put(key, now + by), partial(self.panel.correct, key))

    def _card(self, button: Button, title: str) -> None:
        """The last button has no title, and adds a card."""
        if title:
            button.set(title, icon="cards", kind="normal", name=title)
            button.on_click = partial(correct_owner, self.panel, title, self.player)
        else:
            button.set(
                "Add a missing card", icon="plus", kind="plain", name=f"Add a {self.source} card for {self.player}"
            )
            button.on_click = self._add_card

    def _add_card(self) -> None:
        panel, name = self.panel, self.player
        held = (*panel.view.gained.values(), *(each.gained for each in panel.view.campaign.away.values()))
        taken = {title for titles in held for title in titles}
        titles = (title for title in panel.view.campaign.cards if title not in taken)
        options = [panel.option(title, panel.move_called("assign", card=title, player=name)) for title in titles]
        panel.shell.choose(f"Which card does {name} have?", options, text="A correction: nothing is spent.")

    def _ask_cards(self) -> None:
        panel, name = self.panel, self.player
        held = [Option(title, partial(correct_owner, panel, title, name)) for title in panel.view.gained[name]]
        panel.shell.choose(f"{name}’s {self.source} cards", [*held, Option("Add a missing card", self._add_card)])

    def _ask_identity(self) -> None:
        panel, name = self.panel, self.player

        rename = partial(_ask_name, panel, name)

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
