"""The form that starts a campaign."""

from functools import cache, partial

from PySide6.QtWidgets import QLayout

from assistant.games.champions.panels.joining import Joining
from assistant.games.champions.panels.seats import SeatsForm
from assistant.games.champions.rules.boxes import box_called
from assistant.games.champions.rules.facts import scenarios_in_box
from assistant.games.champions.rules.logbook.game import new_move
from assistant.ui.kit import STRETCH, Button, Card, Text, column, side_by_side
from assistant.ui.page import Offer

_KINDS = {
    False: ("Campaign", "Five scenarios, and a lost one is tried again"),
    True: ("Expert campaign", "Damage carries over from game to game"),
}


class _CampaignForm(SeatsForm):
    box = ""
    stacks = True

    def build(self) -> QLayout:
        players = self.seats_card()
        self.kinds = {
            expert: Button(text, partial(self.keep, "expert", expert), "tile", detail=detail, align="left", height=68)
            for expert, (text, detail) in _KINDS.items()
        }
        self.joining = Joining(self)
        scenarios = scenarios_in_box(box_called(self.box))
        order = Text("\n".join(f"{each.number}.  {each.name}" for each in scenarios), tone="quiet", wrap=True)
        parts = (column(*self.kinds.values(), gap=6), STRETCH, order, STRETCH, self.joining)
        return side_by_side((players, 1), Card(*parts, title=self.first_box, width=460), gap=12)

    def refresh(self) -> None:
        super().refresh()
        self.joining.refresh()
        for expert, button in self.kinds.items():
            button.set(lit=expert == self.draft.get("expert", False))

    def offers(self) -> list[Offer]:
        return [Offer("Surprise us", self.surprise), Offer(self.joining.button, self.start, primary=True)]

    def surprise(self) -> None:
        self.draw_heroes()
        self.changed()

    def start(self) -> None:
        expert, start_at = self.draft.get("expert", False), self.joining.start_at
        move = new_move(self.box)(players=self.seated(), expert_campaign=expert, start_at=start_at)
        self.joining.start(self.box, move, start_at > 1)


@cache
def form_for(box_id: str) -> type[_CampaignForm]:
    class Form(_CampaignForm):
        box, first_box = box_id, box_called(box_id).title

    return Form
