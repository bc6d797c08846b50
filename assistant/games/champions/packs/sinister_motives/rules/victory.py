"""What each win asks, what the board knows of it, and what it writes into the log."""

from collections.abc import Collection, Iterator
from typing import Annotated, Any

from pydantic import Field

from assistant.core.model import Name
from assistant.core.references import Ref
from assistant.core.words import find, listed, named
from assistant.games.champions.packs.sinister_motives.rules.sinister_six import SinisterSix
from assistant.games.champions.packs.sinister_motives.rules.state import SERVICES, SIX, SinisterMotives
from assistant.games.champions.packs.sinister_motives.rules.venom_goblin import VenomGoblin
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.declared import Pick, Question
from assistant.games.champions.rules.logbook.common import options
from assistant.games.champions.rules.logbook.keeping import forfeited
from assistant.games.champions.rules.logbook.log import spelled
from assistant.games.champions.rules.victory import WinGame

_RULE = "sinister-conditions"
_OUTCRY, _SNITCHES = "Public Outcry", "Snitches Get Stitches"
SCORING = {_OUTCRY: 1, **dict.fromkeys(SERVICES, 1), _SNITCHES: -1}
CONDITIONS = {
    "side_schemes": "No side schemes",
    "acceleration": "Fewer acceleration tokens than players",
    "minions": "No minions",
    "threat": "No main scheme threat",
    "identities": "Nobody defeated",
}


class Win(WinGame):
    display: tuple[Annotated[Name, Ref("scoring card")], ...] = Field(default=(), title="In the victory display")
    other_points: int = Field(default=0, ge=0, le=99, title="Other victory points")
    conditions: tuple[Annotated[Name, Ref("reputation condition")], ...] = Field(default=(), title="Conditions met")
    illusions: int = Field(default=0, ge=0, le=99, title="Illusion cards in the decks")
    standing: tuple[Annotated[Name, Ref("one of the six")], ...] = Field(default=(), title="Villains in play")


def has_venom(state: SinisterMotives) -> bool:
    return state.scenario.number in (3, 4)


def _scoring(state: SinisterMotives) -> list[str]:
    return [_OUTCRY, *state.choices("service"), *([_SNITCHES] if has_venom(state) else [])]


def questions(state: SinisterMotives) -> Iterator[Question]:
    cards = tuple(Pick(title, f"{title} ({SCORING[title]:+})") for title in _scoring(state))
    yield Question("display", "picks", "What is in the victory display?", "", _RULE, cards)
    conditions = tuple(Pick(key, label) for key, label in CONDITIONS.items())
    yield Question("conditions", "picks", "What held at the end? Each is worth 1.", "", _RULE, conditions)
    yield Question("other_points", "number", "Victory points of other cards", "", _RULE, noun="victory point")
    if state.scenario.number == 3:
        title = "Illusion cards in all the players’ decks"
        detail = "Then take all encounter cards out of them."
        yield Question("illusions", "number", title, detail, "sinister-nightmare", noun="Illusion card", required=True)
    elif state.scenario.number == 4:
        yield Question("standing", "picks", "Which villains are in play?", "", "sinister-standing", options(SIX))


def board_answers(state: SinisterMotives, scene: Scene) -> dict[str, Any]:
    board, titles = scene.board, _scoring(state)
    kinds = {card.kind for card in board.cards}
    tokens = scene.all_tokens() if isinstance(scene, VenomGoblin) else board.acceleration
    met = {
        "side_schemes": "side_scheme" not in kinds,
        "acceleration": tokens < scene.players,
        "minions": "minion" not in kinds,
        "threat": not board.threat and not any(card.left for card in board.cards if card.kind == "main_scheme"),
        "identities": len(scene.standing()) == scene.players,
    }
    others = sum(card.victory or 0 for card in board.victory_display if card.name not in titles)
    return {
        "display": [title for title in titles if any(card.name == title for card in board.victory_display)],
        "other_points": min(max(others, 0), 99),
        "conditions": [key for key in CONDITIONS if met[key]],
        "standing": scene.in_play() if isinstance(scene, SinisterSix) else [],
    }


def overruled(state: SinisterMotives, move: Win) -> list[str]:
    """Why a condition that was ticked scores nothing."""
    if not move.eliminated or not find("identities", move.conditions):
        return []
    fallen = listed(state.name_at(state.seat(name)) for name in move.eliminated)
    return [f"“{CONDITIONS['identities']}” scores nothing, since {fallen} fell"]


def logged(state: SinisterMotives, move: Win, out: Collection[int]) -> SinisterMotives:
    shown = {named(title, _scoring(state), "scoring card of this game") for title in move.display}
    met = {named(key, CONDITIONS, "condition") for key in move.conditions}
    if move.eliminated:
        met.discard("identities")
    gain = max(sum(SCORING[title] for title in shown) + move.other_points + len(met), 0)
    after = state.written("reputation", min(state.reputation + gain, state.entry("reputation").highest))
    after = after.added("service", *(title for title in SERVICES if title in shown))
    if state.scenario.number == 3:
        after = after.written("illusions", move.illusions)
    elif state.scenario.number == 4:
        after = after.written("standing", spelled(state.entry("standing"), *move.standing))
    return forfeited(state, after, out)
