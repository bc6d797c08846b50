"""The Phoenix Five campaign, as the shell runs it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from assistant.core.game import UNCHANGED, Chapter, Display, Fact, Figure, Game, Seat, Summary, Value, on, registered
from assistant.core.model import Instruction, Move
from assistant.core.play import Play
from assistant.games.united.packs.phoenix_five import campaign as rules
from assistant.games.united.packs.phoenix_five.campaign import Campaign, standing, with_battle
from assistant.games.united.packs.phoenix_five.view import CampaignView, view
from assistant.games.united.rules import game as single
from assistant.games.united.rules import history
from assistant.games.united.rules import values as battle_values
from assistant.games.united.rules.asks import asks, choices
from assistant.games.united.rules.battle import Battle
from assistant.games.united.rules.catalogue import short
from assistant.games.united.rules.display import display, whose_turn
from assistant.games.united.rules.questions import to_do


def _play_move(campaign: Campaign, move: Any, play: Play) -> Campaign:
    return with_battle(campaign, single.play_move(campaign.live(), move, play), play)


def _lifted(value: Value[Battle]) -> Value[Campaign]:
    put = value.put
    if put is None:
        return Value(value.label, value.now, None, value.lowest, value.highest)

    def lifted(campaign: Campaign, number: int, play: Play) -> Campaign:
        return with_battle(campaign, put(campaign.live(), number, play), play)

    return Value(value.label, value.now, lifted, value.lowest, value.highest)


def _values(campaign: Campaign) -> dict[str, Value[Campaign]]:
    if campaign.battle:
        return {key: _lifted(value) for key, value in battle_values.values(campaign.live()).items()}
    if campaign.mode == "super-villain" and campaign.status == "between":
        return {"action_tokens": Value("Starting Action tokens", campaign.action_tokens, highest=30)}
    return {}


def _fact(key: str) -> Fact[Campaign] | None:
    fact: Any = battle_values.fact(key)

    def then(campaign: Campaign, play: Play) -> Campaign:
        return with_battle(campaign, fact.then(campaign.live(), play), play) if campaign.battle else campaign

    return replace(fact, then=then) if fact else None


def _summary(campaign: Campaign) -> Summary:
    where, next_step, players = standing(campaign), "", campaign.games[-1].players if campaign.games else ()
    if battle := campaign.battle:
        game = "Standalone" if campaign.standalone else f"Game {battle.number}"
        where = f"{game} · {short(battle.villain)} · round {battle.turn.round}"
        next_step, players = whose_turn(battle), history.players(battle)
    elif campaign.status == "between":
        next_step = "Choose the next villain" if campaign.games else "Choose a villain"
    elif campaign.status == "lost" and not campaign.standalone:
        where += f" · fell to {campaign.games[-1].villain}"
    progress = None if campaign.standalone else (min(campaign.wins, campaign.wins_needed), campaign.wins_needed)
    players = history.people((*players, campaign.super_villain))
    return Summary("Phoenix Five", campaign.status, where, next_step, players, progress, campaign.history())


def _display(campaign: Campaign) -> Display:
    if campaign.battle:
        return display(campaign.live())
    figures = [Figure("Games won", str(campaign.wins), f"of {campaign.wins_needed}")]
    if campaign.mode == "super-villain":
        figures += [Figure("Games lost", str(campaign.losses)), Figure("Action tokens", str(campaign.action_tokens))]
    headline = {"won": "The heroes win", "lost": "The heroes lose"}.get(campaign.status, "Choose a villain")
    return Display(headline, tuple(figures), standing(campaign))


def _asks(campaign: Campaign | None, move: Move) -> list[str] | None:
    if isinstance(move, rules.NewCampaign):
        by_mode = {"super-villain": ["super_villain", "solo", "solo_knockouts"], "solo": ["solo_knockouts"]}
        return ["mode", "standalone", *by_mode.get(move.mode, ()), "challenges"]
    return asks(campaign.battle if campaign else None, move)


def _to_do(campaign: Campaign) -> Sequence[Instruction]:
    return to_do(campaign.live()) if campaign.battle else campaign.to_do


def _seats(campaign: Campaign) -> list[Seat]:
    return single.seats(campaign.battle) if campaign.battle else []


def _chapter(campaign: Campaign) -> Chapter:
    if battle := campaign.battle:
        return single.chapter(battle)._replace(game=f"Game {battle.number}: {short(battle.villain)}")
    return Chapter("Between games" if campaign.games else "Before the first game")


def _choices(campaign: Campaign | None, kind: str) -> Mapping[str, str]:
    if kind == "villain":
        return {name: name for name in rules.FIVE}
    return choices(campaign.live() if campaign and campaign.battle else None, kind)


PHOENIX_FIVE: Game[Campaign, CampaignView] = Game(
    id="phoenix-five",
    state=Campaign,
    new=rules.NewCampaign,
    start=rules.start,
    rules=registered(
        on(rules.Begin, rules.begin),
        on(rules.CopyGame, rules.copy_game),
        on(rules.DrawDashboards, rules.draw_dashboards),
        *(on(move, _play_move) for move in single.UNITED.rules),
    ),
    view=view,
    summary=_summary,
    display=_display,
    values=_values,
    fact=_fact,
    migrations=(UNCHANGED,),
    asks=_asks,
    to_do=_to_do,
    choices=_choices,
    chapter=_chapter,
    seats=_seats,
    told=lambda campaign: single.told(campaign.live()) if campaign.battle else {},
)
