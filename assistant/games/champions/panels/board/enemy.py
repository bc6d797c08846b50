"""The villain and the main scheme."""

from functools import partial
from typing import TYPE_CHECKING

from assistant.games.champions.panels.board.controls import STATUSES, Dial, Statuses
from assistant.games.champions.rules.board.view import BoardView
from assistant.ui.kit import STRETCH, Card, Text, column, row, show

if TYPE_CHECKING:
    from assistant.games.champions.panels.board.page import BoardPanel


class VillainCard(Card):
    def __init__(self, panel: "BoardPanel") -> None:
        self.panel, self.dial, self.statuses = panel, Dial(), Statuses(STATUSES)
        self.full, self.strength = Text(role="title", tone="quiet"), Text(tone="quiet")
        self.reminder = Text(tone="quiet", lines=3)
        numbers = row(self.dial, self.full, (self.reminder, 1))
        parts = (STRETCH, numbers, STRETCH, self.statuses)
        super().__init__(*parts, title="", beside=self.strength, width=440, gap=2, margin=(12, 8))

    def set(self, board: BoardView) -> None:
        villain, panel = board.villain, self.panel
        self.title.set(f"{villain.name} ({villain.stage})" + " · Wounded" * (villain.full is None), "accent")
        self.strength.set(f"ATK {villain.attack} · SCH {villain.scheme}")
        infinite = partial(panel.shell.why, "infinite-hit-points")
        correct = partial(panel.correct, "villain") if villain.full else infinite
        self.dial.aim(f"{villain.name}’s hit points", villain.hit_points, panel.health, correct)
        self.full.set(f"/ {villain.full}" if villain.full else "")
        self.reminder.set(villain.reminder)
        self.statuses.aim(villain.name, villain.statuses, panel.set_status)


class SchemeCard(Card):
    def __init__(self, panel: "BoardPanel") -> None:
        self.panel, self.dial, self.tokens = panel, Dial(), Dial("title")
        self.target = Text(role="title", tone="quiet")
        self.warning, self.reminder = Text(tone="danger", lines=3), Text(tone="quiet", lines=3)
        tokens = column(Text("Acceleration", "heading", align="centre"), self.tokens, gap=0)
        numbers = row(self.dial, self.target, STRETCH, tokens)
        super().__init__(
            STRETCH, numbers, STRETCH, self.warning, self.reminder, title="", width=400, gap=0, margin=(12, 6)
        )

    def set(self, board: BoardView) -> None:
        scheme, panel = board.scheme, self.panel
        self.title.set(f"{scheme.stage}B · {scheme.name}", "accent")
        self.dial.aim("Main scheme threat", scheme.threat, panel.threat, partial(panel.correct, "threat"))
        self.target.set(f"/ {scheme.target}")
        tokens = partial(panel.count, counter="acceleration")
        self.tokens.aim("Acceleration tokens", board.acceleration, tokens, partial(panel.correct, "acceleration"))
        self.warning.set(" ".join(warning.text for warning in board.warnings))
        self.reminder.set(scheme.reminder)
        show(self.warning, board.warnings)
        show(self.reminder, not board.warnings)
