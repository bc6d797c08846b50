"""What a box is. The game hands its list of boxes to the engine here, so that the engine never imports a pack."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple


class Box(NamedTuple):
    """A published set. Its `id` names its folder of facts in `resources/legendary/`."""

    id: str
    name: str
    since: int = 0
    """The content number from which tables know it."""
    rules: Callable[[], Any] | None = None
    """Loads its `Pack`. A box that is only numbers has none."""
    base: bool = False
    """It is a base game, and so has the starting decks and the common stacks."""
    villains_side: bool = False
    """The players are the villains, and its cards have words of their own."""
    reprints: str = ""
    """An earlier box, some of whose cards it has too. Those say `also_in`."""
    bystanders: int = 0
    """A base game's plain Bystanders, where the edition does not say."""
    stacks: Sequence[tuple[str, int]] = ()
    """The stacks that a base game has to recruit from, with their sizes. Its Officers come first."""
    special_officers: int = 0
    special_wounds: int = 0
    wounds_entry: str = ""
    """The glossary entry for its special Wounds."""
    own_form: bool = False
    """It has a set-up form that features it, for its card on Home."""


_sources: list[Callable[[], Sequence[Box]]] = []


def use_boxes(source: Callable[[], Sequence[Box]]) -> None:
    """Says where the list of boxes comes from. It is not called until a card is needed."""
    _sources[:] = [source]


def every_box() -> tuple[Box, ...]:
    return tuple(_sources[0]())


def boxes(content: int = 0) -> tuple[Box, ...]:
    """The boxes that a table with this content number knows."""
    return tuple(box for box in every_box() if box.since <= content)


def box_names(content: int = 0) -> tuple[str, ...]:
    return tuple(box.name for box in boxes(content))


def with_bases(names: Collection[str], content: int) -> list[str]:
    """These boxes, and the first base game of any side for which they have none."""
    known = boxes(content)
    used = [box for box in known if box.name in names]
    lacking = {box.villains_side for box in used} - {box.villains_side for box in used if box.base}
    bases = [next(box for box in known if box.base and box.villains_side == side) for side in lacking]
    return [box.name for box in known if box in (*bases, *used)]
