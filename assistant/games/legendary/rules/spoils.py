"""Fight effects that change the Victory Piles in a way that only the players can see."""

from collections.abc import Iterable

from assistant.core.play import Play
from assistant.core.words import named
from assistant.games.legendary.rules import cards, moves
from assistant.games.legendary.rules.bystanders import rescued
from assistant.games.legendary.rules.score import lose_card
from assistant.games.legendary.rules.state import Legendary, Question, numbers
from assistant.games.legendary.rules.villains import enter

NONE = "None"
_RESCUE_BY_TEAM = {"Xavier's Nemesis": "X-Men", "Baron Zemo": "Avengers"}


def _defeated(state: Legendary, players: Iterable[str], *, henchmen: bool = True) -> dict[str, tuple[str, str]]:
    """The Villains in these players' piles, as answers: “Tempo (Ana)”."""
    others = {state.leader.name, *(each.name for each in state.leader.tactics)}
    others |= {group.name for group in cards.groups().values() if group.henchmen and not henchmen}
    won = ((player, card.name) for player in players for card in state.piles[player].cards)
    return {f"{name} ({player})": (player, name) for player, name in won if name not in others}


def asked(state: Legendary, fought: str) -> Legendary:
    """The questions that this Villain or Tactic raises."""
    if team := _RESCUE_BY_TEAM.get(fought):
        text = f"How many {team} Heroes do you have?"
        return state.asking("rescue", text, numbers(0, 9), "bystanders", subject=state.player)
    if fought == "Resurrect the Dead" and (options := _defeated(state, state.setup.players, henchmen=False)):
        return state.asking("resurrect", "Which Villain returns to the city?", (*options, NONE), "tactics")
    for player in state.other_players if fought == "Vanishing Illusions" else ():
        if options := _defeated(state, [player]):
            state = state.asking("vanish", f"Which Villain does {player} KO?", tuple(options), "tactics")
    return state


def rescue(state: Legendary, question: Question, choice: str, play: Play) -> Legendary:
    if choice == "0":
        play.note("No Bystander is rescued.", "bystanders")
    return rescued(state, question.subject, int(choice), play)


def give_up(state: Legendary, question: Question, choice: str, play: Play) -> Legendary:
    if choice == NONE:
        play.note("No Villain leaves a Victory Pile.", "tactics")
        return state
    options = _defeated(state, state.setup.players)
    player, name = options[named(choice, options, "defeated Villain")]
    state = lose_card(state, moves.LoseTrophy(player=player, card=name), play)
    return enter(state, moves.Enter(villain=name), play) if question.kind == "resurrect" else state
