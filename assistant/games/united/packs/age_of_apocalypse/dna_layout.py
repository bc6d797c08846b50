"""The slots of Restore Mutant DNA, remembered as text: "defeated/rescued, cleared, rescued/rescued"."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, cast

from pydantic import AfterValidator, Field

from assistant.core.model import State
from assistant.games.united.rules.battle import Kind

Layout = tuple[tuple[Kind, ...], ...]

LAYOUT = "dna-layout"
MARKER = "dna-pressure"
MOST_COLUMNS = 16
EXAMPLE = "defeated/rescued, rescued/defeated, cleared, rescued/rescued, defeated/defeated, cleared"


def written(layout: Iterable[Iterable[str]]) -> str:
    return ", ".join("/".join(column) for column in layout)


@lru_cache(maxsize=16)
def parsed(text: str) -> Layout:
    columns = tuple(tuple(slot.strip() for slot in column.split("/")) for column in text.casefold().split(","))
    for column in columns:
        if column != ("cleared",) and (len(column) != 2 or not set(column) <= {"rescued", "defeated"}):
            raise ValueError("needs columns that are either two slots, each rescued or defeated, or one cleared slot")
    if len(columns) > MOST_COLUMNS:
        raise ValueError(f"takes at most {MOST_COLUMNS} columns")
    return cast("Layout", columns)


def checked(layout: Layout) -> Layout:
    return parsed(written(layout))


def layout_of(state: State) -> Layout:
    return parsed(state.fact(LAYOUT, EXAMPLE))


Text = Annotated[str, AfterValidator(lambda text: written(parsed(text)))]
ColumnNumber = Annotated[int, Field(ge=1, le=MOST_COLUMNS)]
