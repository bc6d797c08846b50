"""What this box's panels share."""

from assistant.games.united.packs.secret_invasion.state import InvasionView, TrainingView
from assistant.games.united.packs.secret_invasion.training import TRAINING_CARDS
from assistant.games.united.panels.base import BattlePanel
from assistant.ui.keys import Key

REAL_DECK = "united/real-training-deck"
TRAIN = Key("H", "Train at Camp Hammond")
USE = Key("U", "Use a training card")


def view_of(panel: BattlePanel) -> InvasionView:
    assert isinstance(panel.view, InvasionView)
    return panel.view


def deck_of(panel: BattlePanel) -> TrainingView:
    return view_of(panel).training


def uses_real_deck(panel: BattlePanel) -> bool:
    """Until the players choose, the app deals only once every card has a name: “Card 7” tells nobody anything."""
    entered = dict(panel.view.entered)
    all_named = all(f"training/{card}" in entered for card in TRAINING_CARDS)
    return panel.shell.settings.get(REAL_DECK, not all_named)
