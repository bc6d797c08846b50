"""The choices behind the bottom bar's buttons."""

from functools import partial

from assistant.core.words import find
from assistant.games.legendary.panels import enemy_menus
from assistant.games.legendary.panels.base import LegendaryPanel
from assistant.games.legendary.rules import cards, facts, moves
from assistant.games.legendary.rules.ending import DECKS, HEADLINES
from assistant.games.legendary.rules.veiled import extra_choices
from assistant.games.legendary.rules.view import DeckCard
from assistant.ui.kit import Check, Stepper, Text, column, row
from assistant.ui.page import Offer, Option


def villain(panel: LegendaryPanel) -> None:
    def option(card: DeckCard) -> Option:
        words = [card.group, f"{card.attack} Attack" if card.attack else "", "none left" * (card.unseen == 0)]
        return Option(card.name, partial(_enter, panel, card.name), " · ".join(filter(None, words)))

    shown = [card for card in panel.view.villains if panel.mirror or card.preys or card.typed]
    title = "Which Villain enters?" if panel.mirror else "Which Villain Preys?"
    text = "" if shown else "No Villain of this game's groups Preys. Type the name of one that does."
    panel.shell.choose(title, [option(card) for card in shown], text=text, typed=partial(_typed, panel))


def _enter(panel: LegendaryPanel, name: str) -> None:
    if name in cards.villains():
        panel.play(moves.Enter(villain=name, city=panel.mirror))
    else:
        _typed(panel, name)


def _typed(panel: LegendaryPanel, name: str) -> None:
    if known := find(name, cards.villains()):
        _enter(panel, known)
        return
    move = moves.Enter(villain=name, city=panel.mirror)
    attack, vp = (Stepper(what, highest=99) for what in ("Attack", "VP"))
    for stepper, what in ((attack, "attack"), (vp, "vp")):
        stepper.set(facts.recalled(panel.table.state.facts, what, name))
    preys = Check("It Preys on a player", checked=not panel.mirror)

    def enter() -> None:
        filled = move.but(attack=attack.value, vp=vp.value)
        sheet.dismiss()
        if preys.checked:
            victims = [panel.option(player, filled.but(prey_on=player)) for player in panel.view.setup.players]
            panel.shell.choose(f"Whom does {name} Prey on?", victims)
        else:
            panel.play(filled)

    def ready() -> None:
        if attack.value is None:
            panel.shell.ask_number("Attack", 0, attack.set, 0, 99)
        else:
            enter()

    about = Text("A card of another set. Enter its numbers once, and the app remembers them.", tone="quiet", wrap=True)
    numbers = row(Text("Attack", "strong"), attack, 24, Text("VP", "strong"), vp, "stretch")
    sheet = panel.shell.sheet(move.villain, column(about, numbers, preys), [Offer("It enters", ready, primary=True)])


def bystander(panel: LegendaryPanel) -> None:
    panel.play(moves.Bystander() if panel.mirror else moves.Rescue())


def twist(panel: LegendaryPanel) -> None:
    move = moves.Twist(city=panel.mirror)
    if not panel.view.scheme.unveils_next:
        panel.play(move)
        return
    options = [Option(name, partial(panel.play, move.but(unveiled=name))) for name in cards.unveiled_schemes()]
    text = "Let the app draw one of the four, or shuffle them yourselves and tap the one that you drew."
    panel.shell.choose(
        "The Scheme is unveiled", [Option("Draw for us", partial(panel.play, move)), *options], text=text, columns=1
    )


def result(panel: LegendaryPanel) -> None:
    scores = partial(panel.shell.go, "score")
    options = [
        Option(words, partial(panel.play, moves.EndGame.model_validate({"result": key}), scores))
        for key, words in HEADLINES.items()
    ]
    for deck, words in DECKS.items():
        loses = deck in panel.view.scheme.decks
        if loses or deck != "wound":
            move = moves.DeckOut.model_validate({"deck": deck})
            options.append(
                panel.option(f"The {words} ran out", move, "Evil Wins at once" if loses else "This turn is the last")
            )
    panel.shell.choose("How does the game end?", options, columns=1)


def other(panel: LegendaryPanel) -> None:
    def set_turn() -> None:
        panel.shell.choose("Whose turn is it?", [panel.option(p, moves.SetTurn(player=p)) for p in view.setup.players])

    def extra() -> None:
        options = [panel.option(name, moves.Extra(name=name)) for name in extra_choices(state, view.setup.boxes)]
        panel.shell.choose("Add this instead", options, typed=lambda name: panel.play(moves.Extra(name=name)))

    view, state = panel.view, panel.table.state
    values = panel.table.game.values(state)
    options = [
        Option("End the game", partial(result, panel), "A result, or a deck that ran out"),
        panel.option("Rescue a Bystander", moves.Rescue(), "From the stack"),
        Option("An enemy", partial(enemy_menus.choose_enemy, panel), "Read it, move it, change it"),
        Option("Set whose turn it is", set_turn, view.turn),
    ]
    if view.scheme.set_aside:
        options.append(panel.option("Pay for the set-aside card", moves.Claim(), "From the Scheme"))
    if not panel.mirror:
        options.append(Option("A Villain Preys", partial(villain, panel), "Of any set"))
    if state.plot.extra:
        options.append(
            Option(
                f"Change the extra {'Hero' if state.plot.extra == 'hero' else 'group'}",
                extra,
                view.scheme.extra or "None",
            )
        )
    keys = (
        "twists",
        "stacked",
        *["tally"] * (state.plot.counts == "tally"),
        "strikes",
        "sidekicks",
        "escaped",
        "carried_off",
    )
    options += [Option(values[key].label, partial(panel.correct, key), f"Now {values[key].now}") for key in keys]
    panel.shell.choose("Other moves", options, columns=3)
