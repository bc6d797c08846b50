"""What can be done to an enemy."""

from functools import partial

from assistant.core.words import counted
from assistant.games.legendary.panels.base import LegendaryPanel
from assistant.games.legendary.rules import cards, moves
from assistant.games.legendary.rules.view import EnemyView
from assistant.ui.page import Option


def whereabouts(enemy: EnemyView, *, preying: bool = True) -> str:
    if preying and enemy.preying_on:
        return f"Preys on {enemy.preying_on}"
    if enemy.kind == "mastermind":
        return f"{counted(enemy.tactics_left, 'Tactic')} left" if enemy.tactics_left else "Final Blow"
    return enemy.space or "Mastermind"


def in_sight(panel: LegendaryPanel) -> list[EnemyView]:
    view = panel.view
    city = [enemy for enemy in view.city if enemy and panel.mirror]
    return [*view.masterminds, *city, *(each for each in view.hunters if each.kind == "villain")]


def _describe(enemy: EnemyView) -> str:
    return f"{enemy.attack} Attack · {whereabouts(enemy)}"


def fight(panel: LegendaryPanel, enemy: EnemyView) -> None:
    view, move = panel.view, moves.Fight(enemy=enemy.id, city=panel.mirror)
    if enemy.kind == "mastermind" and len(view.tactics) > 1:
        options = [panel.option(name, move.but(tactic=name)) for name in view.tactics]
        panel.shell.choose("Which Tactic did you take?", options)
    elif enemy.guarded:
        guard = Option("Fight a Bodyguard", partial(_duel, panel, move.but(bodyguard=True)), "A Duel for 3 Attack")
        panel.shell.choose(enemy.name, [guard, panel.option(f"Fight {enemy.name}", move)])
    elif enemy.duel:
        _duel(panel, move)
    else:
        panel.play(move)


def _duel(panel: LegendaryPanel, move: moves.Fight) -> None:
    """Asks who pays, where the players have entered their Attack by Hero Name."""
    purses = panel.view.tools.attack
    if not any(purses.values()):
        panel.play(move)
        return
    options = [
        panel.option(name, move.but(paid_by=(name,)), f"Has {has} Attack") for name, has in purses.items() if has
    ]
    panel.shell.choose(
        "Which Hero Name pays?", [*options, panel.option("Already paid, or another name", move)], columns=1
    )


def choose_fight(panel: LegendaryPanel) -> None:
    enemies = in_sight(panel)
    if len(enemies) == 1:
        fight(panel, enemies[0])
    else:
        panel.shell.choose("Fight", [Option(e.name, partial(fight, panel, e), _describe(e)) for e in enemies])


def choose_shatter(panel: LegendaryPanel) -> None:
    options = [panel.option(each.name, moves.Shatter(enemy=each.id), _describe(each)) for each in in_sight(panel)]
    if panel.mirror:
        options.append(panel.option("Every Villain", moves.ShatterAll(), "Never a Mastermind"))
    options.append(Option("An HQ Hero, or another card", partial(panel.open_tool, "shatter"), "Opens the Shatter tool"))
    panel.shell.choose("Shatter", options, text="A card that Shatters “a Villain” cannot pick a Mastermind.")


def choose_enemy(panel: LegendaryPanel) -> None:
    options = [Option(each.name, partial(details, panel, each), _describe(each)) for each in in_sight(panel)]
    panel.shell.choose("Enemies in play", options)


def details(panel: LegendaryPanel, enemy: EnemyView) -> None:
    def boost(this_turn: bool) -> None:
        def by(amount: int) -> bool:
            return not amount or panel.play(moves.Boost(enemy=enemy.id, amount=amount, this_turn=this_turn))

        panel.shell.ask_number("Attack to add (−2 takes 2 off)", 1, by, -99, 99)

    def relocate() -> None:
        spaces = [moves.Relocate.model_validate({"enemy": enemy.id, "to": space}) for space in cards.SPACES]
        panel.shell.choose(f"Move {enemy.name}", [panel.option(move.to, move) for move in spaces], columns=1)

    options = [
        Option("Fight", partial(fight, panel, enemy)),
        panel.option("Shatter", moves.Shatter(enemy=enemy.id)),
        Option("Change Attack this turn", partial(boost, True)),
        Option("Change Attack for good", partial(boost, False)),
        panel.option("Capture a Bystander", moves.Capture(enemy=enemy.id)),
        *([panel.option("Take a Bystander off", moves.Capture(enemy=enemy.id, count=-1))] if enemy.bystanders else []),
        panel.option("Prey on a player", moves.Prey(enemy=enemy.id)),
        Option("Set the printed number", partial(panel.correct, f"attack:{enemy.id}")),
    ]
    if enemy.kind == "villain" and panel.mirror:
        options += [Option("Move in the city", relocate), panel.option("Escape", moves.Escape(enemy=enemy.id))]
    if enemy.kind == "mastermind":
        options.append(Option("Set the Tactics left", partial(panel.correct, "tactics")))
    else:
        options.append(panel.option("Take out of play", moves.Remove(enemy=enemy.id)))
    lines = [f"Attack: {enemy.sum} = {enemy.attack}"] * bool(enemy.sum)
    lines += [f"{cards.DUEL}: pay from one Hero Name."] * enemy.duel
    lines += [text if when == "Special" else f"{when}: {text}" for when, text in enemy.reminders.items()]
    panel.shell.choose(f"{enemy.name} · {_describe(enemy)}", options, text="\n".join(lines), columns=3)
