"""What each win asks, what the board knows of it, and what the end of a game writes into the log."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any

from pydantic import Field

from assistant.core.model import Name
from assistant.core.references import Ref
from assistant.core.words import find, listed
from assistant.games.champions.packs.mutant_genesis.rules.roles import Captive
from assistant.games.champions.packs.mutant_genesis.rules.state import (
    CAPTIVES,
    FUTURE_PAST,
    JUBILEE,
    SIDE_SCHEMES,
    MutantGenesis,
)
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.decks import titles_of
from assistant.games.champions.rules.declared import Pick, Question
from assistant.games.champions.rules.logbook.common import has_entered, options, was_defeated
from assistant.games.champions.rules.logbook.log import Change, spelled
from assistant.games.champions.rules.state import PlayerName
from assistant.games.champions.rules.victory import WinGame

_FutureCards = tuple[Annotated[Name, Ref("Future Past card")], ...]
_YES_OR_NO = (Pick(True, "Yes"), Pick(False, "No"))
"""A tick could be passed over, and that would lose her for good."""


class Win(WinGame):
    side_scheme: bool = Field(default=False, title="The campaign’s side scheme was defeated")
    future_beaten: _FutureCards = Field(default=(), title="Future Past cards in the victory display")
    future: _FutureCards = Field(default=(), title="Future Past cards that joined the encounter deck")
    jubilee: bool = Field(default=False, title="Jubilee is in play")
    captives: tuple[Captive, ...] = Field(default=(), title="Captives who entered play")
    prisoners: dict[PlayerName, Name] = Field(default_factory=dict, title="Allies still in prison")


def questions(state: MutantGenesis) -> Iterator[Question]:
    number, rule = state.scenario.number, "mutant-future-past"
    if state.at_last_scenario:
        return
    yield Question("side_scheme", "tick", f"{state.side_scheme} was defeated", rule="mutant-schemes")
    if left := options(title for title in FUTURE_PAST if title not in state.picks("future_gone")):
        yield Question("future_beaten", "picks", "Future Past cards in the victory display", "", rule, left)
    if aside := options(state.future_aside):
        title = "Which Future Past card joined the game?"
        detail = f"{state.side_scheme} took it from the Future Past deck: see which is missing."
        yield Question(
            "future", "picks", title, detail, rule, aside, required=True, when=("side_scheme", True), count=1
        )
    if number == 2 or state.has_jubilee:
        yield Question("jubilee", "pick", "Is Jubilee in play?", "", "mutant-allies", _YES_OR_NO, required=True)
    if number == 2:
        yield Question("captives", "picks", "Which captives entered play?", "", "mutant-allies", options(CAPTIVES))
    if number == 3:
        detail = "Under Find the Prisoners or Rescue Captives."
        yield Question(
            "prisoners", "each", "Which ally is still in prison?", detail, "mutant-prisoners", likely=_allies(state)
        )


def _allies(state: MutantGenesis) -> tuple[tuple[str, tuple[str, ...]], ...]:
    """Each player's, but for a lone ally, whom the form would take to be in prison."""
    from assistant.games.champions.rules.player_cards.titles import cards_titled

    def of(seat: int) -> tuple[str, ...]:
        titles = dict.fromkeys((*titles_of(state, seat), *state.free_captives))
        return tuple(title for title in titles if any(card.kind == "ally" for card in cards_titled(title)))

    return tuple((player.name, found) for seat, player in enumerate(state.players) if len(found := of(seat)) > 1)


def doubts(state: MutantGenesis, move: Win) -> Iterator[tuple[str, str]]:
    """Answers that the cards make unlikely, each with its rule. They are logged all the same."""
    if state.at_last_scenario:
        return
    new = [title for title in state.future_aside if find(title, (*move.future, *move.future_beaten))]
    if len(new) > move.side_scheme:
        text = f"Check {listed(new)}: only defeating {state.side_scheme} brings in a Future Past card, and only one."
        yield text, "mutant-future-past"
    if state.scenario.number == 3 and not move.side_scheme:
        named = {state.seat(name) for name in (*move.prisoners, *move.eliminated)}
        if names := listed(state.name_at(seat) or "" for seat in state.seats if seat not in named):
            yield f"Check {names}: with Find the Prisoners undefeated, each has an ally in prison.", "mutant-prisoners"


def worded(change: Change, after: MutantGenesis) -> Change:
    if change.title != after.entry("jubilee").title:
        return change
    return change._replace(title="Jubilee", text="stays with you" if after.ticked("jubilee") else "out of the campaign")


def board_answers(state: MutantGenesis, scene: Scene) -> dict[str, Any]:
    displayed = {card.code for card in scene.board.victory_display}
    beaten = [title for title, code in FUTURE_PAST.items() if code in displayed]
    seen = (title for title in state.future_aside if has_entered(scene, FUTURE_PAST[title]))
    return {
        "side_scheme": was_defeated(scene, SIDE_SCHEMES[state.side_scheme]),
        "future_beaten": [title for title in beaten if title not in state.picks("future_gone")],
        "future": list(seen),
        "jubilee": scene.has(JUBILEE),
        "captives": [title for title, code in CAPTIVES.items() if has_entered(scene, code)],
    }


def without_upgrades(state: MutantGenesis, seats: Iterable[int]) -> MutantGenesis:
    for seat in seats:
        if title := state.upgrade(seat):
            state = state.added("spent", title, seat=seat)
    return state.but(used=())


def logged(state: MutantGenesis, move: Win) -> MutantGenesis:
    number = state.scenario.number
    if state.at_last_scenario:
        return state
    state = without_upgrades(state, state.seats)
    if move.side_scheme:
        state = state.added("defeated", state.side_scheme)
    state = state.added("future_gone", *spelled(state.entry("future_gone"), *move.future_beaten))
    state = state.added("future", *spelled(state.entry("future"), *move.future))
    state = state.struck("future", *state.picks("future_gone"))
    if number == 2 or state.has_jubilee:
        state = state.written("jubilee", move.jubilee)
    if number == 2:
        state = state.written("captives", spelled(state.entry("captives"), *move.captives))
    if number == 3:
        by_seat = {state.seat(name): title for name, title in move.prisoners.items()}
        state = state.added("prisoners", *by_seat.values())
        for seat in state.seats:
            state = state.written("allies", tuple(state.allies(seat)), seat)
    return state
