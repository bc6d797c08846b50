"""What is chosen for each game: the mode, the modular set, and whether to use the board."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from assistant.games.champions.panels.panel import MIRROR, ChampionsPanel
from assistant.games.champions.rules.facts import LAST_SCENARIO, MODULAR_SETS
from assistant.games.champions.rules.scenario import Begin
from assistant.ui.kit import Button, Check, Text, Why, boxed, column, even, row, show
from assistant.ui.page import Option


class Choices(QWidget):
    """`change` is given one argument of `Begin`, by name."""

    def __init__(self, panel: ChampionsPanel, change: Callable[..., Any]) -> None:
        super().__init__()
        self.panel, self.change = panel, change
        self.expert = Check("Expert mode", lambda on: change(expert_mode=on), detail="Later stages and the Expert set")
        self.supremacy = Check("Kree Supremacy", lambda on: change(kree_supremacy=on), detail="An optional Challenge")
        self.optional = boxed(row((self.supremacy, 1), Why("challenge")))
        self.mirror = Check("Track the game on the board", self._mirror, detail="It fills in the victory form for you")
        self.modular = Button(on_click=self._swap, name="Modular set", icon="cards", align="left", elide=True)
        self.setLayout(
            column(
                row((self.expert, 1), Why("expert-mode")),
                self.optional,
                row((self.mirror, 1), Why("board")),
                row(4, Text("Modular set", "strong"), (even(self.modular), 1), Why("modular-sets")),
                gap=2,
            )
        )

    def set(self, chosen: Begin) -> None:
        view = self.panel.view
        modular = self.panel.table.state.scenario.modular_set if chosen.modular_set is None else chosen.modular_set
        self.expert.set(lit=chosen.expert_mode)
        self.supremacy.set(lit=chosen.kree_supremacy)
        self.mirror.set(lit=self.panel.shell.settings.get(MIRROR, False))
        self.modular.set(modular or "None")
        show(self.optional, view.scenario == LAST_SCENARIO and not view.standalone)

    def _mirror(self, on: bool) -> None:
        self.panel.shell.settings.put(MIRROR, on)
        self.panel.changed()

    def _swap(self) -> None:
        def pick(name: str) -> None:
            self.change(modular_set=name)

        scenario = self.panel.table.state.scenario
        others = [name for name in MODULAR_SETS if name != scenario.modular_set and name not in scenario.sets]
        options = [
            Option(scenario.modular_set, partial(pick, scenario.modular_set), "This scenario’s own"),
            *(Option(name, partial(pick, name), "From this box") for name in others),
            Option("None", partial(pick, ""), "Play without one"),
        ]
        self.panel.shell.choose("Which modular set?", options, typed=pick)
