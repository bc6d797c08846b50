"""The Scheme: its Twists, the countdown to the unveiling, and the count toward Evil Wins."""

from functools import partial

from assistant.core.corrections import Correct
from assistant.core.words import counted, listed
from assistant.games.legendary.panels.base import MARGIN, LegendaryPanel
from assistant.games.legendary.rules.ending import DECKS
from assistant.games.legendary.rules.view import SchemeView
from assistant.ui import theme
from assistant.ui.kit import STRETCH, Button, Card, Pips, Text, column, row, show
from assistant.ui.page import Option

_LONG_NAME = 28


def evil_wins(scheme: SchemeView) -> str:
    ends = [f"{scheme.loss.label} reach {scheme.loss.limit}"] if scheme.loss else []
    return listed([*ends, *(f"the {DECKS[deck]} runs out" for deck in scheme.decks)], "or")


class SchemeCard(Card):
    def __init__(self, panel: LegendaryPanel) -> None:
        self._panel = panel
        self.name = Text(role="title", elide=True)
        self.below = Text(tone="quiet", elide=True)
        self.beside = Text(tone="quiet", align="right")
        self.count, self.pips = Text(role="number"), Pips()
        self.count.setContentsMargins(0, 0, theme.px(6), 0)
        self.less, self.more = (
            Button(on_click=partial(self._count, by), icon=icon, repeat=True)
            for by, icon in ((-1, "minus"), (1, "plus"))
        )
        read = Button(on_click=self._read, kind="plain", icon="more", name="More for the Scheme")
        words = column(STRETCH, self.name, self.below, STRETCH, gap=0)
        line = row(self.count, (words, 1), self.pips, self.less, self.more, read, gap=4)
        super().__init__(line, title="", beside=self.beside, gap=4, margin=MARGIN)

    def _count(self, by: int) -> None:
        if loss := self._panel.view.scheme.loss:
            self._panel.play(Correct(key=loss.key, by=by))

    def _read(self) -> None:
        panel, scheme = self._panel, self._panel.view.scheme
        lines = (
            scheme.special,
            f"Twist: {scheme.twist}",
            f"Stacked Twists are called {scheme.stack}." * bool(scheme.stack and not scheme.stack.startswith("Twists")),
            f"On Twist {scheme.unveils_at} it transforms into a random Unveiled Scheme." * scheme.veiled,
            f"Added to this game: {scheme.extra}." * bool(scheme.extra),
            f"Evil Wins when {evil_wins(scheme)}." * bool(evil_wins(scheme)),
        )
        values = panel.table.game.values(panel.table.state)
        keys = dict.fromkeys(["twists", *["stacked"] * bool(scheme.stack), *([scheme.loss.key] if scheme.loss else [])])
        options = [Option(values[key].label, partial(panel.correct, key), f"Now {values[key].now}") for key in keys]
        rule = Option("Read the rule", partial(panel.shell.why, "veiled-scheme" if scheme.veiled else "evil-wins"))
        panel.shell.choose(scheme.name, [*options, rule], text="\n".join(filter(None, lines)), columns=2)

    def refresh(self) -> None:
        scheme = self._panel.view.scheme
        loss = scheme.loss
        tally = loss if loss and loss.key != "twists" else None
        by_hand = tally is not None and tally.key != "stacked"
        twists = f"{counted(scheme.twists, 'Twist')} played{f' · {scheme.stacked} stacked' * bool(scheme.stack)}"
        self.title.set("Veiled Scheme" if scheme.veiled else "Unveiled Scheme" if scheme.unveiled else "Scheme")
        self.name.set_role("strong" if by_hand and len(scheme.name) > _LONG_NAME else "title")
        self.name.set(scheme.name)
        self.below.set(f"of {tally.limit} {tally.label}" if tally else twists)
        last = scheme.unveils_at or (loss.limit if loss and not tally else 0)
        self.pips.set(scheme.twists, last)
        for widget, shown in ((self.pips, last), (self.count, tally), (self.less, by_hand), (self.more, by_hand)):
            show(widget, shown)
        close = loss is not None and loss.count + 1 >= loss.limit
        if tally:
            self.count.set(str(tally.count), "danger" if close else "text")
            self.less.set(name=f"{tally.label}: less", why_not="It is at 0 already." * (not tally.count))
            self.more.set(name=f"{tally.label}: more")
            self.beside.set(twists, "quiet")
        elif scheme.unveils_next:
            self.beside.set("The next Twist unveils it", "accent")
        elif last:
            self.beside.set(f"{'Evil Wins' if loss else 'Unveils'} on Twist {last}", "danger" if close else "quiet")
        else:
            self.beside.set("")
