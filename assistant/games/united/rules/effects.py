"""What a BAM! or an overflow does to heroes."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple

from assistant.core.words import listed
from assistant.games.united.rules.battle import RING, B, Battle

Reach = Literal["nobody", "one", "each"]
TO_HEROES = ("damage", "crisis")


class Effect(NamedTuple):
    gives: str
    """One of `TO_HEROES`, a word that `said` knows, or any other for what `Villain.bam_effect` carries out."""
    here: Reach = "nobody"
    adjacent: Reach = "nobody"
    amount: int = 1
    opposite: Reach = "nobody"
    far: Reach = "nobody"
    """Two steps away, on each side."""
    anywhere: Reach = "nobody"
    counter: str = ""
    text: str = ""
    """All of an effect that gives "words". For any other it is a proviso, which is left to the players."""

    @property
    def needs_positions(self) -> bool:
        reaches = self.here, self.adjacent, self.opposite, self.far
        return self.gives == "location-crisis" or any(reach != "nobody" for reach in reaches)


def effects_of(stored: Iterable[dict[str, Any]]) -> tuple[Effect, ...]:
    return tuple(Effect(**each) for each in stored)


def _whom(effect: Effect, here: str) -> str:
    sides = "next door" if effect.adjacent == "each" else "on each side"
    places = (effect.here, here), (effect.adjacent, sides), (effect.opposite, "opposite"), (effect.far, "2 steps away")
    groups = [
        f"{reach} hero {listed(where for each, where in places if each == reach)}"
        for reach in dict.fromkeys(reach for reach, _ in places if reach != "nobody")
    ]
    anywhere = {"each": ["every hero"], "one": ["a hero of your choice"], "nobody": []}[effect.anywhere]
    return listed([*groups, *anywhere]) or "nobody"


def said(effect: Effect, here: str = "here") -> str:
    """An effect in a few words. `here` names the Location from which it reaches."""
    if effect.gives == "words":
        return effect.text
    if effect.gives == "counter-each":
        return f"{effect.counter} +1 {effect.text or 'for each token left over'}"
    words = {
        "counter": f"{effect.counter} +{effect.amount}",
        "counter-per-hero": f"{effect.counter} +{effect.amount} per hero",
        "location-crisis": f"{effect.amount} Crisis on the Location",
        "health": f"The villain gains {effect.amount} health",
        "facedown": "1 Master Plan card facedown",
        "another-card": "Play another Master Plan card",
        "lost-card": "Remove the top Master Plan card",
        "bam": "BAM!",
        "loss": "The heroes lose",
    }.get(effect.gives) or f"{dose(effect.gives, effect.amount)} to {_whom(effect, here)}"
    return f"{words} ({effect.text})" if effect.text else words


def all_said(effects: Iterable[Effect], here: str = "here") -> str:
    """Several effects as one line of a dashboard."""
    sentences = (said(effect, here) for effect in effects)
    return " ".join(each if each.endswith((".", "!")) else f"{each}." for each in sentences)


def struck(battle: B, gives: str, seats: Sequence[int], amount: int = 1) -> B:
    """Damage is cards from a hand, which the app does not follow: only Crisis changes the state."""
    if gives == "crisis":
        for seat in seats:
            battle = battle.with_hero(seat, crisis=battle.heroes[seat].crisis + amount)
    return battle


def dose(gives: str, amount: int = 1) -> str:
    """“1 damage”, “2 Crisis”."""
    return f"{amount} {'Crisis' if gives == 'crisis' else 'damage'}"


def verb(gives: str) -> str:
    return "Give" if gives == "crisis" else "Deal"


def worded(battle: Battle, gives: str, seats: Sequence[int], amount: int = 1) -> str:
    """“1 damage to Storm and Beast”."""
    return f"{dose(gives, amount)} to {listed(battle.heroes[seat].name for seat in seats) or 'nobody'}"


def reached(battle: Battle, effect: Effect, figure: int) -> tuple[tuple[int, ...], tuple[tuple[int, ...], ...]]:
    """The seats that an effect of this figure surely reaches, and the groups of which the players pick one."""
    return reach_from(battle, effect, battle.figures[figure].at)


def reach_from(battle: Battle, effect: Effect, at: int) -> tuple[tuple[int, ...], tuple[tuple[int, ...], ...]]:
    """As `reached`, from a Location."""
    sure: list[int] = []
    groups = []
    by_steps = effect.here, effect.adjacent, effect.far, effect.opposite
    zones = [(battle.standing_at(at + steps), by_steps[abs(steps)]) for steps in (0, 1, -1, 2, -2, RING // 2)]
    zones.append((battle.seats_up, effect.anywhere))
    for there, reach in zones:
        seats = () if reach == "nobody" else there
        if reach == "one" and len(seats) > 1:
            groups.append(seats)
        else:
            sure += seats
    return tuple(sure), tuple(groups)
