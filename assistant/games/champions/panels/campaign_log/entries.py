"""An entry of the log as one button, which shows its value and corrects it."""

from collections.abc import Callable, Sequence
from functools import partial

from assistant.core.model import spliced
from assistant.games.champions.panels.panel import ChampionsPanel
from assistant.games.champions.rules.declared import Question
from assistant.ui.kit import Button, Option, even


def entry_button() -> Button:
    return even(Button(kind="tile", align="left", elide=True, height=46))


def show_entry(panel: ChampionsPanel, button: Button, entry: Question, player: str | None = None) -> None:
    name = f"{player}: {entry.title}" if player else entry.title
    button.set(", ".join(entry.entries) or "–", detail=entry.title, name=name)
    button.on_click = partial(_correct, panel, entry, player, name)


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
    def write(value: object) -> None:
        whose = {"player": player} if player else {}
        panel.play(panel.move_called("edit_log", **panel.rules.log_change(entry.key, value), **whose))

    if entry.kind == "tick":
        write(not entry.value)
    elif entry.kind == "number":
        panel.correct(entry.correct)
    elif entry.kind == "pick":
        options = [Option(each.label, partial(write, each.value)) for each in entry.options]
        panel.shell.choose(name, [*options, Option("None", partial(write, None))], typed=None if options else write)
    else:
        _correct_list(panel, entry, name, write)


def _correct_list(panel: ChampionsPanel, entry: Question, name: str, write: Callable[[object], None]) -> None:
    def add(title: object) -> None:
        write([*entry.value, title])

    held = [
        Option(f"Cross out {title}", partial(write, spliced(entry.value, at))) for at, title in enumerate(entry.value)
    ]
    more = [each for each in entry.options if entry.repeats or each.value not in entry.value]
    options = [*held, *(Option(f"Add {each.label}", partial(add, each.value)) for each in more)]
    if not entry.options:
        options.append(Option("Add a title", partial(panel.shell.ask_text, name, "", add)))
    panel.shell.choose(name, options)
