"""Camp Hammond's everyday taps on the Table: train, and use a card."""

from functools import partial

from assistant.games.united.packs.secret_invasion.panels import training
from assistant.games.united.packs.secret_invasion.panels.shared import TRAIN, deck_of
from assistant.games.united.panels.base import BattlePanel
from assistant.games.united.panels.pack_screens import LivePart
from assistant.ui.kit import STRETCH, Button, Rows, row, show
from assistant.ui.page import Option

_SHOWN = 1


class TrainingStrip(LivePart):
    def __init__(self, panel: BattlePanel) -> None:
        super().__init__()
        self._panel = panel
        self.train = Button("Train", partial(training.train, panel), hint=TRAIN.shown, height=48)
        self.cards = Rows(lambda: Button(kind="tile", elide=True, height=48), self._show, row(gap=6))
        self.more = Button(on_click=partial(training.use_any, panel), name="All training cards", height=48)
        self.setLayout(row(self.train, self.cards, self.more, STRETCH, gap=6))

    @staticmethod
    def _show(button: Button, card: Option) -> None:
        button.set(card.text, name=f"Use {card.text}", detail=card.detail)
        button.on_click = card.run

    def refresh(self) -> None:
        show(self, deck_of(self._panel).in_play)
        cards = training.held_cards(self._panel)
        self.train.set(why_not=deck_of(self._panel).unavailable)
        self.cards.set(cards[:_SHOWN])
        self.more.set(f"+{len(cards) - _SHOWN}")
        show(self.more, len(cards) > _SHOWN)
