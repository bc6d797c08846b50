"""An entry of the log as one button, which shows its value and corrects it."""

from collections.abc import Callable, Sequence
from functools import partial

from assistant.core.model import spliced
from assistant.games.champions.panels.card_picker import ask_card
from assistant.games.champions.panels.panel import ChampionsPanel
from assistant.games.champions.panels.scenario.answer import toggled
from assistant.games.champions.rules.declared import Question
from assistant.games.champions.rules.logbook.card_choices import list_name
from assistant.ui.kit import Button, Check, Option, even, grid
from assistant.ui.page import Offer
from assistant.ui.theme import px, text_width

_TICKS_DOWN = 6
_ACROSS, _ROW_WIDTH, _PADDING = 3, 638, 28


def entry_button() -> Button:
    return even(Button(kind="tile", align="left", elide=True, height=46))


def show_entry(panel: ChampionsPanel, button: Button, entry: Question, player: str | None = None) -> None:
    name = f"{player}: {entry.title}" if player else entry.title
    button.set(", ".join(entry.entries) or "None", detail=entry.title, name=name)
    button.on_click = partial(_correct, panel, entry, player, name)


def in_rows(entries: Sequence[Question], most: int) -> list[Sequence[Question]]:
    """A player's buttons stand three across, or fewer where that shows a long list whole in the `most` rows."""

    def fit(side_by_side: Sequence[Question]) -> bool:
        widest = max(text_width(", ".join(each.entries), "strong") for each in side_by_side)
        return len(side_by_side) <= _ACROSS and (widest + px(_PADDING)) * len(side_by_side) <= px(_ROW_WIDTH)

    rows: list[Sequence[Question]] = []
    for entry in entries:
        if rows and fit(longer := (*rows[-1], entry)):
            rows[-1] = longer
        else:
            rows.append((entry,))
    across = -(-len(entries) // most)
    return rows if len(rows) <= most else [entries[at : at + across] for at in range(0, len(entries), across)]


def in_a_line(entries: Sequence[Question]) -> str:
    """Those that say anything, where there is no room for a button each."""
    said = (each for each in entries if each.value)
    return " · ".join(
        each.title if each.kind == "tick" else f"{each.title}: {', '.join(each.entries)}" for each in said
    )


def ask_entry(panel: ChampionsPanel, player: str) -> None:
    options = [
        Option(each.title, partial(_correct, panel, each, player, f"{player}: {each.title}"), ", ".join(each.entries))
        for each in panel.view.campaign.players[player].entries
    ]
    panel.shell.choose(f"{player}’s part of the log", options)


def _correct(panel: ChampionsPanel, entry: Question, player: str | None, name: str) -> None:
    def write(value: object) -> bool:
        whose = {"player": player} if player else {}
        return panel.play(panel.move_called("edit_log", **panel.rules.log_change(entry.key, value), **whose))

    if entry.kind == "tick":
        write(not entry.value)
    elif entry.kind == "number":
        panel.correct(entry.correct)
    elif player and (cards := panel.rules.choices(panel.table.state, list_name(entry.key, player))):
        ask_card(panel.shell, name, cards, write, [Option("None", partial(write, None))])
    elif entry.kind == "pick":
        options = [Option(each.label, partial(write, each.value)) for each in entry.options]
        panel.shell.choose(name, [*options, Option("None", partial(write, None))], typed=None if options else write)
    elif entry.options and not entry.repeats:
        _tick_list(panel, entry, name, write)
    else:
        _correct_list(panel, entry, name, write)


def _tick_list(panel: ChampionsPanel, entry: Question, name: str, write: Callable[[object], bool]) -> None:
    """Each tick is saved at once, and the sheet stays open for the next."""
    held = list(entry.value)

    def ticked(value: str | int, on: bool) -> None:
        wanted = toggled(held, value, on)
        if write(wanted):
            held[:] = wanted
        checks[value].set(lit=value in held)

    def done() -> None:
        sheet.dismiss()

    checks = {
        each.value: Check(each.label, partial(ticked, each.value), checked=each.value in held) for each in entry.options
    }
    across = min(1 + (len(checks) - 1) // _TICKS_DOWN, 3)
    offers = [Offer("Done", done, primary=True)]
    sheet = panel.shell.sheet(name, grid(checks.values(), across, gap=4), offers, width=max(560, 320 * across))


def _correct_list(panel: ChampionsPanel, entry: Question, name: str, write: Callable[[object], object]) -> None:
    def add(title: object) -> None:
        write([*entry.value, title])

    held = [
        Option(f"Cross out {title}", partial(write, spliced(entry.value, at))) for at, title in enumerate(entry.value)
    ]
    if entry.options:
        panel.shell.choose(
            name, [*held, *(Option(f"Add {each.label}", partial(add, each.value)) for each in entry.options)]
        )
    elif held:
        panel.shell.choose(name, [*held, Option("Add a title", partial(panel.shell.ask_text, name, "", add))])
    else:
        panel.shell.ask_text(name, "", add)
