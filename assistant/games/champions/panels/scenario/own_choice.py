"""Replacing what the app drew or assumed for a step of the checklist."""

from functools import partial
from typing import cast

from assistant.games.champions.panels.panel import ChampionsPanel
from assistant.games.champions.rules.logbook.choosing import Choose
from assistant.games.champions.rules.logbook.game import LogbookView
from assistant.ui.kit import Option


def ask_choice(panel: ChampionsPanel, key: str, picked: tuple[str, ...] = ()) -> None:
    """A choice of several titles asks for them one at a time."""
    view = cast("LogbookView", panel.view)
    choice = next(each for each in view.choices if each.key == key)
    wanted = min(choice.count, len(choice.options))

    def done(titles: tuple[str, ...]) -> None:
        panel.play(Choose(key=key, value=titles))

    def pick(title: str) -> None:
        if len(picked) + 1 < wanted:
            ask_choice(panel, key, (*picked, title))
        else:
            done((*picked, title))

    options = [
        Option(title, partial(pick, title), "As it stands" if title in view.chosen[key] else "")
        for title in choice.options
        if title not in picked
    ]
    if choice.up_to:
        options.append(Option("No more" if picked else "None", partial(done, picked)))
    panel.shell.choose(f"{choice.title}: {len(picked) + 1} of {wanted}" if wanted > 1 else choice.title, options)
