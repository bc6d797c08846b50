"""Giving each card a place on the board that stays its own, so that nothing moves under a finger."""

from collections.abc import Mapping
from functools import partial

Cell = tuple[int, int]
"""A column, and a row counted from the top."""


def place_cards(
    homes: Mapping[str, range | None], before: Mapping[str, Cell], columns: int, rows: int
) -> dict[str, Cell]:
    """`homes` has each card's hero's columns, or None for a card that belongs to nobody.

    A card keeps the cell that it had. A hero's new card takes the lowest free cell of their columns, or else the
    nearest; any other fills from the top. There must be a cell for every card.
    """
    placed = {key: cell for key, cell in before.items() if key in homes}
    free = [(across, down) for down in range(rows) for across in range(columns)]
    free = [cell for cell in free if cell not in placed.values()]

    def distance(home: range | None, cell: Cell) -> tuple[int, ...]:
        across, down = cell
        if home is None:
            return down, across
        return min(abs(across - each) for each in home), -down, across

    # Heroes' cards go first, and those that fit at home before any that must spill over.
    for spill in (False, True):
        for key, home in sorted(homes.items(), key=lambda pair: pair[1] is None):
            cell = None if key in placed else min(free, key=partial(distance, home))
            if cell and (spill or home is None or cell[0] in home):
                placed[key] = cell
                free.remove(cell)
    return placed
