"""Printed facts: what we know of them, what the players entered, and the stand-ins for the rest."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from assistant.core.model import Name, Prose, State
from assistant.core.moved import answer_moved_names
from assistant.core.words import counted
from assistant.games.united.rules import catalogue
from assistant.games.united.rules.battle import Battle, Threat
from assistant.games.united.rules.installed import packs
from assistant.games.united.rules.views import Line

LINES = {"bam": "BAM!", "overflow": "Overflow", "ko": "KO", "special": "Special rule", "plot": "Villainous Plot"}
MISSION_SIZES = {"Rescue Civilians": 9, "Defeat Thugs": 9, "Clear Threats": 4}

Health = Annotated[int, Field(ge=1, le=99)]
_Size = Annotated[int, Field(ge=1, le=20)]


def _brief(text: str) -> str:
    if len(text) > 200:
        raise ValueError("is longer than 200 characters; a few words are enough")
    return text


Gist = Annotated[Prose, AfterValidator(_brief)]


def line(state: State, villain: str, part: str) -> Line:
    key, known = f"{part}/{villain}", catalogue.dashboard(villain, state.content)
    if entered := state.fact(key, ""):
        return Line(key, LINES[part], entered, "entered")
    if part in known:
        return Line(key, LINES[part], known[part], "unchecked" if part in known.get("unchecked", ()) else "sheet")
    return Line(key, LINES[part], "See the dashboard", "unknown")


def dashboard(battle: Battle) -> tuple[Line, ...]:
    """The current villain's lines, but for the BAM!. Team vs Team sets some special rules aside."""
    special, *rest = (line(battle, battle.villain, part) for part in ("special", "overflow", "ko", "plot"))
    if battle.versus and as_shipped(battle, battle.villain, "special"):
        special = replace(special, text=catalogue.special(battle.villain, versus=True, content=battle.content))
    return special, *rest


def as_shipped(state: State, villain: str, part: str) -> bool:
    """False once the players have reworded a line: the app then reads theirs out, and no longer acts on ours."""
    return line(state, villain, part).text == catalogue.dashboard(villain, state.content).get(part)


def health_key(villain: str, heroes: int) -> str:
    return f"health/{villain}/{heroes}"


def mission_key(title: str, versus: bool) -> str:
    return f"{'team-mission' if versus else 'mission'}/{title}"


def threat_card(battle: Battle, threat: Threat) -> catalogue.ThreatCard:
    for pack in packs():
        if guest := pack.threat_card(battle, threat):
            return guest
    if not threat.card:
        return catalogue.ThreatCard("Threat")
    known = catalogue.threat_cards(battle.villain, battle.content)
    card = known[threat.card - 1] if threat.card <= len(known) else catalogue.ThreatCard(f"Threat {threat.card}")
    name = battle.fact(f"threat/{battle.villain}/{threat.card}", card.name)
    if text := battle.fact(f"threat-effect/{battle.villain}/{threat.card}", ""):
        return catalogue.ThreatCard(name, text=text)
    return card._replace(name=name)


def named_threats(battle: Battle) -> int:
    """How many of the villain's Threats the app knows by name."""
    entered = sum(key.rpartition("/")[0] == f"threat/{battle.villain}" for key in battle.facts)
    return len(catalogue.threat_cards(battle.villain, battle.content)) or entered


def described(key: str) -> tuple[str, Any] | None:
    """The label and the type of the fact with this key, if there is one."""
    topic, _, rest = key.partition("/")
    villain, _, number = rest.rpartition("/")
    if topic in LINES and rest:
        return f"{rest}, {LINES[topic]}", Gist
    if topic in ("mission", "team-mission") and rest in MISSION_SIZES:
        return f"{rest}, slots{' in Team vs Team' if topic == 'team-mission' else ''}", _Size
    if topic == "master-plan" and rest:
        return f"{rest}, Master Plan cards", Health
    if villain and topic in ("health", "threat", "threat-effect") and number in ("1", "2", "3", "4", "5", "6", "7"):
        return {
            "health": (f"{villain}, health against {counted(int(number), 'hero', 'heroes')}", Health),
            "threat": (f"{villain}, name of Threat {number}", Name),
            "threat-effect": (f"{villain}, effect of Threat {number}", Gist),
        }[topic]
    return next(filter(None, (pack.fact(key) for pack in packs())), None)


answer_moved_names(__name__)
