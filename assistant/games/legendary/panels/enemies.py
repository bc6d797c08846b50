"""Enemies on the table: a city space, and a row for a Mastermind or a Preying Villain."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from assistant.core.words import counted
from assistant.games.legendary.panels import enemy_menus
from assistant.games.legendary.panels.base import LegendaryPanel
from assistant.games.legendary.rules import cards, moves
from assistant.games.legendary.rules.view import EnemyView
from assistant.ui.kit import STRETCH, Button, Card, Text, boxed, column, row, show


def _remarks(enemy: EnemyView) -> list[str]:
    held = counted(enemy.bystanders, "Bodyguard" if enemy.guarded else "Bystander") if enemy.bystanders else ""
    return [words for words in (enemy.sum, held, cards.DUEL * enemy.duel) if words]


class EnemyControls:
    """The Attack, and the buttons that every enemy has."""

    def __init__(self, panel: LegendaryPanel) -> None:
        self._panel = panel
        self._enemy: EnemyView | None = None
        self.attack = Text(role="number")
        self.fight = Button("Fight")
        self.shatter = Button("Shatter", repeat=True)
        self.more = Button(kind="plain", icon="more")

    def set(self, enemy: EnemyView) -> None:
        if enemy == self._enemy:
            return
        self._enemy, panel = enemy, self._panel
        name = f"{enemy.name}{f' in the {enemy.space}' if enemy.space else ''}"
        self.attack.set(str(enemy.attack) if enemy.known else "?", "accent" if enemy.shattered else "text")
        self.fight.set(name=f"Fight {name}")
        self.shatter.set(name=f"Shatter {name}")
        self.more.set(name=f"More for {name}")
        self.fight.on_click = partial(enemy_menus.fight, panel, enemy)
        self.shatter.on_click = partial(panel.play, moves.Shatter(enemy=enemy.id))
        self.more.on_click = partial(enemy_menus.details, panel, enemy)


class CitySpace(Card):
    def __init__(self, panel: LegendaryPanel, space: str) -> None:
        self.controls = controls = EnemyControls(panel)
        self.name = Text(role="strong", elide=True)
        self.remarks = Text(tone="quiet", lines=2)
        buttons = row(controls.fight, controls.shatter, gap=4)
        head = row(controls.attack, STRETCH, controls.more)
        self.villain = boxed(column(self.name, head, self.remarks, STRETCH, buttons, gap=0))
        policy = self.villain.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.villain.setSizePolicy(policy)
        super().__init__(
            (self.villain, 1), title=f"← {space}" if space == cards.SPACES[0] else space, gap=2, margin=(10, 8)
        )
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def set(self, enemy: EnemyView | None) -> None:
        self.set_look("card" if enemy else "empty")
        show(self.villain, enemy)
        if enemy:
            self.controls.set(enemy)
            self.name.set(enemy.name)
            self.remarks.set(" · ".join(_remarks(enemy)) or enemy.reminders.get("Special", ""))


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
        where = "Finishes this turn" if due else enemy_menus.whereabouts(enemy)
        self.about.set(" · ".join([where, *_remarks(enemy)]), "danger" if due else "quiet")


class MastermindCard(Card):
    def __init__(self, panel: LegendaryPanel) -> None:
        self._panel = panel
        self.controls = controls = EnemyControls(panel)
        self.name = Text(role="title", elide=True)
        self.about = Text(tone="quiet", elide=True)
        self.tactics = Text(role="strong")
        self.buttons = boxed(row((controls.fight, 1), (controls.shatter, 1), controls.more, gap=4))
        words = column(self.name, self.about, gap=0)
        super().__init__(
            row(controls.attack, (words, 1), gap=10),
            STRETCH,
            self.buttons,
            title="",
            beside=self.tactics,
            gap=2,
            margin=(12, 8),
            width=330,
        )

    def refresh(self) -> None:
        view = self._panel.view
        enemy = view.mastermind
        alive = any(each.id == enemy.id for each in view.masterminds)
        self.title.set("Epic Mastermind" if view.setup.epic else "Mastermind")
        self.controls.set(enemy)
        self.name.set(enemy.name, "text" if alive else "quiet")
        self.tactics.set(enemy_menus.whereabouts(enemy, preying=False) if alive else "Defeated")
        preying = [enemy_menus.whereabouts(enemy)] if enemy.preying_on else []
        about = " · ".join([*preying, *_remarks(enemy)]) or enemy.brief
        self.about.set(about if alive else "")
        show(self.controls.attack, alive)
        show(self.buttons, alive)


class OthersCard(Card):
    """The Preying Villains, and Masterminds beyond the first."""

    def __init__(self, panel: LegendaryPanel, rows: int, columns: int) -> None:
        self._panel, self._room = panel, (rows, columns)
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
                widget.set(enemies[index], narrow=self._panel.mirror and len(enemies) > 1)
        self.all.set(f"+{len(enemies) - len(self.rows)}")
        show(self.all, len(enemies) > len(self.rows))
        hint = (
            ""
            if self._panel.mirror
            else " When a Villain with Prey comes up, tap Prey: the app then says when it Finishes."
        )
        self.empty.set(f"No Villain is Preying.{hint}")
        show(self.empty, not enemies)
