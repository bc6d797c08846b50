"""An enemy's Attack now: printed, then standing bonuses, then each change in the order that it was made."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from assistant.games.legendary.rules.cards import SPACES
from assistant.games.legendary.rules.state import Enemy, Legendary, Modifier


class Bonus(NamedTuple):
    amount: int
    why: str


def _portal(state: Legendary, enemy: Enemy) -> Bonus:
    if enemy.kind == "mastermind":
        return Bonus(int(state.twists >= 1), "portal")
    # Twist 2 opens the Bridge's portal, and Twist 6 that of the Sewers.
    return Bonus(int(enemy.space is not None and state.twists > len(SPACES) - enemy.space), "portal")


_BY_SCHEME: dict[str, Callable[[Legendary, Enemy], Bonus]] = {
    "Portals to the Dark Dimension": _portal,
    "Midtown Bank Robbery": lambda _state, enemy: Bonus(enemy.bystanders * (enemy.kind == "villain"), "held"),
}
_BY_VILLAIN: dict[str, Callable[[Legendary], Bonus]] = {
    "Evil Clone": lambda state: Bonus(state.stacked, "Twists"),
    "Killbot": lambda state: Bonus(state.stacked, "Twists"),
    "Skrull Hero": lambda _state: Bonus(2, "Skrull"),
}


def bonuses(state: Legendary, enemy: Enemy) -> list[Bonus]:
    found = []
    if state.scheme in _BY_SCHEME:
        found.append(_BY_SCHEME[state.scheme](state, enemy))
    if enemy.name in _BY_VILLAIN:
        found.append(_BY_VILLAIN[enemy.name](state))
    if enemy.kind != "villain" and state.leader.minion:
        found.append(Bonus(state.strikes, "Strike" if state.strikes == 1 else "Strikes"))
    return [bonus for bonus in found if bonus.amount]


def total(printed: int, modifiers: Sequence[Modifier], standing: Sequence[Bonus] = ()) -> int:
    return max(0, printed + sum(each.amount for each in modifiers) + sum(each.amount for each in standing))


def attack(state: Legendary, enemy: Enemy) -> int:
    return total(enemy.printed or 0, enemy.modifiers, bonuses(state, enemy))


def with_printed(state: Legendary, enemy: Enemy, printed: int) -> Enemy:
    """Shatters made before the number was known are worked out now, in their order."""
    known = enemy.but(printed=printed)
    if enemy.printed is not None:
        return known
    known = known.but(modifiers=())
    for each in enemy.modifiers:
        amount = -(attack(state, known) // 2) if each.kind == "shatter" else each.amount
        known = known.but(modifiers=(*known.modifiers, each.but(amount=amount)))
    return known


def worked(printed: int | None, modifiers: Sequence[Modifier], standing: Sequence[Bonus] = ()) -> str:
    """“5 + 2 − 3 shattered”; empty where the printed number stands."""
    terms = [*standing, *(Bonus(each.amount, "shattered" * (each.kind == "shatter")) for each in modifiers)]
    words = ["cost" if printed is None else str(printed)]
    for term, following in zip(terms, [*terms[1:], None], strict=False):
        sign = "−" if term.amount < 0 or term.why == "shattered" else "+"
        size = "half" if printed is None and term.why == "shattered" else str(abs(term.amount))
        words += [sign, size, "" if following and following.why == term.why else term.why]
    return " ".join(word for word in words if word) if terms else ""


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")
