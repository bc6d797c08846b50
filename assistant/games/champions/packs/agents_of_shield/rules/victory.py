"""What each win asks, what the board knows of it, and what it writes into the log."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from assistant.core.model import Name
from assistant.core.references import Ref
from assistant.games.champions.packs.agents_of_shield.rules.boardroom import MEMBERS, turns_at
from assistant.games.champions.packs.agents_of_shield.rules.cards import ADAPTOIDS, CAPTIVE, MOST_CAPTIVES, THUNDERBOLTS
from assistant.games.champions.packs.agents_of_shield.rules.evidence import MemberName
from assistant.games.champions.packs.agents_of_shield.rules.state import OWED, SECRETS, AgentsOfShield
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.declared import Pick, Question
from assistant.games.champions.rules.facts import encounter_card
from assistant.games.champions.rules.logbook.common import options
from assistant.games.champions.rules.logbook.log import spelled
from assistant.games.champions.rules.victory import WinGame


class Win(WinGame):
    """Secrets that are left out are logged as the game began with them."""

    in_play: int = Field(default=0, ge=0, le=99, title="Minions and side schemes in play")
    captives: int = Field(default=0, ge=0, le=99, title="Rescued Captives in play")
    adaptoids: tuple[Annotated[Name, Ref("adaptoid")], ...] = Field(default=(), title="Adaptoid environments")
    thunderbolts: tuple[Annotated[Name, Ref("thunderbolt")], ...] = Field(default=(), title="Thunderbolts in play")
    medical: int | None = Field(default=None, ge=0, le=99, title="Medical secrets")
    surveillance: int | None = Field(default=None, ge=0, le=99, title="Surveillance secrets")
    tactical: int | None = Field(default=None, ge=0, le=99, title="Tactical secrets")
    turned: tuple[MemberName, ...] = Field(default=(), title="Members who have turned")


def questions(state: AgentsOfShield) -> Iterator[Question]:
    number, rule = state.scenario.number, "shield-carried"
    if number == 1:
        yield Question("in_play", "number", "Minions and side schemes in play", rule=rule, noun="card", required=True)
    elif number == 2:
        yield Question(
            "captives",
            "number",
            "Rescued Captives in play",
            rule=rule,
            noun="captive",
            required=True,
            highest=MOST_CAPTIVES,
        )
    elif number == 3:
        title = "Adaptoid environments in play"  # Set-up brings one, so there is always something to tick.
        yield Question("adaptoids", "picks", title, "", rule, options(ADAPTOIDS), required=True)
    elif number == 4:
        sets = (*state.attempt.modulars, *state.scenario.sets) if state.attempt else ()
        met = (title for title, code in THUNDERBOLTS.items() if encounter_card(code).set in sets)
        yield Question("thunderbolts", "picks", "Thunderbolt minions in play", "", rule, options(met))
    else:
        return
    for each in MEMBERS:
        title, noun = f"Secrets on the {each.word} Officer", f"{each.word} secret"
        yield Question(each.key, "number", title, rule="shield-board", noun=noun, required=True)
    loyal = tuple(Pick(each.title, each.word) for each in MEMBERS if each.title not in state.picks("turned"))
    who = "Who else" if state.picks("turned") else "Who"
    if loyal:
        yield Question("turned", "picks", f"{who} has flipped to an attachment?", "", "shield-board", loyal)


def board_answers(state: AgentsOfShield, scene: Scene) -> dict[str, Any]:
    cards = scene.board.cards
    return {
        "in_play": sum(card.kind in ("minion", "side_scheme") for card in cards),
        "captives": min(sum(card.code == CAPTIVE for card in cards), MOST_CAPTIVES),
        "adaptoids": [title for title, code in ADAPTOIDS.items() if scene.has(code)],
        "thunderbolts": [title for title, code in THUNDERBOLTS.items() if scene.has(code)],
        **{each.key: min(scene.count(each.counter), 99) for each in MEMBERS},
        "turned": [each.title for each in MEMBERS if scene.has(each.aid) and each.title not in state.picks("turned")],
    }


def logged(state: AgentsOfShield, move: Win) -> AgentsOfShield:
    if state.facing_zemo:
        return state
    key = ("in_play", "captives", "adaptoids", "thunderbolts")[state.scenario.number - 1]
    answer = getattr(move, key)
    state = state.written(key, answer if isinstance(answer, int) else spelled(state.entry(key), *answer))
    state = state.added("turned", *spelled(state.entry("turned"), *move.turned))
    earned = False
    for member in MEMBERS:
        given = getattr(move, member.key)
        secrets = state.secrets(member) if given is None else given
        state = state.written(SECRETS[member, state.scenario.number].key, secrets)
        if secrets >= turns_at(state.in_play().expert_mode):
            state = state.added("turned", member.title)
        if not secrets and member.title not in state.picks("turned"):
            earned = True
    if earned:
        state = state.written("owed", min(state.number("owed") + 1, OWED.highest))
    return state
