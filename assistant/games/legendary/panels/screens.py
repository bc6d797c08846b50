"""Legendary's tab. Each page is imported when it is first shown."""

from assistant.core.library import AnyTable
from assistant.core.model import Move
from assistant.games.legendary.panels import keys
from assistant.games.legendary.rules.boxes import every_box
from assistant.ui.page import Context, Page, PageSpec, Screens
from assistant.ui.shell import Shell


def _form(context: Context) -> Page:
    from assistant.games.legendary.panels.form import SetupForm

    return SetupForm(context)


def _checklist(context: Context) -> Page:
    from assistant.games.legendary.panels.checklist import ChecklistPanel

    return ChecklistPanel(context)


def _table(context: Context) -> Page:
    from assistant.games.legendary.panels.table import TablePanel

    return TablePanel(context)


def _keywords(context: Context) -> Page:
    from assistant.games.legendary.panels.keywords import KeywordsPage

    return KeywordsPage(context)


def _score(context: Context) -> Page:
    from assistant.games.legendary.panels.score import ScorePanel

    return ScorePanel(context)


def _landing(table: AnyTable) -> str:
    return "set-up" if table.head.depth == 1 else "table"


def _refill(shell: Shell, _table: AnyTable | None, move: Move) -> str | None:
    from assistant.games.legendary.panels.refill import refill_setup

    return refill_setup(shell, move, "any-game")


SCREENS = Screens(
    forms=(
        *(PageSpec(box.id, box.name, _form) for box in every_box() if box.own_form),
        PageSpec("any-game", "Any box", _form),
    ),
    panels=(
        PageSpec("set-up", "Set-up", _checklist),
        PageSpec("table", "Table", _table),
        PageSpec("keywords", "Keywords", _keywords),
        PageSpec("score", "Score", _score),
    ),
    landing=_landing,
    tools=(PageSpec("keyword-tools", "Keyword tools", _keywords),),
    keys=keys.OWN,
    refill=_refill,
)
