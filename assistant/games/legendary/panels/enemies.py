"""Enemies on the table: a city space, and the Mastermind."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy

from assistant.core.words import counted
from assistant.games.legendary.panels import enemy_menus
from assistant.games.legendary.panels.base import LegendaryPanel
from assistant.games.legendary.panels.reminder import Reminder
from assistant.games.legendary.rules import cards, moves
from assistant.games.legendary.rules.view import EnemyView
from assistant.ui.kit import STRETCH, Button, Card, Text, boxed, column, row, show


def remarks_on(enemy: EnemyView) -> list[str]:
    held = counted(enemy.bystanders, "Bodyguard" if enemy.guarded else "Bystander") if enemy.bystanders else ""
    return [words for words in (enemy.sum, held, cards.DUEL * enemy.duel) if words]


def _reminder(enemy: EnemyView) -> str:
    """What matters most where it stands: on the Bridge, that is its Escape."""
    order = ("Escape", "Special", "Fight") if enemy.space == cards.SPACES[-1] else ("Special", "Fight", "Escape")
    when = next((each for each in order if each in enemy.reminders), None)
    return "" if when is None else f"{when}: {enemy.reminders[when]}".removeprefix("Special: ")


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
        self.remarks = [Text(elide=True) for _ in range(3)]
        self.reminder = Reminder("quiet")
        for remark in self.remarks:
            remark.hide()
        buttons = row(controls.fight, controls.shatter, gap=4)
        head = row(controls.attack, STRETCH, controls.more)
        self.villain = boxed(column(self.name, head, *self.remarks, (self.reminder, 1), buttons, gap=0))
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
            remarks = remarks_on(enemy)
            for remark, words in zip(self.remarks, [*remarks, "", "", ""], strict=False):
                remark.set(words)
                show(remark, words)
            self.reminder.set(_reminder(enemy))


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
        about = " · ".join([*preying, *remarks_on(enemy)]) or enemy.brief
        self.about.set(about)
        show(self.about, about and alive)
        show(self.controls.attack, alive)
        show(self.buttons, alive)
