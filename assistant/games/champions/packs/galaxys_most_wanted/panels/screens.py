"""The box's form and its Market. A page is imported when it is first shown."""

from assistant.core.library import AnyTable
from assistant.core.model import Move
from assistant.ui.page import Context, Page, PageSpec
from assistant.ui.shell import Shell

_BOX = "galaxys-most-wanted"


def _new(context: Context) -> Page:
    from assistant.games.champions.packs.galaxys_most_wanted.panels.new_table import NewTable

    return NewTable(context)


def _market(context: Context) -> Page:
    from assistant.games.champions.packs.galaxys_most_wanted.panels.market import MarketPanel

    return MarketPanel(context)


def _has_market(table: AnyTable) -> bool:
    return table.view.campaign.box == _BOX and not table.view.standalone


def refill(shell: Shell, move: Move) -> str | None:
    from assistant.games.champions.packs.galaxys_most_wanted.rules.moves import NewCampaign
    from assistant.games.champions.panels.refill import seats_draft

    if not isinstance(move, NewCampaign):
        return None
    kind = "standalone" if move.standalone else "expert" if move.expert_campaign else "campaign"
    chosen = {
        "kind": kind,
        "scenario": move.standalone or 1,
        "flat": not move.per_player_icons,
        "start_at": move.start_at,
    }
    shell.draft("champions", _BOX).update({**seats_draft(move), **chosen})
    return _BOX


FORM = PageSpec(_BOX, "Galaxy’s Most Wanted", _new)
MARKET = PageSpec("market", "Market", _market, _has_market)
