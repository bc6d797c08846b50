"""The result and the scores, tracked or typed straight in."""

from functools import partial

from PySide6.QtWidgets import QLayout

from assistant.core.corrections import Correct
from assistant.core.refusal import Refusal
from assistant.core.words import counted
from assistant.games.legendary.panels import deck_menus
from assistant.games.legendary.panels.base import LegendaryPanel
from assistant.games.legendary.panels.piles import PileCard, captioned, counter
from assistant.games.legendary.rules import moves
from assistant.games.legendary.rules.ending import HEADLINES, headline
from assistant.ui import keys
from assistant.ui.kit import STRETCH, Button, Card, Divider, Field, Text, Why, column, grid, row
from assistant.ui.page import Offer

_PENALTIES = {"twists": "Twists played", "escaped": "Escaped Villains", "carried_off": "Bystanders carried off"}
_RESULTS = {"playing": "Still playing", **HEADLINES}


class SoloCard(Card):
    def __init__(self, panel: LegendaryPanel) -> None:
        self._panel = panel
        self.score, self.sum = Text(role="number", tone="accent"), Text(tone="quiet", wrap=True)
        self.penalties = {key: counter(panel, name, key) for key, name in _PENALTIES.items()}
        counters = (captioned(_PENALTIES[key], stepper) for key, stepper in self.penalties.items())
        total = row(self.score, (self.sum, 1), Why("solo-score"), gap=16)
        super().__init__(total, Divider(), row(*counters, STRETCH, gap=32), title="Solo score", margin=(16, 12))

    def refresh(self) -> None:
        view = self._panel.view
        assert view.solo_score
        self.score.set(str(view.solo_score.score).replace("-", "−"))
        self.sum.set(view.solo_score.sum + ("" if view.result == "won" else ". It counts only on a win."))
        for key, count in zip(_PENALTIES, (view.scheme.twists, view.escaped, view.carried_off), strict=True):
            self.penalties[key].set(count)


class ScorePanel(LegendaryPanel):
    def build(self) -> QLayout:
        players = self.view.setup.players
        self.headline, self.reason = Text(role="figure"), Text(tone="quiet", lines=2)
        self.against, self.scheme = Text(role="title", elide=True), Text(tone="quiet", lines=2)
        self.story = Text(tone="quiet", wrap=True)
        self.results = {key: Button(words, partial(self._record, key), "tile") for key, words in _RESULTS.items()}
        result = Card(
            self.headline,
            self.reason,
            grid(self.results.values(), 2, gap=4),
            6,
            Divider(),
            6,
            column(self.against, self.scheme, self.story, gap=2),
            STRETCH,
            Why("scoring", "How scoring works"),
            title="Result",
            width=316,
        )
        self.piles = {player: PileCard(self, player, roomy=len(players) <= 2) for player in players}
        self.solo = SoloCard(self) if self.view.solo_score else None
        return row((column(*((pile, 1) for pile in self.piles.values()), self.solo), 1), result)

    def _record(self, result: str) -> None:
        if result != (self.view.result or "playing"):
            self.play(moves.Resume() if result == "playing" else moves.EndGame.model_validate({"result": result}))

    def refresh(self) -> None:
        view = self.view
        tone = {"won": "accent", "lost": "danger"}.get(view.result or "", "text")
        self.headline.set(headline(view.setup, view.result) if view.result else f"Round {view.round}", tone)
        self.reason.set(view.reason or "The game goes on. These are the scores so far.")
        for key, button in self.results.items():
            button.set(lit=key == (view.result or "playing"))
        self.against.set(f"{'Epic ' if view.setup.epic else ''}{view.setup.mastermind}")
        self.scheme.set(view.scheme.name)
        word = view.setup.word
        story = [
            "" if view.tactics_won is None else f"{view.tactics_won} of {view.tactics_in_all} Tactics taken",
            f"{counted(view.scheme.twists, 'Twist')} and {counted(view.strikes, word('Master Strike'))}",
            f"{counted(view.escaped, word('Villain'), word('Villains'))} escaped" if self.mirror else "",
        ]
        self.story.set("\n".join(filter(None, story)))
        ranked = self.piles_counted and len(view.scores) > 1 and any(each.vp for each in view.scores.values())
        for player, pile in self.piles.items():
            pile.refresh(best=ranked and player in view.winners)
        if self.solo:
            self.solo.refresh()

    def _type_scores(self) -> None:
        """Enter moves on to the next player, and after the last one keeps them all."""

        def keep() -> None:
            typed = {player: field.text().strip() for player, field in fields.items() if field.text().strip()}
            for player, text in typed.items():
                if not (text.isascii() and text.isdigit() and len(text) <= 3):
                    raise Refusal(f"{player}'s score must be a whole number from 0 to 999.")
            sheet.dismiss()
            for player, text in typed.items():
                self.play(Correct(key=f"score:{player}", to=int(text)))

        fields = {name: Field(f"{name}'s VP", placeholder=str(each.vp)) for name, each in self.view.scores.items()}
        first, last = fields[self.view.setup.players[0]], fields[self.view.setup.players[-1]]
        last.on_enter = lambda _text: keep()
        rows = (row((Text(player, "title", elide=True), 2), (field, 1)) for player, field in fields.items())
        sheet = self.shell.sheet("Victory Points", column(*rows), [Offer("OK", keep, primary=True)], width=480)
        first.setFocus()

    def _see_result(self) -> None:
        """In the winning turn the table is still live, and a score that was entered has put its poster away."""
        self.draft_of("table").put("won", self.table.head.group)
        self.shell.go("table")

    def status(self) -> str:
        uncounted = self.view.result and not self.piles_counted
        return "Count each Victory Pile: the app saw only a part of them." if uncounted else super().status()

    def offers(self) -> list[Offer]:
        typing = Offer("Type the scores", self._type_scores, keys.RESULT if self.view.result else None)
        if self.view.result:
            again = Offer("New game", partial(self.shell.start, "legendary"))
            poster = Offer("See the result", self._see_result)
            if self.piles_counted:
                return [typing, again, poster._replace(primary=True)]
            return [again, poster, typing._replace(primary=True)]
        return [
            typing,
            Offer("End the game", partial(deck_menus.result, self), keys.RESULT),
            Offer("To the table", partial(self.shell.go, "table"), primary=True),
        ]
