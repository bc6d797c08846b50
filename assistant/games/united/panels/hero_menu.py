"""One hero's tokens, and who takes over from a banished hero."""

from functools import partial
from typing import get_args

from assistant.core.model import Move
from assistant.core.words import folded
from assistant.games.united.panels.base import BattlePanel, owned
from assistant.games.united.rules import catalogue
from assistant.games.united.rules.battle import Action
from assistant.games.united.rules.heroes import ActionToken, Crisis, Replace
from assistant.games.united.rules.turns import EndTurn, WhoseTurn
from assistant.ui.kit import Stepper, Text, column, row
from assistant.ui.page import Offer, Option


def show(panel: BattlePanel, name: str) -> None:
    seat = panel.view.heroes.index(name)

    def held(kind: Action | None) -> int:
        hero = panel.view.seats[seat]
        return hero.tokens.get(kind, 0) if kind else hero.crisis

    def refresh() -> None:
        for kind, stepper in steppers.items():
            stepper.set(held(kind))

    def change(kind: Action | None, number: int) -> bool:
        amount = number - held(kind)
        move = ActionToken(hero=name, kind=kind, amount=amount) if kind else Crisis(hero=name, amount=amount)
        return not amount or panel.play(move, refresh)

    def play(move: Move) -> None:
        sheet.dismiss()
        panel.play(move)

    labels = {None: "Crisis", **{kind: f"{kind.capitalize()} tokens" for kind in get_args(Action)}}
    steppers = {kind: Stepper(label, partial(change, kind), highest=20) for kind, label in labels.items()}
    lines = [row((Text(labels[kind], "strong"), 1), stepper) for kind, stepper in steppers.items()]
    reminder = panel.view.seats[seat].reminder
    about = Text(reminder, tone="accent", wrap=True) if reminder else None
    refresh()
    offers = [Offer("End the turn, pass here", partial(play, EndTurn(next=name)))]
    if panel.view.turn != name:
        really = "They play next" if panel.turn_hero is None else "It is their turn"
        offers.insert(0, Offer(really, partial(play, WhoseTurn(hero=name))))
    offers.append(Offer("Done", lambda: sheet.dismiss(), primary=True))
    sheet = panel.shell.sheet(panel.called(name), column(about, *lines, gap=4), offers, width=560)


def replace(panel: BattlePanel, banished: str) -> None:
    view = panel.view
    locked = view.locked_heroes

    def take(name: str) -> bool:
        return panel.play(Replace(hero=banished, replacement=name))

    def why_not(name: str) -> str:
        if name in locked:
            return "Locked: not yet defeated"
        return "Banished" if name in view.banished else "At the table" if name in view.heroes else ""

    # Were the locked ones left out, typing one's name would find only another version of that hero.
    names = sorted({*catalogue.names("heroes", owned(panel)), *locked}, key=folded)
    options = [Option(name, partial(take, name), why_not=why_not(name)) for name in names]
    panel.shell.choose(f"Who takes over from {banished}?", options, typed=take)
