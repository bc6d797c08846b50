"""Restore Mutant DNA: which slots are open, and tokens going on and coming off."""

from typing import Literal

from pydantic import Field

from assistant.core.model import Move
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import listed
from assistant.games.united.packs.age_of_apocalypse.dna_layout import MARKER, layout_of
from assistant.games.united.packs.age_of_apocalypse.state import DnaBattle, DnaChoice, Slot
from assistant.games.united.rules.battle import Kind
from assistant.games.united.rules.villains.base import discard

TITLE = "Restore Mutant DNA"


class ChooseDna(Move):
    do = "choose_dna"
    slot: Literal["top", "bottom", "shared", "own", "none"] = Field(title="Token to remove")


def slots(battle: DnaBattle, team: int, column: int) -> tuple[Slot, ...]:
    """The slots of a column that this team has to fill."""
    if len(layout_of(battle)[column]) == 1:
        return ((column, 0),)
    return ((column, team),) if battle.versus else ((column, 0), (column, 1))


def kind_of(battle: DnaBattle, slot: Slot) -> Kind:
    return layout_of(battle)[slot[0]][slot[1]]


def tokens(battle: DnaBattle, team: int) -> list[Slot]:
    """The filled slots that count for this team, in the order placed."""
    return [slot for slot in battle.dna.filled if slot in slots(battle, team, slot[0])]


def _own(battle: DnaBattle, team: int) -> list[Slot]:
    return [slot for slot in tokens(battle, team) if kind_of(battle, slot) != "cleared"]


def reach(battle: DnaBattle, team: int) -> int:
    """How many columns this team has behind it."""
    size = len(layout_of(battle))
    if team in battle.dna.complete:
        return size
    # A shared slot that was emptied does not call back a team that has gone past it.
    column = max((slot[0] for slot in _own(battle, team)), default=0) if battle.versus else 0
    while column < size and all(slot in battle.dna.filled for slot in slots(battle, team, column)):
        column += 1
    return column


def open_slots(battle: DnaBattle, team: int) -> list[Slot]:
    column = reach(battle, team)
    if column == len(layout_of(battle)):
        return []
    return [slot for slot in slots(battle, team, column) if slot not in battle.dna.filled]


def wanted(battle: DnaBattle, team: int) -> str:
    """“rescued or defeated”; empty once the mission is complete."""
    kinds = {kind_of(battle, slot) for slot in open_slots(battle, team)}
    return listed(sorted(kinds, reverse=True), "or")


def place(battle: DnaBattle, team: int, kind: Kind, play: Play) -> DnaBattle:
    slot = next((slot for slot in open_slots(battle, team) if kind_of(battle, slot) == kind), None)
    rule = "dna-teams" if battle.versus else "dna"
    if slot is None:
        needs = wanted(battle, team)
        why = f"Column {reach(battle, team) + 1} needs {needs}" if needs else f"{TITLE} is complete"
        discard(kind, why, rule, play)
        return battle
    battle = drop_choice(battle, play)
    battle = battle.but(dna=battle.dna.but(filled=(*battle.dna.filled, slot)))
    whose = f" for {battle.teams[team].name}" if battle.versus else ""
    shared, needs = battle.versus and kind == "cleared", wanted(battle, team)
    placed = f"A {kind} token went into column {slot[0] + 1}{', for both teams' if shared else whose}."
    play.note(f"{placed} Next{whose if shared else ''}: {needs}." if needs else placed, rule)
    return battle


def _without(battle: DnaBattle, slot: Slot, play: Play, rule: str) -> DnaBattle:
    text = f"Take the {kind_of(battle, slot)} token off column {slot[0] + 1} of the DNA track"
    play.withdraw(f"dna/{slot}")
    play.instruct(text, rule, key=f"dna/{slot}")
    return battle.but(dna=battle.dna.but(filled=tuple(each for each in battle.dna.filled if each != slot)))


def take_rightmost(battle: DnaBattle, team: int, play: Play, rule: str, kind: Kind | None = None) -> DnaBattle:
    battle = drop_choice(battle, play)
    passed = [slot for slot in tokens(battle, team) if slot[0] <= reach(battle, team)]
    if not passed:
        play.note("The DNA track has no token to lose.", rule)
        return battle
    column = max(slot[0] for slot in passed)
    rightmost = [slot for slot in passed if slot[0] == column and kind in (None, kind_of(battle, slot))]
    if not rightmost:
        raise Refusal(f"Tokens leave the track from the right, and column {column + 1} has no {kind} token.", rule)
    last, choice = rightmost[-1], None
    if battle.versus and kind is None and kind_of(battle, last) == "cleared":
        own = _own(battle, team)
        choice = DnaChoice(options={"shared": last} | ({"own": max(own)} if own else {}))
        play.note(f"The rightmost token of {battle.teams[team].name} is shared.", "dna-shared")
    else:
        battle = _without(battle, last, play, rule)
        if len(rightmost) == 2:
            choice = DnaChoice(options={"top": (column, 0), "bottom": (column, 1)}, taken=last)
    return battle.but(dna=battle.dna.but(choice=choice), asked="dna" if choice else "")


def choose(battle: DnaBattle, move: ChooseDna, play: Play) -> DnaBattle:
    choice = battle.dna.choice
    if choice is None:
        raise Refusal("No token is waiting to leave the DNA track.", "dna-ko")
    allowed = [*choice.options, *([] if choice.taken else ["none"])]
    if move.slot not in allowed:
        raise Refusal(f"Choose {listed(allowed, 'or')}.", "dna-ko")
    play.label = "Choose the DNA token"
    filled = (*battle.dna.filled, choice.taken) if choice.taken else battle.dna.filled
    battle = battle.but(dna=battle.dna.but(filled=filled, choice=None))
    if move.slot == "none":
        play.note("The DNA track keeps its tokens.", "dna-shared")
        return battle
    if choice.taken and choice.taken != choice.options[move.slot]:
        play.withdraw(f"dna/{choice.taken}")
        play.instruct(f"Leave the {kind_of(battle, choice.taken)} token on the DNA track", "dna-ko")
    return _without(battle, choice.options[move.slot], play, "dna-shared" if battle.versus else "dna-ko")


def drop_choice(battle: DnaBattle, play: Play) -> DnaBattle:
    if battle.dna.choice is None:
        return battle
    if battle.dna.choice.taken is None:
        play.note("No token was chosen, so the DNA track keeps the shared one.", "dna-shared")
    return battle.but(dna=battle.dna.but(choice=None))


def latched(battle: DnaBattle) -> DnaBattle:
    """Records what losing a token cannot take back: completion, and passing the Under Pressure marker."""
    reached = [reach(battle, team) for team in range(len(battle.teams))]
    complete = tuple(team for team, column in enumerate(reached) if column == len(layout_of(battle)))
    passed = battle.dna.marker_passed or 0 < battle.fact(MARKER, 0) <= max(reached)
    return battle.but(dna=battle.dna.but(complete=complete, marker_passed=passed))


def relaid(battle: DnaBattle, play: Play) -> DnaBattle:
    """Fits the tokens to a changed layout: those beyond the first gap come off."""
    layout, before = layout_of(battle), battle.dna.filled
    kept: set[Slot] = set()
    for team in range(len(battle.teams)):
        for column in range(len(layout)):
            needed = slots(battle, team, column)
            kept.update(slot for slot in needed if slot in before)
            if not kept.issuperset(needed):
                break
    if len(kept) < len(before):
        play.note("Some DNA tokens no longer fit the layout, and come off the track.", "dna-layout")
    filled = tuple(slot for slot in before if slot in kept)
    return battle.but(dna=battle.dna.but(filled=filled, complete=(), choice=None))
