"""The Champions tab. A page is imported when it is first shown."""

from assistant.core.library import AnyTable
from assistant.games.champions.panels import keys
from assistant.ui.page import Context, Page, PageSpec, Screens


def _new(context: Context) -> Page:
    from assistant.games.champions.panels.new_table import NewTable

    return NewTable(context)


def _scenario(context: Context) -> Page:
    from assistant.games.champions.panels.scenario.page import ScenarioPanel

    return ScenarioPanel(context)


def _board(context: Context) -> Page:
    from assistant.games.champions.panels.board.page import BoardPanel

    return BoardPanel(context)


def _market(context: Context) -> Page:
    from assistant.games.champions.panels.market import MarketPanel

    return MarketPanel(context)


def _campaign_log(context: Context) -> Page:
    from assistant.games.champions.panels.campaign_log.page import CampaignLogPanel

    return CampaignLogPanel(context)


def _decks(context: Context) -> Page:
    from assistant.games.champions.panels.decks import DecksPanel

    return DecksPanel(context)


def _in_campaign(table: AnyTable) -> bool:
    return not table.view.standalone


SCREENS = Screens(
    forms=(PageSpec("galaxys-most-wanted", "Galaxy’s Most Wanted", _new),),
    panels=(
        PageSpec("scenario", "Scenario", _scenario),
        PageSpec("board", "Board", _board, lambda table: table.view.board is not None),
        PageSpec("market", "Market", _market, _in_campaign),
        PageSpec("campaign-log", "Campaign log", _campaign_log, _in_campaign),
        PageSpec("decks", "Decks", _decks),
    ),
    landing=lambda table: "board" if table.view.board and table.view.board.used else "scenario",
    keys=keys.ALL,
)
