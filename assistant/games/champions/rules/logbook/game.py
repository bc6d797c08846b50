"""Making the kind of table for such a campaign."""

from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, Self

from assistant.core.game import Game, Rule, on
from assistant.core.model import Move
from assistant.core.play import Play
from assistant.games.champions.rules.game import REDRAW, champions_game
from assistant.games.champions.rules.logbook.choosing import Begin, Choose
from assistant.games.champions.rules.logbook.declared import SetupChoice, Shelf
from assistant.games.champions.rules.logbook.log import EditEntry, log_view
from assistant.games.champions.rules.logbook.rules import Heal, LogbookRules
from assistant.games.champions.rules.logbook.state import L
from assistant.games.champions.rules.own_draws import OwnDraw, own_draw
from assistant.games.champions.rules.players import FirstScenario, NewGame, new_table
from assistant.games.champions.rules.victory import WinGame
from assistant.games.champions.rules.view import TableView, table_view


class NewLogbook(NewGame):
    box: ClassVar[str]
    expert_campaign: bool = False
    start_at: FirstScenario = 1

    def prepared(self) -> Self:
        """1.0.0 had no such game, so nothing is lost by its knowing the boxes."""
        return super().prepared().but(content=max(self.content, 1))


@cache
def new_move(box_id: str) -> type[NewLogbook]:
    """Each campaign has a first move of its own, so that an old one can be put back into the right form."""

    class NewCampaign(NewLogbook):
        box = box_id

    return NewCampaign


@dataclass(frozen=True)
class LogbookView(TableView):
    log: dict[str, Any]
    shelves: tuple[Shelf, ...]
    to_settle: str
    choices: tuple[SetupChoice, ...]
    chosen: dict[str, tuple[str, ...]]


def logbook_game(
    kind: type[L],
    rules: LogbookRules[L],
    win: type[WinGame],
    *own_rules: tuple[type[Move], Rule[L]],
    lose: tuple[type[Move], Rule[L]] | None = None,
) -> Game[L, LogbookView]:
    """The game's id is that of its box. `rules` must also be the `campaign` of that box's pack."""

    def start(move: NewLogbook, play: Play) -> L:
        table = new_table(kind, move, play, expert_campaign=move.expert_campaign, won_before=move.start_at - 1)
        return rules.started(table, play)

    def view(state: L) -> LogbookView:
        choices = tuple(rules.setup_choices(state)) if state.attempt else ()
        return LogbookView(
            **vars(table_view(state)),
            log=log_view(state),
            shelves=tuple(rules.shelves(state)),
            to_settle=rules.to_settle(state),
            choices=choices,
            chosen={each.key: state.choices(each.key) for each in choices},
        )

    shared = (on(Heal, rules.heal), on(Choose, rules.choose), on(EditEntry, rules.edit), on(OwnDraw, own_draw))
    box = kind.campaign_box
    return champions_game(
        box, kind, new_move(box), start, view, *shared, REDRAW, *own_rules, begin=Begin, win=win, lose=lose
    )
