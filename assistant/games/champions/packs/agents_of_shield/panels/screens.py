"""What the pack adds to the board."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from assistant.games.champions.panels.panel import ChampionsPanel


def _evidence(panel: "ChampionsPanel") -> None:
    panel.shell.go(panel.rules.shop[0])


SHEETS = {"evidence": _evidence}
