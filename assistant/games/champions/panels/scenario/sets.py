"""The encounter sets and the heroic level, as a game's set-up and the form for any scenario both ask for them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from assistant.games.champions.rules.encounter_sets import known_sets
from assistant.games.champions.rules.scenario import MOST_MODULAR_SETS, BeginGame
from assistant.ui.kit import STRETCH, Button, Stepper, Text, Why, boxed, column, even, row, show
from assistant.ui.page import Option
from assistant.ui.shell import Shell


class Sets(QWidget):
    """`change` is given arguments of `begin`, by name. `beside` stands at the end of the modular sets' line."""

    def __init__(self, shell: Shell, change: Callable[..., Any], beside: QWidget | None = None) -> None:
        super().__init__()
        self.shell, self.change = shell, change
        self.now: tuple[str, ...] = ()
        self.modular = Button(on_click=self._swap, name="Modular set", icon="cards", align="left", elide=True)
        more = Button("", self._add, icon="plus", name="Add a modular set")
        self.bases = {
            kind: even(Button(on_click=partial(self._base, kind), name=f"{kind.title()} set", elide=True))
            for kind in ("standard", "expert")
        }
        self.base_sets = boxed(row(*((each, 1) for each in self.bases.values()), gap=4))
        self.heroic = Stepper("Heroic level", lambda level: change(heroic=level), highest=9)
        label = Text("Modular sets", "strong")
        self.setLayout(
            column(
                row(4, label, (even(self.modular), 1), more, beside or Why("modular-sets"), gap=4),
                row(4, Text("Heroic", "strong"), self.heroic, (self.base_sets, 99), STRETCH, gap=4),
                gap=4,
            )
        )

    def set(self, chosen: BeginGame, own: Sequence[str], fixed: Sequence[str], first: Sequence[str] = ()) -> None:
        """`own` are the scenario's suggestions, `fixed` the sets that it always has, and `first` those listed next."""
        self.own, self.fixed, self.first = tuple(own), fixed, first
        one = None if chosen.modular_set is None else tuple(filter(None, [chosen.modular_set]))
        self.now = next(each for each in (chosen.modular_sets, one, self.own) if each is not None)
        self.modular.set(", ".join(self.now) or "None")
        for kind, name in (("standard", chosen.standard_set), ("expert", chosen.expert_set)):
            self.bases[kind].set(f"{name} set" if name == kind.title() else name)
        self.heroic.set(chosen.heroic)
        show(self.bases["expert"], chosen.expert_mode)
        show(self.base_sets, "Standard" in fixed)

    def _pick(self, *names: str) -> None:
        self.change(modular_set=None, modular_sets=names)

    def _others(self, leave_out: Sequence[str]) -> dict[str, str]:
        """Each set that could be picked, with its box."""
        boxes = {each.name: each.box for each in known_sets() if each.kind in ("modular", "special")}
        owned = sorted(name for name, box in boxes.items() if self.shell.group.owns("champions", box))
        return {name: boxes.get(name, "") for name in (*self.first, *owned) if name not in (*leave_out, *self.fixed)}

    def _swap(self) -> None:
        options = (
            [Option(", ".join(self.own), partial(self._pick, *self.own), "This scenario’s own")] if self.own else []
        )
        if len(self.now) > 1:
            rests = {name: [each for each in self.now if each != name] for name in self.now}
            options += [Option(f"Without {name}", partial(self._pick, *rest)) for name, rest in rests.items()]
        options.append(Option("None", self._pick, "Play without one"))
        others = self._others(self.own if len(self.own) == 1 else ())
        options += [Option(name, partial(self._pick, name), box) for name, box in others.items()]
        self.shell.choose("Which modular set?", options, typed=self._pick)

    def _add(self) -> None:
        if len(self.now) >= MOST_MODULAR_SETS:
            self.shell.say(f"A game takes at most {MOST_MODULAR_SETS} modular sets.", "modular-sets")
            return
        add = partial(self._pick, *self.now)
        options = [Option(name, partial(add, name), box) for name, box in self._others(self.now).items()]
        self.shell.choose("Add which modular set?", options, typed=add)

    def _base(self, kind: str) -> None:
        sets = (each for each in known_sets() if each.kind == kind)
        options = [Option(each.name, partial(self.change, **{f"{kind}_set": each.name}), each.box) for each in sets]
        self.shell.choose(f"Which {kind.title()} set?", options)
