"""One player's score and Victory Pile."""

from collections import Counter
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from assistant.core.corrections import Correct, EnterFact
from assistant.games.legendary.panels.base import LegendaryPanel
from assistant.games.legendary.panels.counting import count_pile
from assistant.games.legendary.rules import moves
from assistant.ui.kit import (
    STRETCH,
    Button,
    Card,
    Disc,
    Divider,
    Flow,
    Rows,
    Scroll,
    Stepper,
    Text,
    boxed,
    column,
    row,
    show,
)
from assistant.ui.page import Option
from assistant.ui.theme import px


def counter(panel: LegendaryPanel, name: str, key: str) -> Stepper:
    return Stepper(name, lambda number: panel.play(Correct(key=key, to=number)))


def captioned(caption: str, widget: QWidget) -> QLayout:
    widget.setMinimumHeight(px(48))
    return column(STRETCH, Text(caption, "heading", align="centre"), widget, STRETCH, gap=2)


class PileCard(Card):
    """The pile's cards lie under the score where it is `roomy`, and otherwise behind a button."""

    def __init__(self, panel: LegendaryPanel, player: str, *, roomy: bool) -> None:
        self._panel, self._player, self._roomy = panel, player, roomy
        key = f"score:{player}"
        self.place = Text("Most VP", "strong", "accent")
        self.vp = Stepper(f"{player}'s VP", lambda vp: panel.play(Correct(key=key, to=vp)), lowest=-99, role="number")
        self.vp.number.setMinimumWidth(px(116))
        self.sum = Text(tone="quiet", elide=True)
        reset = partial(panel.play, Correct(key=key, reset=True))
        self.reset = Button(on_click=reset, kind="plain", icon="undo", name=f"Use {player}'s tracked pile")
        self.bystanders = counter(panel, f"{player}'s Bystanders", f"bystanders:{player}")
        self.tech = counter(panel, f"{player}'s Tech Heroes", f"tech:{player}")
        self.ultron = boxed(captioned("Tech Heroes", self.tech))
        self.cards = Rows[Button, Option](partial(Button, kind="tile", role="body"), self._fill, Flow(gap=6))
        self.empty = Text(
            "Defeated cards appear here. Or tap Count, or the score to type it in.", tone="quiet", elide=True
        )
        self.open = Button("Pile", self._open, name=f"{player}'s pile")
        words = column(
            STRETCH, Text(player, "large", elide=True), row(self.place, (self.sum, 1), gap=8), STRETCH, gap=0
        )
        bystanders = captioned("Bystanders", self.bystanders)
        score = captioned("Victory Points", self.vp)
        count = Button("Count", partial(count_pile, panel, player), name=f"Count {player}'s pile")
        person = panel.person(player)
        head = row(Disc(person), (words, 1), self.reset, count, self.open, self.ultron, bystanders, score, gap=10)
        self.pile = boxed(column(Divider(), (Scroll(column(self.empty, self.cards, STRETCH)), 1)))
        super().__init__((head, 0 if roomy else 1), (self.pile, 1), margin=(16, 12 if roomy else 4))
        show(self.open if roomy else self.pile, False)

    def _won(self) -> list[Option]:
        pile = Counter((card.name, card.vp) for card in self._panel.view.scores[self._player].cards)
        return [
            Option(
                f"{copies} × {name}" if copies > 1 else name,
                partial(self._tend, name, vp),
                "? VP" if vp is None else f"{vp * copies} VP",
            )
            for (name, vp), copies in pile.items()
        ]

    def _fill(self, button: Button, won: Option) -> None:
        button.set(won.text, hint=won.detail, name=f"{won.text} in {self._player}'s pile")
        button.on_click = won.run

    def _open(self) -> None:
        self._panel.shell.choose(f"{self._player}'s Victory Pile", self._won())

    def _tend(self, name: str, vp: int | None) -> None:
        def enter(number: int) -> bool:
            return panel.play(EnterFact(key=f"vp:{name}", value=number))

        panel = self._panel
        options = [panel.option("Take it out of the pile", moves.LoseTrophy(player=self._player, card=name))]
        if vp is None or f"vp:{name}" in panel.view.typed:
            options.insert(
                0, Option("Enter its VP", partial(panel.shell.ask_number, f"VP of {name}", vp or 0, enter, 0, 99))
            )
        panel.shell.choose(name, options)

    def refresh(self, *, best: bool) -> None:
        score = self._panel.view.scores[self._player]
        self.set_look("lit" if best else "tinted", self._panel.person(self._player).ink)
        show(self.place, best)
        self.vp.set(score.vp, marked=score.by_hand)
        self.sum.set(
            "Typed in" if score.by_hand else score.sum if score.cards or score.bystanders else "Nothing tracked"
        )
        show(self.reset, score.by_hand and (score.cards or score.bystanders))
        self.bystanders.set(score.bystanders)
        self.tech.set(score.tech_heroes)
        show(self.ultron, score.tech_heroes is not None)
        self.open.set(why_not="" if score.cards else "No cards are tracked here.")
        show(self.empty, not score.cards)
        self.cards.set(self._won() if self._roomy else [])
