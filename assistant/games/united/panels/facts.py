"""Asking for what is printed on a card."""

from collections.abc import Mapping
from typing import Any

from assistant.core.corrections import EnterFact
from assistant.games.united.rules.entering import EnterFacts
from assistant.games.united.rules.views import Line
from assistant.ui.kit import Field, Text, column
from assistant.ui.page import Offer, Panel

_SOURCES = {
    "sheet": "This is our summary of the rule sheet.",
    "agreed": "Two fan readings of the card agree on this.",
    "unchecked": "This rests on one fan source: check your card.",
    "entered": "You entered this. Empty it to go back to the app's own.",
    "unknown": "We have no source for this. Enter a few words from your card.",
}


def ask_line(panel: Panel[Any, Any], villain: str, line: Line) -> None:
    """Edits one line of a dashboard. Entering our own words unchanged confirms them."""
    acts = " If you reword it, the app reads your words out and leaves the effect to you."
    about = _SOURCES[line.source]
    if line.source in ("sheet", "agreed", "unchecked") and not line.key.startswith("special/"):
        about += acts
    now = "" if line.source == "unknown" else line.text

    def enter(text: str) -> bool:
        unchanged = text == now and line.source != "unchecked"
        # Emptying a BAM! that was built from effects forgets those.
        built = line.key.startswith("bam/") and line.source == "entered" and line.key not in panel.table.state.facts
        key = line.key.replace("bam/", "bam-effects/", 1) if built and not text else line.key
        return unchanged or panel.play(EnterFact(key=key, value=text or None))

    panel.shell.ask_text(f"{villain}: {line.title}", now, enter, text=about)


def ask_dashboard(panel: Panel[Any, Any]) -> None:
    from assistant.games.united.panels.dashboard_sheet import DashboardSheet

    def save(values: dict[str, Any]) -> bool:
        return panel.play(EnterFacts(values=values))

    DashboardSheet(panel.shell, panel.view.villain_id, len(panel.view.heroes), panel.table.state, save)


def ask_number(panel: Panel[Any, Any], title: str, key: str, now: int | None) -> None:
    panel.shell.ask_number(title, now or 1, lambda number: panel.play(EnterFact(key=key, value=number)), 1, 99)


def ask_texts(panel: Panel[Any, Any], title: str, asked: Mapping[str, tuple[str, str]]) -> None:
    """A sheet with a field for each fact: its key, and its label and stand-in."""

    entered = dict(panel.view.entered)

    def save() -> None:
        for key, field in fields.items():
            text = field.text().strip()
            if text != entered.get(key, "") and not panel.play(EnterFact(key=key, value=text or None)):
                return
        sheet.dismiss()

    fields = {
        key: Field(label, entered.get(key, ""), placeholder=stand_in or label, on_enter=lambda _: save())
        for key, (label, stand_in) in asked.items()
    }
    about = Text("Enter it once from your card; later games remember it.", tone="quiet", wrap=True)
    sheet = panel.shell.sheet(title, column(about, *fields.values()), [Offer("OK", save, primary=True)])
    next(iter(fields.values())).setFocus()
