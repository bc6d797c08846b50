"""The campaign's answers to the engine's questions."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any, ClassVar

from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.games.champions.packs.next_evolution.rules import schemes, setup, victory
from assistant.games.champions.packs.next_evolution.rules.state import MARAUDERS, SIDE_SCHEMES, NextEvolution
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.declared import Question, SetupStep
from assistant.games.champions.rules.facts import EncounterCard
from assistant.games.champions.rules.logbook.declared import SetupChoice, Shelf
from assistant.games.champions.rules.logbook.log import Change, EditEntry
from assistant.games.champions.rules.logbook.rules import LogbookRules
from assistant.games.champions.rules.state import Attempt

_BLACK_TOM = "Black Tom Cassidy"
_SPARE_HOPE = "Damage left on Hope Summers follows you into the next scenario."
_ALSO_AT_STAKE = {
    1: "Each Morlock who survives fetches you a card in the next scenario.",
    3: _SPARE_HOPE,
    4: _SPARE_HOPE,
}


class NextEvolutionRules(LogbookRules[NextEvolution]):
    title = "NeXt Evolution"
    home = "next-evolution"
    shop = ("campaign-next-evolution", "Side schemes")
    settle_first = "Choose a side scheme"
    heal_cost = "an acceleration token"
    heal_rule = "next-heal"
    lost_words = "Stryfe has got away."
    named_things: ClassVar = {"player side scheme": SIDE_SCHEMES, "Marauder": MARAUDERS}

    def heal_price(self, state: NextEvolution) -> str:
        return self.heal_cost if setup.heals_for_token(state) else "a facedown encounter card"

    def attempt(self, state: NextEvolution, move: Any, attempt: Attempt) -> Attempt:
        if attempt.scenario == 3 and _BLACK_TOM not in attempt.modulars:
            raise Refusal(f"In the campaign Juggernaut needs {_BLACK_TOM}. Keep that modular set.", "next-black-tom")
        return attempt

    def setup_choices(self, state: NextEvolution) -> Iterable[SetupChoice]:
        return setup.choices(state)

    def set_up(self, state: NextEvolution, play: Play) -> NextEvolution:
        return self.replaced(state, schemes.CHOICE, ())

    def replaced(self, state: NextEvolution, key: str, old: tuple[str, ...]) -> NextEvolution:
        return state.written(state.scheme_key, state.choice(key)) if key == schemes.CHOICE else state

    def edit(self, state: NextEvolution, move: EditEntry, play: Play) -> NextEvolution:
        """The log says which side scheme is in the game, so the set-up's choice follows it."""
        if move.entry.startswith("scheme_") and isinstance(move.value, str):
            schemes.forbid_twice(state, move.entry, move.value, play)
        if not state.attempt or state.board:
            return super().edit(state, move, play)
        rest = {key: answer for key, answer in state.chosen.items() if key != schemes.CHOICE}
        return self.set_up(super().edit(state.but(chosen=rest), move, play), play)

    def steps(self, state: NextEvolution, attempt: Attempt) -> Iterable[SetupStep]:
        return setup.steps(state)

    def checklist(self, state: NextEvolution, attempt: Attempt, steps: Sequence[SetupStep]) -> list[SetupStep]:
        """The routed Marauders leave before the villain is drawn."""
        whole = super().checklist(state, attempt, steps)
        place = next(at for at, step in enumerate(whole) if step.id == "villain")
        return [*setup.gap_steps(state), *whole[:place], *setup.routed_steps(state), *whole[place:]]

    def encounter_cards(self, state: NextEvolution, attempt: Attempt) -> Iterable[EncounterCard]:
        return setup.encounter_cards(state)

    def lay_out(self, state: NextEvolution, scene: Scene) -> None:
        setup.lay_out(state, scene)

    def stakes(self, state: NextEvolution) -> Iterator[str]:
        if not state.at_last_scenario:
            yield f"Defeat {state.side_scheme or 'your player side scheme'} to keep its reward in every later game."
        if state.scenario.number in _ALSO_AT_STAKE:
            yield _ALSO_AT_STAKE[state.scenario.number]

    def retry(self, state: NextEvolution) -> Sequence[str]:
        again = [f"{state.side_scheme} is your side scheme again, and starts undefeated."] if state.side_scheme else []
        return [*again, *super().retry(state)]

    def questions(self, state: NextEvolution) -> Iterable[Question]:
        return victory.questions(state)

    def board_answers(self, state: NextEvolution, scene: Scene) -> dict[str, Any]:
        return victory.board_answers(state, scene)

    def logged(self, state: NextEvolution, move: victory.Win, out: Collection[int]) -> NextEvolution:
        return victory.logged(state, move)

    def changes(self, before: NextEvolution, after: NextEvolution) -> list[Change]:
        card, found = SIDE_SCHEMES.get(before.side_scheme), super().changes(before, after)
        if card and not before.at_last_scenario and card.environment not in after.picks("earned"):
            found.insert(0, Change("Missed for good", before.side_scheme, "next-schemes"))
        return found

    def shelves(self, state: NextEvolution) -> Iterable[Shelf]:
        return schemes.shelves(state)

    def waiting(self, state: NextEvolution, seat: int) -> str:
        return "" if state.side_scheme else f"agree on a player side scheme for scenario {state.scenario.number}"


RULES = NextEvolutionRules()
