"""Messiah Complex's Villains that do more than their facts say."""

from assistant.core.play import Play
from assistant.games.legendary.rules import deck, prey
from assistant.games.legendary.rules.abilities import tell
from assistant.games.legendary.rules.bystanders import captured, lose_bystanders
from assistant.games.legendary.rules.clone import NO_COPY
from assistant.games.legendary.rules.pack import Bonus, QuestionRules, Search, VillainRules
from assistant.games.legendary.rules.state import NO, YES_NO, Enemy, GameState, Question

PREDATOR, SQUAD = "Predator X", "Sentinel Squad O*N*E*"
BODYGUARD_ATTACK = 3
_PREDATORS = {f"{PREDATOR} ({kind})": kind for kind in ("Ranged", "Tech", "Covert", "Instinct", "Strength")}


class _Skullbuster(VillainRules):
    def ambush_text(self, state: GameState, enemy: Enemy) -> str:
        return ""

    def victim_chosen(self, state: GameState, enemy: Enemy, victim: str, play: Play) -> GameState:
        state, taken = lose_bystanders(state, victim, 2, play)
        text = f"Put a Bystander from the stack under Skullbuster, and two from {victim}'s Victory Pile."
        play.instruct(text, "ambush", f"By the app's count that pile gives {taken}." if taken < 2 else "")
        return state.changed(enemy, bystanders=(state.by_id(enemy.id) or enemy).bystanders + 1 + taken)

    def finished(self, state: GameState, enemy: Enemy, victim: str, play: Play) -> GameState:
        return state.changed(enemy, bystanders=0)


class _PrettyBoy(VillainRules):
    def defeated(self, state: GameState, enemy: Enemy, play: Play) -> GameState:
        text = "Did your discarded card show a Recruit icon?"
        return state.asking("pretty-boy", text, YES_NO, "prey", subject=state.player, city=enemy.mirrored)


class _PrettyBoyReturns(QuestionRules):
    def answer(self, state: GameState, question: Question, choice: str, play: Play) -> GameState:
        if choice == NO:
            play.note("Pretty Boy stayed in the Victory Pile.", "fight")
            return state
        card, pile = state.card("Pretty Boy"), list(state.piles[question.subject].cards)
        if won := next((each for each in pile if each.name == card.name), None):
            pile.remove(won)
        state = state.with_pile(question.subject, cards=tuple(pile))
        state, enemy = state.joined_by(card.name, play, printed=card.attack, vp=card.vp, mirrored=question.city)
        play.instruct(f"{question.subject}, get +1 Recruit and take Pretty Boy out of your Victory Pile.", "prey")
        return prey.hunt(state, enemy, play)


class _PredatorX(VillainRules):
    def search(self, state: GameState, enemy: Enemy, play: Play) -> Search:
        kinds = {name: kind for name, kind in _PREDATORS.items() if name not in state.entered}
        text = f"Clone: which {PREDATOR} comes first in the Villain Deck?"
        return Search(text, (*kinds, NO_COPY), (*kinds.values(), NO_COPY))


class _LeperQueen(VillainRules):
    def finished(self, state: GameState, enemy: Enemy, victim: str, play: Play) -> GameState:
        return lose_bystanders(state, victim, 2, play)[0]

    def defeated(self, state: GameState, enemy: Enemy, play: Play) -> GameState:
        return deck.bystanders_moved(state, 2)


class _Robber(VillainRules):
    """Its Ambush takes from its victim, so it is told once that player is known."""

    def ambush_text(self, state: GameState, enemy: Enemy) -> str:
        return ""

    def victim_chosen(self, state: GameState, enemy: Enemy, victim: str, play: Play) -> GameState:
        card = state.card(enemy.name)
        tell(card, "ambush", card.ambush.replace("the victim", victim), play)
        return state


class _Stryker(_Robber):
    def ambush(self, state: GameState, enemy: Enemy, play: Play) -> GameState:
        return state.but(sidekicks=state.sidekicks[1:])


class _SilverSamurai(VillainRules):
    def ambush_text(self, state: GameState, enemy: Enemy) -> str:
        return "" if state.known_city else super().ambush_text(state, enemy)

    def ambush(self, state: GameState, enemy: Enemy, play: Play) -> GameState:
        if not state.known_city:
            return state
        highest = max(each.vp or 0 for each in state.known_city)
        # A typed-in Villain whose VP is not known may be the one.
        tied = [each for each in state.known_city if each.vp in (highest, None)]
        if len(tied) == 1:
            return captured(state, tied[0], 1, play)
        text = "Which Villain captures the Bystander?"
        return state.asking("captor", text, tuple(each.id for each in tied), "ambush")


class _LordShingen(VillainRules):
    def bodyguard(self, enemy: Enemy) -> int:
        return BODYGUARD_ATTACK if enemy.bystanders else 0


class _SinisterClones(VillainRules):
    def ambush_text(self, state: GameState, enemy: Enemy) -> str:
        return ""

    def searched(self, state: GameState, found: bool, play: Play) -> GameState:
        if not found:
            return super().searched(state, found, play)
        play.instruct("Shuffle the Villain Deck, with one more Bystander in it.", "clone-villain")
        return deck.bystanders_moved(state, 1)


class _SentinelSquad(VillainRules):
    def ambush_text(self, state: GameState, enemy: Enemy) -> str:
        return "" if enemy.mirrored else super().ambush_text(state, enemy)

    def search(self, state: GameState, enemy: Enemy, play: Play) -> Search | None:
        if any(each.name == SQUAD and each.id != enemy.id for each in state.known_city):
            play.note(f"No Clone: another {SQUAD} is in the city.", "clone-villain")
            return None
        return super().search(state, enemy, play)

    def returns_to_deck(self, state: GameState) -> bool:
        return not any(each.name == SQUAD for each in state.known_city)

    def fight_text(self, state: GameState, enemy: Enemy) -> str:
        if self.returns_to_deck(state):
            return "KO one of your Heroes, and put this card under the Villain Deck."
        return ""


class _EvilClone(VillainRules):
    copy_shares_attack = True

    def bonus(self, state: GameState) -> Bonus:
        return Bonus(state.stacked, "Twists")

    def searched(self, state: GameState, found: bool, play: Play) -> GameState:
        play.instruct("Shuffle the Hero Deck if you searched it.", "clone")
        return state


VILLAINS = {
    "Cameron Hodge": _Robber(),
    "Evil Clone": _EvilClone(),
    "Leper Queen": _LeperQueen(),
    "Lord Shingen": _LordShingen(),
    "Mr. Sinister Clones": _SinisterClones(),
    "Pretty Boy": _PrettyBoy(),
    "Reverend William Stryker": _Stryker(),
    SQUAD: _SentinelSquad(),
    "Silver Samurai": _SilverSamurai(),
    "Skullbuster": _Skullbuster(),
    **dict.fromkeys((PREDATOR, *_PREDATORS), _PredatorX()),
}
QUESTIONS = {"pretty-boy": _PrettyBoyReturns()}
