"""The players with the enemies that Prey on them, and the other enemies outside the city."""

from functools import partial

from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from assistant.games.legendary.panels.base import LegendaryPanel, clipped, finish_by_seat
from assistant.games.legendary.panels.crowd import Crowd
from assistant.games.legendary.panels.enemies import EnemyControls, remarks_on
from assistant.games.legendary.panels.reminder import Reminder
from assistant.games.legendary.rules.view import EnemyView, View
from assistant.ui.kit import STRETCH, Card, Disc, Rows, Text, boxed, column, even, row, show
from assistant.ui.theme import px

_MOST_IN_FULL = 2
"""With more Preying enemies than this, each is a small tile."""
_DISC = 10
"""The share of the strip that a seat needs besides its tiles, as `Crowd.share` counts."""
_HEIGHT, _LINE = 60, 15
_MANY = 6
"""From so many Preying enemies on, the strip takes all the height that the city can spare."""


def outside(view: View) -> list[EnemyView]:
    """The enemies outside the city and the Mastermind space. Whoever Finishes the Prey soonest comes first."""
    order = view.setup.players * 2
    hunters = sorted(view.hunters, key=lambda each: order.index(each.preying_on or "", order.index(view.turn)))
    ascended = (each for each in view.masterminds if each.kind == "ascended" and not each.preying_on)
    return [*hunters, *ascended, *view.aside]


class EnemyRow(QWidget):
    def __init__(self, panel: LegendaryPanel) -> None:
        super().__init__()
        self._panel = panel
        self.controls = controls = EnemyControls(panel)
        self.name = Text(role="strong", elide=True)
        self.finish = Reminder(2)
        words = column(self.name, (self.finish, 1), gap=0)
        self.setLayout(row(controls.attack, 2, (words, 1), controls.fight, controls.shatter, controls.more, gap=4))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def set(self, enemy: EnemyView, *, narrow: bool, remarks: bool) -> None:
        view, victim = self._panel.view, enemy.preying_on
        self.controls.set(enemy, f"by {victim}" if victim else "")
        show(self.controls.fight, not narrow)
        show(self.controls.shatter, not narrow and view.shatters and not self._panel.squeezed)
        self.name.set(" · ".join([enemy.name, *(remarks_on(enemy) if remarks else ())]))
        when = "This turn, if not fought" if victim == view.turn else "If not fought"
        what = enemy.finish.replace(victim, clipped(victim), 1) if victim else ""
        if narrow:
            when, what = "This turn" if victim == view.turn else "Finish", finish_by_seat(enemy)
        self.finish.set(f"{when}: {what}" if victim else "", "villain")


class OthersCard(Card):
    """The further Masterminds, and the cards of the Villain Deck that take no city space."""

    def __init__(self, panel: LegendaryPanel, *, tall: bool) -> None:
        self._panel = panel
        self.crowd = Crowd(panel, 2 if tall else 1)
        super().__init__(self.crowd, look="tinted", tone="villain", margin=3)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def refresh(self) -> None:
        self.crowd.set([each for each in outside(self._panel.view) if not each.preying_on])


class _Seat(Card):
    """One player, and what Preys on them."""

    def __init__(self, panel: LegendaryPanel, player: str) -> None:
        self._panel, self._player = panel, player
        self.name, self.score = Text(player, "strong", elide=True), Text(tone="quiet", elide=True)
        self.words = boxed(column(STRETCH, self.name, self.score, STRETCH, gap=0))
        self.rows = Rows[EnemyRow, EnemyView](partial(EnemyRow, panel), self._fill, row(gap=8))
        self.crowd = Crowd(panel, 1)
        line = row(Disc(panel.person(player)), (self.words, 1), (self.rows, 5), (self.crowd, 5), gap=6)
        super().__init__(line, margin=(8, 3))
        even(self)

    def _fill(self, widget: EnemyRow, enemy: EnemyView) -> None:
        alone = len(self._panel.view.hunters) == 1
        widget.set(enemy, narrow=not alone, remarks=True)

    def refresh(self, *, tall: bool) -> int:
        """Sets it from the view, and gives its share of the strip's width."""
        view, player = self._panel.view, self._player
        hunters = [each for each in view.hunters if each.preying_on == player]
        in_full = len(view.hunters) <= _MOST_IN_FULL
        self.set_look("tinted" if hunters or player == view.turn else "card", self._tone(hunters))
        self.score.set(f"{view.scores[player].vp} VP" if self._panel.mirror else "")
        self.rows.set(hunters if in_full else [])
        most = max(2, 7 * len(hunters) // max(1, len(view.hunters)))
        self.crowd.set([] if in_full else hunters, most=most, tall=tall)
        named = not view.hunters or len(view.setup.players) + 2 * len(view.hunters) <= 6
        for widget, shown in ((self.rows, hunters and in_full), (self.crowd, hunters and not in_full)):
            show(widget, shown)
        show(self.score, self.score.text())
        show(self.words, named)
        self.setMinimumWidth(px(96 if named else 46))
        self.setMaximumWidth(px(2000 if named or hunters else 46))
        return 1 + 5 * len(hunters) if in_full else (2 * _DISC if tall else _DISC) + self.crowd.share

    def _tone(self, hunters: list[EnemyView]) -> str:
        return "villain" if hunters else self._panel.person(self._player).ink


class PlayersStrip(QWidget):
    def __init__(self, panel: LegendaryPanel) -> None:
        super().__init__()
        self._panel = panel
        self.seats = [_Seat(panel, player) for player in panel.view.setup.players]
        self.setLayout(row(*self.seats, gap=6))

    def refresh(self, *, spare: int) -> None:
        """With many enemies Preying it takes up to `spare` lines of text from the city, so each Finish can be read."""
        count = len(self._panel.view.hunters)
        more_lines = spare if count >= _MANY else min(spare, 2, max(0, count - _MOST_IN_FULL))
        self.setFixedHeight(px(_HEIGHT + _LINE * more_lines))
        layout = self.layout()
        assert isinstance(layout, QBoxLayout)
        for index, seat in enumerate(self.seats):
            if (share := seat.refresh(tall=more_lines > 2)) != layout.stretch(index):
                layout.setStretch(index, share)
