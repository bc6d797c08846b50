"""The Phoenix Force Threats, which are dealt among the villain's own and never lie on the heroes' start."""

from collections.abc import Sequence

from assistant.core.model import Move
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import counted, listed
from assistant.games.united.packs.phoenix_five.state import PhoenixBattle, PhoenixThreat, is_force
from assistant.games.united.rules.battle import RING, LocationName, Threat
from assistant.games.united.rules.composing import whole

PHOENIX_FORCE = "Phoenix Force"
PHOENIX_FORCE_HINT = (
    "Cleared with 3 Wild actions. Two designs are known: a turn begun here either starts with a hand cut to 1 card, "
    "or has no Special Effects."
)
EFFECT = "phoenix-force"
SWAP_RULE = "phoenix-force-swap"


class PlacePhoenixForce(Move):
    """Says where the players' own deal put the Phoenix Force Threats."""

    do = "phoenix_force"
    locations: tuple[LocationName, ...]


def unnamed_threat(*, force: bool) -> Threat:
    blank = whole(Threat)()
    assert isinstance(blank, PhoenixThreat)
    return blank.but(phoenix_force=force)


def to_mark(battle: PhoenixBattle) -> int:
    """How many the players have dealt themselves without saying where."""
    unmarked = battle.own_deal and not any(is_force(each.threat) for each in battle.locations)
    return len(battle.beneath) if unmarked else 0


def _as_dealt(battle: PhoenixBattle) -> list[Threat]:
    cards = [each.threat for each in battle.locations]
    if battle.force_swap:
        dealt, now = battle.force_swap
        if is_force(cards[now]) and not is_force(cards[dealt]):
            cards[dealt], cards[now] = cards[now], cards[dealt]
    return cards


def laid(battle: PhoenixBattle, threats: Sequence[Threat], play: Play) -> PhoenixBattle:
    """Lays the Threats on the ring, keeping the Phoenix Force off the heroes' start."""
    cards, start, swap = list(threats), battle.start, None
    names = [each.name for each in battle.locations]
    play.withdraw(SWAP_RULE)
    if is_force(cards[start]):
        other = next(place % RING for place in range(start, start + RING) if not is_force(cards[place % RING]))
        cards[start], cards[other], swap = cards[other], cards[start], (start, other)
        why = "A Phoenix Force Threat on the heroes' start swaps with the first regular Threat clockwise."
        if battle.own_deal:
            play.instruct(f"Swap the Threats at {names[start]} and {names[other]}", SWAP_RULE, why, SWAP_RULE)
        else:
            play.note(f"{why} It fell on {names[start]}, and went to {names[other]}.", SWAP_RULE)
    places = zip(battle.locations, cards, strict=True)
    return battle.but(locations=tuple(each.but(threat=card) for each, card in places), force_swap=swap)


def judged(battle: PhoenixBattle, play: Play) -> PhoenixBattle:
    """Judges the swap afresh, from the heroes' start as it is now and the Threats as they were dealt."""
    before, dealt = battle.force_swap, _as_dealt(battle)
    undone = dealt != [each.threat for each in battle.locations]
    battle = laid(battle, dealt, play)
    if before and undone and before != battle.force_swap:
        where = listed(battle.locations[place].name for place in before)
        if battle.own_deal:
            play.instruct(f"Leave the Threats at {where} as they were dealt", SWAP_RULE, "That swap is off.", SWAP_RULE)
        else:
            play.note(f"The Threats at {where} went back to where they were dealt.", SWAP_RULE)
    return battle


def place_phoenix_force(battle: PhoenixBattle, move: PlacePhoenixForce, play: Play) -> PhoenixBattle:
    places, due = {battle.place(name) for name in move.locations}, len(battle.beneath)
    if len(places) == RING:
        raise Refusal("The heroes' start cannot hold a Phoenix Force Threat.", "phoenix-force-threats")
    if len(places) != due:
        play.forbid(f"This game has {counted(due, 'Phoenix Force Threat')}.", "phoenix-force-threats")
    threats = [
        each.threat if is_force(each.threat) == (place in places) else unnamed_threat(force=place in places)
        for place, each in enumerate(battle.locations)
    ]
    battle = laid(battle, threats, play)
    where = listed(each.name for each in battle.locations if is_force(each.threat)) or "no Location"
    play.label = "Place the Phoenix Force"
    play.note(f"Phoenix Force at {where}.", "phoenix-force-threats")
    return battle
