"""Printed facts: what we know of them, what the players entered, and the stand-ins for the rest."""

from dataclasses import replace
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from assistant.core.model import Model, Name, Prose, State
from assistant.core.moved import answer_moved_names
from assistant.core.words import counted, listed, repeated
from assistant.games.united.rules import catalogue
from assistant.games.united.rules.battle import Battle, Threat
from assistant.games.united.rules.effects import TO_HEROES, Effect, Reach, all_said, effects_of
from assistant.games.united.rules.installed import packs
from assistant.games.united.rules.views import Line

LINES = {"bam": "BAM!", "overflow": "Overflow", "ko": "KO", "special": "Special rule", "plot": "Villainous Plot"}
MASTER_PLAN = 12
MISSION_SIZES = {"Rescue Civilians": 9, "Defeat Thugs": 9, "Clear Threats": 4}

Health = Annotated[int, Field(ge=1, le=99)]
_Size = Annotated[int, Field(ge=1, le=20)]


def _brief(text: str) -> str:
    if len(text) > 200:
        raise ValueError("is longer than 200 characters; a few words are enough")
    return text


Gist = Annotated[Prose, AfterValidator(_brief)]


class _EnteredEffect(Model):
    gives: Literal["damage", "crisis", "location-crisis", "counter", "health", "facedown", "another-card", "words"]
    here: Reach = "nobody"
    adjacent: Reach = "nobody"
    amount: Annotated[int, Field(ge=1, le=9)] = 1
    opposite: Reach = "nobody"
    far: Reach = "nobody"
    anywhere: Reach = "nobody"
    counter: Gist = ""
    text: Gist = ""

    @model_validator(mode="after")
    def _whole(self) -> Self:
        if self.gives in TO_HEROES and {self.here, self.adjacent, self.opposite, self.far, self.anywhere} == {"nobody"}:
            raise ValueError("has an effect that reaches no hero")
        if (self.gives == "counter" and not self.counter) or (self.gives == "words" and not self.text):
            raise ValueError("has an effect that lacks its counter or its words")
        return self


class _EnteredCounter(Model):
    name: Name
    limit: Annotated[int, Field(ge=0, le=99)] | None = None
    """None keeps the limit that the app knows for a counter of this name, which may depend on the heroes."""


def _distinct(counters: tuple[_EnteredCounter, ...]) -> tuple[_EnteredCounter, ...]:
    if twice := repeated(each.name for each in counters):
        raise ValueError(f"names {twice} twice")
    return counters


_Effects = Annotated[tuple[_EnteredEffect, ...], Field(min_length=1, max_length=6)]
_Counters = Annotated[tuple[_EnteredCounter, ...], Field(max_length=3), AfterValidator(_distinct)]


def entered_effects(state: State, villain: str) -> tuple[Effect, ...]:
    """The BAM! that the players have built, unless they have since put it into words of their own."""
    return () if state.fact(f"bam/{villain}", "") else effects_of(state.fact(f"bam-effects/{villain}", ()))


def counters_of(state: State, villain: str) -> list[dict[str, Any]]:
    """The villain's counters as a dashboard's facts give them. Any that the players have named replace ours."""
    known = {each["name"]: each for each in catalogue.dashboard(villain, state.content).get("counters", ())}
    if (entered := state.facts.get(f"counters/{villain}")) is None:
        return list(known.values())
    found = []
    for each in entered:
        ours = known.get(each["name"], {"name": each["name"]})
        found.append(ours if each.get("limit") is None else {**each, "start": ours.get("start")})
    return found


def in_words(key: str, value: Any) -> str:
    """A fact that is a list, as a player would say it; empty for any other."""
    if key.startswith("bam-effects/"):
        return all_said(effects_of(value))
    if key.startswith("counters/"):
        names = (f"{each['name']} (lose at {each['limit']})" if each.get("limit") else each["name"] for each in value)
        return listed(names) or "None"
    return ""


def hidden_by(key: str) -> str:
    """The key of the fact whose place this one takes."""
    return f"bam-effects/{key.removeprefix('bam/')}" if key.startswith("bam/") else ""


def master_plan_size(facts: dict[str, Any], villain: str, heroes: int, content: int) -> int:
    known = catalogue.for_heroes(catalogue.dashboard(villain, content).get("master_plan"), heroes)
    return int(facts.get(f"master-plan/{villain}", known or MASTER_PLAN))


def line(state: State, villain: str, part: str) -> Line:
    key, known = f"{part}/{villain}", catalogue.dashboard(villain, state.content)
    if entered := state.fact(key, ""):
        return Line(key, LINES[part], entered, "entered")
    if part == "bam" and (effects := entered_effects(state, villain)):
        return Line(key, LINES[part], all_said(effects), "entered")
    if part in known:
        return Line(key, LINES[part], known[part], catalogue.source(known, part))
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
    if health := battle.fact(f"threat-health/{battle.villain}/{threat.card}", 0):
        card = card._replace(henchman=True, health=(health,) * 3, clear="")
    if text := battle.fact(f"threat-effect/{battle.villain}/{threat.card}", ""):
        # The players' own words do not say when it acts.
        at_start = card.turn_start or not card.henchman
        return catalogue.ThreatCard(name, text=text, henchman=card.henchman, health=card.health, turn_start=at_start)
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
    if topic == "bam-effects" and rest:
        return f"{rest}, effects of the BAM!", _Effects
    if topic == "counters" and rest:
        return f"{rest}, counters", _Counters
    numbered = topic in ("health", "threat", "threat-effect", "threat-health")
    if villain and numbered and number in ("1", "2", "3", "4", "5", "6", "7"):
        return {
            "health": (f"{villain}, health against {counted(int(number), 'hero', 'heroes')}", Health),
            "threat": (f"{villain}, name of Threat {number}", Name),
            "threat-effect": (f"{villain}, effect of Threat {number}", Gist),
            "threat-health": (f"{villain}, health of Henchman {number}", Health),
        }[topic]
    return next(filter(None, (pack.fact(key) for pack in packs())), None)


answer_moved_names(__name__)
