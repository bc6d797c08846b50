"""What each win asks, what the board knows of it, and what it writes into the log."""

from typing import Any

from pydantic import Field

from assistant.games.champions.packs.mad_titan.rules.state import (
    ARMOR,
    BLACK_SWAN,
    LANDING_PAD,
    NORN_STONES,
    PROTOCOLS,
    SHAWARMA_PLACE,
    MadTitan,
)
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.declared import Question
from assistant.games.champions.rules.logbook.common import was_defeated
from assistant.games.champions.rules.victory import WinGame


class Win(WinGame):
    landing_pad: bool = Field(default=False, title="Secure the Landing Pad was defeated")
    knowhere: bool = Field(default=False, title="Attack on Knowhere was completed")
    shawarma_place: bool = Field(default=False, title="Save the Shawarma Place was defeated")
    black_swan: bool = Field(default=False, title="Black Swan is in the victory display")
    tower: bool = Field(default=False, title="Avengers Tower is on its Damaged side")
    protocols: bool = Field(default=False, title="Defensive Protocols is in the victory display")
    stones: bool = Field(default=False, title="The Infinity Stones was completed")
    norn_stones: bool = Field(default=False, title="Find the Norn Stones was defeated")
    armor: bool = Field(default=False, title="Retrieve Odin’s Armor is in the victory display")


def _tick(key: str, detail: str, rule: str = "titan-pool", after: str = "") -> Question:
    """A card on the back of another is asked about only `after` that one is defeated."""
    return Question(
        key, "tick", Win.model_fields[key].title or key, detail, rule, when=(after, True) if after else None
    )


def questions(number: int) -> list[Question]:
    if number == 1:
        return [_tick("landing_pad", "It turned into Cosmo"), _tick("knowhere", "The main scheme reached stage 2")]
    if number == 2:
        return [
            _tick("shawarma_place", "It turned into Black Swan"),
            _tick("black_swan", "You defeated her too", after="shawarma_place"),
            _tick("tower", "It was turned over", "titan-tower"),
        ]
    if number == 3:
        return [
            _tick("protocols", "The back of Hack Sanctuary’s Computer"),
            _tick("stones", "The main scheme reached stage 2", "titan-stones"),
        ]
    if number == 4:
        return [
            _tick("norn_stones", "It turned into Retrieve Odin’s Armor"),
            _tick("armor", "You defeated that too", after="norn_stones"),
        ]
    return []


def board_answers(scene: Scene) -> dict[str, Any]:
    shown = {card.code for card in scene.board.victory_display}
    return {
        "landing_pad": was_defeated(scene, LANDING_PAD),
        "knowhere": scene.board.scheme_stage > 0,
        "shawarma_place": was_defeated(scene, SHAWARMA_PLACE) or BLACK_SWAN in shown,
        "black_swan": BLACK_SWAN in shown,
        "tower": bool(scene.count("tower_damaged")),
        "protocols": PROTOCOLS in shown,
        "stones": scene.board.scheme_stage > 0,
        "norn_stones": was_defeated(scene, NORN_STONES) or ARMOR in shown,
        "armor": ARMOR in shown,
    }


def logged(state: MadTitan, move: Win) -> MadTitan:
    number = state.scenario.number
    earned = {
        1: {"Cosmo": move.landing_pad, "Security Breach": move.knowhere},
        2: {"Shawarma": move.shawarma_place or move.black_swan, "Black Swan": not move.black_swan},
        3: {"System Shock": not move.protocols},
        4: {"Norn Stone": move.norn_stones or move.armor, "Odin": move.armor},
    }
    state = state.added("pool", *(title for title, joins in earned.get(number, {}).items() if joins))
    if number == 2:
        return state.written("tower", move.tower)
    return state.written("stones", move.stones) if number == 3 else state
