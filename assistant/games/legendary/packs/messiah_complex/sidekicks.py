"""The Special Sidekicks that need more than a reminder."""

from assistant.games.legendary.rules import shatter, spoils
from assistant.games.legendary.rules.pack import SidekickRules, Way
from assistant.games.legendary.rules.state import GameState


class _BoomBoom(SidekickRules):
    ways = (
        Way("+3 Attack: under the stack", 3, returns=True),
        Way("+1 Attack: on top of your deck", 1, returns=False),
        Way("+4 Attack: KO her, and gain a Wound", 4, returns=False),
    )


class _Rockslide(SidekickRules):
    def played(self, state: GameState) -> GameState:
        targets = [each for each in shatter.targets(state) if each.space is None or each in state.known_city]
        if not targets:
            return state
        options = (*(each.id for each in targets), spoils.NONE)
        return state.asking("shatter", "Which Villain does Rockslide Shatter?", options, "shatter", passing=True)


SIDEKICKS = {"Boom-Boom": _BoomBoom(), "Rockslide": _Rockslide()}
