"""The victory form's questions that have an answer for each player, or a player for each card."""

from functools import partial

from PySide6.QtWidgets import QLayout

from assistant.games.champions.panels.collection import ask_title
from assistant.games.champions.panels.scenario.answer import Answer, toggled
from assistant.games.champions.rules.declared import Pick
from assistant.ui.kit import Button, Option, Rows, column, even, row


def _tile() -> Button:
    return even(Button(kind="tile", elide=True, align="left", height=52))


class SomePlayers(Answer):
    def build(self) -> QLayout:
        self.names: Rows[Button, str] = Rows(lambda: even(Button(kind="tile", elide=True)), self._fill, row(gap=4))
        return column(self.heading(), self.names, gap=4)

    def _fill(self, button: Button, name: str) -> None:
        on = name in (self.value or ())
        button.set(name, name=f"{self.question.title} {name}", lit=on, icon="check" if on else "")
        button.on_click = partial(self.put, toggled(self.value or (), name, not on))

    def refresh(self) -> None:
        self.names.set(list(self.form.view.heroes))


class _Pairs(Answer):
    def pair(self, key: object, value: object) -> None:
        pairs = {**(self.value or {}), key: value}
        self.put({key: value for key, value in pairs.items() if value is not None})


class ForEachPlayer(_Pairs):
    """One of the options for each player, or with no options one of their cards."""

    def build(self) -> QLayout:
        self.names: Rows[Button, str] = Rows(_tile, self._fill, row(gap=4))
        return column(self.heading(), self.names, gap=4)

    def _fill(self, button: Button, name: str) -> None:
        value = (self.value or {}).get(name)
        label = next((each.label for each in self.question.options if each.value == value), value)
        button.set(name, detail=label or "None", name=f"{self.question.title} {name}", lit=value is not None)
        button.on_click = partial(self._ask, name, value)

    def _ask(self, name: str, value: object) -> None:
        options = [Option(each.label, partial(self.pair, name, each.value)) for each in self.question.options]
        typing = partial(ask_title, self.form, name, partial(self.pair, name))
        likely = [Option(each, partial(self.pair, name, each)) for each in dict(self.question.likely).get(name, ())]
        if options or value or likely:
            others = options or [*likely, Option("Another card", typing)]
            self.form.shell.choose(name, [*others, Option("None", partial(self.pair, name, None))])
        else:
            typing()

    def refresh(self) -> None:
        self.names.set(list(self.form.view.heroes))


class Owners(_Pairs):
    """A player, or nobody, for each of the options."""

    def build(self) -> QLayout:
        self.cards: Rows[Button, Pick] = Rows(_tile, self._fill, columns=2, gap=6)
        return column(self.heading(), self.cards, gap=8)

    def _fill(self, button: Button, card: Pick) -> None:
        owner = (self.value or {}).get(card.value)
        button.set(card.label, detail=owner or "Nobody", name=card.label, lit=bool(owner))
        names = [*self.form.view.heroes, None]
        options = [Option(name or "Nobody", partial(self.pair, card.value, name)) for name in names]
        button.on_click = partial(self.form.shell.pad, button, card.label, options)

    def refresh(self) -> None:
        self.cards.set(self.question.options)
