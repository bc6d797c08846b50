"""Starting a Phoenix Five campaign, or its standalone game."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QLayout

from assistant.core.model import Move
from assistant.games.united.packs.phoenix_five.campaign import CampaignMode, NewCampaign
from assistant.games.united.panels import night
from assistant.games.united.rules.challenges import spelled_challenges
from assistant.ui.kit import STRETCH, Button, Card, Check, Field, Picker, Stepper, Text, Why, boxed, column, row, show
from assistant.ui.page import Offer, Page
from assistant.ui.shell import Shell

_KINDS: dict[str, tuple[CampaignMode, bool, str]] = {
    "Campaign": ("standard", False, "Beat all five in a row; one loss ends it"),
    "Super Villain campaign": ("super-villain", False, "One player runs the villains; best of five"),
    "Standalone game": ("standard", True, "One villain, with two random dashboards beneath"),
    "Standalone Super Villain game": ("super-villain", True, "The same, with a player as the villain"),
}
_GROWTH = (
    ("The BAM!s stack", "Each beaten villain leaves a BAM! under the next one's dashboard.", "stacked-bam"),
    ("The Phoenix Force spreads", "Each also adds 1 health and one Phoenix Force Threat.", "phoenix-force-threats"),
    ("Heroes come back", "Beat one of the five, and you may play them as a hero.", "locked-heroes"),
    ("Train Hope", "Three pairs of a Move and an Attack replace Defeat Thugs.", "train-hope"),
)


class PhoenixForm(Page):
    def build(self) -> QLayout:
        self.kinds = {
            kind: Button(
                kind, partial(self.keep, "kind", kind), "tile", detail=about, align="left", role="title", height=68
            )
            for kind, (_, _, about) in _KINDS.items()
        }
        self.title = Field(
            "Name for this table", placeholder="A name (optional)", on_edit=partial(self.draft.put, "title")
        )
        self.rival = Picker("Who plays the villain", (), on_edit=partial(self.draft.put, "rival"))
        self.solo = Check("Solo: one player, three heroes", partial(self.keep, "solo"), name="Solo")
        self.knockouts = Stepper("KOs that you survive", partial(self.keep, "solo_knockouts"), highest=2)
        self._easier = boxed(row(Text("KOs survived", "strong"), self.knockouts))
        choices = Card(
            *self.kinds.values(),
            STRETCH,
            row((self.solo, 1), self._easier),
            row(self.title, self.rival),
            title="What will you play?",
        )
        lines = [
            row((column(Text(title, "title"), Text(text, tone="quiet", wrap=True), gap=2), 1), Why(rule))
            for title, text, rule in _GROWTH
        ]
        return row((choices, 1), (Card(*lines, STRETCH, title="How it goes", gap=24), 1))

    @property
    def _kind(self) -> str:
        return self.draft.get("kind", "Campaign")

    @property
    def _mode(self) -> CampaignMode:
        return _KINDS[self._kind][0]

    @property
    def _alone(self) -> bool:
        return self.draft.get("solo", False)

    def refresh(self) -> None:
        self.solo.set(lit=self._alone)
        self.knockouts.set(self.draft.get("solo_knockouts", 0))
        show(self._easier, self._alone and self._mode == "standard")
        for kind, button in self.kinds.items():
            button.set(lit=kind == self._kind, icon="check" if kind == self._kind else "")
        self.title.set(self.draft.get("title", ""))
        self.rival.set(self.draft.get("rival", ""))
        self.rival.offer(self.shell.group.players)
        show(self.rival, self._mode == "super-villain")

    def _begin(self) -> None:
        mode, standalone, _ = _KINDS[self._kind]
        rival = self.rival.text().strip() if mode == "super-villain" else ""
        move = NewCampaign(
            mode=mode, standalone=standalone, title=self.title.text().strip() or None, super_villain=rival or None
        )
        if self._alone and self._mode == "standard":
            move = move.but(mode="solo", solo_knockouts=self.knockouts.value)
        elif self._alone:
            move = move.but(solo=True)
        if chosen := night.chosen_challenges(self, self._mode, self._alone):
            move = move.but(challenges=chosen)
        self.shell.create("phoenix-five", move, then=self.draft.clear)

    def status(self) -> str:
        return night.challenge_status(self, self._mode, self._alone)

    def offers(self) -> Sequence[Offer]:
        return [
            night.challenge_offer(self, self._mode, self._alone),
            Offer("Choose a villain", self._begin, primary=True),
        ]


def refill(shell: Shell, move: Move) -> str | None:
    """Puts an old start of a campaign into the form, for the Log to change it."""
    if not isinstance(move, NewCampaign):
        return None
    draft = shell.draft("united", "phoenix-five")
    way = "standard" if move.mode == "solo" else move.mode, move.standalone
    draft.put("kind", next(kind for kind, about in _KINDS.items() if about[:2] == way))
    draft.put("solo", move.solo or move.mode == "solo")
    draft.put("solo_knockouts", move.solo_knockouts)
    draft.put("challenges", spelled_challenges(move.challenges))
    draft.put("title", move.title)
    draft.put("rival", move.super_villain)
    return "phoenix-five"
