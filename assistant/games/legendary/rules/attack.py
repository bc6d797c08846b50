"""An enemy's Attack now: printed, then standing bonuses, then each change in the order that it was made."""

from collections.abc import Sequence

from assistant.games.legendary.rules import boosts
from assistant.games.legendary.rules.pack import Bonus, mastermind_rules, scheme_rules, villain_rules
from assistant.games.legendary.rules.state import Enemy, GameState, Modifier


def bonuses(state: GameState, enemy: Enemy) -> list[Bonus]:
    own = villain_rules(enemy.name, state.content) if enemy.kind == "villain" else mastermind_rules(state)
    found = [scheme_rules(state).bonus(state, enemy), own.bonus(state)]
    if enemy.kind == "villain":
        found += boosts.given(state, enemy.name, None if enemy.space is None else state.spaces[enemy.space])
    return [bonus for bonus in found if bonus and bonus.amount]


def total(printed: int, modifiers: Sequence[Modifier], standing: Sequence[Bonus] = ()) -> int:
    return max(0, printed + sum(each.amount for each in modifiers) + sum(each.amount for each in standing))


def attack(state: GameState, enemy: Enemy) -> int:
    return total(state.printed(enemy) or 0, enemy.modifiers, bonuses(state, enemy))


def with_printed(state: GameState, enemy: Enemy, printed: int) -> Enemy:
    """Shatters made before the number was known are worked out now, in their order."""
    known = enemy.but(printed=printed)
    if enemy.printed is not None:
        return known
    known = known.but(modifiers=())
    for each in enemy.modifiers:
        now = total(printed, known.modifiers, bonuses(state, known))
        amount = -(now // 2) if each.kind == "shatter" else each.amount
        known = known.but(modifiers=(*known.modifiers, each.but(amount=amount)))
    return known


def numbered(state: GameState, enemy: Enemy, printed: int) -> GameState:
    """The enemy's printed Attack has become known, and replaces any that was set by hand."""
    overrides = {key: number for key, number in state.overrides.items() if key != f"attack:{enemy.id}"}
    return state.replaced(with_printed(state, enemy, printed)).but(overrides=overrides)


def worked(printed: int | None, modifiers: Sequence[Modifier], standing: Sequence[Bonus] = ()) -> str:
    """“5 + 2 − 3 shattered”; empty where the printed number stands."""
    terms = [*standing, *(Bonus(each.amount, "shattered" if each.kind == "shatter" else "") for each in modifiers)]
    words = ["cost" if printed is None else str(printed)]
    for term, following in zip(terms, [*terms[1:], None], strict=False):
        sign = "−" if term.amount < 0 or term.why == "shattered" else "+"
        size = "half" if printed is None and term.why == "shattered" else str(abs(term.amount))
        words += [sign, size, "" if following and following.why == term.why else term.why]
    return " ".join(word for word in words if word) if terms else ""


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")
