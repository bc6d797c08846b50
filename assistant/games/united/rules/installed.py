"""The packs that the engine asks. The game's listing hands them over, so that the engine imports none of them."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # The listing imports this module when the app starts, long before any rule is needed.
    from assistant.games.united.rules.battle import Battle
    from assistant.games.united.rules.pack import Pack

_loaders: "list[Callable[[], Sequence[Pack[Battle]]]]" = []


def install(loader: "Callable[[], Sequence[Pack[Battle]]]") -> None:
    """Names a function that lists packs. It is called when a rule is first needed."""
    _loaders.append(loader)


@cache
def packs() -> "tuple[Pack[Battle], ...]":
    return tuple(pack for loader in _loaders for pack in loader())
