"""The campaign's answers to the engine's questions."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any, ClassVar

from assistant.core.model import Instruction
from assistant.core.play import Play
from assistant.core.words import listed
from assistant.games.champions.packs.sinister_motives.rules import searches, steps, track, victory
from assistant.games.champions.packs.sinister_motives.rules.sinister_six import TRAP
from assistant.games.champions.packs.sinister_motives.rules.state import (
    BRACERS,
    ENHANCED,
    LAST_NODE,
    OSBORN,
    SERVICES,
    SIX,
    SMEAR,
    SNITCHES,
    SUIT,
    THREAT,
    VENOM,
    SinisterMotives,
)
from assistant.games.champions.rules.board.activations import DEALT_AT_SETUP
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.declared import Question, SetupStep
from assistant.games.champions.rules.facts import EncounterCard, encounter_card
from assistant.games.champions.rules.logbook.declared import SetupChoice, Shelf
from assistant.games.champions.rules.logbook.keeping import is_open
from assistant.games.champions.rules.logbook.rules import LogbookRules
from assistant.games.champions.rules.state import Attempt, CardInPlay

_SYMBIOTE_SUIT = CardInPlay(id="", name="Symbiote Suit", kind="attachment", left=0, icons=("hazard",))
_GOALS = {
    3: "Each Illusion card in a deck at the end makes the next escape harder.",
    4: "Each villain who is in play as you escape comes back as a minion.",
}


def _most_hit_points(state: SinisterMotives, seat: int) -> int:
    most = state.players[seat].printed_hit_points
    if state.pick("tech", seat) == SUIT:
        most += 3 if state.reputation >= ENHANCED else 2
    if state.wears_symbiote(seat):
        most += 10
    return most


class SinisterMotivesRules(LogbookRules[SinisterMotives]):
    title = "Sinister Motives"
    home = "sinister-motives"
    shop = ("campaign-sinister-motives", "Reputation")
    settle_first = "Choose rewards"
    heal_cost = "facedown encounter cards"
    heal_rule = "sinister-expert"
    named_things: ClassVar[Mapping[str, Iterable[str]]] = {"scoring card": victory.SCORING, "one of the six": SIX}

    def heal_price(self, state: SinisterMotives) -> str:
        return steps.heal_price(state)

    def full_hit_points(self, state: SinisterMotives, seat: int) -> int:
        """An expert campaign sets the dials after the upgrades are in play, and never above the printed number."""
        return state.players[seat].printed_hit_points if state.expert_campaign else _most_hit_points(state, seat)

    def setup_choices(self, state: SinisterMotives) -> Iterator[SetupChoice]:
        left = tuple(title for title in SERVICES if title not in state.picks("service"))
        if left and not state.at_last_scenario:
            yield SetupChoice("service", "Community Service", left, "sinister-service")
        if state.reputation >= LAST_NODE:
            names, title = tuple(player.name for player in state.players), "Who wears a Symbiote Suit"
            yield SetupChoice("symbiote", title, names, "sinister-reputation", len(names), default=(), up_to=True)

    def set_up(self, state: SinisterMotives, play: Play) -> SinisterMotives:
        """A log that was copied from paper, or corrected, may still be owed a draw."""
        return track.with_draws(state, play)

    def steps(self, state: SinisterMotives, attempt: Attempt) -> Iterator[SetupStep]:
        yield from self.visit_steps(state, "sinister-cards")
        yield from steps.steps(state, attempt)

    def encounter_cards(self, state: SinisterMotives, attempt: Attempt) -> Iterable[EncounterCard]:
        codes = [SMEAR, *(SERVICES[each] for each in state.choices("service"))]
        codes += [OSBORN[each] for each in state.picks("osborn")]
        codes += [VENOM, SNITCHES] if victory.has_venom(state) else []
        codes += [SIX[each] for each in state.picks("standing") if attempt.scenario == 5]
        return [steps.outcry(attempt), *map(encounter_card, codes)]

    def lay_out(self, state: SinisterMotives, scene: Scene) -> None:
        number, players = state.scenario.number, len(state.players)
        for seat, player in enumerate(state.players):
            if (most := _most_hit_points(state, seat)) > player.printed_hit_points:
                scene.put(seat, maximum=most)
            if state.pick("tech", seat) == BRACERS and state.reputation >= ENHANCED:
                scene.mark(seat, "stalwart", True)
            if state.wears_symbiote(seat):
                scene.enter(_SYMBIOTE_SUIT.but(engaged=seat))
        if victory.has_venom(state):
            scene.reveal(encounter_card(VENOM), scene.board.first_player)
        scene.reveal(steps.outcry(scene.attempt))
        everywhere = players if state.expert_campaign and number == 5 else 0
        for card in scene.board.cards:
            if card.code == TRAP:
                scene.put(card.id, left=card.left + state.number("illusions"))
            elif card.kind == "main_scheme":
                scene.put(card.id, left=card.left + everywhere)
        scene.set_threat(scene.board.threat + everywhere + (players if state.reputation >= THREAT else 0))
        if state.expert_campaign and number == 1:
            scene.set_count("sand", scene.count("sand") + steps.EXPERT_SAND)
        if state.healed or state.reputation >= LAST_NODE or (number == 5 and scene.expert):
            scene.set_count(DEALT_AT_SETUP, 1)

    def stakes(self, state: SinisterMotives) -> Iterator[str]:
        yield "Victory points and a clean table at the end raise your reputation."
        if state.scenario.number in _GOALS:
            yield _GOALS[state.scenario.number]

    def left_to_set_up(self, state: SinisterMotives, scene: Scene) -> Iterable[Instruction]:
        return searches.next_search(state, scene)

    def questions(self, state: SinisterMotives) -> Iterable[Question]:
        return victory.questions(state)

    def board_answers(self, state: SinisterMotives, scene: Scene) -> dict[str, Any]:
        return victory.board_answers(state, scene)

    def to_be_logged(self, state: SinisterMotives, move: victory.Win) -> list[str] | None:
        return [*victory.overruled(state, move), *(super().to_be_logged(state, move) or ())]

    def logged(self, state: SinisterMotives, move: victory.Win, out: Collection[int]) -> SinisterMotives:
        return victory.logged(state, move, out)

    def after_win(self, state: SinisterMotives, move: victory.Win, play: Play) -> SinisterMotives:
        return state if state.at_last_scenario else track.with_draws(state, play)

    def shelves(self, state: SinisterMotives) -> Iterable[Shelf]:
        return track.shelves(state)

    def waiting(self, state: SinisterMotives, seat: int) -> str:
        titles = listed(reward.title for reward in state.earned if is_open(state, reward, seat))
        return f"choose {titles}" if titles else ""

    def closing_words(self, state: SinisterMotives) -> str:
        return "Venom Goblin has the city." if state.status == "lost" else f"Final reputation: {state.reputation}."

    def choices(self, state: SinisterMotives | None, kind: str) -> Mapping[str, str]:
        if kind == "reputation condition":
            return {label: key for key, label in victory.CONDITIONS.items()}
        return super().choices(state, kind)


RULES = SinisterMotivesRules()
