"""United's tab. Each page is imported when it is first shown."""

from assistant.core.library import AnyTable
from assistant.core.model import Move
from assistant.games.united.panels import keys
from assistant.games.united.panels.base import ANY_GAME
from assistant.games.united.panels.forms import game_form
from assistant.games.united.panels.pack_screens import in_play, pack_screens
from assistant.games.united.rules.setup import Lineup, NewGame
from assistant.ui.page import Context, Page, PageSpec, Screens
from assistant.ui.shell import Shell


def _setup(context: Context) -> Page:
    from assistant.games.united.panels.setup import SetupPanel

    return SetupPanel(context)


def _table(context: Context) -> Page:
    from assistant.games.united.panels.table import TablePanel

    return TablePanel(context)


def _elsewhere(table: AnyTable) -> str | None:
    return next(filter(None, (each.landing(table) for each in pack_screens())), None)


def _landing(table: AnyTable) -> str:
    just_laid_out = any(
        kind.do == table.head.move["do"] and issubclass(kind, Lineup) for kind in (table.game.new, *table.game.rules)
    )
    return _elsewhere(table) or ("setup" if just_laid_out else "table")


def _refill(shell: Shell, table: AnyTable | None, move: Move) -> str | None:
    if isinstance(move, NewGame):
        from assistant.games.united.panels.refilling import refill

        return refill(shell, move, [form.id for form in SCREENS.forms if form.make is game_form])
    return next(filter(None, (each.refill(shell, table, move) for each in pack_screens())), None)


SCREENS = Screens(
    forms=(*(form for each in pack_screens() for form in each.forms), PageSpec(ANY_GAME, "Any game", game_form)),
    panels=(
        *(panel for each in pack_screens() for panel in each.first_panels),
        PageSpec("setup", "Set-up", _setup, in_play),
        PageSpec("table", "Table", _table, lambda table: _elsewhere(table) is None),
        *(panel for each in pack_screens() for panel in each.panels),
    ),
    landing=_landing,
    keys=(*keys.ALL, *(key for each in pack_screens() for key in each.keys)),
    refill=_refill,
)
