"""Giving each card a place on the board that stays its own, so that nothing moves under a finger."""

from collections.abc import Container, Mapping
from functools import partial
from typing import NamedTuple

Cell = tuple[int, int]
"""A column, and a row counted from the top."""


class Place(NamedTuple):
    cell: Cell
    wide: bool = False
    """Whether the card also covers the cell on its right."""


def _right_of(cell: Cell) -> Cell:
    return cell[0] + 1, cell[1]


def place_cards(
    homes: Mapping[str, range | None], before: Mapping[str, Place], columns: int, rows: int, long: Container[str] = ()
) -> dict[str, Place]:
    """`homes` has each card's hero's columns, or None for a card that belongs to nobody.

    A card keeps the cell that it had. A hero's new card takes the lowest free cell of their columns, or else the
    nearest; any other fills from the top. There must be a cell for every card.

    A new card that is `long` borrows the cell on its right, until another card needs it. No card widens later, since
    its minus would slide under the finger that has just defeated its neighbour.
    """
    placed = {key: place.cell for key, place in before.items() if key in homes}
    borrowed = {_right_of(placed[key]) for key in placed if before[key].wide}
    free = [(across, down) for down in range(rows) for across in range(columns)]
    free = [cell for cell in free if cell not in placed.values()]

    def widens(key: str, cell: Cell) -> bool:
        right = _right_of(cell)
        return key in long and right in free and right not in borrowed and right[0] in (homes[key] or range(columns))

    def distance(key: str, cell: Cell) -> tuple[int, ...]:
        (across, down), home = cell, homes[key]
        if home is None:
            return cell in borrowed, not widens(key, cell), down, across
        return min(abs(across - each) for each in home), cell in borrowed, -down, across

    # Heroes' cards go first, and those that fit at home before any that must spill over.
    for spill in (False, True):
        for key, home in sorted(homes.items(), key=lambda pair: pair[1] is None):
            cell = None if key in placed else min(free, key=partial(distance, key))
            if cell and (spill or home is None or cell[0] in home):
                placed[key] = cell
                free.remove(cell)
                borrowed.discard(cell)
                if widens(key, cell):
                    borrowed.add(_right_of(cell))
    return {key: Place(cell, _right_of(cell) in borrowed) for key, cell in placed.items()}
