"""Choosing upgrades, using them up, and the page that shows them."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from assistant.core.model import Move, Name
from assistant.core.play import Play
from assistant.core.references import Ref
from assistant.core.refusal import Refusal
from assistant.core.words import counted, listed, named
from assistant.games.champions.packs.red_skull.rules.state import (
    CAPTIVES,
    CONDITIONS,
    OBLIGATIONS,
    TECH,
    WEAPONS,
    Condition,
    RedSkull,
)
from assistant.games.champions.rules.declared import Action
from assistant.games.champions.rules.logbook.declared import Shelf, Tile, action
from assistant.games.champions.rules.logbook.state import FALLEN
from assistant.games.champions.rules.scenario import Lose, laid_again, lose
from assistant.games.champions.rules.state import PlayerName

Upgrade = Annotated[Name, Ref("upgrade")]
UPGRADES = (*TECH, *(each.basic for each in CONDITIONS))
_AFTER = {"tech": 1, "condition": 2}
"""The scenario whose win hands out each kind."""


class TakeUpgrade(Move):
    do = "upgrade"
    player: PlayerName
    card: Upgrade


class UseUp(Move):
    do = "use_up"
    card: Upgrade


class Loss(Lose):
    used: tuple[Upgrade, ...] = Field(default=(), title="Tech upgrades used")


def why_not(state: RedSkull, key: str, seat: int) -> str:
    """Why this player cannot take an upgrade of this kind now. The choice waits for one who sits games out."""
    name, title = state.name_at(seat), state.entry(key).title
    if state.wins < _AFTER[key]:
        return f"{title}s come with the win over {state.scenarios[_AFTER[key] - 1].villain}."
    if state.pick(key, seat):
        return f"{name} has chosen a {title} already."
    played = (game for game in state.record if state.own_seats[seat] not in game.absent)
    if state.won_before > _AFTER[key] or any(game.scenario > _AFTER[key] for game in played):
        return f"{title}s were chosen before scenario {_AFTER[key] + 1}."
    return f"{name} was eliminated, and so gets no {title}." if state.ticked(FALLEN.key, seat) else ""


def _holder(state: RedSkull, card: Condition) -> str:
    return state.holder("condition", card.basic) or state.holder("condition", card.improved)


def take_upgrade(state: RedSkull, move: TakeUpgrade, play: Play) -> RedSkull:
    seat, title = state.seat(move.player), named(move.card, UPGRADES, "upgrade")
    card = next((each for each in CONDITIONS if each.basic == title), None)
    entry = state.entry("condition" if card else "tech")
    if holder := _holder(state, card) if card else state.holder("tech", title):
        raise Refusal(f"{holder} has {title}, and the box has only one.", entry.rule)
    if reason := why_not(state, entry.key, seat):
        play.forbid(reason, entry.rule)
    if card and state.attempt:
        state = laid_again(state, play)
    play.note(f"{state.name_at(seat)} takes {title}: it starts each game in play.", entry.rule)
    return state.written(entry.key, title, seat)


def use_up(state: RedSkull, move: UseUp, play: Play) -> RedSkull:
    title = named(move.card, TECH, "Tech upgrade")
    holder = state.holder("tech", title)
    if not holder or title in state.picks("used"):
        raise Refusal(f"Nobody has {title} to use.", "hydra-tech")
    play.note(f"{holder} used {title}: it is out of the campaign, even if this game is lost.", "hydra-tech")
    return state.added("used", title)


def lose_using_up(state: RedSkull, move: Loss, play: Play) -> RedSkull:
    for title in dict.fromkeys(named(each, TECH, "Tech upgrade") for each in move.used):
        if title not in state.picks("used"):
            state = use_up(state, UseUp(card=title), play)
    return lose(state, move, play)


def _takers(state: RedSkull, key: str, title: str) -> tuple[Action, ...]:
    names = (state.players[seat].name for seat in state.seats if not why_not(state, key, seat))
    return tuple(action(name, TakeUpgrade(player=name, card=title)) for name in names)


def _free(state: RedSkull, key: str, title: str, text: str) -> Tile:
    takers = _takers(state, key, title)
    early = state.wins < _AFTER[key]
    reason = "" if takers else why_not(state, key, 0) if early else f"Nobody can take {title} now."
    return Tile(title, text, actions=takers, why_not=reason)


def _tech(state: RedSkull, title: str) -> Tile:
    holder = state.holder("tech", title)
    if title in state.picks("used"):
        return Tile(title, TECH[title], "Used up", why_not=f"{title} is out of the campaign.")
    if not holder:
        return _free(state, "tech", title, TECH[title])
    use = action("Use it up", UseUp(card=title), "It is gone for good")
    return Tile(title, TECH[title], player=holder, actions=(use,), asks=True)


def _condition(state: RedSkull, card: Condition) -> Tile:
    text = f"+{counted(card.hit_points, 'hit point')}, +1 {card.bonus}"
    if holder := state.holder("condition", card.improved):
        return Tile(card.improved, f"{text}; a card after {card.draws_after}", player=holder)
    holder = _holder(state, card)
    return Tile(card.basic, text, player=holder) if holder else _free(state, "condition", card.basic, text)


def _obligation(state: RedSkull, title: str) -> Tile:
    who = listed(state.holders("obligations", title))
    return Tile(title, OBLIGATIONS[title], who, bool(who), "villain", why_not="" if who else "No deck has it.")


def _captive(state: RedSkull, title: str) -> Tile:
    holder = state.holder("allies", title)
    return Tile(title, player=holder, why_not="" if holder else f"{title} has not been rescued from Taskmaster.")


def _weapon(state: RedSkull, title: str) -> Tile:
    if title in state.picks("weapons"):
        return Tile(title, tag="Hydra has it", lit=True, tone="villain")
    return Tile(title, why_not=f"Crossbones has not got hold of {title}.")


def shelves(state: RedSkull) -> Iterator[Shelf]:
    yield Shelf("Tech", tuple(_tech(state, title) for title in TECH), "hydra-tech", "After Crossbones")
    conditions = tuple(_condition(state, card) for card in CONDITIONS)
    yield Shelf("Condition", conditions, "hydra-condition", "After Absorbing Man")
    yield Shelf("Rescued allies", tuple(_captive(state, each) for each in CAPTIVES), "hydra-allies", "From Taskmaster")
    weapons = tuple(_weapon(state, title) for title in WEAPONS)
    yield Shelf("Experimental weapons", weapons, "hydra-weapons", "In every later game")
    if state.expert_campaign:
        obligations = tuple(_obligation(state, title) for title in OBLIGATIONS)
        yield Shelf("Obligations", obligations, "hydra-heal", "The price of healing")
