"""The special cards of Marvel Studios' Guardians of the Galaxy."""

from assistant.core.play import Play
from assistant.games.legendary.rules.city import reshaped
from assistant.games.legendary.rules.pack import MastermindRules, Pack
from assistant.games.legendary.rules.state import GameState


class _Ego(MastermindRules):
    """He is the city: each fight destroys one of its spaces, and he falls with the last."""

    keeps_tactics = True

    def tactic_taken(self, state: GameState, play: Play) -> GameState:
        size = len(state.spaces) - 1
        play.instruct("Destroy the leftmost city space, and shuffle the Tactic back.", "tactics")
        state = reshaped(state, size, play)
        return state if size else state.but(enemies=tuple(each for each in state.enemies if each.kind != "mastermind"))


PACK = Pack(masterminds={"Ego, the Living Planet": _Ego()})
