"""The group's part of the campaign log, drawn from the sections that the campaign declares."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from assistant.games.champions.panels.campaign_log.entries import entry_button, show_entry
from assistant.games.champions.panels.campaign_log.grids import NumberGrid, open_grid
from assistant.games.champions.panels.panel import ChampionsPanel
from assistant.games.champions.panels.scenario.held_cards import HeldCards
from assistant.games.champions.rules.declared import HeldView, Pick, Question
from assistant.ui.kit import (
    STRETCH,
    Button,
    Card,
    Check,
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
from assistant.ui.page import Option
from assistant.ui.theme import px

_ROOMY_SECTIONS = 5


def _section(title: str, *parts: Part, beside: Part = None) -> Card:
    card = even(Card(*parts, title=title, beside=beside, gap=2, margin=(12, 4)))
    card.title.setFixedHeight(px(40))
    return card


class GroupLog(QWidget):
    def __init__(self, panel: ChampionsPanel) -> None:
        super().__init__()
        self.panel = panel
        self.shows: dict[str, Callable[[Any], object]] = {}
        self.grids: dict[str, NumberGrid | Button] = {}
        self.setLayout(column(self._build()))

    def _build(self) -> QWidget:
        sections = self.panel.view.campaign.loose_sections
        if self.panel.view.campaign.grids:
            return self._with_grids(sections)
        large = [each for each in sections if _large(each)]
        crowded = (len(sections) > _ROOMY_SECTIONS and len(large) > 1) or len(sections) > len(large) > 2
        if crowded and all(each.kind == "picks" for each in large):
            return self._close_set(sections)
        alone = large[-1:] if len(large) == 1 or (len(large) == len(sections) and len(large) % 2) else []
        cards = [
            self._picks(each, 2 if each in alone else 1) if each.kind == "picks" else self._cards(each)
            for each in large
        ]
        if lines := [self._line(each) for each in sections if not _large(each)]:
            cards.append(_section("Also in the log", column(*lines, gap=6), STRETCH))
        across = 2 if len(large) > 1 else 1
        rows = (row(*((card, 1) for card in cards[at : at + across]), gap=6) for at in range(0, len(cards), across))
        return boxed(column(*((each, 1) for each in rows), gap=6))

    def _close_set(self, sections: Sequence[Question]) -> Card:
        """A long log has a line for each section, and part of one for a single title or one of many numbers."""
        many = sum(each.kind == "number" for each in sections) > _ROOMY_SECTIONS
        short = "number" if many else "pick"
        halves = [self._entry(each) for each in sections if each.kind == short]
        others = (each for each in sections if each.kind != short)
        lines = (self._entry(each) if each.kind in ("pick", "picks") else self._line(each) for each in others)
        return _section(
            "The group", column(grid(halves, 3 if many else 2, gap=4) if halves else None, *lines, gap=4), STRETCH
        )

    def _with_grids(self, sections: Sequence[Question]) -> Card:
        """The tables of numbers, and under them a button for each section and for each other table."""
        tables = self.panel.view.campaign.grids
        numbers = {each.title: NumberGrid(self.panel, each) for each in tables if each.keys}
        buttons = {each.title: entry_button() for each in tables if not each.keys}
        self.grids = {**numbers, **buttons}
        entries = grid([*map(self._entry, sections), *buttons.values()], 2, gap=4)
        return Card(*numbers.values(), entries, STRETCH, gap=8, margin=(12, 8))

    def _entry(self, section: Question) -> Button:
        entry = entry_button()
        self.shows[section.key] = lambda value: show_entry(self.panel, entry, replace(section, value=value))
        return entry

    def refresh(self) -> None:
        for section in self.panel.view.campaign.loose_sections:
            self.shows[section.key](section.value)
        for table in self.panel.view.campaign.grids:
            shown = self.grids[table.title]
            if isinstance(shown, NumberGrid):
                shown.set(table.rows)
            else:
                shown.set(table.summary, detail=table.title, name=table.title)
                shown.on_click = partial(open_grid, self.panel, table)

    def _edit(self, key: str, value: object) -> None:
        if not self.panel.play(self.panel.move_called("edit_log", **self.panel.rules.log_change(key, value))):
            self.refresh()

    def _picks(self, section: Question, across: int) -> Card:
        def ticked(_on: bool) -> None:
            self._edit(section.key, [value for value, check in checks.items() if check.checked])

        def shown(values: Collection[object]) -> None:
            for value, check in checks.items():
                check.set(lit=value in values)

        checks = {each.value: Check(each.label, ticked) for each in section.options}
        self.shows[section.key] = shown
        return _section(section.title, grid(checks.values(), across, gap=2), STRETCH)

    def _cards(self, section: Question) -> Card:
        def ask_owner() -> None:
            options = [Option(name, partial(entries.ask, len(entries.cards), name)) for name in self.panel.view.heroes]
            self.panel.shell.choose("Whose card?", options)

        def shown(cards: Sequence[HeldView]) -> None:
            entries.set(cards)
            show(none, not cards)

        entries = HeldCards(self.panel, partial(self._edit, section.key), columns=1)
        entries.setMinimumHeight(px(96))
        none = Text(section.detail, tone="quiet", wrap=True)
        self.shows[section.key] = shown
        add = Button("", ask_owner, "plain", icon="plus", name=f"Add a card to “{section.title}”")
        return _section(section.title, none, (entries, 1), beside=add)

    def _line(self, section: Question) -> QLayout:
        if section.kind == "tick":
            check = Check(section.title, partial(self._edit, section.key))
            self.shows[section.key] = lambda on: check.set(lit=on)
            return row((check, 1), Why(section.rule))
        if section.kind == "picks" or (section.kind == "pick" and not section.options):
            return row((self._entry(section), 1))
        title = Text(section.title, "strong", wrap=True)
        if section.kind == "number":
            stepper = Stepper(section.title, partial(self.panel.put, section.correct))
            self.shows[section.key] = stepper.set
            return row((title, 1), stepper)
        button = even(Button(on_click=partial(self._ask, section), name=section.title, elide=True))
        labels = {each.value: each.label for each in section.options}
        self.shows[section.key] = lambda value: button.set(labels.get(value, value) or _none(section))
        return row((title, 1), (button, 1))

    def _ask(self, section: Question) -> None:
        picks = section.options or [Pick(name, name) for name in self.panel.view.heroes]
        options = [Option(each.label, partial(self._edit, section.key, each.value)) for each in picks]
        self.panel.shell.choose(
            section.title, [*options, Option(_none(section), partial(self._edit, section.key, None))]
        )


def _large(section: Question) -> bool:
    """Whether it has a card of its own. A longer list is one line, which opens to be corrected."""
    return section.kind == "cards" or (
        section.kind == "picks" and 0 < len(section.options) <= 8 and not section.repeats
    )


def _none(section: Question) -> str:
    return "Nobody" if section.kind == "player" else "None"
