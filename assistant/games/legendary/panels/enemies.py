"""Enemies on the table: a city space, and the Mastermind."""

from functools import cached_property, partial

from PySide6.QtWidgets import QWidget

from assistant.core.words import counted
from assistant.games.legendary.panels import enemy_menus
from assistant.games.legendary.panels.base import LEFT, MARGIN, LegendaryPanel
from assistant.games.legendary.rules import cards, moves
from assistant.games.legendary.rules.view import EnemyView
from assistant.ui.kit import STRETCH, Button, Card, Text, column, even, row, show
from assistant.ui.kit.paragraph import Filling

_LONG_NAME = 12


def remarks_on(enemy: EnemyView) -> list[str]:
    held = counted(enemy.bystanders, "Bodyguard" if enemy.guarded else "Bystander") if enemy.bystanders else ""
    return [words for words in (enemy.sum, held, cards.DUEL * enemy.duel) if words]


def _warning(enemy: EnemyView) -> str:
    """What matters most where it stands. Each ability is spelled out again when it happens."""
    if enemy.space == cards.SPACES[-1] and "Escape" in enemy.reminders:
        return f"Escape: {enemy.reminders['Escape']}"
    if "Special" in enemy.reminders or remarks_on(enemy) or "Fight" not in enemy.reminders:
        return enemy.reminders.get("Special", "")
    return f"Fight: {enemy.reminders['Fight']}"


class EnemyControls:
    """The Attack, and the buttons that every enemy has."""

    def __init__(self, panel: LegendaryPanel) -> None:
        self._panel = panel
        self._enemy: EnemyView | None = None
        self.attack = Text(role="number")
        self.fight = Button("Fight")
        self.shatter = Button("Shatter", repeat=True)
        self.more = Button(kind="plain", icon="more")

    def set(self, enemy: EnemyView, where: str = "") -> None:
        if enemy == self._enemy:
            return
        self._enemy, panel = enemy, self._panel
        name = f"{enemy.name} {where}".strip()
        self.attack.set(str(enemy.attack) if enemy.known else "?", "accent" if enemy.shattered else "text")
        self.fight.set(name=f"Fight {name}")
        self.shatter.set(name=f"Shatter {name}")
        self.more.set(name=f"More for {name}")
        self.fight.on_click = partial(enemy_menus.fight, panel, enemy)
        self.shatter.on_click = partial(panel.play, moves.Shatter(enemy=enemy.id))
        self.more.on_click = partial(enemy_menus.details, panel, enemy)


class _Occupant(QWidget):
    def __init__(self, panel: LegendaryPanel) -> None:
        super().__init__()
        self.controls = controls = EnemyControls(panel)
        self.name = Text(role="strong", elide=True)
        self.about = Filling("quiet")
        head = row(controls.attack, STRETCH, controls.more)
        self.setLayout(column(self.name, head, (self.about, 1), row(controls.fight, controls.shatter, gap=4), gap=4))

    def set(self, enemy: EnemyView) -> None:
        self.controls.set(enemy, f"in the {enemy.space}")
        self.name.set(enemy.name)
        self.about.set("\n".join(filter(None, (*remarks_on(enemy), _warning(enemy) * (not enemy.guarded)))))


class CitySpace(Card):
    def __init__(self, panel: LegendaryPanel, space: str) -> None:
        self._panel, self._used = panel, False
        title = f"← {space}" if space == cards.SPACES[0] else space
        super().__init__(title=title, look="empty", gap=6, margin=(12, MARGIN[1]))
        self.body.addStretch()
        even(self)

    @cached_property
    def _occupant(self) -> _Occupant:
        made = _Occupant(self._panel)
        self.body.insertWidget(1, made, 1)
        self._used = True
        return made

    def set(self, enemy: EnemyView | None) -> None:
        self.set_look("card" if enemy else "empty")
        if enemy:
            self._occupant.set(enemy)
        if self._used:
            show(self._occupant, enemy)


class MastermindCard(Card):
    def __init__(self, panel: LegendaryPanel) -> None:
        self._panel = panel
        self.controls = controls = EnemyControls(panel)
        self.name = Text(role="title", elide=True)
        self.tactics = Text(tone="quiet", elide=True)
        self.about = Text(tone="quiet", elide=True, align="right")
        words = column(STRETCH, self.name, self.tactics, STRETCH, gap=0)
        line = row(controls.attack, 6, (words, 1), controls.fight, controls.shatter, controls.more, gap=4)
        super().__init__(line, title="Mastermind", beside=(self.about, 2), gap=4, margin=MARGIN, width=LEFT)

    def refresh(self) -> None:
        view, controls = self._panel.view, self.controls
        enemy = view.mastermind
        alive = any(each.id == enemy.id for each in view.masterminds)
        controls.set(enemy)
        self.name.set_role("strong" if enemy.attack > 9 and len(cards.short(enemy.name)) > _LONG_NAME else "title")
        self.name.set(cards.short(enemy.name), "text" if alive else "quiet")
        tactics = enemy_menus.whereabouts(enemy, preying=False) if alive else "Defeated"
        self.tactics.set(f"{'Epic · ' * view.setup.epic}{tactics}")
        preying = [enemy_menus.whereabouts(enemy)] if enemy.preying_on else []
        self.about.set(" · ".join([*remarks_on(enemy), *preying] or [enemy.brief]) * alive)
        for widget in (controls.attack, controls.fight, controls.shatter, controls.more):
            show(widget, alive)
