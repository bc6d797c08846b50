"""What lies under the Mastermind and the Scheme: the city, or the aids alone."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from assistant.games.legendary.panels import deck_menus
from assistant.games.legendary.panels.base import LegendaryPanel
from assistant.games.legendary.panels.enemies import CitySpace
from assistant.games.legendary.panels.hunters import OthersCard, outside
from assistant.games.legendary.rules import cards, moves
from assistant.games.legendary.rules.view import DeckCard, EnemyView
from assistant.ui.kit import STRETCH, Button, Card, Rows, Scroll, column, row, show

_MARGIN = (10, 8)


class Board(QWidget):
    def __init__(self, panel: LegendaryPanel, *, tall: bool) -> None:
        super().__init__()
        self.panel = panel
        self.others = OthersCard(panel, tall=tall)

    def _lay_out(self, content: QWidget | QLayout) -> None:
        self.setLayout(column(self.others, (content, 1), gap=6))

    def refresh(self) -> None:
        self.others.refresh()
        show(self.others, any(not each.preying_on for each in outside(self.panel.view)))


class CityBoard(Board):
    def __init__(self, panel: LegendaryPanel) -> None:
        super().__init__(panel, tall=False)
        self._city = Rows[CitySpace, tuple[str, EnemyView | None]](
            partial(CitySpace, panel, ""), self._fill, row(gap=6)
        )
        self._lay_out(self._city)

    @property
    def spaces(self) -> list[CitySpace]:
        """From the one where Villains enter, which is on the right as it is on the board."""
        return self._city.widgets[::-1]

    def _fill(self, card: CitySpace, space: tuple[str, EnemyView | None]) -> None:
        name, enemy = space
        card.title.set(f"← {name}" if name == self.panel.view.spaces[0] else name)
        card.set(enemy)

    def refresh(self) -> None:
        super().refresh()
        view = self.panel.view
        self._city.set(list(zip(view.spaces, view.city, strict=True))[::-1])


class AidsBoard(Board):
    """With no city, one tap makes a Villain Prey, Shatters it, or says what to read on it."""

    def __init__(self, panel: LegendaryPanel) -> None:
        super().__init__(panel, tall=False)
        tile = partial(Button, kind="tile", elide=True, align="left")
        view = panel.view
        beside = view.shatters and any(card.preys for card in view.villains)
        self.coming = Rows[Button, DeckCard](tile, self._comes, columns=2 if beside else 4, gap=4)
        self.sums = Rows[Button, DeckCard | None](
            partial(tile, repeat=True), self._sum, columns=3 if beside else 4, gap=4
        )
        self.arrivals = Card((Scroll(column(self.coming, STRETCH)), 1), title="", gap=4, margin=_MARGIN)
        self.shatter = Card(
            (Scroll(column(self.sums, STRETCH)), 1), title="Tap a Villain to Shatter it", gap=4, margin=_MARGIN
        )
        self._lay_out(row((self.arrivals, 2), (self.shatter, 3), gap=6))

    def _comes(self, button: Button, card: DeckCard) -> None:
        # Copies differ by what is in their brackets, which one line would cut off.
        name, _, kind = card.name.removesuffix(")").partition(" (")
        button.set(name, detail=kind, name=f"{card.name} {'Preys' if card.preys else 'comes up'}")
        button.on_click = partial(deck_menus.enter, self.panel, card.name)

    def _sum(self, button: Button, card: DeckCard | None) -> None:
        if card is None:
            button.set("Another card", detail="", name="Shatter another card", lit=False)
            button.on_click = partial(self.panel.open_tool, "shatter")
            return
        found = self.panel.view.tools.sums.get(card.name)
        number = found.now if found else f"{card.boosted}*" if card.varies and card.attack else card.boosted
        detail = found.sum if found else ""
        button.set(
            f"{'?' if number is None else number}  {cards.short(card.name)}",
            detail=detail,
            name=f"Shatter {card.name}",
            lit=bool(found),
        )
        if found or (card.attack and not card.varies):
            button.on_click = partial(self._shatter, card.name, found.printed if found else card.boosted)
        else:
            ask = self.panel.shell.ask_amount
            button.on_click = partial(ask, button, f"Attack of {card.name}", partial(self._shatter, card.name))

    def _shatter(self, name: str, attack: int | None) -> None:
        self.panel.play(moves.ShatterCard(card=name, kind="villain", printed=attack))

    def refresh(self) -> None:
        super().refresh()
        view = self.panel.view
        preying = [card for card in view.villains if card.preys]
        coming = preying if view.shatters else view.villains
        self.arrivals.title.set("Tap one when it Preys" if view.shatters else "Tap a Villain when it comes up")
        self.coming.set(coming)
        # Copies that differ only in what they Prey on share a tile, and the biggest are the ones to Shatter.
        alike = {(cards.short(card.name), card.attack): card for card in view.villains}
        targets = sorted(alike.values(), key=lambda card: -(card.boosted or 0))
        self.sums.set([*targets, None] if view.shatters else [])
        show(self.arrivals, coming or not view.shatters)
        show(self.shatter, view.shatters)
