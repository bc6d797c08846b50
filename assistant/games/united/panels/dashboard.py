"""The villain's side of the table: health, special rules and the stack of BAM!s."""

from functools import partial

from PySide6.QtWidgets import QWidget

from assistant.games.united.panels import facts, menus
from assistant.games.united.panels.base import BattlePanel
from assistant.games.united.panels.stack import WIDTH, BamStack, DashboardLine
from assistant.games.united.rules.health import GainHealth
from assistant.games.united.rules.printed import Line
from assistant.games.united.rules.turns import PassInitiative
from assistant.games.united.rules.values import health_value
from assistant.games.united.rules.view_parts import FigureView, TeamView
from assistant.games.united.rules.villains import villain_named
from assistant.ui.kit import STRETCH, Button, Card, Rows, Text, column, row, show
from assistant.ui.theme import px


class HealthRow(QWidget):
    """`large` for a villain with one figure."""

    def __init__(self, panel: BattlePanel, *, large: bool) -> None:
        super().__init__()
        self._panel, self._large = panel, large
        self.number = Button("?", None, "plain", role="number" if large else "figure", height=48 if large else 40)
        self.name, self.detail = Text(role="strong", elide=True), Text(tone="quiet", elide=True)
        self.less, self.more = Button(icon="minus", repeat=True, tries=True), Button(icon="plus", repeat=True)
        words = column(STRETCH, self.name, self.detail, STRETCH, gap=0) if large else row(self.name, (self.detail, 1))
        self.setLayout(row(self.number, (words, 1), self.less, self.more, gap=4))

    def set(self, numbered: tuple[int, FigureView]) -> None:
        (number, figure), panel = numbered, self._panel
        view = panel.view
        known = figure.health is not None
        self.number.set(str(figure.health) if known else "?", name=f"{figure.name}: set health")
        correct = partial(panel.correct, health_value(number - 1, len(view.figures)))
        self.number.on_click = correct if known else partial(menus.printed_health, panel)
        self.name.set("health" if self._large else figure.name)
        self.detail.set("defeated" if figure.health == 0 else view.health_sum)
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
        self._panel = panel
        large = len(panel.view.figures) == 1
        self.title = Text(role="heading", elide=True)
        self.state = Text(role="strong", elide=True)
        self.figures = Rows(lambda: HealthRow(panel, large=large), HealthRow.set, gap=2)
        self.lines = Rows(lambda: DashboardLine(WIDTH - 26), self._show_line, gap=0)
        card_move = GainHealth(super_villain_card=True)
        self.crisis = Button(on_click=partial(panel.play, card_move), name="Super Villain card: health", elide=True)
        more = Button(on_click=partial(menus.villain, panel), kind="plain", icon="more", name="More about the villain")
        head = row((column(self.title, self.state, gap=0), 1), more)
        self.card = Card(head, self.figures, self.lines, self.crisis, STRETCH, gap=2, margin=(12, 6))
        self.stack = BamStack(panel)
        self.teams = Rows(lambda: TeamRow(panel), TeamRow.set, gap=2)
        self._teams = Card(self.teams, margin=(12, 6))
        self.setLayout(column(column((self.card, 4), (self.stack, 3), gap=0), self._teams, gap=6))
        self.setFixedWidth(px(WIDTH))

    def _show_line(self, widget: DashboardLine, line: Line) -> None:
        widget.show_line(line.title.removesuffix(" rule").removeprefix("Villainous "), line.text, line.source)
        widget.on_click = partial(facts.ask_line, self._panel, self._panel.view.villain, line)

    def refresh(self) -> None:
        view, team = self._panel.view, self._panel.team
        self.title.set(f"Game {view.game} · {view.villain}" if view.game > 1 else view.villain, "text")
        if view.status != "playing":
            self.state.set("Defeated" if view.status == "won" else "Victorious", "quiet")
        elif team.needs:
            self.state.set(f"{'Armour · ' * view.armour}Safe: needs {team.needs}", "quiet")
        else:
            self.state.set("Can be damaged" + " · armour is up" * view.armour, "accent")
        self.figures.set(list(enumerate(view.figures, 1)))
        self.lines.set([line for line in view.dashboard if line.source != "unknown" or line.title == "Overflow"])
        self.crisis.set(f"{view.villain_crisis} Crisis · add 1 for a health card")
        show(self.crisis, view.mode == "super-villain" and villain_named(view.villain_id).figure_names)
        self.stack.show_steps(view.bam_steps, view.bam.step if view.bam else 0)

        self.teams.set(view.teams if team.name else ())
        show(self._teams, team.name)
