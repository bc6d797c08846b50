"""The special cards of Captain America 75th Anniversary."""

from assistant.core.play import Play
from assistant.games.legendary.rules import deck
from assistant.games.legendary.rules.pack import Pack, SchemeRules
from assistant.games.legendary.rules.state import GameState


class _ChangeTheOutcome(SchemeRules):
    """Each Twist moves the war to a new city, and the old one's cards go under the Villain Deck."""

    def twist(self, state: GameState, city: bool, play: Play) -> GameState:
        for enemy in state.city:
            state = deck.bystanders_moved(deck.villain_moved(state.without(enemy), enemy.name, 1), enemy.bystanders)
        return state


PACK = Pack(schemes={"Change the Outcome of WWII": _ChangeTheOutcome()})
