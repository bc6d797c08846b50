"""The four Veiled Schemes, and the four that they unveil."""

from assistant.core.play import Play
from assistant.core.words import counted
from assistant.games.legendary.packs.messiah_complex.state import own
from assistant.games.legendary.rules import sidekicks
from assistant.games.legendary.rules.cards import BANK
from assistant.games.legendary.rules.city import moved
from assistant.games.legendary.rules.pack import QuestionRules, SchemeRules, SetAside
from assistant.games.legendary.rules.state import YES_NO, Enemy, GameState, Question, numbers
from assistant.games.legendary.rules.veiled import ko_twist, stack_twist
from assistant.games.legendary.rules.villains import arrive

BIOWEAPON = "...Unleash an Anti-Mutant Bioweapon"
_BIOWEAPON_COSTS = 5


class _Veiled(SchemeRules):
    """A Scheme that stacks a Twist only on some condition."""

    places_twists = True

    def _stacked_if(self, state: GameState, condition: bool, play: Play) -> GameState:
        if condition:
            return stack_twist(state, play)
        ko_twist(play)
        return state

    def _ask_if_stacked(self, state: GameState, question: str) -> GameState:
        return state.asking("stack", question, YES_NO, "twists-stacked")


class HackCerebro(_Veiled):
    def twist_text(self, state: GameState, number: int) -> str:
        return f"Add a Bystander from the stack as Hacker {number}. KO an HQ Hero of cost {number}."

    def twist(self, state: GameState, city: bool, play: Play) -> GameState:
        return self._ask_if_stacked(state, f"Did you KO an HQ Hero of cost {state.twists}?")


class DrainPowers(_Veiled):
    def twist_text(self, state: GameState, number: int) -> str:
        if own(state).kidnapped:
            return "Put the Kidnapped Mutants under the Sidekick stack, and set out two new ones."
        return "Set out two Sidekicks face down as Kidnapped Mutants."

    def twist(self, state: GameState, city: bool, play: Play) -> GameState:
        waiting = own(state).kidnapped
        state = self._stacked_if(state.but(sidekicks=state.sidekicks + waiting), bool(waiting), play)
        state, kidnapped = sidekicks.take(state, 2, play)
        return own(state).but(kidnapped=kidnapped)

    def transformed(self, state: GameState) -> GameState:
        return own(state).but(kidnapped=())

    def sidekicks_held(self, state: GameState) -> tuple[str, ...]:
        return own(state).kidnapped

    def set_aside(self, state: GameState) -> SetAside | None:
        count = len(own(state).kidnapped)
        return SetAside(count, "Free a Kidnapped Mutant", "3 Recruit or 3 Attack") if count else None

    def claim(self, state: GameState, play: Play) -> GameState:
        freed, *rest = own(state).kidnapped
        play.instruct(f"{state.player}, pay 3 Recruit or 3 Attack, and gain {freed}.", "gain-sidekick")
        return own(state).but(kidnapped=tuple(rest))


class HireSingularity(_Veiled):
    def _investigating(self, state: GameState) -> bool:
        return any(each.name == state.plot.turned for each in state.city)

    def twist_text(self, state: GameState, number: int) -> str:
        if not state.mirrored:
            return "Stack it if an Investigator is in the city. Then a Bystander enters as one."
        fate = "stacked" if self._investigating(state) else "not stacked"
        return f"It is {fate}. A Bystander enters as an Investigator."

    def twist_orders(self, state: GameState, city: bool, text: str) -> str:
        return "Investigate the Bystander stack. Put your pick into the Sewers as a Singularity Investigator."

    def twist(self, state: GameState, city: bool, play: Play) -> GameState:
        investigator = state.plot.turned
        if not city:
            return self._ask_if_stacked(state, f"Was a {investigator} already in the city?")
        state = self._stacked_if(state, self._investigating(state), play)
        return arrive(state, investigator, play)


class RaidGeneBanks(_Veiled):
    def twist_text(self, state: GameState, number: int) -> str:
        if not state.mirrored:
            return super().twist_text(state, number)
        if robber := state.at(BANK):
            return f"It is stacked, since {robber.name} is in the Bank."
        return f"It is not stacked while the Bank is empty.{' A city Villain moves there.' if state.city else ''}"

    def twist_orders(self, state: GameState, city: bool, text: str) -> str:
        return "" if city else "If the Bank is empty, move a city Villain into it."

    def twist(self, state: GameState, city: bool, play: Play) -> GameState:
        if not city:
            return self._ask_if_stacked(state, "Was a Villain already in the Bank?")
        state = self._stacked_if(state, state.at(BANK) is not None, play)
        if state.at(BANK) or not state.city or len(state.spaces) <= BANK:
            return state
        if len(state.city) == 1:
            return _into_bank(state, state.city[0], play)
        return state.asking("bank", "Which Villain moves to the Bank?", tuple(each.id for each in state.city), "twists")


def _into_bank(state: GameState, enemy: Enemy, play: Play) -> GameState:
    play.instruct(f"Move {enemy.name} to the Bank.", "twists")
    return moved(state, enemy, BANK, play)


class _MovesToTheBank(QuestionRules):
    def still_open(self, state: GameState, question: Question) -> Question | None:
        options = tuple(filter(state.by_id, question.options))
        return question.but(options=options) if options and not state.at(BANK) else None

    def answer(self, state: GameState, question: Question, choice: str, play: Play) -> GameState:
        return _into_bank(state, state.enemy(choice), play)


class ControlTheMessiah(SchemeRules):
    def twist_text(self, state: GameState, number: int) -> str:
        return (
            "Investigate the Mutant Messiah stack and set your pick aside. "
            f"Buy it this turn, onto your deck, for its cost + {state.stacked + 1} Recruit; otherwise it is Fallen."
        )

    def twist(self, state: GameState, city: bool, play: Play) -> GameState:
        return own(state).but(messiah_offers=own(state).messiah_offers + 1)

    def extra_text(self, name: str) -> str:
        return f"Shuffle the 14 cards of {name} as a face-down Mutant Messiah stack."

    def set_aside(self, state: GameState) -> SetAside | None:
        count = own(state).messiah_offers
        return SetAside(count, "Buy the Messiah card", f"Its cost + {state.stacked}, this turn") if count else None

    def claim(self, state: GameState, play: Play) -> GameState:
        text = f"{state.player}, pay the Messiah card's cost + {state.stacked}, and put it on your deck."
        play.instruct(text, "twists")
        return own(state).but(messiah_offers=own(state).messiah_offers - 1)

    def turn_ended(self, state: GameState, play: Play) -> GameState:
        if not (unbought := own(state).messiah_offers):
            return state
        fallen = state.tally + unbought
        count = f"{state.plot.goal}: {fallen} of {state.plot.limit}."
        play.instruct(f"Put {counted(unbought, 'unbought Messiah card')} with the Fallen.", "evil-wins", count)
        return own(state).but(tally=fallen, messiah_offers=0)


class _OpenRifts(SchemeRules):
    def twist_text(self, state: GameState, number: int) -> str:
        return (
            f"Reveal {counted(state.stacked + 1, 'Villain Deck card')}. "
            "Play one Henchman among them, then the Villain worth the most VP. Shuffle the others back."
        )


class _EvilClones(SchemeRules):
    def twist(self, state: GameState, city: bool, play: Play) -> GameState:
        name = state.plot.turned
        after = arrive(state, name, play, city=city)
        if not city:
            play.instruct("Whenever you defeat an Evil Clone, take one off the Scheme's count.", "evil-wins")
        first = f"{name} #{after.numbered[name][len(state.numbered.get(name, ()))]}"
        text = "Does the HQ or the Hero Deck hold a copy of it?"
        return after.asking("clone", text, YES_NO, "clone", subject=first, city=city)

    def entered(self, state: GameState, enemy: Enemy) -> GameState:
        return state.but(tally=state.tally + 1) if enemy.name == state.plot.turned else state

    def left(self, state: GameState, enemy: Enemy) -> GameState:
        return state.but(tally=max(0, state.tally - 1)) if enemy.name == state.plot.turned else state


class _Bioweapon(SchemeRules):
    def twist_text(self, state: GameState, number: int) -> str:
        if not state.stacked:
            return "Choose a cost from 2 to 6. KO every HQ Hero of that cost."
        if state.stacked + 1 >= _BIOWEAPON_COSTS:
            return "KO every HQ Hero of cost 2 to 6."
        return f"Choose {state.stacked + 1} different costs from 2 to 6. KO every HQ Hero of those costs."

    def twist(self, state: GameState, city: bool, play: Play) -> GameState:
        if state.setup.solo_mode == "original":
            return state.asking("tally", "How many HQ Heroes did you KO, with the solo one?", numbers(0, 6), "twists")
        return state.asking("tally", "How many HQ Heroes did this Twist KO?", numbers(0, 5), "twists")

    def unveiled(self, state: GameState) -> GameState:
        text = "How many non-grey Heroes were in the KO pile already?"
        return state.asking("tally", text, numbers(0, state.plot.limit), "unveiling")

    def escaped(self, state: GameState, enemy: Enemy) -> GameState:
        return state.asking("tally", f"Did the escape of {enemy.name} KO an HQ Hero?", YES_NO, "escape")


SCHEMES = {
    "Hack Cerebro Servers to...": HackCerebro(),
    "Drain Mutant Powers to...": DrainPowers(),
    "Hire Singularity Investigations to...": HireSingularity(),
    "Raid Gene Banks to...": RaidGeneBanks(),
    "...Control the Mutant Messiah": ControlTheMessiah(),
    "...Open Rifts to Future Timelines": _OpenRifts(),
    "...Reveal the Heroes' Evil Clones": _EvilClones(),
    BIOWEAPON: _Bioweapon(),
}
QUESTIONS = {"bank": _MovesToTheBank()}
