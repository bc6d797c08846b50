"""What the pack adds to the board. It is imported when it is first shown."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from assistant.games.champions.panels.panel import ChampionsPanel


def _allies(panel: "ChampionsPanel") -> None:
    from assistant.games.champions.packs.age_of_apocalypse.panels.allies import AlliesSheet

    AlliesSheet(panel)


SHEETS = {"mission_allies": _allies}
