"""The form that starts the campaign, or one of its scenarios alone."""

from functools import partial

from PySide6.QtWidgets import QLayout

from assistant.games.champions.packs.galaxys_most_wanted.rules.facts import opponent, scenarios
from assistant.games.champions.packs.galaxys_most_wanted.rules.moves import NewCampaign
from assistant.games.champions.panels.joining import Joining
from assistant.games.champions.panels.seats import SeatsForm
from assistant.ui.kit import STRETCH, Button, Card, Check, Why, boxed, column, grid, row, show, side_by_side
from assistant.ui.page import Offer

_KINDS = {
    "campaign": ("Campaign", "Five scenarios, with units to spend between them"),
    "expert": ("Expert campaign", "Damage carries over, and decks are frozen"),
    "standalone": ("One scenario", "Without the campaign’s cards"),
}


class NewTable(SeatsForm):
    first_box = "The Galaxy’s Most Wanted"
    stacks = True

    def build(self) -> QLayout:
        players = self.seats_card()
        self.kinds = {
            kind: Button(text, partial(self.keep, "kind", kind), "tile", detail=detail, align="left", height=68)
            for kind, (text, detail) in _KINDS.items()
        }
        self.scenarios = {
            number: Button(scenario.name, partial(self.keep, "scenario", number), "tile", align="left")
            for number, scenario in scenarios().items()
        }
        self.single = boxed(grid(self.scenarios.values(), 2, gap=6))
        self.icons = Check(
            "Use the per-player icons",
            lambda on: self.keep("flat", not on),
            detail="Three campaign numbers grow with the group",
        )
        self.joining = Joining(self)
        self.reading = boxed(column(row(self.icons, STRETCH, Why("per-player-icons")), self.joining, gap=0))
        kinds = column(*self.kinds.values(), gap=6)
        return side_by_side(
            (players, 1), Card(kinds, STRETCH, self.single, self.reading, title="What kind of game?", width=460), gap=12
        )

    @property
    def _kind(self) -> str:
        return self.draft.get("kind", "campaign")

    def refresh(self) -> None:
        super().refresh()
        self.joining.refresh()
        for key, button in self.kinds.items():
            button.set(lit=key == self._kind)
        for number, button in self.scenarios.items():
            button.set(lit=number == self.draft.get("scenario", 1))
        self.icons.set(lit=not self.draft.get("flat", False))
        show(self.single, self._kind == "standalone")
        show(self.reading, self._kind != "standalone")

    def offers(self) -> list[Offer]:
        text = "Start the game" if self._kind == "standalone" else self.joining.button
        return [Offer("Surprise us", self.surprise), Offer(text, self.start, primary=True)]

    def surprise(self) -> None:
        """A hero for each named player, and an opponent for a single scenario."""
        self.draw_heroes()
        if self._kind == "standalone":
            opponents = {opponent(number): number for number in scenarios()}
            self.draft.put("scenario", opponents[self.shell.group.surprise(opponents)[0]])
        self.changed()

    def start(self) -> None:
        move = NewCampaign(
            players=self.seated(),
            expert_campaign=self._kind == "expert",
            per_player_icons=not self.draft.get("flat", False),
            standalone=self.draft.get("scenario", 1) if self._kind == "standalone" else None,
        )
        joins = self._kind != "standalone" and self.joining.start_at > 1
        self.joining.start("champions", move.but(start_at=self.joining.start_at) if joins else move, joins)
