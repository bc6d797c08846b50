"""Replacing what the app drew or assumed for a step of the checklist."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple, cast

from assistant.core.model import Move
from assistant.games.champions.panels.panel import ChampionsPanel
from assistant.games.champions.rules.logbook.choosing import Choose
from assistant.games.champions.rules.logbook.game import LogbookView
from assistant.games.champions.rules.own_draws import OwnDraw
from assistant.ui.kit import Option


class _Asked(NamedTuple):
    title: str
    options: Sequence[str]
    wanted: int
    move: Callable[[tuple[str, ...]], Move]
    standing: Collection[str] = ()
    up_to: bool = False


def _ask(panel: ChampionsPanel, asked: _Asked, picked: tuple[str, ...] = ()) -> None:
    """A choice of several titles asks for them one at a time."""

    def done(titles: Sequence[str]) -> None:
        panel.play(asked.move(tuple(titles)))

    def pick(title: str) -> None:
        if len(picked) + 1 < asked.wanted:
            _ask(panel, asked, (*picked, title))
        else:
            done((*picked, title))

    options = [
        Option(title, partial(pick, title), "As it stands" if title in asked.standing else "")
        for title in asked.options
        if title not in picked
    ]
    if asked.up_to:
        options.append(Option("No more" if picked else "None", partial(done, picked)))
    progress = f": {len(picked) + 1} of {asked.wanted}" if asked.wanted > 1 else ""
    panel.shell.choose(asked.title + progress, options)


def ask_choice(panel: ChampionsPanel, key: str) -> None:
    """`key` is that of one of the scenario's draws, or else of one of the campaign's set-up choices."""
    assert panel.view.setup
    if draw := next((each for each in panel.view.setup.draws if each.key == key), None):
        _ask(panel, _Asked(draw.title, draw.options, draw.count, lambda titles: OwnDraw(key=key, value=titles)))
        return
    view = cast("LogbookView", panel.view)
    choice = next(each for each in view.choices if each.key == key)
    wanted = min(choice.count, len(choice.options))
    _ask(
        panel,
        _Asked(
            choice.title,
            choice.options,
            wanted,
            lambda titles: Choose(key=key, value=titles),
            view.chosen[key],
            choice.up_to,
        ),
    )
