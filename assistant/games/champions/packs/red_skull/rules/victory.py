"""What each win asks, what the board knows of it, and what it writes into the log."""

from collections.abc import Collection, Iterable, Iterator
from typing import Annotated, Any

from pydantic import Field

from assistant.core.model import Name
from assistant.core.references import Ref
from assistant.games.champions.packs.red_skull.rules.prison import HYDRA_PRISON, own_allies
from assistant.games.champions.packs.red_skull.rules.scenes import weapons_due
from assistant.games.champions.packs.red_skull.rules.state import CAPTIVES, CAPTURED, WEAPONS, RedSkull
from assistant.games.champions.packs.red_skull.rules.upgrades import Upgrade
from assistant.games.champions.rules.board.scenarios import scene_of
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.declared import Question
from assistant.games.champions.rules.logbook.common import came_to, has_entered, options, was_defeated
from assistant.games.champions.rules.logbook.log import spelled
from assistant.games.champions.rules.state import PlayerName
from assistant.games.champions.rules.victory import WinGame


class Win(WinGame):
    weapons: tuple[Annotated[Name, Ref("weapon")], ...] = Field(default=(), title="Weapons that entered play")
    delay: int = Field(default=0, ge=0, le=99, title="Delay counters")
    rescued: dict[Annotated[Name, Ref("captive")], PlayerName] = Field(default_factory=dict, title="Rescued allies")
    prison: bool = Field(default=False, title="Hydra Prison is still in play")
    imprisoned: dict[PlayerName, Name] = Field(default_factory=dict, title="Allies under Hydra Prison")
    hero_form: tuple[PlayerName, ...] = Field(default=(), title="Players in hero form")
    engaged: tuple[PlayerName, ...] = Field(default=(), title="Players engaged with a minion")
    used: tuple[Upgrade, ...] = Field(default=(), title="Tech upgrades used")


def questions(state: RedSkull) -> Iterator[Question]:
    """Where the board shows that something happened, but not with which card, the form waits for the answer."""
    number = state.scenario.number
    if number == 1:
        due = weapons_due(scene_of(state)) if state.board else 1
        title, detail = "Which Experimental weapons entered play?", "Also those that you got rid of."
        detail += f" By the board, at least {due} did." if due > 1 else " He began with one."
        yield Question("weapons", "picks", title, detail, "hydra-weapons", options(WEAPONS), required=True)
    elif number == 2:
        title = "Delay counters on the main scheme"
        yield Question("delay", "number", title, rule="hydra-delay", noun="delay counter", required=True)
    elif number == 3:
        title, detail = "Who rescued each ally?", "Whoever defeated the Captured by Hydra that held them."
        freed = state.board is not None and was_defeated(scene_of(state), CAPTURED)
        yield Question("rescued", "owners", title, detail, "hydra-allies", options(CAPTIVES), required=freed)
    elif number == 4:
        yield Question("prison", "tick", "Hydra Prison is still in play", rule="hydra-prison")
        likely = tuple((player.name, tuple(card.name for card in own_allies(player))) for player in state.players)
        title = "Which ally is under it?"
        yield Question("imprisoned", "each", title, rule="hydra-prison", when=("prison", True), likely=likely)
        title, detail = "Who is in hero form?", "Their Condition upgrade improves."
        yield Question("hero_form", "players", title, detail, "hydra-condition", when=("prison", False))
        if state.expert_campaign:
            yield Question("engaged", "players", "Who is engaged with a minion?", rule="hydra-engaged")
    if 1 < number < len(state.scenarios) and (held := options(filter(None, map(state.tech, state.seats)))):
        yield Question("used", "picks", "Was a Tech upgrade used?", rule="hydra-tech", options=held, also_if_lost=True)


def board_answers(scene: Scene) -> dict[str, Any]:
    board, rescuers = scene.board, {title: came_to(scene, code) for title, code in CAPTIVES.items()}
    facing = {card.engaged for card in board.cards if card.kind == "minion"}
    seen = {
        "weapons": [title for title, code in WEAPONS.items() if has_entered(scene, code)],
        "rescued": {title: scene.name(seat) for title, seat in rescuers.items() if seat is not None},
    }
    return {
        **{key: cards for key, cards in seen.items() if cards},
        "delay": min(scene.count("delay"), 99),
        "prison": scene.has(HYDRA_PRISON),
        "hero_form": [scene.name(seat) for seat in scene.standing() if board.heroes[seat].form == "hero"],
        "engaged": [scene.name(seat) for seat in scene.standing() if seat in facing],
    }


def _after_zola(state: RedSkull, move: Win, out: Collection[int]) -> RedSkull:
    def seats(names: Iterable[str]) -> list[int]:
        return [seat for seat in map(state.seat, names) if seat not in out]

    for seat in seats(move.engaged if state.expert_campaign else ()):
        state = state.written("engaged", True, seat)
    if move.prison:
        return state.added("imprisoned", *(title for name, title in move.imprisoned.items() if seats([name])))
    for seat in seats(move.hero_form):
        if card := state.condition(seat):
            state = state.written("condition", card.improved, seat)
    return state


def logged(state: RedSkull, move: Win, out: Collection[int]) -> RedSkull:
    number = state.scenario.number
    if number == 1:
        return state.written("weapons", spelled(state.entry("weapons"), *move.weapons))
    if number == 2:
        state = state.written("delay", move.delay)
    elif number == 3:
        for title, name in move.rescued.items():
            ally = spelled(state.entry("allies"), title)[0]
            if (seat := state.seat(name)) not in out and not state.holder("allies", ally):
                state = state.added("allies", ally, seat=seat)
    elif number == 4:
        state = _after_zola(state, move, out)
    else:
        return state
    return state.added(
        "used", *(each for each in spelled(state.entry("used"), *move.used) if state.holder("tech", each))
    )
