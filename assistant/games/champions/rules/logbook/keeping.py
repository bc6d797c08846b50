"""Rewards of one card for each player, who chooses it or goes without.

A campaign that has them declares a `pick` for each and `passed_entry` of them all, and answers `Logbook.earned`.
"""

from collections.abc import Collection
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from assistant.core.model import Move, Name
from assistant.core.play import Play
from assistant.core.references import Ref
from assistant.core.refusal import Refusal
from assistant.core.words import named
from assistant.games.champions.rules.declared import Action
from assistant.games.champions.rules.logbook.card_choices import checked, list_name
from assistant.games.champions.rules.logbook.declared import LogEntry, Tile, action
from assistant.games.champions.rules.logbook.log import EditEntry, spelled
from assistant.games.champions.rules.logbook.state import L, Logbook
from assistant.games.champions.rules.state import PlayerName

_PASSED = "passed"


class Keep(Move):
    do = "keep"
    player: PlayerName
    entry: Annotated[Name, Ref("log entry")]
    card: Name | None = Field(default=None, title="Card, unless they go without")


def passed_entry(rule: str, *rewards: LogEntry) -> LogEntry:
    return LogEntry(_PASSED, "picks", "Went without", rule, tuple(each.title for each in rewards), each_player=True)


def is_open(state: Logbook, reward: LogEntry, seat: int) -> bool:
    """True while this player has neither chosen a card nor gone without."""
    return not state.pick(reward.key, seat) and reward.title not in state.picks(_PASSED, seat)


def forfeited(before: L, after: L, seats: Collection[int]) -> L:
    """The log after a win, in which these seats go without the rewards that it earned."""
    titles = [reward.title for reward in after.earned if reward not in before.earned]
    for seat in seats:
        after = after.added(_PASSED, *titles, seat=seat)
    return after


def kept(state: L, move: Keep, play: Play) -> L:
    titles = state.entry(_PASSED).options
    rewards = [each for each in state.entries if each.title in titles]
    seat, reward = state.seat(move.player), named(move.entry, rewards, "reward", key=lambda each: each.key)
    name = state.name_at(seat)
    if reward not in state.earned:
        play.forbid(f"“{reward.title}” has not been earned yet.", reward.rule)
    elif not is_open(state, reward, seat):
        play.forbid(f"{name}’s “{reward.title}” is settled. The Campaign log can correct it.", reward.rule)
    if move.card is None:
        play.note(f"{name} went without “{reward.title}”.", reward.rule)
        return state.added(_PASSED, reward.title, seat=seat)
    title = checked(state, reward, seat, move.card, play) if reward.cards else spelled(reward, move.card)[0]
    if reward.unique and (holder := state.holder(reward.key, title)):
        raise Refusal(f"{holder} has {title}, and the box has only one.", reward.rule)
    state = state.written(reward.key, title, seat)
    play.label = f"{name} chose {title}"
    play.note(f"{name} chose {with_copies(state, reward, seat)} as “{reward.title}”.", reward.rule)
    return state


def with_copies(state: Logbook, reward: LogEntry, seat: int) -> str:
    title, copies = state.pick(reward.key, seat), state.copies(reward, seat)
    return f"{title} ×{copies}" if copies > 1 else title


def keep_action(state: Logbook, reward: LogEntry, seat: int, text: str, card: str | None = None) -> Action:
    return action(text, Keep(player=state.players[seat].name, entry=reward.key, card=card))


def reward_tile(state: Logbook, reward: LogEntry, seat: int, why_not: str, hint: str) -> Tile:
    """One player's reward. `why_not` says why it has not been earned, and `hint` what they may choose."""
    name = state.players[seat].name
    cards = list_name(reward.key, name)
    if title := with_copies(state, reward, seat):
        correct = replace(action("Correct it", EditEntry(entry=reward.key, player=name)), typed="value", listed=cards)
        return Tile(title, player=name, actions=(correct,) if reward.cards else ())
    if why_not or not is_open(state, reward, seat):
        return Tile(name, tag="" if why_not else "Went without", why_not=why_not or f"{name} went without this.")
    free = (title for title in reward.options if not state.holder(reward.key, title))
    picks = [keep_action(state, reward, seat, title, title) for title in free]
    typed = replace(keep_action(state, reward, seat, "Choose a card"), detail=hint, typed="card", listed=cards)
    actions = (*(picks if reward.options else [typed]), keep_action(state, reward, seat, "Go without"))
    return Tile(name, tag="Choose", actions=actions)
