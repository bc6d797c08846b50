"""A table in a few words, for Home, History and the display across the room."""

from assistant.core.game import Chapter, Display, Figure, Finished, Summary
from assistant.core.words import counted, listed
from assistant.games.legendary.rules.attack import attack
from assistant.games.legendary.rules.editions import editions
from assistant.games.legendary.rules.ending import HEADLINES, loss_count
from assistant.games.legendary.rules.state import GameState, Lineup
from assistant.games.legendary.rules.view import status


def _mode(setup: Lineup) -> str:
    rules = setup.solo.title if setup.solo else "" if setup.edition == "first" else editions()[setup.edition].title
    return " · ".join(part for part in (setup.scheme, "Epic" if setup.epic else "", rules) if part)


def summary(state: GameState) -> Summary:
    setup = state.setup
    title = f"{'Epic ' if setup.epic else ''}{setup.mastermind}"
    if state.result:
        game = Finished(setup.mastermind, state.result, setup.players, setup.heroes, _mode(setup))
        standing = f"{HEADLINES[state.result]} · {state.scheme}"
        return Summary(title, status(state), standing, "See the scores", setup.players, games=(game,))
    standing = f"{state.scheme} · {counted(state.twists, 'Twist')} · {counted(state.tactics_left, 'Tactic')} left"
    return Summary(title, "playing", standing, f"{state.player}'s turn", setup.players)


def display(state: GameState) -> Display:
    plot, figures = state.plot, []
    for enemy in state.masterminds[:2]:
        detail = f"{counted(state.tactics_left, 'Tactic')} left" if enemy.kind == "mastermind" else "One fight"
        figures.append(Figure(enemy.name, str(attack(state, enemy)), detail))
    figures.append(
        Figure("Twists", str(state.twists), f"Unveils on Twist {plot.unveils_at}" if plot.unveils_at else "")
    )
    if plot.limit and plot.counts != "twists":
        figures.append(Figure(plot.goal, str(loss_count(state)), f"Evil Wins at {plot.limit}"))
    elif plot.unveils_at:
        figures.append(Figure("Stacked", str(state.stacked), plot.stack))
    figures.append(Figure("Sidekicks", str(len(state.sidekicks))))
    if state.result:
        return Display(HEADLINES[state.result], tuple(figures), state.reason)
    asked = state.questions[0].text if state.questions else ""
    hunts = " · ".join(f"{each.name} Preys on {each.preying_on}" for each in state.enemies if each.preying_on)
    return Display(f"{state.player}'s turn", tuple(figures), asked or hunts or state.scheme)


def chapter(state: GameState) -> Chapter:
    return Chapter(round="The result" if state.closed else f"Round {state.turns // len(state.setup.players) + 1}")


def told(state: GameState) -> dict[str, str]:
    """What lies where, for the preview of a mend."""
    places = {"Scheme": state.scheme}
    for space, name in enumerate(state.spaces):
        enemy = state.at(space)
        places[name] = enemy.name if enemy else "empty"
    for player in state.setup.players:
        places[f"Preying on {player}"] = (
            listed(each.name for each in state.enemies if each.preying_on == player) or "nobody"
        )
    return places
