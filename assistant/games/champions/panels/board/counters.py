"""What can be done to each of the board's numbers, whether by its buttons, by its pad or by a key."""

from collections.abc import Callable
from typing import Any, NamedTuple

from assistant.core.model import Move
from assistant.games.champions.rules.board.counters import COUNTER_NAMES, AddCounters, Damage, Incite, Recover, Threat
from assistant.games.champions.rules.board.shapes import CardView, SceneView, Tracked

ENEMIES = ("villain", "minion")
CHARACTERS = (*ENEMIES, "ally")
SCHEMES = ("main_scheme", "side_scheme")


class Change(NamedTuple):
    word: str
    move: Callable[[int], Move]


class Counter(NamedTuple):
    name: str
    value: int | None
    """None is infinite."""
    key: str
    """For a correction."""
    less: Change
    more: Change
    piercing: Change | None = None
    """Offered against tough, the only time that it differs from other damage."""
    warning: str = ""
    maximum: str = ""
    """The key that corrects its maximum, if it has one."""

    def step(self, by: int) -> Move:
        return (self.less if by < 0 else self.more).move(abs(by))


def _warning(board: SceneView, of_villain: bool) -> str:
    return " ".join(each.text for each in board.warnings if (each.rule == "guard") == of_villain)


def _health(name: str, value: int | None, key: str, statuses: tuple[str, ...], **target: Any) -> Counter:
    piercing = Change("Piercing damage", lambda amount: Damage(amount=amount, piercing=True, **target))
    return Counter(
        f"{name}’s hit points",
        value,
        key,
        Change("Damage", lambda amount: Damage(amount=amount, **target)),
        Change("Heal", lambda amount: Recover(amount=amount, **target)),
        piercing if "tough" in statuses else None,
    )


def _threat(name: str, value: int, key: str, **target: Any) -> Counter:
    remove = Change("Remove threat", lambda amount: Threat(amount=-amount, **target))
    return Counter(name, value, key, remove, Change("Add threat", lambda amount: Threat(amount=amount, **target)))


def _tokens(name: str, value: int, key: str, **target: Any) -> Counter:
    remove = Change("Remove", lambda amount: AddCounters(amount=-amount, **target))
    return Counter(name, value, key, remove, Change("Add", lambda amount: AddCounters(amount=amount, **target)))


def villain(board: SceneView) -> Counter:
    health = _health(board.villain.name, board.villain.hit_points, "villain", board.villain.statuses)
    maximum = "villain_maximum" if board.villain.full else ""
    return health._replace(warning=_warning(board, of_villain=True), maximum=maximum)


INCITE = Change("Incite", lambda amount: Incite(amount=amount))


def main_scheme(board: SceneView) -> Counter:
    several = any(card.kind == "main_scheme" for card in board.cards)
    threat = _threat(
        f"Threat on {board.scheme.name}" if several else "Main scheme threat", board.scheme.threat, "threat"
    )
    return threat._replace(warning=_warning(board, of_villain=False))


def hero(board: SceneView, name: str) -> Counter:
    health = _health(name, board.heroes[name].hit_points, f"hero:{name}", board.heroes[name].statuses, player=name)
    return health._replace(maximum=f"maximum:{name}")


def spare(board: SceneView, name: str) -> Counter:
    """A hero's growth counters if they have any, or else their free counter."""
    held = board.heroes[name]
    kind, count = ("counter", held.counter) if held.growth is None else ("growth", held.growth)
    return _tokens(f"{name}’s {COUNTER_NAMES[kind].lower()}", count, f"{kind}:{name}", counter=kind, player=name)


def shared(board: SceneView, kind: str) -> Counter:
    if kind == "acceleration":
        return _tokens(COUNTER_NAMES[kind], board.acceleration, kind, counter=kind)
    tracked = next(each for each in board.tracked if each.key == kind)
    return _tokens(tracked.title, tracked.count, kind, counter=kind)


def own(board: SceneView) -> Counter | None:
    """The first of the scenario's own that may have the large dial."""
    keys = (each.key for each in board.tracked if each.kind == "counter" and not each.among_cards)
    return next((shared(board, key) for key in keys), None)


def area(board: SceneView) -> Tracked | None:
    return next((each for each in board.tracked if each.kind == "area"), None)


def on_card(card: CardView) -> Counter:
    key = f"card:{card.id}"
    if card.kind in CHARACTERS:
        health = _health(card.id, card.left, key, card.statuses, card=card.id)
        return health._replace(maximum=f"card_maximum:{card.id}" if card.maximum else "")
    if card.kind in SCHEMES:
        return _threat(f"Threat on {card.id}", card.left, key, card=card.id)
    return _tokens(f"Counters on {card.id}", card.left, key, card=card.id)
