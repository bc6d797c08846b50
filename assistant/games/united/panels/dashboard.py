"""The villain's side of the table: health, special rules and the stack of BAM!s."""

from functools import partial

from PySide6.QtGui import Qt
from PySide6.QtWidgets import QWidget

from assistant.games.united.panels import facts, menus
from assistant.games.united.panels.base import BattlePanel
from assistant.games.united.panels.line import UNCHECKED, DashboardLine, brief_title
from assistant.games.united.panels.pack_screens import pack_screens
from assistant.games.united.panels.stack import WIDTH, BamStack
from assistant.games.united.rules.counters import Count
from assistant.games.united.rules.health import GainHealth
from assistant.games.united.rules.turns import PassInitiative
from assistant.games.united.rules.values import health_value
from assistant.games.united.rules.views import FigureView, Line, TeamView, TrackedNumber
from assistant.ui.kit import STRETCH, BigNumber, Button, Card, Pips, Rows, Tag, Text, column, even, row, show
from assistant.ui.kit.number import NumberButton, digits
from assistant.ui.kit.paragraph import Fitted
from assistant.ui.theme import px

_MOST_PIPS = 10
_MOST_STACKED = 3
"""The rules and numbers that fit the dashboard with each title on a line of its own."""


class HealthRow(QWidget):
    """The row of a villain with one figure is large, and has the villain's `menu`."""

    def __init__(self, panel: BattlePanel, menu: Button | None) -> None:
        super().__init__()
        self._panel, self._large = panel, menu is not None
        self.number = NumberButton(lambda: None, "number" if self._large else "figure")
        self.name = Text(role="strong", elide=True)
        self.less, self.more = Button(icon="minus", repeat=True, tries=True), Button(icon="plus", repeat=True)
        if self._large:
            self.setLayout(row(self.less, (self.number, 1), self.more, menu, gap=4))
        else:
            self.setLayout(row((even(self.name), 1), self.less, (even(self.number), 1), self.more, gap=4))

    def set(self, numbered: tuple[int, FigureView]) -> None:
        (number, figure), panel = numbered, self._panel
        view = panel.view
        beside = "defeated" if figure.health == 0 else view.health_sum
        if figure.extra_health and figure.health and view.printed_health:
            beside = f"of {view.printed_health + figure.extra_health}"
        self.number.show_number(f"Health of {figure.name}", figure.health, digits(figure.health), beside, False)
        correct = partial(panel.correct, health_value(number - 1, len(view.figures)))
        self.number.on_click = partial(menus.printed_health, panel) if figure.health is None else correct
        self.name.set(figure.name, "quiet" if figure.health == 0 else "text")
        needs = panel.team.needs
        self.less.set(name=f"Damage {figure.name}", why_not=needs and f"Cannot be damaged yet: it takes {needs}.")
        self.less.on_click = partial(panel.hit, number)
        self.more.set(name=f"{figure.name} gains health")
        self.more.on_click = partial(panel.play, GainHealth(figure=number))


class _NumberRow(Button):
    """A number that the dashboard keeps, as pips if it has a small limit. A tap corrects it."""

    def __init__(self, panel: BattlePanel) -> None:
        super().__init__(kind="plain", elide=True, height=36)
        self._panel = panel
        self.title, self.count = Text(role="heading", tone="villain", elide=True), BigNumber("", "figure")
        self.pips = Pips(22, "villain")
        self.setLayout(row(self.title, self.pips, self.count, STRETCH, gap=8))
        for part in (self.title, self.pips, self.count):
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_number(self, number: TrackedNumber) -> None:
        words = f"{number.now} of {number.limit}" if number.limit else str(number.now)
        self.set(name=f"{number.title}: {words}")
        self.on_click = partial(self._panel.correct, number.key)
        self.title.set(number.title)
        beside = f"of {number.limit}" if number.limit else ""
        tone = "danger" if number.now + 1 == number.limit else "text"
        self.count.set(number.now, beside=beside, tone=tone, name=number.title)
        self.pips.set(number.now, number.limit)
        show(self.pips, 0 < number.limit <= _MOST_PIPS and not number.counter)


class _CounterRow(QWidget):
    """A number of the dashboard, with a minus and a plus if it is one of the villain's counters."""

    def __init__(self, panel: BattlePanel) -> None:
        super().__init__()
        self._panel, self.number = panel, _NumberRow(panel)
        self.less, self.more = Button(icon="minus", repeat=True), Button(icon="plus", repeat=True)
        self.setLayout(row((self.number, 1), self.less, self.more, gap=4))

    def set(self, number: TrackedNumber) -> None:
        self.number.show_number(number)
        for button, word, amount in ((self.less, "less", -1), (self.more, "more", 1)):
            show(button, number.counter)
            if number.counter:
                button.set(name=f"{number.title}: {word}")
                button.on_click = partial(self._panel.play, Count(counter=number.counter, amount=amount))


class TeamRow(QWidget):
    def __init__(self, panel: BattlePanel) -> None:
        super().__init__()
        self._panel = panel
        self.damage = NumberButton(lambda: None, "figure")
        self.name = Text(role="strong", elide=True)
        self.initiative = Button("Initiative", kind="tile")
        self.setLayout(row(self.damage, (self.name, 1), self.initiative, gap=4))

    def set(self, team: TeamView) -> None:
        tone = self._panel.team_tone(team.name)
        self.damage.show_number(f"Damage by {team.name}", team.damage, str(team.damage), "", False)
        self.damage.on_click = partial(self._panel.correct, f"damage/{team.name}")
        self.name.set(f"damage by {team.name}", tone)
        icon = "flag" if team.initiative else ""
        self.initiative.set(name=f"Initiative to {team.name}", lit=team.initiative, icon=icon, tone=tone)
        self.initiative.on_click = partial(self._panel.play, PassInitiative(team=team.name))


class Dashboard(QWidget):
    def __init__(self, panel: BattlePanel) -> None:
        super().__init__()
        self._panel, view = panel, panel.view
        large, versus = len(view.figures) == 1 and view.has_health, len(view.teams) > 1
        self.title = Text(role="large", elide=True)
        self.conditions, self.game = Tag(tone="keyword"), Tag(tone="villain")
        self.state = Fitted("body", 2, align="left")
        more = Button(on_click=partial(menus.villain, panel), kind="plain", icon="more", name="More about the villain")
        self.figures = Rows(lambda: HealthRow(panel, more if large else None), HealthRow.set, gap=2)
        self.numbers = Rows(lambda: _CounterRow(panel), _CounterRow.set, gap=2)
        self.lines = Rows(DashboardLine, self._show_line, gap=0)
        self.unchecked = Text(UNCHECKED, tone="quiet", elide=True)
        self.parts = [part for each in pack_screens() if (part := each.on_dashboard(panel))]
        title = row((self.title, 1), self.conditions, self.game, gap=4)
        if large:
            head = column(title, self.figures, self.state, gap=0)
        else:
            head = column(row((column(title, self.state, gap=0), 1), more), self.figures, gap=4)
        rules = column(self.numbers, 2, self.lines, *self.parts, gap=0)
        self.card = Card(head, rules, STRETCH, self.unchecked, gap=0, margin=(12, 8), look="tinted", tone="villain")
        self.stack = BamStack(panel)
        self.teams = Rows(lambda: TeamRow(panel), TeamRow.set, gap=2) if versus else None
        teams = Card(self.teams, margin=(12, 6)) if self.teams else None
        self.setLayout(column(column(self.card, (self.stack, 1), gap=0), teams, gap=6))
        self.setFixedWidth(px(WIDTH))

    def _show_line(self, widget: DashboardLine, line: Line) -> None:
        title, view = brief_title(line.title), self._panel.view
        rows = len(view.numbers) + sum(each.source != "unknown" for each in view.dashboard)
        roomy = len(view.figures) == len(view.teams) == len(view.bam_steps) == 1 and rows <= _MOST_STACKED
        widget.show_line(title, line.text, line.source, px(WIDTH - 24), stacked=roomy)
        widget.on_click = partial(facts.ask_line, self._panel, view.villain, line)

    def refresh(self) -> None:
        view, team = self._panel.view, self._panel.team
        self.title.set(view.villain)
        self.game.set(f"Game {view.game}" if view.game > 1 else "")
        self.conditions.set(", ".join(view.conditions))
        if not view.has_health:
            self.state.fit("Has no health", 2, tone="quiet")
        elif team.needs:
            self.state.fit(f"Cannot be damaged: {team.needs}", 2, tone="quiet")
        elif view.shielded_by:
            self.state.fit(f"Shielded by {view.shielded_by}", 2, tone="quiet")
        else:
            self.state.fit(f"Can be damaged by {team.name}" if team.name else "Can be damaged", 2, tone="good")
        self.figures.set(list(enumerate(view.figures, 1)) if view.has_health else [])
        self.numbers.set(view.numbers)
        # Every dashboard has an overflow, so that line is there to be entered.
        self.lines.set(
            [line for line in view.dashboard if line.source != "unknown" or line.key.startswith("overflow/")]
        )
        sources = [line.source for line in view.dashboard] + [step.source for step in view.bam_steps]
        show(self.unchecked, "unchecked" in sources)
        self.stack.show_steps(view.bam_steps, view.bam.step if view.bam else 0)
        for part in self.parts:
            part.refresh()
        if self.teams:
            self.teams.set(view.teams)
