"""The Preying Villains, and Masterminds beyond the first."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from assistant.games.legendary.panels import enemy_menus
from assistant.games.legendary.panels.base import LegendaryPanel
from assistant.games.legendary.panels.enemies import EnemyControls, remarks_on
from assistant.games.legendary.rules.view import EnemyView
from assistant.ui.kit import STRETCH, Button, Card, Text, column, row, show


class EnemyRow(QWidget):
    def __init__(self, panel: LegendaryPanel) -> None:
        super().__init__()
        self.controls = controls = EnemyControls(panel)
        self.name = Text(role="strong", elide=True)
        self.about = Text(tone="quiet", elide=True)
        words = column(STRETCH, self.name, self.about, STRETCH, gap=0)
        self.setLayout(row(controls.attack, 4, (words, 1), controls.fight, controls.shatter, controls.more, gap=4))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._panel = panel

    def set(self, enemy: EnemyView, *, narrow: bool = False) -> None:
        self.controls.set(enemy)
        show(self.controls.fight, not narrow)
        show(self.controls.shatter, not narrow)
        self.name.set(enemy.name)
        due = enemy.preying_on == self._panel.view.turn
        where = ["Finishes this turn" if narrow else "Finishes when this turn ends"] * due
        where = where or [enemy_menus.whereabouts(enemy)] * bool(enemy.preying_on)
        self.about.set(" · ".join([*where, *remarks_on(enemy)]) or "Falls in one fight", "danger" if due else "quiet")


class OthersCard(Card):
    def __init__(self, panel: LegendaryPanel, rows: int, columns: int) -> None:
        self._panel, self._paired = panel, columns > 1
        self.rows = [EnemyRow(panel) for _ in range(rows * columns)]
        self.empty = Text(tone="quiet", wrap=True)
        self.all = Button(on_click=partial(enemy_menus.choose_enemy, panel), name="Every enemy")
        lines = [
            row(*((each, 1) for each in self.rows[line * columns : (line + 1) * columns]), gap=12)
            for line in range(rows)
        ]
        lines[-1].addWidget(self.all)
        super().__init__(self.empty, *lines, STRETCH, title="", gap=4, margin=(12, 8))

    def refresh(self) -> None:
        view = self._panel.view
        order = view.setup.players * 2
        hunters = [each for each in view.hunters if each.kind == "villain"]
        hunters.sort(key=lambda each: order.index(each.preying_on or "", order.index(view.turn)))
        ascended = [each for each in view.masterminds if each.kind == "ascended"]
        enemies = [*hunters, *ascended]
        self.title.set("Other Masterminds" + " and Prey" * bool(hunters) if ascended else "Prey")
        for index, widget in enumerate(self.rows):
            show(widget, index < len(enemies))
            if index < len(enemies):
                widget.set(enemies[index], narrow=self._paired and len(enemies) > 1)
        self.all.set(f"+{len(enemies) - len(self.rows)}")
        show(self.all, len(enemies) > len(self.rows))
        hint = (
            ""
            if self._panel.mirror
            else " When a Villain with Prey comes up, tap Prey: the app then says when it Finishes."
        )
        self.empty.set(f"No Villain is Preying.{hint}")
        show(self.empty, not enemies)
