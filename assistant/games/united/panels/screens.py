"""United's tab. Each page is imported when it is first shown."""

from assistant.core.library import AnyTable
from assistant.games.united.panels import keys
from assistant.ui.page import Context, Page, PageSpec, Screens


def _phoenix_form(context: Context) -> Page:
    from assistant.games.united.packs.phoenix_five.panels.phoenix_form import PhoenixForm

    return PhoenixForm(context)


def _game_form(context: Context) -> Page:
    from assistant.games.united.panels.game_form import GameForm

    return GameForm(context)


def _campaign(context: Context) -> Page:
    from assistant.games.united.packs.phoenix_five.panels.campaign import CampaignPanel

    return CampaignPanel(context)


def _setup(context: Context) -> Page:
    from assistant.games.united.panels.setup import SetupPanel

    return SetupPanel(context)


def _table(context: Context) -> Page:
    from assistant.games.united.panels.table import TablePanel

    return TablePanel(context)


def _camp_hammond(context: Context) -> Page:
    from assistant.games.united.packs.secret_invasion.panels.camp_hammond import CampHammondPanel

    return CampHammondPanel(context)


def _dna(context: Context) -> Page:
    from assistant.games.united.packs.age_of_apocalypse.panels.dna import DnaPanel

    return DnaPanel(context)


def _is_campaign(table: AnyTable) -> bool:
    return table.game.id == "phoenix-five"


def _has_game(table: AnyTable) -> bool:
    return not _is_campaign(table) or table.view.status == "playing"


def _landing(table: AnyTable) -> str:
    if not _has_game(table):
        return "campaign"
    return "setup" if table.head.move["do"] in ("new", "begin") else "table"


SCREENS = Screens(
    forms=(
        PageSpec("phoenix-five", "Phoenix Five", _phoenix_form),
        PageSpec("secret-invasion", "Secret Invasion", _game_form),
        PageSpec("age-of-apocalypse", "Age of Apocalypse", _game_form),
    ),
    panels=(
        PageSpec("campaign", "Campaign", _campaign, _is_campaign),
        PageSpec("setup", "Set-up", _setup, _has_game),
        PageSpec("table", "Table", _table, _has_game),
        PageSpec("camp-hammond", "Camp Hammond", _camp_hammond, lambda t: _has_game(t) and t.view.training.in_play),
        PageSpec("dna", "Mutant DNA", _dna, lambda table: _has_game(table) and table.view.dna_track is not None),
    ),
    landing=_landing,
    keys=keys.ALL,
)
