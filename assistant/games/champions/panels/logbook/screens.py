"""Listing a campaign's form and its page. A page is imported when it is first shown."""

from collections.abc import Mapping

from assistant.core.model import Move
from assistant.ui.page import Context, Page, PageSpec
from assistant.ui.shell import Shell


def form(box: str, home: str, title: str) -> PageSpec:
    def make(context: Context) -> Page:
        from assistant.games.champions.panels.logbook.form import form_for

        return form_for(box)(context)

    return PageSpec(home, title, make)


def _shelves(context: Context) -> Page:
    from assistant.games.champions.panels.logbook.shelves import ShelvesPanel

    return ShelvesPanel(context)


def own_page(box: str, title: str) -> PageSpec:
    return PageSpec(f"campaign-{box}", title, _shelves, lambda table: table.game.id == box)


def refill(homes: Mapping[str, str], shell: Shell, move: Move) -> str | None:
    """`homes` has the id of each campaign's form, by box."""
    from assistant.games.champions.panels.refill import seats_draft
    from assistant.games.champions.rules.logbook.game import NewLogbook

    if not isinstance(move, NewLogbook):
        return None
    chosen = {"expert": move.expert_campaign, "start_at": move.start_at}
    shell.draft("champions", homes[move.box]).update({**seats_draft(move), **chosen})
    return homes[move.box]
