"""The game as the shell runs it."""

from collections.abc import Callable
from typing import Any

from assistant.core.game import UNCHANGED, Game, Rule
from assistant.core.play import Play
from assistant.games.champions.rules import decks, log, market, players, scenario, summary, values, victory
from assistant.games.champions.rules.asks import asks
from assistant.games.champions.rules.board import cards, counters
from assistant.games.champions.rules.board.scenarios import scene_of, settled
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.state import Campaign
from assistant.games.champions.rules.view import view


def _on_board(rule: Callable[[Scene, Any], None]) -> Rule[Campaign]:
    def played(campaign: Campaign, move: Any, play: Play) -> Campaign:
        scene = scene_of(campaign, play)
        rule(scene, move)
        return settled(scene)

    return played


CHAMPIONS = Game(
    id="champions",
    state=Campaign,
    new=players.NewCampaign,
    start=players.start,
    rules={
        scenario.Begin: scenario.begin,
        scenario.Adjust: scenario.adjust,
        scenario.Heal: scenario.heal,
        scenario.Lose: scenario.lose,
        victory.Win: victory.win,
        market.Buy: market.buy,
        market.Assign: market.assign,
        log.EditLog: log.edit_log,
        players.Identity: players.identity,
        decks.SetDeck: decks.set_deck,
        decks.EditDeck: decks.edit_deck,
        counters.Damage: _on_board(counters.damage),
        counters.Recover: _on_board(counters.recover),
        counters.SetStatus: _on_board(counters.set_status),
        counters.Threat: _on_board(counters.threat),
        counters.Incite: _on_board(counters.incite),
        counters.AddCounters: _on_board(counters.add_counters),
        counters.VillainPhase: _on_board(counters.villain_phase),
        counters.EndRound: _on_board(counters.end_round),
        counters.Give: _on_board(counters.give),
        cards.AddCard: _on_board(cards.add_card),
        cards.ClearCard: _on_board(cards.clear_card),
        cards.Engage: _on_board(cards.engage),
        cards.Collect: _on_board(cards.collect),
        cards.Release: _on_board(cards.release),
        cards.NameCollected: _on_board(cards.name_collected),
    },
    view=view,
    summary=summary.summary,
    display=summary.display,
    values=values.values,
    fact=values.fact,
    asks=asks,
    migrations=(UNCHANGED,),
)
