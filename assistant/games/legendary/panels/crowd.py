"""Enemies outside the city as small tiles, once there are too many for a row each."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from assistant.core.words import counted
from assistant.games.legendary.panels import enemy_menus
from assistant.games.legendary.panels.base import LegendaryPanel, finish_by_seat
from assistant.games.legendary.panels.reminder import Reminder
from assistant.games.legendary.rules import cards
from assistant.games.legendary.rules.view import EnemyView
from assistant.ui.kit import Button, Rows, column, row, show, tip
from assistant.ui.theme import px

_MOST = 8
_PADDING = 10
"""What a tile needs besides its words, in characters."""
_LONGEST_WORD = 30
"""The share of a tall tile, whose width is set by its longest word and hardly by the rest."""
Alike = Sequence[EnemyView]
"""Copies that share a tile; none for the tile that stands for all the rest."""


def _stacked(enemies: Sequence[EnemyView]) -> list[Alike]:
    found: dict[object, list[EnemyView]] = {}
    for each in enemies:
        found.setdefault((each.id if each.preying_on else each.name, each.attack, each.bystanders), []).append(each)
    return list(found.values())


def _words(alike: Alike) -> tuple[str, str]:
    """A tile's title, and what stands under it."""
    enemy, copies = alike[0], len(alike)
    below = [finish_by_seat(enemy) or (f"{copies} of them" if copies > 1 else enemy_menus.whereabouts(enemy))]
    if enemy.bystanders:
        below.insert(0, counted(enemy.bystanders, "Bystander"))
    if enemy.role and not enemy.known:
        return enemy.name, " · ".join(below)
    return f"{enemy_menus.attack_words(enemy)}  {cards.short(enemy.name)}", " · ".join(below)


class _Tile(Button):
    """A button whose words wrap and shrink, where a plain one would cut them."""

    def __init__(self) -> None:
        self.words = Reminder(0, titled=True)
        super().__init__(kind="tile", height=50, elide=True)
        self.words.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        layout = column((self.words, 1))
        layout.setContentsMargins(px(8), px(2), px(5), px(2))
        self.setLayout(layout)

    def set_words(self, title: str, below: str, *, tall: bool = False) -> None:
        """The tiles of a line share its width by the length of their words."""
        self.words.set(f"{title}\n{below}")
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.MinimumExpanding)
        share = _PADDING + max(_PADDING, 2 * len(title), len(title) + len(below)) // 2
        policy.setHorizontalStretch(_LONGEST_WORD + share // 4 if tall else share)
        self.setSizePolicy(policy)

    def spoken(self) -> str:
        return f"{self.words.text()} {super().spoken()}".strip()

    def enterEvent(self, event: object) -> None:
        tip(self, "" if self.words.whole() else self.words.text())


class Crowd(QWidget):
    def __init__(self, panel: LegendaryPanel, lines: int) -> None:
        super().__init__()
        self._panel, self._unseen, self._tall = panel, 0, False
        self.lines = [Rows[_Tile, Alike](_Tile, self._fill, row(gap=4)) for _ in range(lines)]
        self.setLayout(column(*((line, 1) for line in self.lines), gap=4))

    @property
    def share(self) -> int:
        """How much of a row it should have, against other crowds."""
        return sum(tile.sizePolicy().horizontalStretch() for tile in self.lines[0].widgets)

    def _fill(self, tile: _Tile, alike: Alike) -> None:
        if not alike:
            tile.set_words(f"+{self._unseen}", "See all")
            tile.set(name="Every enemy", lit=False)
            tile.on_click = partial(enemy_menus.choose_enemy, self._panel)
            return
        enemy = alike[0]
        due = enemy.preying_on == self._panel.view.turn
        tile.set_words(*_words(alike), tall=self._tall)
        tile.set(
            name=f"More for {enemy.name}{f' by {enemy.preying_on}' if enemy.preying_on else ''}",
            lit=due,
            tone="danger" if due else "accent",
        )
        tile.on_click = partial(enemy_menus.details, self._panel, enemy)

    def set(self, enemies: Sequence[EnemyView], most: int = _MOST, *, tall: bool = False) -> None:
        self._tall, tiles = tall, _stacked(enemies)
        if len(tiles) > most:
            self._unseen = sum(map(len, tiles[most - 1 :]))
            tiles = [*tiles[: most - 1], ()]
        across = ceil(len(tiles) / len(self.lines))
        for number, line in enumerate(self.lines):
            line.set(tiles[number * across : (number + 1) * across])
            show(line, line.widgets)
