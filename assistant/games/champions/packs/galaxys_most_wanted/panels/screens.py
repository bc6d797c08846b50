"""The box's form and its Market. A page is imported when it is first shown."""

from assistant.core.library import AnyTable
from assistant.ui.page import Context, Page, PageSpec

_BOX = "galaxys-most-wanted"


def _new(context: Context) -> Page:
    from assistant.games.champions.packs.galaxys_most_wanted.panels.new_table import NewTable

    return NewTable(context)


def _market(context: Context) -> Page:
    from assistant.games.champions.packs.galaxys_most_wanted.panels.market import MarketPanel

    return MarketPanel(context)


def _has_market(table: AnyTable) -> bool:
    return table.view.campaign.box == _BOX and not table.view.standalone


FORM = PageSpec(_BOX, "Galaxy’s Most Wanted", _new)
MARKET = PageSpec("market", "Market", _market, _has_market)
