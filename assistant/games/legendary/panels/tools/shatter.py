"""The Shatter sum for a card that the table does not follow."""

from functools import partial

from PySide6.QtGui import QFont

from assistant.games.legendary.panels import keys
from assistant.games.legendary.panels.tools.tool import Tool, ToolPage
from assistant.games.legendary.rules import moves
from assistant.games.legendary.rules.shatter import LASTS, halved
from assistant.games.legendary.rules.state import Target
from assistant.ui import theme
from assistant.ui.kit import STRETCH, Button, Card, Choice, Stepper, Text, column, row
from assistant.ui.page import Offer

_CARDS: dict[str, tuple[str, Target]] = {
    "Villain": ("Villain", "villain"),
    "Mastermind": ("Mastermind", "mastermind"),
    **{f"HQ Hero {place}": (f"HQ {place}", "hero") for place in range(1, 6)},
}
_USUAL = range(2, 10)


class ShatterTool(Tool):
    def __init__(self, page: ToolPage) -> None:
        self.page = page
        self.which = Choice({card: words for card, (words, _) in _CARDS.items()}, partial(page.keep, "card"), name=str)
        self.label = Text(role="strong")
        self.printed = Stepper("Printed number", self._print, highest=99)
        self.usual = Choice(
            {number: str(number) for number in _USUAL}, self._print, name=lambda number: f"Printed {number}"
        )
        self.now = Text(role="figure")
        huge = QFont(theme.font("number"))
        huge.setPixelSize(theme.px(104))
        self.now.setFont(huge)
        self.sum = Text(role="figure", elide=True)
        self.lasts = Text(tone="quiet", wrap=True)
        big = partial(Button, role="title", height=56, repeat=True)
        self.again = big("Start again", self._clear)
        buttons = row(
            (big("Shatter", self._shatter, hint=keys.SHATTER.keys, name="Shatter it"), 2),
            (big("+1", partial(self._boost, 1)), 1),
            (big("−1", partial(self._boost, -1)), 1),
            (self.again, 1),
        )
        result = Card(
            row(self.now, (column(STRETCH, self.sum, self.lasts, STRETCH, gap=4), 1), gap=24),
            look="raised",
            margin=(24, 8),
        )
        whole = "    ".join(f"{cost} → {halved(cost)}" for cost in _USUAL)
        super().__init__(
            self.which,
            row((self.label, 1), self.usual, self.printed),
            (result, 1),
            buttons,
            row(Text("The whole HQ at once", tone="quiet"), STRETCH, Text(whole, "strong")),
            title="What is Shattered?",
            gap=10,
        )

    @property
    def _card(self) -> str:
        return self.page.draft.get("card", "Villain")

    @property
    def _printed(self) -> int:
        found = self.page.tools.sums.get(self._card)
        table = self.page.context.table
        usual = table.view.mastermind.attack if table and self._card == "Mastermind" else 5
        return found.printed if found else self.page.draft.get(f"printed/{self._card}", usual)

    def _print(self, number: int) -> None:
        self._clear()
        self.page.keep(f"printed/{self._card}", number)

    def _clear(self) -> None:
        if self._card in self.page.tools.sums:
            self.page.play(moves.ClearCard(card=self._card))

    def _shatter(self) -> None:
        self.page.play(moves.ShatterCard(card=self._card, kind=_CARDS[self._card][1], printed=self._printed))

    def _boost(self, amount: int) -> None:
        self.page.play(
            moves.BoostCard(card=self._card, kind=_CARDS[self._card][1], printed=self._printed, amount=amount)
        )

    def refresh(self) -> None:
        kind, found, printed = _CARDS[self._card][1], self.page.tools.sums.get(self._card), self._printed
        self.which.set(self._card)
        self.label.set("Printed cost" if kind == "hero" else "Printed Attack")
        self.printed.set(printed)
        self.usual.set(printed)
        self.now.set(str(found.now if found else printed), "accent" if found else "text")
        self.sum.set(found.sum if found and found.sum else "As printed")
        self.lasts.set(f"Lasts {LASTS[kind]}. Tap each change in the order that it happens.")
        self.again.set(why_not="" if found else "Nothing has changed this number yet.")

    def offers(self) -> list[Offer]:
        return [Offer("Shatter", self._shatter, keys.SHATTER, in_bar=False)]
