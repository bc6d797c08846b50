"""Entering several printed facts as one move, as the sheet for a whole dashboard does."""

from typing import Any

from assistant.core.corrections import checked
from assistant.core.game import Fact
from assistant.core.model import Move
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import counted
from assistant.games.united.rules import printed
from assistant.games.united.rules.battle import Battle
from assistant.games.united.rules.installed import packs


class EnterFacts(Move):
    """A value of None forgets its fact."""

    do = "enter_facts"
    values: dict[str, Any]


def checked_values(values: dict[str, Any]) -> dict[str, Any]:
    """The values as plain JSON, or a refusal that names the first which cannot be."""
    found = {}
    for key, value in values.items():
        described = printed.described(key)
        if described is None:
            raise Refusal(f"This game has no printed fact called “{key[:80]}”.", "printed-facts")
        found[key] = None if value is None else checked(Fact(*described), value)
    return found


def enter_facts(battle: Battle, move: EnterFacts, play: Play) -> Battle:
    play.label = "Enter the dashboard"
    play.note(f"{counted(len(move.values), 'fact')} entered, and remembered for later games.", "printed-facts")
    for key, value in checked_values(move.values).items():
        battle = play.remember(battle, key, value)
        for pack in packs():
            battle = pack.fact_changed(battle, key, play)
    return battle
