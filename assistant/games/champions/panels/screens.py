"""The pages that every Champions table has. A page is imported when it is first shown."""

from collections.abc import Sequence

from assistant.core.library import AnyTable
from assistant.core.moved import answer_moved_names
from assistant.games.champions.panels import keys
from assistant.ui.page import Context, Page, PageSpec, Screens


def _scenario(context: Context) -> Page:
    from assistant.games.champions.panels.scenario.page import ScenarioPanel

    return ScenarioPanel(context)


def _board(context: Context) -> Page:
    from assistant.games.champions.panels.board.page import BoardPanel

    return BoardPanel(context)


def _campaign_log(context: Context) -> Page:
    from assistant.games.champions.panels.campaign_log.page import CampaignLogPanel

    return CampaignLogPanel(context)


def _decks(context: Context) -> Page:
    from assistant.games.champions.panels.decks import DecksPanel

    return DecksPanel(context)


def _in_campaign(table: AnyTable) -> bool:
    return not table.view.standalone


def champions_screens(forms: Sequence[PageSpec], own_panels: Sequence[PageSpec]) -> Screens:
    """The tab, with the forms and the panels that the packs bring."""
    return Screens(
        forms=tuple(forms),
        panels=(
            PageSpec("scenario", "Scenario", _scenario),
            PageSpec("board", "Board", _board, lambda table: table.view.board is not None),
            *own_panels,
            PageSpec("campaign-log", "Campaign log", _campaign_log, _in_campaign),
            PageSpec("decks", "Decks", _decks),
        ),
        landing=lambda table: "board" if table.view.board and table.view.board.used else "scenario",
        keys=keys.ALL,
    )


answer_moved_names(__name__)
