"""Choosing roles, using their upgrades, handing out the freed captives, and the page that shows them."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from assistant.core.model import Move, Name
from assistant.core.play import Play
from assistant.core.references import Ref
from assistant.core.refusal import Refusal
from assistant.core.words import find, named
from assistant.games.champions.packs.mutant_genesis.rules import building
from assistant.games.champions.packs.mutant_genesis.rules.state import (
    BORROWED,
    CAPTIVES,
    FUTURE_PAST,
    ROLES,
    UPGRADES,
    MutantGenesis,
)
from assistant.games.champions.rules.logbook.choosing import Choose
from assistant.games.champions.rules.logbook.declared import Shelf, Tile, action
from assistant.games.champions.rules.logbook.log import EditEntry
from assistant.games.champions.rules.state import PlayerName

Captive = Annotated[Name, Ref("captive")]


class TakeRole(Move):
    do = "role"
    player: PlayerName
    role: Annotated[Name, Ref("role")]


class UseUp(Move):
    do = "use_up"
    player: PlayerName


class GiveCaptive(Move):
    do = "captive"
    card: Captive
    player: PlayerName | None = Field(default=None, title="Player, unless it stays out of the decks")


def _open_to_change(state: MutantGenesis) -> bool:
    return not (state.wins or state.record or state.board)


def take_role(state: MutantGenesis, move: TakeRole, play: Play) -> MutantGenesis:
    """Until the first game is under way, taking another player's role is a swap."""
    seat, role = state.seat(move.player), named(move.role, ROLES, "role")
    name, old, holder = state.name_at(seat), state.pick("role", seat), state.holder("role", role)
    if old == role:
        raise Refusal(f"{name} is the {role} already.", "mutant-roles")
    if (old or holder) and not _open_to_change(state):
        whose = f"{name} is the {old}" if old else f"{holder} is the {role}"
        play.forbid(f"{whose} for the whole campaign.", "mutant-roles")
    play.note(f"{name} is the {role}.", "mutant-roles")
    if holder:
        state = _with_role(state, state.seat(holder), old)
        play.note(f"{holder} is now the {old}." if old else f"{holder} needs another role.", "mutant-roles")
    return _with_role(state, seat, role)


def _with_role(state: MutantGenesis, seat: int, role: str) -> MutantGenesis:
    """What was borrowed for another role goes back."""
    if state.pick("role", seat):
        for entry in BORROWED.values():
            state = state.written(entry.key, "", seat)
    return state.written("role", role, seat)


def with_roles_drawn(state: MutantGenesis, play: Play) -> MutantGenesis:
    """A group that joins in the middle has its roles on paper, so none is drawn for it."""
    for seat in state.seats:
        if not state.wins and not state.pick("role", seat):
            free = (role for role in ROLES if not state.holder("role", role))
            role = play.dice.pick(state.seat_key("role", seat), free)
            play.note(f"{state.name_at(seat)} had chosen no role, and drew the {role}.", "mutant-roles")
            state = state.written("role", role, seat)
    return state


def marked_used(state: MutantGenesis, seat: int) -> MutantGenesis:
    if not state.upgrade(seat) or state.has_used(seat):
        raise Refusal(f"{state.name_at(seat)} has no role upgrade in play.", "mutant-upgrades")
    return state.but(used=(*state.used, state.pick("role", seat)))


def use_up(state: MutantGenesis, move: UseUp, play: Play) -> MutantGenesis:
    seat = state.seat(move.player)
    name, title, state = state.name_at(seat), state.upgrade(seat), marked_used(state, seat)
    play.note(f"{name} used {title}: it is out of the campaign, even if this game is lost.", "mutant-upgrades")
    return state


def give_captive(state: MutantGenesis, move: GiveCaptive, play: Play) -> MutantGenesis:
    title = named(move.card, CAPTIVES, "captive")
    if title not in state.free_captives:
        raise Refusal(_why_not_free(state, title), "mutant-allies")
    state = state.taken_back("allies", title)
    if move.player is None:
        play.note(f"{title} stays out of the decks.", "mutant-allies")
        return state
    seat = state.seat(move.player)
    play.note(f"{title} is in {state.name_at(seat)}’s deck.", "mutant-allies")
    return state.added("allies", title, seat=seat)


def _why_not_free(state: MutantGenesis, title: str) -> str:
    if find(title, state.lost_cards):
        return f"{title} was left in prison, and is out of the campaign."
    return f"{title} has not been freed in Project Wideawake."


def _role_tile(state: MutantGenesis, role: str) -> Tile:
    holder, changing = state.holder("role", role), _open_to_change(state)
    seats = (seat for seat in state.seats if changing or not (holder or state.pick("role", seat)))
    names = [state.players[seat].name for seat in seats if state.pick("role", seat) != role]
    takers = tuple(action(name, TakeRole(player=name, role=role)) for name in names)
    why_not = "" if holder or takers else f"Nobody is the {role}."
    return Tile(role, ROLES[role].either, player=holder, actions=takers, why_not=why_not, asks=bool(holder))


def _upgrade_tile(state: MutantGenesis, seat: int, title: str) -> Tile:
    name, text, spent = state.players[seat].name, UPGRADES[title], state.picks("spent", seat)
    if title in spent:
        back = EditEntry(entry="spent", player=name, value=tuple(each for each in spent if each != title))
        restore = action("Put it back", back, "Corrects the log")
        return Tile(title, "Gone", actions=(restore,), why_not=f"{title} is out of the campaign.", asks=True)
    if title == state.upgrade(seat):
        if state.has_used(seat):
            return Tile(title, "Used in this game", why_not=f"{title} is out of the campaign.")
        use = action("Use it up", UseUp(player=name), "It is gone for good")
        return Tile(title, "In play: tap once used", lit=True, actions=(use,), asks=True)
    actions = [action("Cross it out", EditEntry(entry="spent", player=name, value=(*spent, title)), "Corrects the log")]
    if state.upgrade(seat) and not state.board and not state.has_used(seat):
        actions.insert(0, action("We drew this one", Choose(key=state.upgrade_key(seat), value=title)))
    return Tile(title, text, actions=tuple(actions), asks=True)


def _future_tile(state: MutantGenesis, title: str) -> Tile:
    if title in state.picks("future_gone"):
        return Tile(title, "Beaten for good", why_not=f"{title} is out of the campaign.")
    if title in state.future_in_deck:
        return Tile(title, "In the encounter deck", lit=True, tone="villain")
    return Tile(title, "Set aside")


def _captive_tile(state: MutantGenesis, title: str) -> Tile:
    if title not in state.free_captives:
        return Tile(title, why_not=_why_not_free(state, title))
    holder = state.holder("allies", title)
    takers = (player.name for player in state.players if player.name != holder)
    actions = [action(name, GiveCaptive(card=title, player=name)) for name in takers]
    if holder:
        actions.append(action("Nobody", GiveCaptive(card=title)))
    return Tile(title, tag="" if holder else "Give to…", player=holder, actions=tuple(actions), asks=True)


def shelves(state: MutantGenesis) -> Iterator[Shelf]:
    yield Shelf("Roles", tuple(_role_tile(state, role) for role in ROLES), "mutant-roles", "One each, for good")
    yield from building.shelves(state)
    for seat, player in enumerate(state.players):
        if role := state.pick("role", seat):
            tiles = tuple(_upgrade_tile(state, seat, title) for title in ROLES[role].upgrades)
            yield Shelf(f"{role} upgrades", tiles, "mutant-upgrades", player.name, 5)
    future = tuple(_future_tile(state, title) for title in FUTURE_PAST)
    yield Shelf("Future Past", future, "mutant-future-past", "Stay until beaten", 5)
    jubilee = Tile("Jubilee", why_not="Jubilee is not with you.")
    if state.has_jubilee:
        jubilee = Tile("Jubilee", tag="Starts in play", lit=True)
    allies = (jubilee, *(_captive_tile(state, title) for title in CAPTIVES))
    yield Shelf("Allies", allies, "mutant-allies", "From scenario 2", 5)
