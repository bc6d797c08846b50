"""The form as the tab lists it. Its page is imported when it is first shown."""

from assistant.core.model import Move
from assistant.ui.page import Context, Page, PageSpec
from assistant.ui.shell import Shell


def _form(context: Context) -> Page:
    from assistant.games.champions.panels.any_scenario.form import AnyScenario

    return AnyScenario(context)


FORM = PageSpec("any-scenario", "Any scenario", _form)


def refill(shell: Shell, move: Move) -> str | None:
    from assistant.games.champions.panels.refill import seats_draft
    from assistant.games.champions.rules.single import NewSingleGame, listed_scenario

    if not isinstance(move, NewSingleGame):
        return None
    choices = move.model_dump(
        mode="json", include={"expert_mode", "modular_sets", "standard_set", "expert_set", "heroic"}
    )
    known = None if move.typed else listed_scenario(move.scenario or "")
    shell.draft("champions", FORM.id).update(
        {
            **seats_draft(move),
            **{f"aspect{number}": seat.aspect or "" for number, seat in enumerate(move.players, 1)},
            "scenario": known.id if known else move.scenario or "",
            "typed": {move.scenario: move.typed.model_dump(mode="json")} if move.typed else {},
            "choices": choices,
        }
    )
    return FORM.id
