"""Fight effects that change the Victory Piles in a way that only the players can see."""

from collections.abc import Iterable

from assistant.core.play import Play
from assistant.core.words import named
from assistant.games.legendary.rules import cards, moves
from assistant.games.legendary.rules.bystanders import rescued
from assistant.games.legendary.rules.deck import groups_in_play
from assistant.games.legendary.rules.pack import tactic_rules, villain_rules
from assistant.games.legendary.rules.score import lose_card
from assistant.games.legendary.rules.state import GameState, Question, numbers
from assistant.games.legendary.rules.villains import enter

NONE = "None"


def defeated(state: GameState, players: Iterable[str], *, henchmen: bool = True) -> dict[str, tuple[str, str]]:
    """The Villains in these players' piles, by their ids as answers: “Villain (player)”."""
    others = {state.leader.name, *(each.name for each in state.leader.tactics)}
    if not henchmen:
        groups = (*cards.groups().values(), *groups_in_play(state))
        others |= {card.name for group in groups if group.henchmen for card in group.cards}
    won = ((player, card.name) for player in players for card in state.piles[player].cards)
    return {f"{name} ({player})": (player, name) for player, name in won if name not in others}


def asked(state: GameState, fought: str) -> GameState:
    """The questions that this Villain or Tactic raises."""
    return tactic_rules(state, fought).spoils(villain_rules(fought, state.content).spoils(state))


def ask_rescues(state: GameState, team: str) -> GameState:
    """Asks about an effect that rescues a Bystander for each Hero of a team."""
    text = f"How many {team} Heroes do you have?"
    return state.asking("rescue", text, numbers(0, 9), "bystanders", subject=state.player)


def rescue(state: GameState, question: Question, choice: str, play: Play) -> GameState:
    if choice == "0":
        play.note("No Bystander was rescued.", "bystanders")
    return rescued(state, question.subject, int(choice), play)


def give_up(state: GameState, question: Question, choice: str, play: Play) -> GameState:
    if choice == NONE:
        play.note("No Villain left a Victory Pile.", "tactics")
        return state
    options = defeated(state, state.setup.players)
    player, name = options[named(choice, options, "defeated Villain")]
    state = lose_card(state, moves.LoseTrophy(player=player, card=name), play)
    return enter(state, moves.Enter(villain=name), play, from_deck=False) if question.kind == "resurrect" else state
