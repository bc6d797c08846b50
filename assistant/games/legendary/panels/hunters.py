"""The Preying enemies, and Masterminds beyond the first."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from assistant.games.legendary.panels.base import MARGIN, LegendaryPanel, clipped
from assistant.games.legendary.panels.crowd import Crowd
from assistant.games.legendary.panels.enemies import EnemyControls, remarks_on
from assistant.games.legendary.rules import cards, moves
from assistant.games.legendary.rules.view import EnemyView, View
from assistant.ui.kit import STRETCH, Button, Card, Flow, Rows, Scroll, Text, column, row, show
from assistant.ui.theme import px


def outside(view: View) -> list[EnemyView]:
    """The enemies outside the city and the Mastermind space. Whoever Finishes the Prey soonest comes first."""
    order = view.setup.players * 2
    hunters = sorted(view.hunters, key=lambda each: order.index(each.preying_on or "", order.index(view.turn)))
    return [*hunters, *(each for each in view.masterminds if each.kind == "ascended" and not each.preying_on)]


class EnemyRow(QWidget):
    def __init__(self, panel: LegendaryPanel) -> None:
        super().__init__()
        self._panel = panel
        self.controls = controls = EnemyControls(panel)
        self.name = Text(role="strong", elide=True)
        self.when, self.remarks = Text(tone="quiet", elide=True), Text(tone="quiet", elide=True)
        words = column(STRETCH, self.name, self.when, self.remarks, STRETCH, gap=0)
        self.setLayout(row(controls.attack, 6, (words, 1), controls.fight, controls.shatter, controls.more, gap=4))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def set(self, enemy: EnemyView, *, narrow: bool, remarks: bool) -> None:
        victim = enemy.preying_on
        due = victim == self._panel.view.turn
        self.controls.set(enemy, f"by {victim}" if victim else "")
        show(self.controls.fight, not narrow)
        show(self.controls.shatter, not narrow)
        self.name.set(cards.short(enemy.name) if enemy.kind == "ascended" else enemy.name)
        if not victim:
            when = "Mastermind" if narrow else "A Mastermind: one fight"
        elif due:
            when = "Finishes this turn" if narrow else "Finishes when this turn ends"
        else:
            when = f"Preys on {victim}" if narrow else f"Finishes after {clipped(victim)}'s turn"
        self.when.set(when, "danger" if due else "quiet")
        self.remarks.set(" · ".join(remarks_on(enemy)))
        show(self.remarks, remarks and self.remarks.text())


class OthersCard(Card):
    """A strip under the city, or else a `tall` list."""

    def __init__(self, panel: LegendaryPanel, *, tall: bool) -> None:
        self._panel, self._tall, self._narrow = panel, tall, False
        self.rows = Rows[EnemyRow, EnemyView](
            partial(EnemyRow, panel), self._fill, column(gap=6) if tall else row(gap=12)
        )
        self.empty = Text(tone="quiet", wrap=True)
        self.remarks = Text(tone="quiet", elide=True, align="right")
        self.crowd: Crowd | None = None
        self.villains = Rows[Button, str](partial(Button, kind="tile"), self._offer, Flow(gap=4))
        self.waiting = Scroll(column(self.villains, STRETCH, margin=(0, 4))) if tall else None
        parts = (self.rows, (self.waiting, 99), STRETCH) if self.waiting else ((self.rows, 1),)
        super().__init__(self.empty, *parts, title="", beside=(self.remarks, 1), gap=4, margin=MARGIN)

    def _offer(self, button: Button, villain: str) -> None:
        button.set(villain, name=f"{villain} Preys")
        button.on_click = partial(self._panel.play, moves.Enter(villain=villain, city=False))

    def _fill(self, widget: EnemyRow, enemy: EnemyView) -> None:
        widget.set(enemy, narrow=self._narrow, remarks=self._tall)

    def _crowd(self, enemies: list[EnemyView]) -> None:
        if enemies and not self.crowd:
            self.crowd = Crowd(self._panel, 3 if self._tall else 2)
            self.body.insertWidget(1, self.crowd, 999)
        if not self.crowd:
            return
        self.crowd.set(enemies)
        show(self.crowd, enemies)
        show(self.rows, not enemies)
        if not self._tall:  # Two lines of tiles need the whole strip.
            show(self.title, not enemies)
            across, down = (0, 0) if enemies else MARGIN
            self.body.setContentsMargins(px(across), px(down), px(across), px(down))

    def refresh(self) -> None:
        enemies = outside(self._panel.view)
        victims, room = {each.preying_on for each in enemies}, 3 if self._tall else 2
        if None in victims:
            self.title.set("Prey and Masterminds" if len(victims) > 1 else "Other Masterminds")
        else:
            self.title.set(f"Preying on {victims.pop()}" if len(victims) == 1 else "Prey")
        self._narrow = not self._tall and len(enemies) > 1
        crowded = len(enemies) > room
        self.rows.set([] if crowded else enemies)
        self._crowd(enemies if crowded else [])
        self.remarks.set(" · ".join(remarks_on(enemies[0])) if len(enemies) == 1 and not self._tall else "")
        show(self.remarks, self.remarks.text())
        waiting = [each.name for each in self._panel.view.villains if each.preys and self._tall and not enemies]
        if self.waiting:
            self.villains.set(waiting)
            show(self.waiting, waiting)
        self.empty.set(f"Nothing is Preying.{' Tap one of these when it comes up.' * bool(waiting)}")
        show(self.empty, not enemies)
        self.set_look("card" if enemies or waiting else "empty")
