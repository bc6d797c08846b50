"""The box's printed names and numbers, and the cards that its rules single out."""

from functools import cache
from typing import NamedTuple

from assistant.core.words import named
from assistant.games.champions.rules.boxes import box_called
from assistant.games.champions.rules.facts import EncounterCard, Scenario, card_called, encounter_card, scenarios_in_box

BOX = "galaxys-most-wanted"
GROOT = "16001a"
HEADHUNTER_CARDS = ("16183", "16184", "16185", "16186", "16187")
"""In the order that marks bring them in."""
ARTIFACTS = ("16127", "16128", "16129", "16130")
EGG, TEAPOT, PHILOSOPHERS_STONE, CRYSTAL_BALL = ARTIFACTS
ENGINEER, BOMBARDMENT = "16065", "16067"
PINCER_MANEUVER, SUPERIOR_TACTICS, POWER_STONE = "16112", "16113", "16149"
MODULAR_SETS = ("Band of Badoon", "Galactic Artifacts", "Kree Militants", "Menagerie Medley", "Space Pirates")
LAST_SCENARIO = 5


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


@cache
def market() -> dict[str, MarketCard]:
    return {card["code"]: MarketCard(**card) for card in box_called(BOX).facts("market.json")}


def market_card(name: str) -> MarketCard:
    return market().get(name) or named(name, market().values(), "Market card", key=lambda card: card.name)


def artifacts() -> list[EncounterCard]:
    return [encounter_card(code) for code in ARTIFACTS]


def artifact(name: str) -> EncounterCard:
    what = "Galactic Artifacts side scheme"
    return card_called(name, artifacts()) or named(name, artifacts(), what, key=lambda card: card.name)


def scenarios() -> dict[int, Scenario]:
    return {each.number: each for each in scenarios_in_box(box_called(BOX))}


def opponent(scenario: int) -> str:
    """The Collector is met twice, so History tells the two apart."""
    return scenarios()[scenario].history_name
