"""Challenges: which go together, their set-up steps and their reminders."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Annotated, NamedTuple

from assistant.core.model import Name
from assistant.core.play import Play
from assistant.core.references import Ref
from assistant.core.resources import read_json
from assistant.core.words import named
from assistant.games.united.rules.battle import MODES, Battle, Mode
from assistant.games.united.rules.views import Step

ChallengeName = Annotated[Name, Ref("challenge")]


class Challenge(NamedTuple):
    name: str
    setup: str
    detail: str = ""
    basic: bool = False
    """One of the three in the core boxes, of which a game takes at most one."""
    not_in: Sequence[Mode] = ()
    after_hero: str = ""
    """What to do as each hero turn ends."""
    on_overflow: str = ""
    accelerates: bool = False


@cache
def known() -> dict[str, Challenge]:
    return {each["name"]: Challenge(**each) for each in read_json("united", "challenges.json")}


def why_not(name: str, mode: Mode, solo: bool, others: Iterable[str] = ()) -> str:
    """Why this Challenge cannot join such a game; empty if it can."""
    challenge = known()[name]
    modes: tuple[Mode, ...] = (mode, "solo") if solo else (mode,)
    if barred := next((each for each in modes if each in challenge.not_in), None):
        return f"{name} cannot be played in {MODES[barred]} mode."
    if challenge.basic and (rival := next((each for each in others if each != name and known()[each].basic), None)):
        return f"{name} cannot be combined with {rival}: Heroic is the other two together."
    return ""


def spelled_challenges(typed: Iterable[str]) -> list[str]:
    """The Challenges as the app spells them, in its order."""
    wanted = {named(each.lower().removesuffix(" challenge"), known(), "Challenge") for each in typed}
    return [name for name in known() if name in wanted]


def checked(typed: Iterable[str], mode: Mode, solo: bool, play: Play) -> tuple[str, ...]:
    names = tuple(spelled_challenges(typed))
    for index, name in enumerate(names):
        if reason := why_not(name, mode, solo, names[:index]):
            play.forbid(reason, "challenges")
    return names


def in_play(battle: Battle) -> list[Challenge]:
    return [known()[name] for name in battle.challenges]


def setup_steps(battle: Battle) -> list[Step]:
    return [Step(f"{each.name}: {each.setup}", each.detail, "challenges") for each in in_play(battle)]


def remind_hero(battle: Battle, play: Play) -> None:
    for each in in_play(battle):
        if each.after_hero:
            play.withdraw(f"challenge/{each.name}")
            play.instruct(f"{each.name}, as this turn ends", "challenges", each.after_hero, f"challenge/{each.name}")


def remind_overflow(battle: Battle, play: Play) -> None:
    for each in in_play(battle):
        if each.on_overflow:
            play.instruct(each.on_overflow, "challenges", f"{each.name} Challenge.")


def difficulty(challenges: Sequence[str]) -> str:
    """The hardest of the basic Challenges among these."""
    return next((name for name in reversed(challenges) if known()[name].basic), "Standard")


def mode_name(mode: str, challenges: Sequence[str]) -> str:
    """“Solo + Moderate + Takeover”, as History keeps it."""
    return " + ".join((mode, *challenges))
