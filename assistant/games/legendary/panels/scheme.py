"""The Scheme: its Twists, the countdown to the unveiling, and the count toward Evil Wins."""

from functools import partial

from assistant.core.corrections import Correct
from assistant.core.words import counted, listed
from assistant.games.legendary.panels.base import LegendaryPanel
from assistant.games.legendary.panels.reminder import Reminder
from assistant.games.legendary.rules.ending import DECKS
from assistant.games.legendary.rules.view import SchemeView
from assistant.ui.kit import BigNumber, Button, Card, Pips, Text, column, row, show
from assistant.ui.page import Option
from assistant.ui.theme import px

_LONG_NAME = 28


def evil_wins(scheme: SchemeView) -> str:
    ends = [f"{scheme.loss.label} reach {scheme.loss.limit}"] if scheme.loss else []
    return listed([*ends, *(f"the {DECKS[deck]} runs out" for deck in scheme.decks)], "or")


def losing(scheme: SchemeView) -> str:
    """Every way in which the Scheme wins, in whole sentences."""
    counted_ways = f"Evil Wins when {evil_wins(scheme)}." if evil_wins(scheme) else ""
    return " ".join(filter(None, (counted_ways, scheme.evil)))


class SchemeCard(Card):
    def __init__(self, panel: LegendaryPanel) -> None:
        self._panel = panel
        self.name = Text(role="title", elide=True)
        self.below = Text(tone="quiet", elide=True)
        self.count, self.pips = BigNumber("Toward Evil Wins"), Pips(14, "scheme")
        self.less, self.more = (
            Button(on_click=partial(self._count, by), icon=icon, repeat=True)
            for by, icon in ((-1, "minus"), (1, "plus"))
        )
        self.next = Reminder(2)
        read = Button(on_click=self._read, kind="plain", icon="more", name="More for the Scheme")
        words = column(self.name, row(self.pips, (self.below, 1), gap=2), gap=0)
        line = row(self.count, (words, 1), self.less, self.more, read, gap=4)
        super().__init__(line, self.next, look="tinted", tone="scheme", gap=2, margin=(10, 6))
        self.setFixedHeight(px(98))

    def _count(self, by: int) -> None:
        if loss := self._panel.view.scheme.loss:
            self._panel.play(Correct(key=loss.key, by=by))

    def _read(self) -> None:
        panel, scheme, counters = self._panel, self._panel.view.scheme, self._panel.view.counters
        lines = [scheme.special, f"Next Twist: {scheme.next_twist}"]
        keys = ["twists"]
        if scheme.stack:
            keys.append("stacked")
        if scheme.loss:
            keys.append(scheme.loss.key)
        if scheme.veiled:
            lines.append(f"On Twist {scheme.unveils_at} it transforms into a random Unveiled Scheme.")
        if scheme.extra:
            lines.append(f"Added to this game: {scheme.extra}.")
        options = [
            Option(counters[key].label, partial(panel.correct, key), f"Now {counters[key].now}")
            for key in dict.fromkeys(keys)
        ]
        rule = Option("Read the rule", partial(panel.shell.why, "veiled-scheme" if scheme.veiled else "evil-wins"))
        text = "\n".join(filter(None, (*lines, losing(scheme), scheme.doubt)))
        panel.shell.choose(scheme.name, [*options, rule], text=text, columns=2)

    def refresh(self) -> None:
        scheme = self._panel.view.scheme
        loss = scheme.loss
        tally = loss if loss and loss.key != "twists" else None
        by_hand = tally is not None and tally.key != "stacked"
        last = scheme.unveils_at or (loss.limit if loss and not tally else 0)
        close = loss is not None and loss.count + 1 >= loss.limit
        self.name.set_role("strong" if len(scheme.name) > _LONG_NAME else "title")
        self.name.set(scheme.name)
        self.pips.set(scheme.twists, last)
        for widget, shown in ((self.pips, last), (self.count, tally), (self.less, by_hand), (self.more, by_hand)):
            show(widget, shown)
        if tally:
            self.count.set(tally.count, tone="danger" if close else "text", name=tally.label)
            self.less.set(name=f"{tally.label}: less", why_not="" if tally.count else "It is at 0 already.")
            self.more.set(name=f"{tally.label}: more")
            self.below.set(f"of {tally.limit} {tally.label}", "danger" if close else "quiet")
        elif scheme.veiled:
            self.below.set(f"Unveils on Twist {last} · {scheme.stacked} stacked", "quiet")
        elif last:
            self.below.set(
                f"{self._panel.view.setup.word('Evil Wins')} on Twist {last}", "danger" if close else "quiet"
            )
        else:
            self.below.set(losing(scheme) or f"{counted(scheme.twists, 'Twist')} played", "quiet")
        if scheme.unveils_next:
            self.next.set("The next Twist unveils it.", "accent")
        else:
            self.next.set(f"Twist {scheme.twists + 1}: {scheme.next_twist}", "danger" if close and last else "quiet")
