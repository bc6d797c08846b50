"""A made-up box, built by the recipe in docs/architecture.md. `facts` is its folder of resources."""

from assistant.games.legendary.rules.boxes import Box
from assistant.games.legendary.rules.pack import Bonus, Pack, SchemeRules, VillainRules
from assistant.games.legendary.rules.state import GameState


class PondState(GameState):
    water: int = 0


class Flood(SchemeRules):
    def twist(self, state, city, play):
        return state.but(water=state.water + 2)


class Newt(VillainRules):
    def bonus(self, state):
        return Bonus(state.water, "water")


PACK = Pack(villains={"Newt": Newt()}, schemes={"Flood the Garden": Flood()}, extends=(PondState,))
BOX = Box("tiny-box", "Tiny Box", since=1, rules=lambda: PACK)
