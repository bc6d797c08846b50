"""Which cards a Mastermind and a Scheme ask for, and whether a card answers."""

from collections.abc import Sequence

from assistant.core.words import listed
from assistant.games.legendary.rules import cards
from assistant.games.legendary.rules.changes import Need
from assistant.games.legendary.rules.collection import TITLES, Card


def led(leader: cards.Mastermind, solo: bool) -> list[Need]:
    """Always Leads, which a solo game ignores unless the card says otherwise."""
    if solo and not leader.leads_in_solo:
        return []
    groups = (leader.leads,) if leader.leads else leader.leads_any
    wanted = (("villain_groups", groups), ("henchmen", leader.leads_henchmen))
    return [Need(part, tuple(names)) for part, names in wanted if names]


def needs_of(leader: cards.Mastermind, scheme: cards.Scheme, epic: bool) -> list[tuple[Need, Card]]:
    """All that is asked for besides Always Leads, each with the card that asks."""
    group = [Need("villain_groups", (scheme.needs_group,))] if scheme.needs_group else []
    return [
        *((need, scheme) for need in (*group, *scheme.changes.needs)),
        *((need, leader) for need in leader.changes_for(epic).needs),
    ]


def as_played(names: Sequence[str], scheme: cards.Scheme, henchmen: Sequence[str]) -> list[str]:
    """The groups that a Scheme names, with the extra Henchman Group in place of one that it may stand in for."""
    replaced = {name for need in scheme.changes.needs if need.extra and need.optional for name in need.names}
    return [henchmen[-1] if name in replaced and name not in henchmen else name for name in names]


def meets(card: Card, need: Need) -> bool:
    printed = card.printed or card.name
    if need.names:
        return printed in need.names
    if need.named:
        return any(word in printed for word in need.named)
    if need.team:
        return isinstance(card, cards.Hero) and card.team == need.team
    if need.keyword and isinstance(card, cards.Hero | cards.Group):
        return any(need.keyword in keyword for each in card.cards for keyword in each.keywords)
    return True


def wording(need: Need) -> str:
    """The need as words in a sentence, such as “exactly 2 Heroes with “Hulk” in the name”."""
    if need.names:
        return f"{'exactly one of ' if need.exactly and len(need.names) > 1 else ''}{listed(need.names, 'or')}"
    title = TITLES[need.part]
    if need.number > 1:
        title = "Heroes" if need.part == "heroes" else f"{title}s"
    what = f"{'exactly ' if need.exactly else ''}{need.number} {'more ' if need.role else ''}{title}"
    if need.named:
        return f"{what} with {listed((f'“{word}”' for word in need.named), 'or')} in the name"
    if need.team:
        return f"{what} of the {need.team} team"
    return f"{what} with {need.keyword}" if need.keyword else what
