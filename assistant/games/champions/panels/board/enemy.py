"""The villain and the main scheme."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from assistant.games.champions.panels.board import counters
from assistant.games.champions.panels.board.controls import action, show_statuses
from assistant.games.champions.panels.dial import Dial
from assistant.games.champions.rules.board.shapes import SceneView
from assistant.ui.kit import STRETCH, Button, Card, Text, boxed, column, even, row
from assistant.ui.page import Option

if TYPE_CHECKING:
    from assistant.games.champions.panels.board.page import BoardPanel


class _Staged(Card):
    """A card with stages: its name, its number, and under them a reminder or a warning."""

    def __init__(self, panel: "BoardPanel", beside_name: Button) -> None:
        self.panel, self.dial, self.remark = panel, Dial(), Text(lines=2)
        self.name = even(Button(kind="plain", role="title", align="left", elide=True))
        self.numbers = row((self.dial, 1))
        head = row((self.name, 1), beside_name, gap=4)
        super().__init__(head, (self.numbers, 1), row(4, self.remark, gap=0), gap=4, margin=8)

    def remind(self, reminder: str, warning: str) -> None:
        self.remark.set(warning or reminder, "danger" if warning else "quiet")

    def ask_stage(self, key: str, stages: Sequence[str]) -> None:
        text = "Stages advance by themselves. One that you pick here starts afresh, without its effects."
        options = [Option(name, partial(self.panel.put, key, number)) for number, name in enumerate(stages, 1)]
        self.panel.shell.choose("Correct the stage", options, text=text)


class VillainCard(_Staged):
    def __init__(self, panel: "BoardPanel") -> None:
        self.status = action("Status", panel.ask_status)
        super().__init__(panel, self.status)
        self.strength, self.amplify = Text(role="strong"), Text()
        self.numbers.addWidget(boxed(column(STRETCH, self.strength, self.amplify, STRETCH, gap=2), width=112))
        self.name.on_click = self._ask_stage

    def _ask_stage(self) -> None:
        self.ask_stage("villain_stage", self.panel.board.villain.stages)

    def set(self, board: SceneView) -> None:
        villain, counter = board.villain, counters.villain(board)
        self.name.set(f"{villain.name} ({villain.stage})" + ", Wounded" * (villain.full is None), name="Villain stage")
        show_statuses(self.status, villain.name, villain.statuses)
        self.panel.bind(self.dial, counter, "hit points", villain.full)
        self.strength.set(f"ATK {villain.attack} · SCH {villain.scheme}")
        self.amplify.set(
            f"Amplify +{board.amplify}" if board.amplify else "No amplify", "danger" * bool(board.amplify) or "quiet"
        )
        self.remind(villain.reminder, counter.warning)


class SchemeCard(_Staged):
    def __init__(self, panel: "BoardPanel") -> None:
        super().__init__(panel, action("Incite", panel.incite))
        self.name.on_click = lambda: self.ask_stage("scheme_stage", panel.board.scheme.stages)

    def set(self, board: SceneView) -> None:
        scheme, counter = board.scheme, counters.main_scheme(board)
        self.name.set(f"{scheme.name} ({scheme.stage}B)", name="Main scheme stage")
        self.panel.bind(
            self.dial,
            counter,
            "threat to clear" if self.panel.view.scenario == 3 else "threat",
            scheme.target,
            "danger",
        )
        self.remind(scheme.reminder, counter.warning)
