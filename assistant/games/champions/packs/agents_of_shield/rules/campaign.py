"""The campaign's answers to the engine's questions."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, ClassVar, cast

from assistant.core.model import Instruction
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import counted
from assistant.games.champions.packs.agents_of_shield.rules import evidence, grids, page, setup, victory
from assistant.games.champions.packs.agents_of_shield.rules.boardroom import BY_TITLE, FIRST_SECRETS, MEMBERS, Boardroom
from assistant.games.champions.packs.agents_of_shield.rules.cards import (
    ADAPTOIDS,
    EVIDENCE,
    KINDS,
    MOST_CAPTIVES,
    THUNDERBOLTS,
)
from assistant.games.champions.packs.agents_of_shield.rules.state import OWED, SECRETS, AgentsOfShield
from assistant.games.champions.packs.agents_of_shield.rules.widow import BlackWidow
from assistant.games.champions.rules.board.scenarios import scene_of
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.declared import LogGrid, Question, Reward, SetupStep
from assistant.games.champions.rules.facts import EncounterCard
from assistant.games.champions.rules.logbook.declared import SetupChoice, Shelf
from assistant.games.champions.rules.logbook.log import Change, EditEntry
from assistant.games.champions.rules.logbook.rules import LogbookRules
from assistant.games.champions.rules.logbook.state import FALLEN
from assistant.games.champions.rules.state import Attempt

_SECRETS = "Secrets"
_GOALS = (
    "Each minion and side scheme that you leave in play raises the alert against Batroc.",
    "Each captive that you bring out loosens M.O.D.O.K.’s first cell.",
    "Each Adaptoid upgrade in play comes back against Zemo.",
    "Each Thunderbolt that you leave in play comes back against Zemo.",
)


class Investigation(LogbookRules[AgentsOfShield]):
    title = "Agents of S.H.I.E.L.D."
    home = "agents-of-shield"
    shop = ("campaign-agents-of-shield", "Evidence")
    settle_first = "Draw the evidence"
    heal_cost = "a secret on a board member"
    heal_rule = "shield-heal"
    lost_words = "S.H.I.E.L.D. has locked you up."
    named_things: ClassVar[Mapping[str, Iterable[str]]] = {
        "evidence": EVIDENCE,
        "board member": BY_TITLE,
        "adaptoid": ADAPTOIDS,
        "thunderbolt": THUNDERBOLTS,
        **{name.lower(): titles for name, titles in KINDS.items()},
    }

    def started(self, state: AgentsOfShield, play: Play) -> AgentsOfShield:
        """Until a paper log is copied, its wins have left the secrets as they began."""
        for (_, number), entry in SECRETS.items():
            if number < state.scenario.number:
                state = state.written(entry.key, FIRST_SECRETS)
        return state

    def healed_hit_points(self, state: AgentsOfShield, seat: int) -> int:
        player, recovery = state.players[seat], setup.recovery(state, seat)
        by_recovery = state.ticked(FALLEN.key, seat) and recovery and state.choice("rejoin") != setup.AT_FULL
        return min(recovery + (0 if by_recovery else player.hit_points), player.printed_hit_points)

    def setup_choices(self, state: AgentsOfShield) -> Iterable[SetupChoice]:
        return setup.choices(state)

    def checklist(self, state: AgentsOfShield, attempt: Attempt, steps: Sequence[SetupStep]) -> list[SetupStep]:
        """Zemo's own steps start the evidence and the board afresh, so they are not for the campaign."""
        if state.facing_zemo:
            steps = [step for step in steps if not step.id.startswith("own-")]
        return super().checklist(state, attempt, steps)

    def steps(self, state: AgentsOfShield, attempt: Attempt) -> Iterable[SetupStep]:
        return setup.steps(state)

    def encounter_cards(self, state: AgentsOfShield, attempt: Attempt) -> Iterable[EncounterCard]:
        return setup.encounter_cards(state)

    def lay_out(self, state: AgentsOfShield, scene: Scene) -> None:
        setup.lay_out(state, cast("Boardroom", scene))

    def left_to_set_up(self, state: AgentsOfShield, scene: Scene) -> Iterable[Instruction]:
        return scene.next_search() if isinstance(scene, BlackWidow) else ()

    def stakes(self, state: AgentsOfShield) -> Iterable[str]:
        if not state.at_last_scenario:
            return _GOALS[state.scenario.number - 1], "End with a board member free of secrets to gain evidence."
        retry = [] if state.expert_campaign else ["Lose, and the evidence is dealt again."]
        return f"{evidence.deduction(state)}.", *retry

    def questions(self, state: AgentsOfShield) -> Iterable[Question]:
        return victory.questions(state)

    def board_answers(self, state: AgentsOfShield, scene: Scene) -> dict[str, Any]:
        return victory.board_answers(state, scene)

    def logged(self, state: AgentsOfShield, move: victory.Win, out: Collection[int]) -> AgentsOfShield:
        return victory.logged(state, move)

    def to_be_logged(self, state: AgentsOfShield, move: victory.Win) -> list[str] | None:
        """Until the form has all three counts of secrets, it promises nothing that depends on them."""
        lines = super().to_be_logged(state, move)
        if state.facing_zemo or all(getattr(move, each.key) is not None for each in MEMBERS):
            return lines
        others = (line for line in lines or () if not line.startswith((f"{_SECRETS}:", f"{OWED.title}:")))
        return [f"{_SECRETS}: not all entered yet", *others]

    def after_win(self, state: AgentsOfShield, move: victory.Win, play: Play) -> AgentsOfShield:
        if state.number("captives") > MOST_CAPTIVES:
            raise Refusal(f"The box has only {MOST_CAPTIVES} Rescued Captives.", "shield-carried")
        return state

    def after_loss(self, state: AgentsOfShield, play: Play) -> AgentsOfShield:
        if not state.facing_zemo or state.expert_campaign:
            return state
        earned = min(len(state.picks("evidence")) + state.number("owed"), OWED.highest)
        play.note(f"The evidence is dealt afresh: your wins earn {counted(earned, 'card')}.", "shield-accusation")
        return state.written("evidence", ()).written("uncovered", ()).written("mole", "").written("owed", earned)

    def changes(self, before: AgentsOfShield, after: AgentsOfShield) -> list[Change]:
        """A win's three counts of secrets are one line, which also tells those that are 0."""
        titles = {entry.title for entry in SECRETS.values()}
        others = [each for each in super().changes(before, after) if each.title not in titles]
        if before.facing_zemo:
            return others
        number = before.scenario.number
        counts = ", ".join(f"{each.word} {after.number(SECRETS[each, number].key)}" for each in MEMBERS)
        return [Change(_SECRETS, counts, "shield-board"), *others]

    def rewards(self, state: AgentsOfShield) -> Sequence[Reward]:
        """What is still to draw is told as it stands now, and not as the game left it."""
        logged = [each for each in super().rewards(state) if each.title != OWED.title]
        return [*logged, Reward(OWED.title, str(state.owed))] if state.owed else logged

    def grids(self, state: AgentsOfShield) -> Sequence[LogGrid]:
        return grids.secrets_grid(state), grids.combinations_grid(state)

    def edit(self, state: AgentsOfShield, move: EditEntry, play: Play) -> AgentsOfShield:
        state = super().edit(state, move, play)
        if kind := next((kind for kind in KINDS if not state.unseen(kind)), None):
            raise Refusal(f"One {kind.lower()} card is always in the A.I.M. envelope.", "shield-evidence")
        return state

    def shelves(self, state: AgentsOfShield) -> Iterable[Shelf]:
        return page.shelves(state)

    def waiting(self, state: AgentsOfShield, seat: int) -> str:
        if evidence.revealed(state):
            return ""
        if evidence.guess(state):
            return "open the A.I.M. envelope" + ("" if state.app_draws else ", and tap one of its cards")
        first = "seal the evidence again, then " if state.to_reseal and not state.app_draws else ""
        return f"{first}draw {counted(state.owed, 'card')} from the S.H.I.E.L.D. envelope" if state.owed else ""

    def to_settle(self, state: AgentsOfShield) -> str:
        """The evidence is the group's, so it names no player. The accusation can lose the game, far from the board."""
        if evidence.revealed(state) and (outcome := scene_of(state).outcome()) and outcome.result == "lost":
            return f"{outcome.reason}: you have lost"
        task = self.waiting(state, 0) if state.status in ("between", "playing") else ""
        return task[:1].upper() + task[1:]

    def closing_words(self, state: AgentsOfShield) -> str:
        mole = f"The {state.pick('mole')} was the mole. " if state.pick("mole") else ""
        return mole + super().closing_words(state)

    def ending(self, state: AgentsOfShield) -> str:
        """No card of this campaign has to come out of a deck."""
        return self.closing_words(state)


RULES = Investigation()
