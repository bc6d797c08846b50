"""What the table itself has to ask, beside the instructions of the rules."""

from functools import partial

from assistant.core.moved import answer_moved_names
from assistant.games.united.panels import facts, menus
from assistant.games.united.panels.base import BattlePanel
from assistant.games.united.panels.prompt import Question
from assistant.games.united.rules.battle import VILLAIN
from assistant.ui.page import Option


def current(panel: BattlePanel) -> Question:
    """Its heading says what is going on. It has answers only while the villain's health is still to be entered."""
    view = panel.view
    if view.status != "playing":
        return Question("Game over", view.ending, urgent=False)
    heading = f"Round {view.round}"
    if view.turn == VILLAIN and view.bam_done:
        heading = f"BAM! × {len(view.bam_steps)}" if len(view.bam_steps) > 1 else "BAM!"
    if view.villain_health is None and view.has_health:
        enter = Option("Enter the health", partial(menus.printed_health, panel))
        whole = Option("Enter the dashboard", partial(facts.ask_dashboard, panel))
        return Question(heading, "How much health does the dashboard give?", (enter, whole))
    return Question(heading, "", urgent=bool(view.bam_reached))


answer_moved_names(__name__)
