"""One hero's tokens, and who takes over from a banished hero."""

from functools import partial
from typing import get_args

from assistant.games.united.panels.base import BattlePanel
from assistant.games.united.rules import catalogue
from assistant.games.united.rules.battle import Action
from assistant.games.united.rules.heroes import ActionToken, Crisis, Replace
from assistant.games.united.rules.turns import EndTurn
from assistant.ui.kit import Stepper, Text, Why, column, row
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

    def take_turn() -> None:
        sheet.dismiss()
        panel.play(EndTurn(next=name))

    labels = {None: "Crisis", **{kind: f"{kind.capitalize()} tokens" for kind in get_args(Action)}}
    steppers = {kind: Stepper(label, partial(change, kind), highest=20) for kind, label in labels.items()}
    lines = [row((Text(labels[kind], "strong"), 1), stepper) for kind, stepper in steppers.items()]
    reminder = panel.view.seats[seat].reminder
    about = row((Text(reminder, tone="accent", wrap=True), 1), Why("x-man-discard")) if reminder else None
    refresh()
    offers = [Offer("Pass the turn here", take_turn), Offer("Done", lambda: sheet.dismiss(), primary=True)]
    sheet = panel.shell.sheet(name, column(about, *lines, gap=4), offers, width=460)


def replace(panel: BattlePanel, banished: str) -> None:
    view = panel.view
    locked = view.locked_heroes

    def take(name: str) -> bool:
        return panel.play(Replace(hero=banished, replacement=name))

    def why_not(name: str) -> str:
        return "Locked: not yet defeated" if name in locked else "Banished" if name in view.banished else ""

    owned = catalogue.names("heroes", panel.shell.group.boxes("united") or ())
    options = [Option(name, partial(take, name), why_not=why_not(name)) for name in owned if name not in view.heroes]
    panel.shell.choose(f"Who takes over from {banished}?", options, typed=take)
