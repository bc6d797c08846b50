"""What lies under the Mastermind and the Scheme: the city, or the aids alone."""

from functools import partial

from PySide6.QtWidgets import QWidget

from assistant.games.legendary.panels.base import MARGIN, LegendaryPanel
from assistant.games.legendary.panels.costs import FormationCard
from assistant.games.legendary.panels.enemies import CitySpace
from assistant.games.legendary.panels.hunters import OthersCard, outside
from assistant.games.legendary.panels.sidekicks import SidekickCard
from assistant.games.legendary.rules import cards, moves
from assistant.games.legendary.rules.checklist import sidekick_total
from assistant.games.legendary.rules.view import DeckCard
from assistant.ui.kit import STRETCH, Button, Card, Rows, Scroll, column, row, show


class Board(QWidget):
    def __init__(self, panel: LegendaryPanel, *, tall: bool) -> None:
        super().__init__()
        self.panel = panel
        self.formation, self.others = FormationCard(panel, tall=tall), OthersCard(panel, tall=tall)

    def refresh(self) -> None:
        show(self.formation, self.panel.view.tools.formations)
        self.formation.refresh()
        self.others.refresh()


class CityBoard(Board):
    def __init__(self, panel: LegendaryPanel) -> None:
        super().__init__(panel, tall=False)
        self.spaces = [CitySpace(panel, space) for space in cards.SPACES]
        # The formation card's height, with or without it, so that the city keeps its size as Prey comes and goes.
        self.others.setFixedHeight(self.formation.sizeHint().height())
        city = row(*((space, 1) for space in reversed(self.spaces)))
        self.setLayout(column((city, 1), row(self.formation, (self.others, 1))))

    def refresh(self) -> None:
        super().refresh()
        for space, enemy in zip(self.spaces, self.panel.view.city, strict=True):
            space.set(enemy)
        view = self.panel.view
        leader = cards.mastermind(view.setup.mastermind)
        expected = leader.prey or leader.minion or any(card.preys for card in view.villains)
        show(self.others, expected or view.tools.formations or outside(view))


class AidsBoard(Board):
    def __init__(self, panel: LegendaryPanel) -> None:
        super().__init__(panel, tall=True)
        self.sidekicks = SidekickCard(panel, roomy=True)
        self.sums = Rows[Button, DeckCard](
            partial(Button, kind="tile", role="title", repeat=True, elide=True, align="left"),
            self._sum,
            columns=2 if panel.view.tools.formations else 4,
            gap=4,
        )
        self.shatter = Card((Scroll(column(self.sums, STRETCH)), 1), title="Tap a Villain to Shatter it", margin=MARGIN)
        self.setLayout(row(self.formation, (column((self.others, 1), (self.shatter, 1), self.sidekicks), 1)))

    def _sum(self, button: Button, card: DeckCard) -> None:
        found = self.panel.view.tools.sums.get(card.name)
        words = f"{found.now if found else card.attack}  {card.name}"
        button.set(words, detail=found.sum if found else "As printed", name=f"Shatter {card.name}", lit=bool(found))
        button.on_click = partial(
            self.panel.play, moves.ShatterCard(card=card.name, kind="villain", printed=card.attack)
        )

    def refresh(self) -> None:
        super().refresh()
        view = self.panel.view
        # In a game with no Prey, its card would stay empty all evening.
        unused = not (outside(view) or self.others.villains.widgets)
        villains = sorted(
            (each for each in view.villains if unused and each.attack), key=lambda each: -(each.attack or 0)
        )
        show(self.others, not villains)
        show(self.shatter, villains)
        self.sums.set(villains)
        self.sidekicks.refresh()
        show(self.sidekicks, sidekick_total(view.setup))
