"""Making a kind of table from the engine and a campaign."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from assistant.core.game import Game, Rule, on, registered
from assistant.core.model import Move
from assistant.core.moved import answer_moved_names
from assistant.core.play import Play
from assistant.games.champions.rules import decks, players, scenario, summary, values, victory
from assistant.games.champions.rules.asks import asks, choices
from assistant.games.champions.rules.board import activations, answering, areas, cards, counters
from assistant.games.champions.rules.board.view import to_do
from assistant.games.champions.rules.pack import BoardRule, on_board, pack_of
from assistant.games.champions.rules.players import NewGame
from assistant.games.champions.rules.redraw import Redraw, played, redraw
from assistant.games.champions.rules.state import S
from assistant.games.champions.rules.view import TableView

V = TypeVar("V", bound=TableView)

_BOARD_RULES = (
    on_board(counters.Damage, counters.damage),
    on_board(counters.Recover, counters.recover),
    on_board(counters.SetStatus, counters.set_status),
    on_board(counters.ChangeForm, counters.change_form),
    on_board(counters.Threat, counters.threat),
    on_board(counters.Exhaust, counters.exhaust),
    on_board(counters.Incite, counters.incite),
    on_board(counters.AddCounters, counters.add_counters),
    on_board(counters.VillainPhase, counters.villain_phase),
    on_board(counters.EndRound, counters.end_round),
    on_board(counters.Give, counters.give),
    on_board(cards.AddCard, cards.add_card),
    on_board(cards.ClearCard, cards.clear_card),
    on_board(cards.Engage, cards.engage),
    on_board(answering.Act, counters.act),
    on_board(answering.Activate, activations.activate),
    on_board(answering.SkipActivations, activations.skip_activations),
    on_board(answering.TakeDamage, activations.take_damage),
    on_board(areas.Collect, areas.collect),
    on_board(areas.Release, areas.release),
    on_board(areas.NameCollected, areas.name_collected),
)
REDRAW: tuple[type[Move], Rule[Any]] = (Redraw, partial(redraw, {pair[0].do: pair for pair in _BOARD_RULES}))
"""For a game whose scenarios draw."""


def _with_board(pair: BoardRule) -> tuple[type[Move], Rule[Any]]:
    """Makes a rule of the table out of a rule of the board."""
    return pair[0], partial(played, pair)


def champions_game(
    game_id: str,
    state: type[S],
    new: type[NewGame],
    start: Callable[[Any, Play], S],
    view: Callable[[S], V],
    *own_rules: tuple[type[Move], Rule[S]],
    begin: type[scenario.BeginGame] = scenario.BeginGame,
    adjust: type[scenario.BeginGame] = scenario.AdjustGame,
    win: type[victory.WinGame] = victory.WinGame,
    lose: tuple[type[Move], Rule[S]] | None = None,
) -> Game[S, V]:
    """A game with the engine's moves and `own_rules`. A campaign passes the moves that it has extended."""

    def fields(now: S | None, move: Move) -> tuple[str, ...] | None:
        return pack_of(state.campaign_box).campaign.asks(now, move) or asks(now, move)

    def names(now: S | None, kind: str) -> Mapping[str, str]:
        return pack_of(state.campaign_box).campaign.choices(now, kind) or choices(now, kind)

    return Game(
        id=game_id,
        state=state,
        new=new,
        start=start,
        rules=registered(
            on(begin, scenario.begin),
            on(adjust, scenario.adjust),
            on(win, victory.win),
            lose or on(scenario.Lose, scenario.lose),
            on(players.Identity, players.identity),
            on(decks.SetDeck, decks.set_deck),
            on(decks.EditDeck, decks.edit_deck),
            *map(_with_board, _BOARD_RULES),
            *own_rules,
        ),
        view=view,
        summary=summary.summary,
        display=summary.display,
        values=values.values,
        fact=values.fact,
        asks=fields,
        to_do=to_do,
        choices=names,
        chapter=summary.chapter,
        seats=summary.seats,
        told=summary.told,
    )


answer_moved_names(__name__)
