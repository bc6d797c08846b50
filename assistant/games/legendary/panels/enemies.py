"""Enemies on the table: a city space, and the Mastermind."""

from functools import cached_property, partial

from PySide6.QtWidgets import QWidget

from assistant.core.words import counted, listed
from assistant.games.legendary.panels import enemy_menus
from assistant.games.legendary.panels.base import LegendaryPanel
from assistant.games.legendary.panels.reminder import Reminder
from assistant.games.legendary.rules import cards, moves
from assistant.games.legendary.rules.view import EnemyView
from assistant.ui.kit import STRETCH, BigNumber, Button, Card, Pips, Tag, Text, column, even, row, show
from assistant.ui.theme import px

_LONG_NAME = 16


def _held(enemy: EnemyView) -> str:
    return counted(enemy.bystanders, "Bodyguard" if enemy.guarded else "Bystander") if enemy.bystanders else ""


def remarks_on(enemy: EnemyView) -> list[str]:
    return [words for words in (enemy.sum, _held(enemy), cards.DUEL if enemy.duel else "") if words]


def _tone_of(enemy: EnemyView) -> str:
    return "keyword" if enemy.duel else "minion" if enemy.henchman else "villain"


def _reminders(enemy: EnemyView) -> str:
    """All that can still happen to it in the city; its Ambush is over."""
    lines = [enemy.sum, _held(enemy) and f"Holds {_held(enemy)}", enemy.reminders.get("Special", "")]
    lines += [f"{when}: {enemy.reminders[when]}" for when in ("Fight", "Escape") if when in enemy.reminders]
    if to_read := [when for when in enemy.to_read if when != "Ambush"]:
        lines.append(f"{listed(to_read)}: on the card.")
    return "\n".join(filter(None, lines))


class EnemyControls:
    """The Attack, and the buttons that every enemy has."""

    def __init__(self, panel: LegendaryPanel) -> None:
        self._panel = panel
        self._enemy: EnemyView | None = None
        self.attack = BigNumber("Attack")
        self.fight = Button("Fight")
        self.shatter = Button("Shatter", repeat=True)
        self.more = Button(kind="plain", icon="more")

    def set(self, enemy: EnemyView, where: str = "") -> None:
        if enemy == self._enemy:
            return
        if self._enemy and self._enemy.id != enemy.id:
            self.attack.change.follow("", None)  # Another copy's number in the same place is no change.
        self._enemy, panel = enemy, self._panel
        name = f"{enemy.name} {where}".strip()
        self.attack.set(
            enemy.attack if enemy.known else None,
            beside=f"{enemy.vp} VP" if enemy.vp and enemy.space else "",
            tone="accent" if enemy.shattered else "text",
            name=f"Attack of {name}",
            text=enemy_menus.attack_words(enemy),
        )
        self.fight.set(name=f"Fight {name}")
        self.more.set(name=f"More for {name}")
        self.fight.on_click = partial(enemy_menus.fight, panel, enemy, self.fight)
        self.more.on_click = partial(enemy_menus.details, panel, enemy)
        # A number that must be set is wanted every time, and a Shatter only if the game has that keyword.
        if enemy.varies:
            self.shatter.set("Set", name=f"Set the Attack of {name}")
            self.shatter.on_click = partial(enemy_menus.set_attack, panel, enemy, self.shatter)
        else:
            self.shatter.set("Shatter", name=f"Shatter {name}")
            self.shatter.on_click = partial(panel.play, moves.Shatter(enemy=enemy.id))


class _Occupant(QWidget):
    def __init__(self, panel: LegendaryPanel) -> None:
        super().__init__()
        self._panel = panel
        self.controls = controls = EnemyControls(panel)
        self.name = Text(role="strong", elide=True)
        self.duel = Tag(cards.DUEL, "keyword", elide=True)
        self.about = Reminder(0)
        self.buttons = row((controls.fight, 1), (controls.shatter, 1), gap=4)
        head = row((controls.attack, 1), controls.more, gap=0)
        self.setLayout(column(self.name, head, row(self.duel, STRETCH, gap=0), (self.about, 1), self.buttons, gap=2))

    def set(self, enemy: EnemyView) -> None:
        view, controls = self._panel.view, self.controls
        controls.set(enemy, f"in the {enemy.space}")
        self.name.set(enemy.name)
        wide = len(view.spaces) > len(cards.SPACES)
        self.about.set(f"{enemy.vp} VP\n{_reminders(enemy)}" if wide and enemy.vp else _reminders(enemy))
        show(self.duel, enemy.duel)
        # A narrow space leaves room for one button; the other is then behind the “…”.
        show(controls.shatter, not (wide or self._panel.squeezed) and (view.shatters or enemy.varies))


class CitySpace(Card):
    def __init__(self, panel: LegendaryPanel, space: str) -> None:
        self._panel, self._used = panel, False
        super().__init__(title=space, look="empty", gap=2, margin=(8, 8))
        self.body.addStretch()
        even(self)

    @cached_property
    def _occupant(self) -> _Occupant:
        made = _Occupant(self._panel)
        self.body.insertWidget(1, made, 999)
        self._used = True
        return made

    def set(self, enemy: EnemyView | None) -> None:
        if enemy:
            self.set_look("tinted", _tone_of(enemy))
            self._occupant.set(enemy)
        else:
            self.set_look("empty")
        self.title.set(self.title.text(), _tone_of(enemy) if enemy else "quiet")
        if self._used:
            show(self._occupant, enemy)


class MastermindCard(Card):
    def __init__(self, panel: LegendaryPanel) -> None:
        self._panel = panel
        self.controls = controls = EnemyControls(panel)
        self.name = Text(role="title", elide=True)
        self.pips = Pips(14, "villain")
        self.tactics = Text(tone="quiet", elide=True)
        self.about = Reminder(2)
        words = column(self.name, row(self.pips, (self.tactics, 1), gap=2), gap=0)
        line = row(controls.attack, 4, (words, 1), controls.fight, controls.shatter, controls.more, gap=4)
        super().__init__(line, self.about, look="tinted", tone="villain", gap=2, margin=(10, 6))
        self.setFixedHeight(px(98))

    def refresh(self) -> None:
        view, controls = self._panel.view, self.controls
        enemy = view.mastermind
        alive = any(each.id == enemy.id for each in view.masterminds)
        name = f"{'Epic ' if view.setup.epic else ''}{cards.short(enemy.face or enemy.name)}"
        controls.set(enemy)
        self.name.set_role("strong" if len(name) > _LONG_NAME else "title")
        self.name.set(name, "text" if alive else "quiet")
        self.pips.set(enemy.tactics_left if alive else 0, view.tactics_in_all)
        self.tactics.set("Defeated" if not alive else "Tactics" if enemy.tactics_left else "Final Blow")
        strike = f"{view.setup.word('Master Strike')}: {enemy.reminders['Strike']}"
        standing = remarks_on(enemy) or ([enemy.brief] if enemy.brief and "Prey" not in enemy.reminders else [])
        special = "" if enemy.brief else enemy.reminders.get("Special", "")
        words = (*(f"{each}." for each in standing), strike, special)
        self.about.set(" ".join(filter(None, words)) if alive else "")
        for widget in (controls.attack, controls.fight, controls.more):
            show(widget, alive)
        show(controls.shatter, alive and (view.shatters or enemy.varies) and not self._panel.squeezed)
