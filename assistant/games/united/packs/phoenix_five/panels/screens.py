"""What Phoenix Five adds to the screens."""

from collections.abc import Callable, Collection
from functools import partial

from assistant.core.library import AnyTable
from assistant.core.model import Move
from assistant.core.words import counted
from assistant.games.united.packs.phoenix_five.crisis import QUESTION, RandomCard
from assistant.games.united.packs.phoenix_five.phoenix_force import SWAP_RULE, PlacePhoenixForce
from assistant.games.united.packs.phoenix_five.state import PhoenixView
from assistant.games.united.panels.base import BattlePanel
from assistant.games.united.panels.pack_screens import PackScreens, in_play
from assistant.games.united.panels.prompt import Question
from assistant.ui.page import Context, Page, PageSpec
from assistant.ui.shell import Shell


def _form(context: Context) -> Page:
    from assistant.games.united.packs.phoenix_five.panels.phoenix_form import PhoenixForm

    return PhoenixForm(context)


def _campaign(context: Context) -> Page:
    from assistant.games.united.packs.phoenix_five.panels.campaign import CampaignPanel

    return CampaignPanel(context)


def _is_campaign(table: AnyTable) -> bool:
    return table.game.id == "phoenix-five"


def _to_mark(panel: BattlePanel) -> int:
    return panel.view.forces_to_mark if isinstance(panel.view, PhoenixView) else 0


def _pick_card(panel: BattlePanel, hand: int) -> None:
    panel.play(RandomCard(hand=hand))


def _marks_key(panel: BattlePanel) -> str:
    return f"{panel.view.game}/{panel.view.villain}/marked"


class _PhoenixScreens(PackScreens):
    forms = (PageSpec("phoenix-five", "Phoenix Five", _form),)
    first_panels = (PageSpec("campaign", "Campaign", _campaign, _is_campaign),)

    def landing(self, table: AnyTable) -> str | None:
        return "campaign" if _is_campaign(table) and not in_play(table) else None

    def refill(self, shell: Shell, table: AnyTable | None, move: Move) -> str | None:
        from assistant.games.united.packs.phoenix_five.panels import campaign, phoenix_form

        return campaign.refill(shell, table, move) if table else phoenix_form.refill(shell, move)

    def amount(self, panel: BattlePanel, key: str) -> Callable[[int], object] | None:
        return partial(_pick_card, panel) if key == QUESTION else None

    def setup_question(self, panel: BattlePanel) -> Question | None:
        if due := _to_mark(panel):
            detail = "The app then says whether one has to swap. You may skip this."
            return Question("Your deal", f"Tap where the {counted(due, 'Phoenix Force Threat')} fell", (), detail)
        if swap := next((each for each in panel.table.to_do if each.key == SWAP_RULE), None):
            return Question("Phoenix Force", swap.text, (), swap.detail)
        return None

    def setup_marks(self, panel: BattlePanel) -> Collection[str]:
        return panel.draft.get(_marks_key(panel), list[str]()) if _to_mark(panel) else ()

    def setup_tap(self, panel: BattlePanel, location: str) -> bool:
        if not _to_mark(panel):
            return False
        marked = sorted({*self.setup_marks(panel)} ^ {location})
        if len(marked) == _to_mark(panel):
            panel.draft.put(_marks_key(panel), None)
            panel.play(PlacePhoenixForce(locations=tuple(marked)))
        else:
            panel.keep(_marks_key(panel), marked)
        return True


SCREENS = _PhoenixScreens()
