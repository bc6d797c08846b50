"""The Scheme: its Twists, the countdown to the unveiling, and the count toward Evil Wins."""

from functools import partial

from assistant.core.corrections import Correct
from assistant.core.words import listed
from assistant.games.legendary.panels.base import LegendaryPanel
from assistant.games.legendary.rules.ending import DECKS
from assistant.ui.kit import STRETCH, Button, Card, Pips, Stepper, Text, Why, boxed, column, row, show


class SchemeCard(Card):
    def __init__(self, panel: LegendaryPanel) -> None:
        self._panel = panel
        self.name = Button(
            on_click=self._read, kind="plain", role="title", name="Read the Scheme", align="left", elide=True
        )
        self.goal = Text(role="strong", align="right")
        self.twists, self.stacked = (
            Button(on_click=partial(panel.correct, key), kind="plain", role="number", height=48, name=name)
            for key, name in (("twists", "Twists played"), ("stacked", "Twists stacked"))
        )
        self.stack = boxed(row(self.stacked, Text("Twists\nstacked", tone="quiet"), gap=4))
        self.pips = Pips()
        self.loss = Stepper("Count toward Evil Wins", self._count, role="number")
        self.limit = Text(role="title", tone="quiet")
        counts = row(
            self.twists,
            Text("Twists\nplayed", tone="quiet"),
            8,
            self.stack,
            STRETCH,
            self.pips,
            self.loss,
            self.limit,
            gap=4,
        )
        super().__init__(self.name, counts, title="", beside=self.goal, gap=0, margin=(12, 8))

    def _count(self, number: int) -> None:
        if loss := self._panel.view.scheme.loss:
            self._panel.play(Correct(key=loss.key, to=number))

    def _read(self) -> None:
        scheme = self._panel.view.scheme
        ends = [f"{scheme.loss.label} reach {scheme.loss.limit}"] if scheme.loss else []
        ends += [f"the {DECKS[deck]} runs out" for deck in scheme.decks]
        lines = (
            scheme.special,
            f"Twist: {scheme.twist}",
            f"Stacked Twists are called {scheme.stack}." * bool(scheme.stack and not scheme.stack.startswith("Twists")),
            f"On Twist {scheme.unveils_at} it transforms into a random Unveiled Scheme." * scheme.veiled,
            f"Added to this game: {scheme.extra}." * bool(scheme.extra),
            f"Evil Wins when {listed(ends, 'or')}." * bool(ends),
        )
        why = Why("veiled-scheme" if scheme.veiled else "evil-wins", "Read the rule")
        self._panel.shell.sheet(scheme.name, column(*(Text(line, wrap=True) for line in lines if line), why), width=640)

    def refresh(self) -> None:
        scheme = self._panel.view.scheme
        loss = scheme.loss
        self.title.set("Veiled Scheme" if scheme.veiled else "Unveiled Scheme" if scheme.unveiled else "Scheme")
        self.name.set(scheme.name)
        self.twists.set(str(scheme.twists))
        self.stacked.set(str(scheme.stacked))
        show(self.stack, scheme.stack and not (loss and loss.key in ("stacked", "twists")))
        countdown = loss is not None and loss.key == "twists"
        show(self.pips, scheme.veiled or countdown)
        show(self.loss, loss and not countdown)
        show(self.limit, loss and not countdown)
        if scheme.unveils_at:
            self.pips.set(scheme.twists, scheme.unveils_at)
            words = "The next Twist unveils it" if scheme.unveils_next else f"Unveils on Twist {scheme.unveils_at}"
            self.goal.set(words, "accent" if scheme.unveils_next else "text")
        elif loss and countdown:
            self.pips.set(loss.count, loss.limit)
            self.goal.set(f"Evil Wins on Twist {loss.limit}", "danger" if loss.count + 1 >= loss.limit else "text")
        elif loss:
            self.loss.set(loss.count, name=loss.label)
            self.limit.set(f"of {loss.limit}")
            self.goal.set(loss.label, "danger" if loss.count + 1 >= loss.limit else "text")
        else:
            self.goal.set(f"Lost if the {DECKS[scheme.decks[0]]} runs out" if scheme.decks else "", "text")
