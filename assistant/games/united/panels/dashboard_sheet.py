"""One sheet for entering a villain's whole dashboard, from the set-up form or in play."""

from collections.abc import Callable
from typing import Any

from assistant.core.content import NEWEST
from assistant.core.model import State
from assistant.core.refusal import Refusal
from assistant.games.united.panels.bam_builder import BamBuilder
from assistant.games.united.panels.line import brief_title
from assistant.games.united.rules import catalogue, printed
from assistant.games.united.rules.entering import checked_values
from assistant.games.united.rules.villains import villain_named
from assistant.ui.kit import STRETCH, Card, Field, Text, boxed, row
from assistant.ui.page import Offer, Page
from assistant.ui.shell import Shell

_COUNTERS = 3


def _number(field: Field) -> int | None:
    typed = field.text().strip()
    if typed and not (typed.isascii() and typed.isdecimal() and len(typed) < 3):
        raise Refusal(f"{field.accessibleName()}: “{typed[:20]}” is not a number up to 99.")
    return int(typed) if typed else None


class DashboardSheet:
    """An empty field keeps what the app has, which it shows in grey. `save` gets only the facts that changed."""

    def __init__(
        self, shell: Shell, villain: str, heroes: int, state: State, save: Callable[[dict[str, Any]], object]
    ) -> None:
        self._villain, self._facts, self._save = villain, state.facts, save
        self._texts: dict[str, Field] = {}
        self._numbers: dict[str, Field] = {}
        self._rules, self._known = villain_named(villain, state.content), catalogue.dashboard(villain, state.content)
        self._heroes, self._state = heroes, state
        lines = self._lines_card()
        self._bam = BamBuilder(
            self._known.get("bam", "Not entered yet."),
            printed.entered_effects(state, villain),
            state.fact(f"bam/{villain}", ""),
            self._counters[0][0],
        )
        content = row((lines, 8), (self._bam, 0), (self._threats_card(state.content), 10))
        offers = [Offer("Save the dashboard", self._finish, primary=True)]
        self._sheet = shell.sheet(f"{catalogue.short(villain)}: the dashboard", content, offers, width=1230)

    def _field(self, fields: dict[str, Field], key: str, name: str, shown: object) -> Field:
        fields[key] = Field(name, str(self._facts.get(key, "")), placeholder=str(shown or name))
        return fields[key]

    def _limits(self, counters: list[dict[str, Any]]) -> list[dict[str, Any]]:
        return [
            {"name": each["name"], "limit": catalogue.for_heroes(each.get("limit"), self._heroes)} for each in counters
        ]

    def _lines_card(self) -> Card:
        villain, known = self._villain, self._known
        healths = [
            self._field(
                self._numbers,
                printed.health_key(villain, count),
                f"Health against {count} heroes",
                self._rules.printed_health(count) or f"for {count}",
            )
            for count in (2, 3, 4)
        ]
        lines = [
            row(
                boxed(row(Text(brief_title(title))), 70),
                self._field(self._texts, f"{part}/{villain}", title, known.get(part) or "A few words"),
                gap=4,
            )
            for part, title in printed.LINES.items()
            if part != "bam"
        ]
        self._first_counters = self._limits(printed.counters_of(self._state, villain))
        self._counters = [
            (
                Field(f"Counter {number}", each.get("name", ""), placeholder="A counter's name"),
                Field(f"Limit of counter {number}", str(each.get("limit") or ""), placeholder="Lose at"),
            )
            for number, each in enumerate([*self._first_counters, *[dict[str, Any]()] * _COUNTERS][:_COUNTERS], 1)
        ]
        counters = [row((name, 1), boxed(row(limit), 80), gap=4) for name, limit in self._counters]
        health = row(boxed(row(Text("Health")), 70), *healths, gap=4)
        return Card(health, *lines, *counters, STRETCH, title="Health for 2, 3, 4 heroes", gap=4, margin=10)

    def _threats_card(self, content: int) -> Card:
        known, rows = catalogue.threat_cards(self._villain, content), []
        for number in range(1, self._rules.threat_count + 1):
            card = known[number - 1] if number <= len(known) else catalogue.ThreatCard(f"Threat {number}")
            key, name = f"{self._villain}/{number}", f"Threat {number}"
            full = card.health_against(self._heroes)
            health = self._field(self._numbers, f"threat-health/{key}", f"{name}: health", full or "Health")
            rows.append(
                row(
                    (self._field(self._texts, f"threat/{key}", f"{name}: name", card.name), 2),
                    (self._field(self._texts, f"threat-effect/{key}", f"{name}: effect", card.text or "Effect"), 3),
                    boxed(row(health), 70),
                    gap=4,
                )
            )
        about = Text("Grey words are the app's own, and stay unless you type over them.", tone="quiet", wrap=True)
        return Card(*rows, about, STRETCH, title="Threats", gap=4, margin=10)

    def _values(self) -> dict[str, Any]:
        effects = [effect._asdict() for effect in self._bam.built()]
        values: dict[str, Any] = {
            **{key: field.text().strip() or None for key, field in self._texts.items()},
            **{key: _number(field) for key, field in self._numbers.items()},
            f"bam-effects/{self._villain}": effects or None,
            f"bam/{self._villain}": None if effects else self._bam.words.text().strip() or None,
        }
        typed = [{"name": name.text().strip(), "limit": _number(limit) or 0} for name, limit in self._counters]
        if (counters := [each for each in typed if each["name"]]) != self._first_counters:
            ours = self._limits(self._known.get("counters", []))
            # One of ours that is left as it was keeps its limit for every number of heroes.
            values[f"counters/{self._villain}"] = [
                {"name": each["name"]} if each in ours else each for each in counters
            ]
        return {key: value for key, value in checked_values(values).items() if value != self._facts.get(key)}

    def _finish(self) -> None:
        values = self._values()
        if not values or self._save(values) is not False:
            self._sheet.dismiss()


def ask_before_the_game(page: Page, villain: str, heroes: int) -> None:
    """The sheet for a set-up form, where there is no table to play the facts on."""

    def save(values: dict[str, Any]) -> None:
        page.shell.store.remember("united", values)
        for key in values:
            page.draft.put(key, None)  # A health that was set on the form gives way.
        page.changed()
        page.shell.say(f"The dashboard of {catalogue.called(villain)} is remembered.")

    DashboardSheet(page.shell, villain, heroes, State(facts=page.shell.store.facts("united"), content=NEWEST), save)
