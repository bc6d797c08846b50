"""The numbers that players can correct."""

from collections.abc import Callable

from assistant.core.game import Value
from assistant.core.play import Play
from assistant.games.legendary.rules import cards, sidekicks
from assistant.games.legendary.rules.attack import with_printed
from assistant.games.legendary.rules.ending import judged
from assistant.games.legendary.rules.score import score
from assistant.games.legendary.rules.state import Legendary

Put = Callable[[Legendary, int, Play], Legendary]


def _field(name: str) -> Put:
    return lambda state, number, play: judged(state.but(**{name: number}, just_asked=False), play)


def _in_pile(player: str, name: str) -> Put:
    return lambda state, number, _play: state.with_pile(player, **{name: number})


def _printed(enemy: str) -> Put:
    def put(state: Legendary, number: int, _play: Play) -> Legendary:
        unanswered = tuple(each for each in state.questions if (each.kind, each.subject) != ("cost", enemy))
        return state.replaced(with_printed(state, state.enemy(enemy), number)).but(questions=unanswered)

    return put


def _tactics(state: Legendary, number: int, play: Play) -> Legendary:
    state = state.but(tactics_left=number, tactics_taken=state.tactics_taken[: cards.TACTICS - number])
    if not number and not state.setup.final_blow:
        state = state.but(enemies=tuple(each for each in state.enemies if each.kind != "mastermind"))
    return judged(state, play)


def values(state: Legendary) -> dict[str, Value[Legendary]]:
    plot = state.plot
    found = {
        "twists": Value("Twists played", state.twists, _field("twists"), highest=(plot.unveils_at or 100) - 1),
        "stacked": Value(plot.stack or "Twists stacked", state.stacked, _field("stacked"), highest=99),
        "tally": Value(plot.goal if plot.counts == "tally" else "Scheme count", state.tally, _field("tally")),
        "strikes": Value("Master Strikes", state.strikes, _field("strikes"), highest=99),
        "escaped": Value("Escaped Villains", state.escaped, _field("escaped")),
        "carried_off": Value("Bystanders carried off", state.carried_off, _field("carried_off")),
        "sidekicks": Value("Sidekick stack", len(state.sidekicks), sidekicks.resized, highest=150),
    }
    if any(each.kind == "mastermind" for each in state.enemies):
        found["tactics"] = Value("Tactics left", state.tactics_left, _tactics, highest=cards.TACTICS)
    for enemy in state.enemies:
        found[f"attack:{enemy.id}"] = Value(f"Printed Attack of {enemy.name}", enemy.printed or 0, _printed(enemy.id))
    for player, pile in state.piles.items():
        found[f"score:{player}"] = Value(f"{player}'s VP", score(state, player).vp, lowest=-99)
        found[f"bystanders:{player}"] = Value(f"{player}'s Bystanders", pile.bystanders, _in_pile(player, "bystanders"))
        found[f"tech:{player}"] = Value(f"{player}'s Tech Heroes", pile.tech_heroes, _in_pile(player, "tech_heroes"))
    return found
