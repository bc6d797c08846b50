"""Putting an old move back into the form that made it, for the Log's Change."""

from assistant.core.library import AnyTable
from assistant.core.model import Move
from assistant.games.champions.panels.scenario.answers import values_of
from assistant.games.champions.rules.facts import heroes_called
from assistant.games.champions.rules.players import NewGame
from assistant.games.champions.rules.victory import WinGame
from assistant.ui.shell import Shell


def seats_draft(move: NewGame) -> dict[str, str]:
    """What a `SeatsForm` keeps for these players."""
    draft = {}
    for number, seat in enumerate(move.players, 1):
        found = heroes_called(seat.hero)
        draft[f"name{number}"] = seat.played_by or seat.name
        draft[f"hero{number}"] = found[0].full_name if len(found) == 1 else seat.hero
        draft[f"points{number}"] = str(seat.hit_points or "")
    return draft


def refill_scenario(shell: Shell, table: AnyTable, move: Move) -> str | None:
    view, arguments = table.view, move.model_dump(mode="json", exclude={"force"})
    draft = shell.draft(table.id, f"game-{len(view.games)}")
    if isinstance(move, WinGame) and view.board:
        questions = view.campaign.questions
        # The board has had its say, so that it does not replace the answers that were given.
        said = values_of(questions, view.board.answers)
        draft.update({"step": "result", "answers": values_of(questions, arguments), "board_said": said})
        return "scenario"
    if move.do == "begin" and view.status == "between":
        draft.update({"seen": True, "choices": arguments})
        return "scenario"
    return None
