"""Choosing a scenario's player side scheme, and the page that shows all six."""

from collections.abc import Iterator
from typing import Annotated

from assistant.core.model import Move, Name
from assistant.core.play import Play
from assistant.core.references import Ref
from assistant.core.refusal import Refusal
from assistant.core.words import named
from assistant.games.champions.packs.next_evolution.rules.state import MARAUDERS, SIDE_SCHEMES, NextEvolution
from assistant.games.champions.rules.facts import encounter_card
from assistant.games.champions.rules.logbook.declared import Shelf, Tile, action
from assistant.games.champions.rules.scenario import laid_again

CHOICE = "side-scheme"


class TakeScheme(Move):
    do = "side_scheme"
    card: Annotated[Name, Ref("player side scheme")]


def _why_not(state: NextEvolution, title: str) -> str:
    if state.status not in ("between", "playing"):
        return "The campaign is over."
    if title in state.open_schemes:
        return ""
    if number := state.chosen_in(title):
        return f"{title} was chosen for scenario {number}."
    if SIDE_SCHEMES[title] in state.environments:
        return f"{title} is earned already."
    return f"Another try keeps the same side scheme: {state.side_scheme}."


def take_scheme(state: NextEvolution, move: TakeScheme, play: Play) -> NextEvolution:
    title = named(move.card, SIDE_SCHEMES, "player side scheme")
    if title == state.side_scheme:
        raise Refusal(f"{title} is chosen already.", "next-schemes")
    if reason := _why_not(state, title):
        play.forbid(reason, "next-schemes")
    if state.attempt:
        state = laid_again(state, play).but(chosen={**state.chosen, CHOICE: (title,)})
    foe = encounter_card(SIDE_SCHEMES[title].encounter_code).name
    play.note(f"{title} is chosen for scenario {state.scenario.number}: {foe} comes with it.", "next-schemes")
    return state.written(state.scheme_key, title)


def forbid_twice(state: NextEvolution, key: str, card: str, play: Play) -> None:
    """For a correction of the log's entry `key`."""
    title = named(card, SIDE_SCHEMES, "player side scheme")
    if (number := state.chosen_in(title)) and key != f"scheme_{number}":
        play.forbid(f"{title} was chosen for scenario {number}, and none is chosen twice.", "next-schemes")


def _scheme_tile(state: NextEvolution, title: str) -> Tile:
    card, number = SIDE_SCHEMES[title], state.chosen_in(title)
    text = card.bargain
    if title == state.side_scheme:
        return Tile(title, text, f"Scenario {state.scenario.number}", True, "accent")
    if card in state.environments:
        return Tile(title, text, "Earned", True)
    if reason := _why_not(state, title):
        return Tile(title, text, "Missed" if 0 < number < state.scenario.number else "", why_not=reason)
    return Tile(title, text, actions=(action("Choose it", TakeScheme(card=title)),))


def _foe_tile(state: NextEvolution, title: str) -> Tile:
    card = SIDE_SCHEMES[title]
    name = encounter_card(card.encounter_code).name
    if card in state.chosen_schemes:
        return Tile(name, "In the deck", lit=True, tone="villain")
    return Tile(name, "In the box", why_not=f"{name} comes with {title}.")


def _marauder_tile(state: NextEvolution, name: str) -> Tile:
    return Tile(name, "Defeated", lit=True) if name in state.picks("marauders") else Tile(name, "At large")


def shelves(state: NextEvolution) -> Iterator[Shelf]:
    schemes = tuple(_scheme_tile(state, title) for title in SIDE_SCHEMES)
    yield Shelf("Player side schemes", schemes, "next-schemes", "One for each scenario", 2)
    foes = tuple(_foe_tile(state, title) for title in SIDE_SCHEMES)
    yield Shelf("Encounter cards", foes, "next-schemes", "They never leave", 6)
    if state.scenario.number <= 2:
        marauders = tuple(_marauder_tile(state, name) for name in MARAUDERS)
        yield Shelf("Marauders", marauders, "next-marauders", "One will take Hope", 7)
