"""The villain's side of the table: health, special rules and the stack of BAM!s."""

from functools import partial

from PySide6.QtWidgets import QWidget

from assistant.games.united.panels import facts, menus
from assistant.games.united.panels.base import BattlePanel
from assistant.games.united.panels.line import UNCHECKED, DashboardLine
from assistant.games.united.panels.stack import WIDE, WIDTH, BamStack
from assistant.games.united.rules.health import GainHealth
from assistant.games.united.rules.turns import PassInitiative
from assistant.games.united.rules.values import health_value
from assistant.games.united.rules.views import FigureView, Line, TeamView
from assistant.games.united.rules.villains import villain_named
from assistant.ui.kit import STRETCH, Button, Card, Rows, Text, column, row, show
from assistant.ui.kit.paragraph import Fitted
from assistant.ui.theme import px


class HealthRow(QWidget):
    """The row of a villain with one figure is large, and has the villain's `menu`."""

    def __init__(self, panel: BattlePanel, menu: Button | None) -> None:
        super().__init__()
        large = menu is not None
        self._panel, self._large = panel, large
        self.number = Button("?", None, "plain", role="number", height=48 if large else 40)
        self.name, self.detail = Text(role="strong", elide=True), Text(tone="quiet", elide=True)
        self.less, self.more = Button(icon="minus", repeat=True, tries=True), Button(icon="plus", repeat=True)
        words = column(STRETCH, self.name, self.detail, STRETCH, gap=0) if large else row(self.name, (self.detail, 1))
        self.setLayout(row(self.number, (words, 1), menu, self.less, self.more, gap=4))

    def set(self, numbered: tuple[int, FigureView]) -> None:
        (number, figure), panel = numbered, self._panel
        view = panel.view
        known = figure.health is not None
        self.number.set(str(figure.health) if known else "?", name=f"{figure.name}: set health")
        correct = partial(panel.correct, health_value(number - 1, len(view.figures)))
        self.number.on_click = correct if known else partial(menus.printed_health, panel)
        self.name.set("health" if self._large else figure.name)
        self.detail.set("defeated" if figure.health == 0 else view.health_sum * (self._large or not known))
        needs = panel.team.needs
        self.less.set(name=f"Damage {figure.name}", why_not=needs and f"Cannot be damaged yet: it takes {needs}.")
        self.less.on_click = partial(panel.hit, number)
        self.more.set(name=f"{figure.name} gains health")
        self.more.on_click = partial(panel.play, GainHealth(figure=number))


class TeamRow(QWidget):
    def __init__(self, panel: BattlePanel) -> None:
        super().__init__()
        self._panel = panel
        self.damage = Button("0", None, "plain", role="figure")
        self.name = Text(role="strong", elide=True)
        self.initiative = Button("Initiative", kind="tile")
        self.setLayout(row(self.damage, (self.name, 1), self.initiative, gap=4))

    def set(self, team: TeamView) -> None:
        self.damage.set(str(team.damage), name=f"Damage by {team.name}")
        self.damage.on_click = partial(self._panel.correct, f"damage/{team.name}")
        self.name.set(f"damage by {team.name}")
        icon = "flag" if team.initiative else ""
        self.initiative.set(name=f"Initiative to {team.name}", lit=team.initiative, icon=icon)
        self.initiative.on_click = partial(self._panel.play, PassInitiative(team=team.name))


class Dashboard(QWidget):
    def __init__(self, panel: BattlePanel) -> None:
        super().__init__()
        self._panel, view = panel, panel.view
        large, versus = len(view.figures) == 1, len(view.teams) > 1
        self.title, self.armour = Text(role="heading", elide=True), Text(role="heading", tone="accent")
        self.state = Fitted("body", 2, align="left")
        more = Button(on_click=partial(menus.villain, panel), kind="plain", icon="more", name="More about the villain")
        self.figures = Rows(lambda: HealthRow(panel, more if large else None), HealthRow.set, gap=2)
        self.lines = Rows(DashboardLine, self._show_line, gap=0)
        self.unchecked = Text(UNCHECKED, tone="quiet", elide=True)
        self.crisis = self.teams = None
        if view.mode == "super-villain" and villain_named(view.villain_id).figure_names:
            card = partial(panel.play, GainHealth(super_villain_card=True))
            self.crisis = Button("Super Villain card gives health", card, name="Super Villain card: health", elide=True)
        if large:
            head = column(row((self.title, 1), self.armour), self.figures, self.state, gap=0)
        else:
            head = column(row((column(self.title, self.state, gap=0), 1), more), self.figures, gap=4)
        parts = head, 4, self.lines, self.crisis, STRETCH, self.unchecked
        self.card = Card(*parts, gap=0, margin=(14, 10 if large else 8))
        self.stack = BamStack(panel)
        if versus:
            self.teams = Rows(lambda: TeamRow(panel), TeamRow.set, gap=2)
        teams = Card(self.teams, margin=(12, 6)) if self.teams else None
        self.setLayout(column(column(self.card, (self.stack, 1), gap=0), teams, gap=6))

    def _show_line(self, widget: DashboardLine, line: Line) -> None:
        title, view = line.title.removesuffix(" rule").removeprefix("Villainous "), self._panel.view
        roomy = len(view.figures) == len(view.teams) == len(view.bam_steps) == 1
        widget.show_line(title, line.text, line.source, self.maximumWidth() - px(28), stacked=roomy)
        widget.on_click = partial(facts.ask_line, self._panel, view.villain, line)

    def refresh(self) -> None:
        view, team = self._panel.view, self._panel.team
        # Without the ring, a stack has a use for some of its room.
        self.setFixedWidth(px(WIDE if len(view.bam_steps) > 1 and not view.mirror else WIDTH))
        self.title.set(f"Game {view.game} · {view.villain}" if view.game > 1 else view.villain, "text")
        self.armour.set("Armour" * view.armour)
        if view.status != "playing":
            self.state.fit("Defeated" if view.status == "won" else "Victorious", 2, tone="quiet")
        elif team.needs:
            self.state.fit(f"Cannot be damaged: {team.needs}", 2, tone="quiet")
        else:
            self.state.fit(f"Can be damaged by {team.name}" if team.name else "Can be damaged", 2, tone="good")
        self.figures.set(list(enumerate(view.figures, 1)))
        # Every dashboard has an overflow, so that line is there to be entered.
        self.lines.set([line for line in view.dashboard if line.source != "unknown" or line.title == "Overflow"])
        sources = [line.source for line in view.dashboard] + [step.source for step in view.bam_steps]
        show(self.unchecked, "unchecked" in sources)
        self.stack.show_steps(view.bam_steps, view.bam.step if view.bam else 0)
        if self.crisis:
            self.crisis.set(detail=f"1 Crisis instead; the dashboard has {view.villain_crisis}")
        if self.teams:
            self.teams.set(view.teams)
