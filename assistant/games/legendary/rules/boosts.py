"""The Attack that the Mastermind and the Scheme give to Villains, where their facts say so."""

from assistant.games.legendary.rules import cards
from assistant.games.legendary.rules.needs import as_played
from assistant.games.legendary.rules.pack import Bonus
from assistant.games.legendary.rules.state import GameState


def stand_in(state: GameState) -> tuple[str, str] | None:
    """In a solo game without the group that the Mastermind leads: that group, and the one that takes its place."""
    leader, setup = state.leader, state.setup
    if not setup.solo:
        return None
    if leader.leads_henchmen and setup.henchmen and not set(leader.leads_henchmen) & set(setup.henchmen):
        return leader.leads_henchmen[0], setup.henchmen[0]
    if leader.leads and setup.villain_groups and leader.leads not in setup.villain_groups:
        return leader.leads, setup.villain_groups[0]
    return None


def _groups(state: GameState, boost: cards.Boost) -> list[str]:
    """The groups that a boost names, or those that take their place in this game."""
    setup = state.setup
    if boost.henchmen:
        return list(setup.henchmen)
    if boost is state.leader.boost and (swap := stand_in(state)):
        return [swap[1] if name == swap[0] else name for name in boost.groups]
    return as_played(boost.groups, state.plot, setup.henchmen)


def _is_for(state: GameState, boost: cards.Boost, villain: str) -> bool:
    if not (boost.groups or boost.henchmen):
        return True
    groups = filter(None, map(cards.groups(state.content).get, _groups(state, boost)))
    return any(card.name == villain for group in groups for card in group.cards)


def _boosts(state: GameState, villain: str) -> list[tuple[cards.Boost, str]]:
    """Those that are for this Villain, each with the name of what gives it."""
    if not (state.leader.boost or state.plot.boost):
        return []
    givers = ((state.leader.boost, cards.short(state.leader.name)), (state.plot.boost, "Scheme"))
    return [
        (boost, giver)
        for boost, giver in givers
        if boost and not state.card(villain).kind and _is_for(state, boost, villain)
    ]


def given(state: GameState, villain: str, space: str | None = None) -> list[Bonus]:
    found = []
    for boost, giver in _boosts(state, villain):
        amount = (state.setup.epic and boost.epic_amount) or boost.amount
        if boost.space in ("", space):
            found.append(Bonus(amount * state.stacked, "Twists") if boost.per_twist else Bonus(amount, giver))
    return found


def varies(state: GameState, villain: str) -> bool:
    """Whether this Villain's Attack depends on something that the app does not follow."""
    return state.card(villain).varies or any(not boost.amount for boost, _ in _boosts(state, villain))
