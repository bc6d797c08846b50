"""The Core Set's Schemes that do more than their facts say."""

from assistant.core.play import Play
from assistant.games.legendary.rules.bystanders import captured
from assistant.games.legendary.rules.cards import BANK, SPACES
from assistant.games.legendary.rules.pack import Bonus, SchemeRules
from assistant.games.legendary.rules.state import Enemy, GameState
from assistant.games.legendary.rules.villains import arrive

INVASION = "Secret Invasion of the Skrull Shapeshifters"


def _renamed(state: GameState, enemy: Enemy) -> bool:
    """Whether it is what another box calls a Killbot or a Skrull Hero, and so has no rules of its own here."""
    return bool(state.plot.plays_as) and enemy.name == state.plot.turned


class _BankRobbery(SchemeRules):
    def twist_orders(self, state: GameState, city: bool, text: str) -> str:
        return "Play another Villain Deck card." if city and not state.at(BANK) else text

    def twist(self, state: GameState, city: bool, play: Play) -> GameState:
        robber = state.at(BANK)
        return captured(state, robber, 2, play) if city and robber else state

    def bonus(self, state: GameState, enemy: Enemy) -> Bonus | None:
        return Bonus(enemy.bystanders, "held") if enemy.kind == "villain" else None


class _SecretInvasion(SchemeRules):
    def twist(self, state: GameState, city: bool, play: Play) -> GameState:
        return arrive(state, state.plot.turned, play, city=city)

    def bonus(self, state: GameState, enemy: Enemy) -> Bonus | None:
        return Bonus(2, "turned") if _renamed(state, enemy) else None

    def escaped(self, state: GameState, enemy: Enemy) -> GameState:
        return (
            state.but(tally=state.tally + 1)
            if state.card(enemy.name).holds_hero or enemy.name == state.plot.turned
            else state
        )


class _Portals(SchemeRules):
    places_twists = True

    def twist_text(self, state: GameState, number: int) -> str:
        where = ("Mastermind", *reversed(SPACES))[min(number - 1, len(SPACES))]
        return f"Put the Twist on the {where} as a portal: +1 Attack there."

    def bonus(self, state: GameState, enemy: Enemy) -> Bonus | None:
        if enemy.kind == "mastermind":
            is_open = state.twists >= 1
        else:  # Twist 2 opens the Bridge's portal, and Twist 6 that of the Sewers.
            is_open = enemy.space is not None and state.twists > len(SPACES) - enemy.space > 0
        return Bonus(1, "portal") if is_open else None


class _Killbots(SchemeRules):
    turns_bystanders = True

    def twist_text(self, state: GameState, number: int) -> str:
        return f"{state.plot.turned}s go up to {state.stacked + 1} Attack."

    def bonus(self, state: GameState, enemy: Enemy) -> Bonus | None:
        return Bonus(state.stacked, "Twists") if _renamed(state, enemy) else None

    def escaped(self, state: GameState, enemy: Enemy) -> GameState:
        return state.but(tally=state.tally + 1) if enemy.name == state.plot.turned else state


class _CosmicCube(SchemeRules):
    def twist_text(self, state: GameState, number: int) -> str:
        wounds = {5: "a Wound", 6: "a Wound", 7: "three Wounds"}.get(number)
        return f"Each player gains {wounds}." if wounds else "No Wounds yet: they start on Twist 5."


SCHEMES = {
    "Midtown Bank Robbery": _BankRobbery(),
    INVASION: _SecretInvasion(),
    "Portals to the Dark Dimension": _Portals(),
    "Replace Earth's Leaders with Killbots": _Killbots(),
    "Unleash the Power of the Cosmic Cube": _CosmicCube(),
}
