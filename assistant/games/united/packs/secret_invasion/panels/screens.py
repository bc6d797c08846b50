"""What Secret Invasion adds to the screens."""

from collections.abc import Sequence
from functools import partial

from assistant.games.united.packs.secret_invasion.panels import training
from assistant.games.united.packs.secret_invasion.panels.shared import TRAIN, USE, deck_of, view_of
from assistant.games.united.packs.secret_invasion.panels.training_strip import TrainingStrip
from assistant.games.united.panels.base import BattlePanel
from assistant.games.united.panels.forms import game_form
from assistant.games.united.panels.pack_screens import LivePart, PackScreens, in_play
from assistant.games.united.rules.health import GainHealth
from assistant.ui.kit import Button, row
from assistant.ui.page import Context, Offer, Page, PageSpec


def _camp_hammond(context: Context) -> Page:
    from assistant.games.united.packs.secret_invasion.panels.camp_hammond import CampHammondPanel

    return CampHammondPanel(context)


class _CrisisForHealth(LivePart):
    def __init__(self, panel: BattlePanel) -> None:
        super().__init__()
        card = partial(panel.play, GainHealth(super_villain_card=True))
        words, name = "Super Villain card gives health", "Super Villain card: health"
        self.setLayout(row(Button(words, card, name=name, detail="1 Crisis instead", elide=True)))


class _InvasionScreens(PackScreens):
    forms = (PageSpec("secret-invasion", "Secret Invasion", game_form),)
    panels = (
        PageSpec(
            "camp-hammond", "Camp Hammond", _camp_hammond, lambda table: in_play(table) and table.view.training.in_play
        ),
    )
    keys = (TRAIN, USE)

    def offers(self, panel: BattlePanel) -> Sequence[Offer]:
        if not deck_of(panel).in_play:
            return ()
        return [
            Offer.by_key(TRAIN, partial(training.train, panel)),
            Offer.by_key(USE, partial(training.use_any, panel)),
        ]

    def on_dashboard(self, panel: BattlePanel) -> LivePart | None:
        return _CrisisForHealth(panel) if view_of(panel).crisis_for_health else None

    def at_foot(self, panel: BattlePanel) -> LivePart | None:
        return TrainingStrip(panel)


SCREENS = _InvasionScreens()
