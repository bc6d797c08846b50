"""The numbers that players can correct."""

from collections.abc import Callable

from assistant.core.game import Value
from assistant.core.play import Play
from assistant.games.legendary.rules import city, deck, sidekicks
from assistant.games.legendary.rules.attack import with_printed
from assistant.games.legendary.rules.ending import judged
from assistant.games.legendary.rules.goal import goal
from assistant.games.legendary.rules.naming import told_apart
from assistant.games.legendary.rules.score import score
from assistant.games.legendary.rules.state import GameState

_MOST_SPACES = 10
Put = Callable[[GameState, int, Play], GameState]


def _field(name: str) -> Put:
    return lambda state, number, play: judged(state.but(**{name: number}, just_asked=False), play)


def _in_pile(player: str, name: str) -> Put:
    return lambda state, number, _play: state.with_pile(player, **{name: number})


def _printed(enemy: str) -> Put:
    def put(state: GameState, number: int, _play: Play) -> GameState:
        unanswered = tuple(each for each in state.questions if (each.kind, each.subject) != ("cost", enemy))
        # The card's own number is kept, so that a reset can bring it back.
        card = state.enemy(enemy)
        state = state.changed(card, modifiers=with_printed(state, card, number).modifiers)
        return state.but(questions=unanswered, overrides={**state.overrides, f"attack:{enemy}": number})

    return put


def _tactics(state: GameState, number: int, play: Play) -> GameState:
    state = state.but(tactics_left=number, tactics_taken=state.tactics_taken[: state.setup.tactics - number])
    if not number and not state.setup.final_blow:
        state = state.but(enemies=tuple(each for each in state.enemies if each.kind != "mastermind"))
    return judged(state, play)


def table_values(state: GameState) -> dict[str, Value[GameState]]:
    """The numbers that belong to no enemy or player."""
    plot, aim = state.plot, goal(state)
    found = {
        "twists": Value("Twists played", state.twists, _field("twists"), highest=(plot.unveils_at or 100) - 1),
        "stacked": Value(plot.stack or "Twists stacked", state.stacked, _field("stacked"), highest=99),
        "tally": Value(aim.label if aim.counts == "tally" else "Scheme count", state.tally, _field("tally")),
        "strikes": Value("Master Strikes", state.strikes, _field("strikes"), highest=99),
        "escaped": Value("Escaped Villains", state.escaped, _field("escaped")),
        "carried_off": Value("Bystanders carried off", state.carried_off, _field("carried_off")),
        "sidekicks": Value("Sidekick stack", len(state.sidekicks), sidekicks.resized, highest=150),
    }
    if any(each.kind == "mastermind" for each in state.enemies):
        found["tactics"] = Value("Tactics left", state.tactics_left, _tactics, highest=state.setup.tactics)
    found["villain_deck"] = Value(
        "Cards in the Villain Deck", max(0, deck.cards_left(state)), deck.recounted, highest=200
    )
    found["city"] = Value("City spaces", len(state.spaces), city.resized, lowest=1, highest=_MOST_SPACES)
    return found


def values(state: GameState) -> dict[str, Value[GameState]]:
    found = table_values(state)
    for enemy in state.enemies:
        label = f"Printed Attack of {told_apart(state, enemy)}"
        found[f"attack:{enemy.id}"] = Value(label, state.printed(enemy) or 0, _printed(enemy.id))
    for player, pile in state.piles.items():
        found[f"score:{player}"] = Value(f"{player}'s VP", score(state, player).vp, lowest=-99)
        found[f"bystanders:{player}"] = Value(f"{player}'s Bystanders", pile.bystanders, _in_pile(player, "bystanders"))
        found[f"tech:{player}"] = Value(f"{player}'s Tech Heroes", pile.tech_heroes, _in_pile(player, "tech_heroes"))
    return found
