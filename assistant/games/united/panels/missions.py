"""The missions, one tap a token."""

from functools import partial

from PySide6.QtGui import Qt
from PySide6.QtWidgets import QWidget

from assistant.games.united.panels import keys, menus
from assistant.games.united.panels.base import TOKEN_ICONS, BattlePanel
from assistant.games.united.rules.views import MissionView, TeamView
from assistant.ui.kit import Button, Card, Pips, Rows, Text, column, even, row, show


def next_words(team: TeamView) -> str:
    return f"Next: {team.dna_next}" if team.dna_next else "Complete"


class MissionRow(QWidget):
    """A tap on the mission itself gives its rarer moves."""

    def __init__(self, panel: BattlePanel) -> None:
        super().__init__()
        self._panel = panel
        self.title, self.count = Text(role="strong", elide=True), Text(tone="quiet")
        self.pips, self.cost = Pips(21 if len(panel.view.teams) == 1 else 18), Text(tone="quiet", elide=True)
        self.menu = Button(kind="plain", elide=True)
        even(self.menu)
        self.add = Button(icon="plus", repeat=True)
        words = column(row(self.title, self.count, "stretch", gap=6), row(self.pips, (self.cost, 1), gap=2), gap=1)
        self.menu.setLayout(row(2, (words, 1), gap=0))
        for part in (self.title, self.count, self.pips, self.cost):
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setLayout(row((self.menu, 1), self.add, gap=4))

    def set(self, mission: MissionView) -> None:
        done = mission.placed == mission.size
        self.title.set(mission.title)
        self.count.set(f"{mission.placed}/{mission.size}")
        self.pips.set(mission.placed, mission.size, "good" if done else "accent")
        self.cost.set(mission.cost)
        show(self.cost, mission.cost)
        self.menu.set(name=f"More about {mission.title}")
        self.menu.on_click = partial(menus.mission, self._panel, mission)
        key = keys.TOKENS[mission.takes].keys
        self.add.set(name=f"Add to {mission.title} ({key})", icon="check" if done else "plus")
        self.add.on_click = partial(self._panel.place_token, mission.takes)


class TeamTabs(Rows[Button, TeamView]):
    """Which team a token counts for."""

    def __init__(self, panel: BattlePanel) -> None:
        super().__init__(lambda: Button(kind="tile", elide=True), self._show, columns=2, gap=4)
        self._panel = panel

    def refresh(self) -> None:
        self.set([team for team in self._panel.view.teams if team.name])
        show(self, self.widgets)

    def _show(self, button: Button, team: TeamView) -> None:
        button.set(team.name, name=f"Tokens for {team.name}", lit=team.name == self._panel.team.name)
        button.on_click = partial(self._panel.pick_team, team.name)


class Missions(Card):
    def __init__(self, panel: BattlePanel) -> None:
        self._panel = panel
        self.pressure = Text(role="heading", tone="accent")
        self.heading = Text("Missions", "heading")
        self.tabs = TeamTabs(panel)
        versus, self.track = len(panel.view.teams) > 1, None
        head = self.tabs if versus else row((self.heading, 1), self.pressure)
        if panel.view.dna_track:
            from assistant.games.united.packs.age_of_apocalypse.panels.track import LiveTrack

            self.track, self.next = LiveTrack(panel, 58), Text(role="strong", elide=True)
            self.heading.set("Mutant DNA")
            self.tokens = {
                kind: Button(kind.capitalize(), partial(panel.place_token, kind), "tile", repeat=True)
                for kind in TOKEN_ICONS
            }
            self.example = Button("Example", partial(panel.shell.go, "dna"), "link", role="body", height=22)
            words = row((self.next, 1), self.example)
            super().__init__(head, self.track, words, row(*self.tokens.values(), gap=2), gap=3, margin=(10, 8))
        else:
            self.rows = Rows(lambda: MissionRow(panel), MissionRow.set, gap=3 if versus else 8)
            super().__init__(head, self.rows, gap=4 if versus else 8, margin=(12, 8 if versus else 12))

    def refresh(self) -> None:
        view, team = self._panel.view, self._panel.team
        self.pressure.set("Under Pressure" if view.under_pressure else "")
        if team.name:
            self.tabs.refresh()
        if self.track:
            if view.mirror:
                self.track.refresh()
            for kind, button in self.tokens.items():
                button.set(lit=kind in team.dna_next)
            self.next.set(next_words(team))
            show(self.track, view.mirror)
            example = view.dna_track and view.dna_track.example
            self.example.set(name="The layout is an example: match it to your card")
            show(self.example, example)
        else:
            self.rows.set(team.missions)
