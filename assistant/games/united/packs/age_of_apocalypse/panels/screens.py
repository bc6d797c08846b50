"""What The Age of Apocalypse adds to the screens."""

from functools import partial

from assistant.games.united.packs.age_of_apocalypse.panels.track import LiveTrack, takes, view_of
from assistant.games.united.panels.base import TOKEN_ICONS, BattlePanel
from assistant.games.united.panels.forms import game_form
from assistant.games.united.panels.pack_screens import LivePart, PackScreens, in_play
from assistant.ui.kit import Button, Text, column, row, show
from assistant.ui.page import Context, Page, PageSpec


def _dna(context: Context) -> Page:
    from assistant.games.united.packs.age_of_apocalypse.panels.dna import DnaPanel

    return DnaPanel(context)


class _LargeTrack(LivePart):
    def __init__(self, panel: BattlePanel) -> None:
        super().__init__()
        self.track = LiveTrack(panel, 140)
        self.setLayout(row(self.track))

    def refresh(self) -> None:
        self.track.refresh()


class _DnaMission(LivePart):
    """A button for each kind of token, under a small track where the ring has taken the large one's place."""

    def __init__(self, panel: BattlePanel) -> None:
        super().__init__()
        self._panel = panel
        self.track, self.next = LiveTrack(panel, 58), Text(role="strong", elide=True)
        self.tokens = {
            kind: Button(kind.capitalize(), partial(panel.place_token, kind), "tile", tone="scheme", repeat=True)
            for kind in TOKEN_ICONS
        }
        self.example = Button("Example", partial(panel.shell.go, "dna"), "link", role="body", height=22)
        self.example.set(name="The layout is an example: match it to your card")
        self.setLayout(column(self.track, row((self.next, 1), self.example), row(*self.tokens.values(), gap=2), gap=3))

    def refresh(self) -> None:
        view, wants = view_of(self._panel), self._panel.team.missions[0].wants
        if view.mirror:
            self.track.refresh()
        for kind, button in self.tokens.items():
            button.set(lit=takes(self._panel.team, kind))
        self.next.set(f"DNA: {wants}" if wants else "Mutant DNA is restored")
        show(self.track, view.mirror)
        show(self.example, view.dna_track and view.dna_track.example)


class _ApocalypseScreens(PackScreens):
    forms = (PageSpec("age-of-apocalypse", "Age of Apocalypse", game_form),)
    panels = (PageSpec("dna", "Mutant DNA", _dna, lambda table: in_play(table) and table.view.dna_track is not None),)

    def on_board(self, panel: BattlePanel) -> LivePart | None:
        return _LargeTrack(panel) if view_of(panel).dna_track else None

    def missions(self, panel: BattlePanel) -> LivePart | None:
        return _DnaMission(panel) if view_of(panel).dna_track else None


SCREENS = _ApocalypseScreens()
