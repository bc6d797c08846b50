"""The Core Set's Villains and Tactics that do more than their facts say."""

from assistant.core.play import Play
from assistant.games.legendary.rules import cards, moves, spoils
from assistant.games.legendary.rules.boosts import stand_in
from assistant.games.legendary.rules.bystanders import lose_bystanders, rescued
from assistant.games.legendary.rules.pack import Bonus, TacticRules, VillainRules
from assistant.games.legendary.rules.state import Enemy, GameState, Pile
from assistant.games.legendary.rules.twists import resolve_twist


class _FoughtIn(VillainRules):
    """A Villain whose Fight effect happens only in some city spaces."""

    def __init__(self, spaces: tuple[str, ...], effect: str) -> None:
        self._spaces, self._effect = spaces, effect

    def applies(self, state: GameState, enemy: Enemy) -> bool:
        return enemy.space is not None and state.spaces[enemy.space] in self._spaces

    def fight_text(self, state: GameState, enemy: Enemy) -> str:
        return self._effect if self.applies(state, enemy) else ""


class _Abomination(_FoughtIn):
    def __init__(self) -> None:
        super().__init__(("Streets", "Bridge"), "Rescue three Bystanders.")

    def defeated(self, state: GameState, enemy: Enemy, play: Play) -> GameState:
        return rescued(state, state.player, 3, play, told=True) if self.applies(state, enemy) else state


class _BaronZemo(VillainRules):
    def spoils(self, state: GameState) -> GameState:
        return spoils.ask_rescues(state, "Avengers")


class _Mystique(VillainRules):
    def escaped(self, state: GameState, play: Play) -> GameState:
        return resolve_twist(state, moves.Twist(), play, from_deck=False)


class _SupremeHydra(VillainRules):
    def bonus_vp(self, state: GameState, pile: Pile) -> int:
        hydra = {card.name for card in cards.groups(state.content)["HYDRA"].cards}
        return 3 * (sum(card.name in hydra for card in pile.cards) - 1)


class _Ultron(VillainRules):
    counts_tech_heroes = True

    def bonus_vp(self, state: GameState, pile: Pile) -> int:
        return pile.tech_heroes


class _Killbot(VillainRules):
    def bonus(self, state: GameState) -> Bonus:
        return Bonus(state.stacked, "Twists")


class _SkrullHero(VillainRules):
    def bonus(self, state: GameState) -> Bonus:
        return Bonus(2, "Skrull")


VILLAINS = {
    "Abomination": _Abomination(),
    "Baron Zemo": _BaronZemo(),
    "Killbot": _Killbot(),
    "Mystique": _Mystique(),
    "Skrull Hero": _SkrullHero(),
    "Supreme HYDRA": _SupremeHydra(),
    "The Lizard": _FoughtIn(("Sewers",), "Each other player gains a Wound."),
    "Ultron": _Ultron(),
    "Whirlwind": _FoughtIn(("Rooftops", "Bridge"), "KO two of your Heroes."),
}


class _HydraConspiracy(TacticRules):
    def fight_text(self, state: GameState, mastermind: Enemy, tactic: cards.Tactic) -> str:
        if groups := stand_in(state):
            return f"Draw two cards, and one more for each Villain of {groups[1]} that you have defeated."
        return tactic.fight


class _SecretsOfTimeTravel(TacticRules):
    def fought(self, state: GameState, mastermind: Enemy, play: Play) -> GameState:
        return state.but(turn=state.turn.but(again=True))


class _VanishingIllusions(TacticRules):
    def spoils(self, state: GameState) -> GameState:
        for player in state.other_players:
            if options := spoils.defeated(state, [player]):
                names = tuple(name for _, name in options.values())
                text = f"Which Villain does {player} KO?"
                state = state.asking("vanish", text, tuple(options), "tactics", labels=names)
        return state


class _WhispersAndLies(TacticRules):
    def fought(self, state: GameState, mastermind: Enemy, play: Play) -> GameState:
        for player in state.other_players:
            state, _ = lose_bystanders(state, player, 2, play)
        return state


class _XaviersNemesis(TacticRules):
    def spoils(self, state: GameState) -> GameState:
        return spoils.ask_rescues(state, "X-Men")


TACTICS = {
    "HYDRA Conspiracy": _HydraConspiracy(),
    "Secrets of Time Travel": _SecretsOfTimeTravel(),
    "Vanishing Illusions": _VanishingIllusions(),
    "Whispers and Lies": _WhispersAndLies(),
    "Xavier's Nemesis": _XaviersNemesis(),
}
