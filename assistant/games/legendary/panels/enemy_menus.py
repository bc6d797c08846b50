"""What can be done to an enemy."""

from functools import partial

from PySide6.QtWidgets import QWidget

from assistant.core.corrections import Correct
from assistant.core.words import counted, listed
from assistant.games.legendary.panels.base import LegendaryPanel
from assistant.games.legendary.rules import cards, moves
from assistant.games.legendary.rules.view import EnemyView
from assistant.ui.page import Option


def whereabouts(enemy: EnemyView, *, preying: bool = True) -> str:
    if preying and enemy.preying_on:
        return f"Preys on {enemy.preying_on}"
    if enemy.kind == "mastermind":
        return f"{counted(enemy.tactics_left, 'Tactic')} left" if enemy.tactics_left else "Final Blow"
    return enemy.space or enemy.role or "Mastermind"


def in_sight(panel: LegendaryPanel) -> list[EnemyView]:
    view = panel.view
    city = [enemy for enemy in view.city if enemy and panel.mirror]
    return [*view.masterminds, *city, *(each for each in view.hunters if each.kind == "villain"), *view.aside]


def attack_words(enemy: EnemyView) -> str:
    """Its Attack, with a star while it depends on something and has not been set."""
    if not enemy.known:
        return "?"
    return f"{enemy.attack}*" if enemy.varies and not enemy.by_hand else str(enemy.attack)


def set_attack(panel: LegendaryPanel, enemy: EnemyView, beside: QWidget) -> None:
    def put(number: int) -> None:
        panel.play(Correct(key=f"attack:{enemy.id}", to=number))

    lowest = enemy.attack if enemy.known and not enemy.by_hand else max(0, enemy.attack - 4)
    panel.shell.ask_amount(beside, f"Attack of {enemy.name}", put, range(lowest, lowest + 10), highest=99)


def _describe(enemy: EnemyView) -> str:
    return f"{attack_words(enemy)} Attack · {whereabouts(enemy)}"


def fight(panel: LegendaryPanel, enemy: EnemyView, beside: QWidget | None = None) -> None:
    """A choice that the fight needs opens `beside` the button that was tapped."""
    ask = partial(panel.shell.pad, beside) if beside else panel.shell.choose
    view, move = panel.view, moves.Fight(enemy=enemy.id, city=panel.mirror)
    if enemy.kind == "mastermind" and view.asks_tactic:
        options = [panel.option(name, move.but(tactic=name)) for name in view.tactics]
        ask("Which Tactic did you take?", options)
    elif enemy.guarded:
        guard = Option(
            "Fight a Bodyguard", partial(_duel, panel, move.but(bodyguard=True)), f"A Duel for {enemy.bodyguard} Attack"
        )
        ask(enemy.name, [guard, panel.option(f"Fight {enemy.name}", move)])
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
    else:
        options += [
            Option(
                card.name,
                partial(panel.play, moves.ShatterCard(card=card.name, kind="villain", printed=card.boosted)),
                f"{card.boosted} Attack",
            )
            for card in panel.view.villains
            if card.attack and not card.varies
        ]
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
        spaces = [moves.Relocate(enemy=enemy.id, to=space) for space in panel.view.spaces]
        panel.shell.choose(f"Move {enemy.name}", [panel.option(move.to, move) for move in spaces], columns=1)

    options = [
        Option("Score it" if enemy.role and not enemy.known else "Fight", partial(fight, panel, enemy)),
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
        if panel.view.transforms:
            options.append(panel.option("Turn the card over", moves.Transform()))
    else:
        options.append(panel.option("Take out of play", moves.Remove(enemy=enemy.id)))
    lines = [f"Attack: {enemy.sum} = {enemy.attack}"] if enemy.sum else []
    if enemy.varies:
        lines.append("Its Attack depends on something: read the card, and set the number.")
    if enemy.duel:
        lines.append(f"{cards.DUEL}: pay from one Hero Name.")
    if enemy.to_read:
        lines.append(f"{listed(enemy.to_read)}: read the card.")
    lines += [text if when == "Special" else f"{when}: {text}" for when, text in enemy.reminders.items()]
    panel.shell.choose(f"{enemy.name} · {_describe(enemy)}", options, text="\n".join(lines), columns=3)
