"""The missions, one tap a token. In Team vs Team both teams' stand side by side."""

from functools import partial

from PySide6.QtGui import Qt
from PySide6.QtWidgets import QWidget

from assistant.games.united.panels import keys, menus
from assistant.games.united.panels.base import BattlePanel
from assistant.games.united.panels.pack_screens import pack_screens
from assistant.games.united.rules.views import MissionView, TeamView
from assistant.ui.kit import Button, Card, Pips, Rows, Tag, Text, boxed, column, even, row, show

_TITLES = 148


def next_words(team: TeamView) -> str:
    wants = team.missions[0].wants
    return f"Next: {wants}" if wants else "Complete"


class MissionRow(QWidget):
    """A tap on the mission itself gives its rarer moves."""

    def __init__(self, panel: BattlePanel) -> None:
        super().__init__()
        self._panel = panel
        self.title, self.count = Text(role="strong", elide=True), Text(role="strong", tone="quiet")
        self.pips, self.cost = Pips(21), Text(tone="quiet", elide=True)
        self.menu = even(Button(kind="plain", elide=True, height=46))
        self.add = Button(icon="plus", repeat=True, height=46)
        words = column(row(self.title, self.count, "stretch", gap=6), row(self.pips, (self.cost, 1), gap=2), gap=1)
        self.menu.setLayout(row(2, (words, 1), gap=0))
        for part in (self.title, self.count, self.pips, self.cost):
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setLayout(row((self.menu, 1), self.add, gap=4))

    def set(self, mission: MissionView) -> None:
        done = mission.placed == mission.size
        self.title.set(mission.title)
        self.count.set(f"{mission.placed}/{mission.size}")
        self.pips.set(mission.placed, mission.size, "good" if done else "scheme")
        self.cost.set(mission.cost)
        show(self.cost, mission.cost)
        self.menu.set(name=f"More about {mission.title}")
        self.menu.on_click = partial(menus.mission, self._panel, mission)
        key = keys.TOKENS[mission.takes].shown
        self.add.set(name=f"Add to {mission.title} ({key})", icon="check" if done else "plus")
        self.add.on_click = partial(self._panel.place_token, mission.takes)


class _TeamMissionRow(QWidget):
    """One mission, with a button for each team that shows its count and adds a token."""

    def __init__(self, panel: BattlePanel) -> None:
        super().__init__()
        self._panel = panel
        self.menu = Button(kind="plain", elide=True, align="left")
        self.adds = [even(Button(kind="tile", role="title", elide=True, repeat=True)) for _ in panel.view.teams]
        self.setLayout(row(boxed(row(self.menu), _TITLES), *((add, 1) for add in self.adds), gap=4))

    def set(self, index: int) -> None:
        panel = self._panel
        shown = panel.team.missions[index]
        self.menu.set(shown.title, name=f"More about {shown.title}")
        self.menu.on_click = partial(menus.mission, panel, shown)
        for add, team in zip(self.adds, panel.view.teams, strict=True):
            mission = team.missions[index]
            done, name = mission.placed == mission.size, f"Add to {mission.title} for {team.name}"
            add.set(f"{mission.placed}/{mission.size}", name=name, icon="check" if done else "plus")
            add.set(lit=done, tone=panel.team_tone(team.name))
            add.on_click = partial(panel.place_token, mission.takes, team.name)


class TeamTabs(Rows[Button, TeamView]):
    """Which team the keys, and damage to the villain, count for."""

    def __init__(self, panel: BattlePanel) -> None:
        super().__init__(lambda: Button(kind="tile", elide=True), self._show, columns=2, gap=4)
        self._panel = panel

    def refresh(self) -> None:
        self.set([team for team in self._panel.view.teams if team.name])
        show(self, self.widgets)

    def _show(self, button: Button, team: TeamView) -> None:
        lit, tone = team.name == self._panel.team.name, self._panel.team_tone(team.name)
        button.set(team.name, name=f"Tokens for {team.name}", lit=lit, tone=tone)
        button.dress(outlined=True)
        button.on_click = partial(self._panel.pick_team, team.name)


class Missions(Card):
    def __init__(self, panel: BattlePanel) -> None:
        self._panel = panel
        self.pressure, self.heading = Tag(tone="villain"), Text("Missions", "heading", "scheme")
        self.tabs = TeamTabs(panel)
        self._versus = len(panel.view.teams) > 1
        self.part = next(filter(None, (each.missions(panel) for each in pack_screens())), None)
        self.rows = Rows(lambda: MissionRow(panel), MissionRow.set, gap=6)
        self.team_rows = Rows(lambda: _TeamMissionRow(panel), _TeamMissionRow.set, gap=3)
        self._tokens = Text("None of the usual three.", tone="quiet")
        body: QWidget
        if self._versus:
            corner = boxed(column(self.heading, self.pressure, gap=0), _TITLES)
            head, body = row(corner, (self.tabs, 1), gap=4), self.part or self.team_rows
        else:
            head, body = row((self.heading, 1), self.pressure), self.part or self.rows
        super().__init__(head, body, self._tokens, gap=4, margin=(10, 8), look="tinted", tone="scheme")

    def refresh(self) -> None:
        view, team = self._panel.view, self._panel.team
        self.pressure.set("Under Pressure" if view.under_pressure else "")
        show(self._tokens, not team.missions)
        if self._versus:
            self.tabs.refresh()
        if self.part:
            self.part.refresh()
        elif self._versus:
            self.team_rows.set(range(len(team.missions)))
        else:
            self.rows.set(team.missions)
