"""Enemies outside the city as small tiles, once there are too many for a row each."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from PySide6.QtWidgets import QSizePolicy, QWidget

from assistant.core.words import counted
from assistant.games.legendary.panels import enemy_menus
from assistant.games.legendary.panels.base import LegendaryPanel, finish_by_seat
from assistant.games.legendary.rules import cards
from assistant.games.legendary.rules.view import EnemyView
from assistant.ui.kit import Button, Rows, column, row, show

_MOST = 8
Alike = Sequence[EnemyView]
"""Copies that share a tile; none for the tile that stands for all the rest."""


def _stacked(enemies: Sequence[EnemyView]) -> list[Alike]:
    found: dict[object, list[EnemyView]] = {}
    for each in enemies:
        found.setdefault((each.id if each.preying_on else each.name, each.attack, each.bystanders), []).append(each)
    return list(found.values())


class Crowd(QWidget):
    def __init__(self, panel: LegendaryPanel, lines: int) -> None:
        super().__init__()
        self._panel, self._unseen = panel, 0
        self.lines = [Rows[Button, Alike](self._tile, self._fill, row(gap=4)) for _ in range(lines)]
        self.setLayout(column(*((line, 1) for line in self.lines), gap=4))

    @staticmethod
    def _tile() -> Button:
        tile = Button(kind="tile", role="title", align="left", elide=True)
        tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.MinimumExpanding)
        return tile

    def _fill(self, tile: Button, alike: Alike) -> None:
        if not alike:
            tile.set(f"+{self._unseen}", detail="See all", name="Every enemy", lit=False)
            tile.on_click = partial(enemy_menus.choose_enemy, self._panel)
            return
        enemy, copies = alike[0], len(alike)
        due = enemy.preying_on == self._panel.view.turn
        words = [finish_by_seat(enemy) or (f"{copies} of them" if copies > 1 else enemy_menus.whereabouts(enemy))]
        if enemy.bystanders:
            words.insert(0, counted(enemy.bystanders, "Bystander"))
        tile.set(
            enemy.name
            if enemy.role and not enemy.known
            else f"{enemy_menus.attack_words(enemy)}  {cards.short(enemy.name)}",
            detail=" · ".join(words),
            name=f"More for {enemy.name}{f' by {enemy.preying_on}' if enemy.preying_on else ''}",
            lit=due,
            tone="danger" if due else "accent",
        )
        tile.on_click = partial(enemy_menus.details, self._panel, enemy)

    def set(self, enemies: Sequence[EnemyView], most: int = _MOST) -> None:
        tiles = _stacked(enemies)
        if len(tiles) > most:
            self._unseen = sum(map(len, tiles[most - 1 :]))
            tiles = [*tiles[: most - 1], ()]
        across = ceil(len(tiles) / len(self.lines))
        for number, line in enumerate(self.lines):
            line.set(tiles[number * across : (number + 1) * across])
            show(line, line.widgets)
