"""The printed names and numbers, read from `resources/champions` when first needed."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Literal, NamedTuple

from assistant.core.resources import read_json
from assistant.core.words import find, folded, named

GROOT = "16001a"
HEADHUNTER_CARDS = ("16183", "16184", "16185", "16186", "16187")
"""In the order that marks bring them in."""
ARTIFACTS = ("16127", "16128", "16129", "16130")
EGG, TEAPOT, PHILOSOPHERS_STONE, CRYSTAL_BALL = ARTIFACTS
PINCER_MANEUVER = "16112"
MODULAR_SETS = ("Band of Badoon", "Galactic Artifacts", "Kree Militants", "Menagerie Medley", "Space Pirates")
LAST_SCENARIO = 5


class Hero(NamedTuple):
    code: str
    name: str
    alter_ego: str
    hit_points: int
    box: str

    @property
    def full_name(self) -> str:
        return self.name if self.alter_ego == self.name else f"{self.name} ({self.alter_ego})"

    @property
    def short_name(self) -> str:
        """With the alter-ego only where two heroes share the name."""
        return self.full_name if len(heroes_called(self.name)) > 1 else self.name


class MarketCard(NamedTuple):
    code: str
    name: str
    kind: str
    units: int
    resources: int
    reminder: str
    gist: str
    """The reminder in one short line, with its `tag` taken out."""
    tag: str


class EncounterCard(NamedTuple):
    code: str
    name: str
    kind: Literal["minion", "side_scheme", "attachment", "environment", "treachery", "obligation", "support"]
    set: str
    copies: int = 1
    start: Sequence[int] = (0, 0)
    """Hit points, threat or counters: a flat part and a part per player. So is `hinder`."""
    hinder: Sequence[int] = (0, 0)
    icons: Sequence[str] = ()
    keywords: Sequence[str] = ()
    victory: int | None = None
    spellings: Sequence[str] = ()
    when_defeated: str = ""

    @property
    def number(self) -> int:
        """As printed in the card's corner."""
        return int(self.code[2:5])

    def starts_with(self, players: int) -> int:
        return self.start[0] + self.hinder[0] + (self.start[1] + self.hinder[1]) * players

    def starting_sum(self, players: int) -> str:
        """“4 + Hinder 3 × 2 = 10”."""
        parts = [
            f"{word}{amount}{times}"
            for word, pair in (("", self.start), ("Hinder ", self.hinder))
            for amount, times in zip(pair, ("", f" × {players}"), strict=True)
            if amount
        ]
        total = str(self.starts_with(players))
        return total if parts in ([], [total]) else f"{' + '.join(parts)} = {total}"


class VillainStage(NamedTuple):
    stage: str
    modes: Sequence[str]
    hit_points: int | None
    """Per player; None is infinite."""
    attack: int
    scheme: int
    revealed: str
    reminder: str


class MainScheme(NamedTuple):
    """Every number is per player."""

    name: str
    start: int
    target: int
    escalation: int
    revealed: str
    reminder: str


class Scenario(NamedTuple):
    number: int
    name: str
    villain: str
    sets: Sequence[str]
    modular_set: str
    challenge: str
    stages: Sequence[VillainStage]
    schemes: Sequence[MainScheme]

    def stages_in(self, expert_mode: bool) -> list[VillainStage]:
        return [stage for stage in self.stages if ("expert" if expert_mode else "standard") in stage.modes]

    def challenge_in(self, expert_mode: bool) -> EncounterCard:
        return encounter_cards()[self.challenge + ("b" if expert_mode else "a")]


class Starter(NamedTuple):
    hero: str
    title: str
    cards: Mapping[str, int]
    obligation: str
    nemesis: str
    """The name of the encounter set."""


@cache
def heroes() -> dict[str, Hero]:
    return {row[0]: Hero(*row) for row in read_json("champions", "heroes.json")}


@cache
def _heroes_by_name() -> dict[str, list[Hero]]:
    index: dict[str, list[Hero]] = {}
    for hero in heroes().values():
        for name in {hero.code, hero.name, hero.alter_ego, hero.full_name}:
            index.setdefault(folded(name), []).append(hero)
    return index


def heroes_called(name: str) -> list[Hero]:
    """By card code, name, alter-ego or both. Several heroes can share a name."""
    return _heroes_by_name().get(folded(name), [])


@cache
def market() -> dict[str, MarketCard]:
    return {card["code"]: MarketCard(**card) for card in read_json("champions", "market.json")}


def market_card(name: str) -> MarketCard:
    return market().get(name) or named(name, market().values(), "Market card", key=lambda card: card.name)


@cache
def encounter_cards() -> dict[str, EncounterCard]:
    return {card["code"]: EncounterCard(**card) for card in read_json("champions", "encounter-cards.json")}


def card_called(name: str, cards: Sequence[EncounterCard]) -> EncounterCard | None:
    """By card code, or by any spelling of its title."""
    return next((card for card in cards if find(name, (card.code, card.name, *card.spellings))), None)


def artifacts() -> list[EncounterCard]:
    return [encounter_cards()[code] for code in ARTIFACTS]


def artifact(name: str) -> EncounterCard:
    what = "Galactic Artifacts side scheme"
    return card_called(name, artifacts()) or named(name, artifacts(), what, key=lambda card: card.name)


@cache
def scenarios() -> dict[int, Scenario]:
    found = {}
    for raw in read_json("champions", "scenarios.json"):
        raw["stages"] = [VillainStage(**stage) for stage in raw["stages"]]
        raw["schemes"] = [MainScheme(**scheme) for scheme in raw["schemes"]]
        found[raw["number"]] = Scenario(**raw)
    return found


def opponent(scenario: int) -> str:
    """The Collector is met twice, so History tells the two apart."""
    villain, name = scenarios()[scenario].villain, scenarios()[scenario].name
    return f"{villain} ({name})" if villain == "Collector" else villain


@cache
def starters() -> dict[str, Starter]:
    """By hero code."""
    return {deck["hero"]: Starter(**deck) for deck in read_json("champions", "starter-decks.json")}
