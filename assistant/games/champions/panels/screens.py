"""The pages that every Champions table has. A page is imported when it is first shown."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from assistant.core.library import AnyTable
from assistant.core.model import Move
from assistant.core.moved import answer_moved_names
from assistant.games.champions.panels import keys
from assistant.ui.page import Context, Page, PageSpec, Screens
from assistant.ui.shell import Shell


def _scenario(context: Context) -> Page:
    from assistant.games.champions.panels.scenario.page import ScenarioPanel

    return ScenarioPanel(context)


def _board(sheets: Mapping[str, Callable[[Any], object]], context: Context) -> Page:
    from assistant.games.champions.panels.board.page import BoardPanel

    panel = BoardPanel(context)
    panel.sheets = sheets
    return panel


def _campaign_log(context: Context) -> Page:
    from assistant.games.champions.panels.campaign_log.page import CampaignLogPanel

    return CampaignLogPanel(context)


def _decks(context: Context) -> Page:
    from assistant.games.champions.panels.decks import DecksPanel

    return DecksPanel(context)


def _in_campaign(table: AnyTable) -> bool:
    return not table.view.standalone


def champions_screens(
    forms: Sequence[PageSpec],
    own_panels: Sequence[PageSpec],
    refills: Sequence[Callable[[Shell, Move], str | None]] = (),
    sheets: Mapping[str, Callable[[Any], object]] | None = None,
    homes: Mapping[str, str] | None = None,
) -> Screens:
    """The tab, with the forms and the panels that the packs bring.

    Each of `refills` puts a table's first move back into its form and gives the form's id, if the move is its own.
    Each of `sheets` is given the board's panel, when the button of the `Tracked` with its key is pressed.
    `homes` has the id of the form for each kind of table.
    """

    def refill(shell: Shell, table: AnyTable | None, move: Move) -> str | None:
        from assistant.games.champions.panels.refill import refill_scenario

        if table:
            return refill_scenario(shell, table, move)
        return next(filter(None, (each(shell, move) for each in refills)), None)

    return Screens(
        forms=tuple(forms),
        panels=(
            PageSpec("scenario", "Scenario", _scenario),
            PageSpec("board", "Board", partial(_board, sheets or {}), lambda table: table.view.board is not None),
            *own_panels,
            PageSpec("campaign-log", "Campaign log", _campaign_log, _in_campaign),
            PageSpec("decks", "Decks", _decks),
        ),
        landing=lambda table: "board" if table.view.board and table.view.board.used else "scenario",
        keys=keys.ALL,
        refill=refill,
        form_of=lambda table: (homes or {}).get(table.game.id, ""),
    )


answer_moved_names(__name__)
