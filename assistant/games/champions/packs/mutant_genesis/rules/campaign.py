"""The campaign's answers to the engine's questions."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any, ClassVar

from assistant.core.play import Play
from assistant.games.champions.packs.mutant_genesis.rules import building, losing, roles, setup, victory
from assistant.games.champions.packs.mutant_genesis.rules.state import CAPTIVES, FUTURE_PAST, ROLES, MutantGenesis
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.declared import Question, SetupStep
from assistant.games.champions.rules.facts import EncounterCard
from assistant.games.champions.rules.logbook.choosing import Begin, settled
from assistant.games.champions.rules.logbook.declared import SetupChoice, Shelf
from assistant.games.champions.rules.logbook.log import Change
from assistant.games.champions.rules.logbook.rules import LogbookRules
from assistant.games.champions.rules.state import Attempt

_ALSO_AT_STAKE = {
    2: "Jubilee stays with you if she is in play at the end, and so does every captive that you free.",
    3: "An ally that is still in prison at the end is lost for good.",
}


class MutantGenesisRules(LogbookRules[MutantGenesis]):
    title = "Mutant Genesis"
    home = "mutant-genesis"
    shop = ("campaign-mutant-genesis", "Roles")
    settle_first = "Choose roles"
    heal_cost = "an acceleration token"
    heal_rule = "mutant-heal"
    lost_words = "The world is Magneto’s."
    named_things: ClassVar = {"role": ROLES, "captive": CAPTIVES, "Future Past card": FUTURE_PAST}

    def begun(self, state: MutantGenesis, move: Begin, play: Play) -> MutantGenesis:
        return super().begun(roles.with_roles_drawn(state, play), move, play)

    def take_role(self, state: MutantGenesis, move: roles.TakeRole, play: Play) -> MutantGenesis:
        """During a game, the new role's upgrade is drawn at once."""
        state = roles.take_role(state, move, play)
        return settled(state, self.setup_choices, {}, play) if state.attempt else state

    def setup_choices(self, state: MutantGenesis) -> Iterable[SetupChoice]:
        return setup.choices(state)

    def steps(self, state: MutantGenesis, attempt: Attempt) -> Iterable[SetupStep]:
        return setup.steps(state)

    def encounter_cards(self, state: MutantGenesis, attempt: Attempt) -> Iterable[EncounterCard]:
        return setup.encounter_cards(state)

    def lay_out(self, state: MutantGenesis, scene: Scene) -> None:
        setup.lay_out(state, scene)

    def stakes(self, state: MutantGenesis) -> Iterator[str]:
        if not state.at_last_scenario:
            yield f"Defeat {state.side_scheme} to earn role upgrades for the next scenario."
        if state.scenario.number in _ALSO_AT_STAKE:
            yield _ALSO_AT_STAKE[state.scenario.number]

    def questions(self, state: MutantGenesis) -> Iterable[Question]:
        return victory.questions(state)

    def board_answers(self, state: MutantGenesis, scene: Scene) -> dict[str, Any]:
        return victory.board_answers(state, scene)

    def logged(self, state: MutantGenesis, move: victory.Win, out: Collection[int]) -> MutantGenesis:
        return victory.logged(state, move)

    def changes(self, before: MutantGenesis, after: MutantGenesis) -> list[Change]:
        return [victory.worded(each, after) for each in super().changes(before, after)]

    def to_be_logged(self, state: MutantGenesis, move: victory.Win) -> list[str] | None:
        return [*(text for text, _ in victory.doubts(state, move)), *(super().to_be_logged(state, move) or ())]

    def won(
        self, state: MutantGenesis, move: victory.Win, unpaid: Collection[int], play: Play
    ) -> tuple[MutantGenesis, tuple[tuple[str, int], ...]]:
        result = super().won(state, move, unpaid, play)
        for text, rule in victory.doubts(state, move):
            play.note(text, rule)
        return result

    def loss_question(self, state: MutantGenesis) -> Question | None:
        return losing.question(state)

    def after_loss(self, state: MutantGenesis, play: Play) -> MutantGenesis:
        return victory.without_upgrades(state, [seat for seat in state.seats if losing.forfeits(state, seat)])

    def shelves(self, state: MutantGenesis) -> Iterable[Shelf]:
        return roles.shelves(state)

    def waiting(self, state: MutantGenesis, seat: int) -> str:
        return "" if state.pick("role", seat) else "choose a role"

    def choices(self, state: MutantGenesis | None, kind: str) -> Mapping[str, str]:
        return {title: title for title in building.borrowable(kind)} or super().choices(state, kind)


RULES = MutantGenesisRules()
