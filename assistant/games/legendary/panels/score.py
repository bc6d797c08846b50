"""The result and the scores, tracked or typed straight in."""

from collections import Counter
from functools import partial

from PySide6.QtWidgets import QLayout, QSizePolicy

from assistant.core.corrections import Correct, EnterFact
from assistant.games.legendary.panels import deck_menus
from assistant.games.legendary.panels.base import LegendaryPanel
from assistant.games.legendary.rules import moves
from assistant.games.legendary.rules.ending import HEADLINES
from assistant.ui import keys
from assistant.ui.kit import STRETCH, Button, Card, Choice, Rows, Scroll, Stepper, Text, Why, boxed, column, row, show
from assistant.ui.page import Offer
from assistant.ui.shell import Option

_PENALTIES = {"twists": "Twists played", "escaped": "Escaped Villains", "carried_off": "Bystanders carried off"}


def _stepper(panel: LegendaryPanel, name: str, key: str) -> Stepper:
    return Stepper(name, lambda number: panel.play(Correct(key=key, to=number)))


class PileCard(Card):
    def __init__(self, panel: LegendaryPanel, player: str) -> None:
        self._panel, self._player = panel, player
        key = f"score:{player}"
        self.place = Text(role="strong", tone="accent")
        self.vp = Stepper(f"{player}'s VP", lambda vp: panel.play(Correct(key=key, to=vp)), lowest=-99, role="number")
        self.sum = Text(tone="quiet", lines=2, align="centre")
        self.reset = Button(
            "Use the tracked pile",
            partial(panel.play, Correct(key=key, reset=True)),
            "link",
            name=f"Use {player}'s tracked pile",
            role="body",
        )
        self.bystanders = _stepper(panel, f"{player}'s Bystanders", f"bystanders:{player}")
        self.tech = _stepper(panel, f"{player}'s Tech Heroes", f"tech:{player}")
        self.ultron = boxed(row((Text("Tech Heroes", elide=True), 1), self.tech, gap=0))
        self.cards = Rows[Button, tuple[str, int | None, int]](
            partial(Button, kind="plain", role="body", align="left", elide=True), self._fill, gap=0
        )
        super().__init__(
            row((Text(player, "title", elide=True), 1), self.place),
            row(STRETCH, self.vp, STRETCH),
            self.sum,
            self.reset,
            row((Text("Bystanders", elide=True), 1), self.bystanders, gap=0),
            self.ultron,
            (Scroll(column(self.cards, STRETCH)), 1),
            gap=4,
            margin=(10, 10),
        )
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def _fill(self, button: Button, won: tuple[str, int | None, int]) -> None:
        name, vp, copies = won
        button.set(
            f"{copies} × {name}" if copies > 1 else name,
            hint="? VP" if vp is None else f"{vp * copies} VP",
            name=f"{name} in {self._player}'s pile",
        )
        button.on_click = partial(self._tend, name, vp)

    def _tend(self, name: str, vp: int | None) -> None:
        panel = self._panel
        options = [panel.option("Take it out of the pile", moves.LoseTrophy(player=self._player, card=name))]
        if vp is None or f"vp:{name}" in panel.table.state.facts:
            ask = partial(
                panel.shell.ask_number,
                f"VP of {name}",
                vp or 0,
                lambda vp: panel.play(EnterFact(key=f"vp:{name}", value=vp)),
                0,
                99,
            )
            options.insert(0, Option("Enter its VP", ask))
        panel.shell.choose(name, options)

    def refresh(self) -> None:
        view = self._panel.view
        score, best = view.scores[self._player], self._player in view.winners and len(view.scores) > 1
        best = best and any(each.vp for each in view.scores.values())
        self.set_look("lit" if best else "card")
        self.place.set("Most VP" * best)
        self.vp.set(score.vp, marked=score.by_hand)
        self.sum.set("Typed in" if score.by_hand else score.sum)
        show(self.reset, score.by_hand and (score.cards or score.bystanders))
        self.bystanders.set(score.bystanders)
        self.tech.set(score.tech_heroes)
        show(self.ultron, score.tech_heroes is not None)
        self.cards.set([(*card, copies) for card, copies in Counter((c.name, c.vp) for c in score.cards).items()])


class ScorePanel(LegendaryPanel):
    def build(self) -> QLayout:
        self.headline = Text(role="figure")
        self.reason = Text(tone="quiet", elide=True)
        self.result = Choice({"playing": "Still playing", **HEADLINES}, self._record)
        top = Card(row(self.headline, (self.reason, 1), self.result, Why("scoring"), gap=12), margin=(14, 8))
        self.piles = [PileCard(self, player) for player in self.view.setup.players]
        self.solo = Text(role="number")
        self.solo_sum = Text(tone="quiet", wrap=True)
        self.penalties = {key: _stepper(self, name, key) for key, name in _PENALTIES.items()}
        rows = (row((Text(_PENALTIES[key]), 1), stepper) for key, stepper in self.penalties.items())
        solo = Card(self.solo, self.solo_sum, *rows, STRETCH, Why("solo-score"), title="Solo score")
        show(solo, self.view.solo_score)
        return column(top, (row(*((pile, 1) for pile in self.piles), (solo, 1)), 1))

    def _record(self, result: str) -> None:
        if result != (self.view.result or "playing"):
            self.play(moves.Resume() if result == "playing" else moves.EndGame.model_validate({"result": result}))
        self.result.set(self.view.result or "playing")

    def refresh(self) -> None:
        view = self.view
        self.headline.set(
            HEADLINES[view.result] if view.result else "So far",
            {"won": "accent", "lost": "danger"}.get(view.result or "", "text"),
        )
        self.reason.set(view.reason or "Tap a score to type it in.")
        self.result.set(view.result or "playing")
        for pile in self.piles:
            pile.refresh()
        if view.solo_score:
            self.solo.set(str(view.solo_score.score).replace("-", "−"))
            self.solo_sum.set(view.solo_score.sum + ". It counts only on a win." * (view.result != "won"))
            for key, count in zip(_PENALTIES, (view.scheme.twists, view.escaped, view.carried_off), strict=True):
                self.penalties[key].set(count)

    def offers(self) -> list[Offer]:
        if self.view.result:
            return [Offer("New game", partial(self.shell.start, "legendary", "messiah-complex"), primary=True)]
        return [
            Offer("End the game", partial(deck_menus.result, self), keys.RESULT),
            Offer("To the table", partial(self.shell.go, "table"), primary=True),
        ]
