"""The two tables of the paper log."""

from assistant.games.champions.packs.agents_of_shield.rules.boardroom import MEMBERS, Member
from assistant.games.champions.packs.agents_of_shield.rules.cards import COMBINATIONS
from assistant.games.champions.packs.agents_of_shield.rules.state import LOGGED_SCENARIOS, SECRETS, AgentsOfShield
from assistant.games.champions.rules.declared import Cell, LogGrid


def _secrets_cell(state: AgentsOfShield, member: Member, number: int) -> Cell:
    key = SECRETS[member, number].key
    written = number < state.scenario.number or state.number(key) > 0
    return Cell(str(state.number(key)) if written else "", key)


def secrets_grid(state: AgentsOfShield) -> LogGrid:
    rows = tuple(
        (Cell(each.title), *(_secrets_cell(state, each, number) for number in LOGGED_SCENARIOS)) for each in MEMBERS
    )
    headings = ("Secrets after scenario", *map(str, LOGGED_SCENARIOS))
    return LogGrid("Remaining secrets", headings, rows, "shield-board")


def combinations_grid(state: AgentsOfShield) -> LogGrid:
    possible = state.possible
    columns = (
        [Cell(" · ".join(cards), struck=cards not in possible) for cards, who in COMBINATIONS.items() if who == each]
        for each in MEMBERS
    )
    headings, rows = tuple(each.title for each in MEMBERS), tuple(zip(*columns, strict=True))
    summary = f"{len(possible)} of {len(COMBINATIONS)} left"
    return LogGrid("Evidence combinations", headings, rows, "shield-evidence", summary)
