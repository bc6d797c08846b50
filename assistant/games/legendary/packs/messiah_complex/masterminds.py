"""Lady Deathstrike, Bastion and Exodus, with their Tactics."""

from assistant.core.play import Play
from assistant.games.legendary.rules import cards, deck, prey, spoils
from assistant.games.legendary.rules.bystanders import rescued
from assistant.games.legendary.rules.clone import NO_COPY
from assistant.games.legendary.rules.pack import Bonus, MastermindRules, QuestionRules, TacticRules
from assistant.games.legendary.rules.state import Enemy, GameState, Question
from assistant.games.legendary.rules.villains import ambush, arrive


class _LadyDeathstrike(MastermindRules):
    home_rule = "lady-deathstrike"

    def brief(self, state: GameState) -> str:
        return "Preys on a Master Strike"

    def next_strike(self, state: GameState, enemy: Enemy) -> str:
        if not enemy.preying_on:
            victim = state.player if len(state.setup.players) == 1 else f"whoever has the {state.leader.prey}"
            return f"She Preys on {victim}."
        return f"She Finishes the Prey on {enemy.preying_on}{', then Preys again' if state.setup.epic else ''}."

    def strike_text(self, state: GameState, enemy: Enemy, printed: str) -> str:
        return ""

    def strike(self, state: GameState, enemy: Enemy, victim: str | None, play: Play) -> GameState:
        if enemy.preying_on:
            state = prey.finish(state, enemy, play)
            if not state.setup.epic:
                return state
        return prey.hunt(state, enemy, play, [victim] if victim else ())


class _HealingFactor(TacticRules):
    def shuffled_back(self, state: GameState, mastermind: Enemy) -> bool:
        return state.tactics_left > 1 and not mastermind.preying_on

    def fight_text(self, state: GameState, mastermind: Enemy, tactic: cards.Tactic) -> str:
        if self.shuffled_back(state, mastermind):
            return "KO up to two of your Heroes, rescue four Bystanders, and shuffle this back among her Tactics."
        return ""

    def returned(self, state: GameState, play: Play) -> GameState:
        return rescued(state, state.player, 4, play, told=True)


class _PreyOnTheWeak(TacticRules):
    def fight_text(self, state: GameState, mastermind: Enemy, tactic: cards.Tactic) -> str:
        return "" if state.mirrored else "From the Sewers on, do each city Villain's Prey Ambush again."

    def fought(self, state: GameState, mastermind: Enemy, play: Play) -> GameState:
        for each in state.enemies:
            if each.preying_on:
                state = prey.finish(state, each, play)
        for each in state.known_city:
            if state.card(each.name).prey:
                state = ambush(state, each, play)
        return state


class _RelentlessAssassin(TacticRules):
    def fight_text(self, state: GameState, mastermind: Enemy, tactic: cards.Tactic) -> str:
        return ""

    def fought(self, state: GameState, mastermind: Enemy, play: Play) -> GameState:
        others = [player for player in state.setup.players if player != state.player]
        if mastermind.preying_on or not others or not state.by_id(mastermind.id):
            return state
        return prey.hunt(state, mastermind, play, others, "fewest non-grey Heroes")


class _Bastion(MastermindRules):
    def bonus(self, state: GameState) -> Bonus:
        return Bonus(state.strikes, "Strike" if state.strikes == 1 else "Strikes")

    def brief(self, state: GameState) -> str:
        return "+1 for each Master Strike"

    def strike(self, state: GameState, enemy: Enemy, victim: str | None, play: Play) -> GameState:
        minion = state.leader.minion
        assert minion
        printed = minion.epic_attack if state.setup.epic else minion.attack
        return state.joined_by(minion.name, play, kind="ascended", printed=printed)[0]

    def tactic_taken(self, state: GameState, play: Play) -> GameState:
        return rescued(state, state.player, 3, play, told=True)


class _MasterMold(TacticRules):
    def strike_text(self, state: GameState, tactic: cards.Tactic) -> str:
        if set(_sentinels(state)) - set(state.leader.leads_henchmen):
            return f"One of the {_sentinels(state)[0]} from the Villain Deck enters the city; shuffle that deck."
        return tactic.strike

    def strike(self, state: GameState, city: bool) -> GameState:
        known = [
            card.name for group in deck.groups_in_play(state) if group.name in _sentinels(state) for card in group.cards
        ]
        if not (city and known):
            return state
        text = "Master Mold: which one enters?"
        return state.asking("master-mold", text, (*known, NO_COPY), "master-strike", passing=True)


def _sentinels(state: GameState) -> list[str]:
    """The Henchman Groups that Master Mold builds. A solo game without Sentinels uses the group that it has."""
    led = [name for name in state.setup.henchmen if name in state.leader.leads_henchmen]
    return list(state.setup.henchmen[:1]) if state.setup.solo and not led else led


class _MasterMoldBuilds(QuestionRules):
    def answer(self, state: GameState, question: Question, choice: str, play: Play) -> GameState:
        if choice != NO_COPY:
            return arrive(deck.villain_moved(state, choice, -1), choice, play)
        play.note("No Henchman entered the city.", "master-strike")
        return state


class _Exodus(MastermindRules):
    def _shatter_cost(self, state: GameState) -> int:
        return state.leader.epic_shatter_cost + state.strikes if state.setup.epic else state.leader.shatter_cost

    def special_text(self, state: GameState) -> str:
        return f"Pay {self._shatter_cost(state)} Recruit to Shatter him, as often as you like."

    def brief(self, state: GameState) -> str:
        return f"{self._shatter_cost(state)} Recruit for each Shatter"


class _UniteAllMutantkind(TacticRules):
    turns_into = "Hero turned Villain"


class _ResurrectTheDead(TacticRules):
    def spoils(self, state: GameState) -> GameState:
        if not (options := spoils.defeated(state, state.setup.players, henchmen=False)):
            return state
        return state.asking("resurrect", "Which Villain returns to the city?", (*options, spoils.NONE), "tactics")


MASTERMINDS = {"Lady Deathstrike": _LadyDeathstrike(), "Bastion, Fused Sentinel": _Bastion(), "Exodus": _Exodus()}
TACTICS = {
    "Cybernetic Healing Factor": _HealingFactor(),
    "Master Mold, Sentinel Factory": _MasterMold(),
    "Prey on the Weak": _PreyOnTheWeak(),
    "Relentless Assassin": _RelentlessAssassin(),
    "Resurrect the Dead": _ResurrectTheDead(),
    "Unite All Mutantkind": _UniteAllMutantkind(),
}
QUESTIONS = {"master-mold": _MasterMoldBuilds()}
