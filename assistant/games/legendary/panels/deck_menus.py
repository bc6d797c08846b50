"""The choices behind the bottom bar's buttons, and behind Other."""

from collections.abc import Callable
from functools import partial

from assistant.core.model import Move
from assistant.core.words import find
from assistant.games.legendary.panels import enemy_menus
from assistant.games.legendary.panels.base import LegendaryPanel
from assistant.games.legendary.rules import cards, facts, moves
from assistant.games.legendary.rules.ending import DECKS, HEADLINES
from assistant.games.legendary.rules.view import DeckCard
from assistant.ui.kit import STRETCH, Check, Stepper, Text, column, row
from assistant.ui.page import Offer, Option


def _option(panel: LegendaryPanel, card: DeckCard) -> Option:
    left = "" if card.left is None or not panel.mirror else f"{card.left or 'none'} left"
    attack = f"{card.boosted}{'*' if card.varies else ''} Attack" if card.attack else ""
    return Option(card.name, partial(enter, panel, card.name), " · ".join(filter(None, (left, attack, card.group))))


def villain(panel: LegendaryPanel) -> None:
    view = panel.view
    only_prey = not panel.mirror and any(card.preys for card in view.villains)
    shown = [card for card in view.villains if not only_prey or card.preys or card.typed]
    # The Henchmen come up most often, so they get the first keys.
    shown.sort(key=lambda card: not card.henchman)
    title = f"Which {view.setup.word('Villain')} {'Preys' if only_prey else 'enters'}?"
    text = "" if shown else "The app does not know the cards of these groups. Type the name on the card."
    panel.shell.choose(title, [_option(panel, card) for card in shown], text=text, typed=partial(enter, panel))


def henchman(panel: LegendaryPanel) -> None:
    henchmen = [card for card in panel.view.villains if card.henchman]
    if len(henchmen) == 1:
        enter(panel, henchmen[0].name)
    elif henchmen:
        panel.shell.choose(f"Which {panel.view.setup.word('Henchman')}?", [_option(panel, card) for card in henchmen])
    else:
        villain(panel)


def enter(panel: LegendaryPanel, name: str) -> None:
    """Enters a Villain. The numbers of one that the app does not know are asked for first."""
    view = panel.view
    listed = find(name, view.villains, lambda card: card.name)
    unknown = listed.typed if listed else not find(name, cards.villains(view.setup.content))
    if unknown:
        _typed(panel, name)
    else:
        panel.play(moves.Enter(villain=name, city=panel.mirror))


def _typed(panel: LegendaryPanel, name: str) -> None:
    move = moves.Enter(villain=name, city=panel.mirror)
    attack, vp = (Stepper(what, highest=99) for what in ("Attack", "VP"))
    for stepper, what in ((attack, "attack"), (vp, "vp")):
        stepper.set(facts.recalled(panel.view.typed, what, name))
    preys = Check("It Preys on a player", checked=not panel.mirror and any(c.preys for c in panel.view.villains))

    def play() -> None:
        filled = move.but(attack=attack.value, vp=vp.value)
        sheet.dismiss()
        if preys.checked:
            _choose_player(panel, f"Whom does {name} Prey on?", lambda player: filled.but(prey_on=player))
        else:
            panel.play(filled)

    def ready() -> None:
        if attack.value is None:
            panel.shell.ask_number("Attack", 0, attack.set, 0, 99)
        else:
            play()

    about = Text("A card of another set. Enter its numbers once, and the app remembers them.", tone="quiet", wrap=True)
    numbers = row(Text("Attack", "strong"), attack, 24, Text("VP", "strong"), vp, STRETCH)
    sheet = panel.shell.sheet(move.villain, column(about, numbers, preys), [Offer("It enters", ready, primary=True)])


def _choose_player(panel: LegendaryPanel, title: str, move: Callable[[str], Move]) -> None:
    options = [panel.option(each, move(each))._replace(person=panel.person(each)) for each in panel.view.setup.players]
    panel.shell.choose(title, options)


def bystander(panel: LegendaryPanel) -> None:
    panel.play(moves.Bystander() if panel.mirror else moves.Rescue())


def twist(panel: LegendaryPanel) -> None:
    move = moves.Twist(city=panel.mirror)
    if not panel.view.scheme.unveils_next:
        panel.play(move)
        return
    names = cards.unveiled_schemes(panel.view.setup.content)
    options = [Option(name, partial(panel.play, move.but(unveiled=name))) for name in names]
    text = "Let the app draw an Unveiled Scheme, or shuffle them yourselves and tap the one that you drew."
    panel.shell.choose(
        "The Scheme is unveiled", [Option("Draw for us", partial(panel.play, move)), *options], text=text, columns=1
    )


def result(panel: LegendaryPanel) -> None:
    options = [
        Option(
            words, partial(panel.play, moves.EndGame.model_validate({"result": key}), partial(panel.shell.go, "table"))
        )
        for key, words in HEADLINES.items()
    ]
    for deck, words in DECKS.items():
        loses = deck in panel.view.scheme.decks
        if loses or deck in ("villain", "hero"):
            move = moves.DeckOut.model_validate({"deck": deck})
            options.append(
                panel.option(f"The {words} ran out", move, "Evil Wins at once" if loses else "This turn is the last")
            )
    panel.shell.choose("How does the game end?", options, text=panel.view.scheme.evil, columns=1)


def _another_mastermind(panel: LegendaryPanel) -> None:
    def named(name: str) -> None:
        def ascend(attack: int) -> bool:
            return panel.play(moves.Ascend(card=name, attack=attack))

        panel.shell.ask_number(f"Attack of {name}", 0, ascend, 0, 99)

    options = [Option(name, partial(panel.play, moves.Ascend(card=name))) for name in panel.view.may_ascend]
    text = "It strikes with the others, falls in one fight, and must be defeated for you to win."
    panel.shell.choose("Which card joins as a Mastermind?", options, text=text, typed=named)


def other(panel: LegendaryPanel) -> None:
    def extra() -> None:
        options = [panel.option(name, moves.Extra(name=name)) for name in view.scheme.extras]
        panel.shell.choose("Add this instead", options, typed=lambda name: panel.play(moves.Extra(name=name)))

    view = panel.view
    set_turn = partial(_choose_player, panel, "Whose turn is it?", lambda player: moves.SetTurn(player=player))
    options = [
        Option("End the game", partial(result, panel), "A result, or a deck that ran out"),
        panel.option("Rescue a Bystander", moves.Rescue(), "From the stack"),
        Option("An enemy", partial(enemy_menus.choose_enemy, panel), "Read it, move it, change it"),
        Option("Set whose turn it is", set_turn, view.turn),
        Option("Another Mastermind", partial(_another_mastermind, panel), "A card ascends"),
    ]
    switch = "Stop mirroring the city" if panel.mirror else "Mirror the city"
    options.append(Option(switch, partial(panel.set_mirror, not panel.mirror)))
    if view.closed:
        options.insert(0, panel.option("Play on", moves.Resume(), "Takes the result back"))
    if view.scheme.set_aside:
        options.append(panel.option("Pay for the set-aside card", moves.Claim(), "From the Scheme"))
    if view.scheme.adds:
        what = "Hero" if view.scheme.adds == "hero" else "group"
        options.append(Option(f"Change the extra {what}", extra, view.scheme.extra or "None"))
    unused = {
        "tally": not (view.scheme.loss and view.scheme.loss.key == "tally"),
        "sidekicks": not view.has_sidekicks,
        "villain_deck": not panel.mirror,
        "city": not panel.mirror,
    }
    options += [
        Option(counter.label, partial(panel.correct, key), f"Now {counter.now}")
        for key, counter in view.counters.items()
        if key != "tactics" and not unused.get(key)
    ]
    panel.shell.choose("Other moves", options, columns=3)
