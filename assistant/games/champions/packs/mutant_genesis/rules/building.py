"""Role-building: the event and the upgrade that each player borrows from their role's aspects."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from pydantic import Field

from assistant.core.model import Move, Name
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import find, folded, listed
from assistant.games.champions.packs.mutant_genesis.rules.state import BORROWED, ROLES, UPGRADES, MutantGenesis, Role
from assistant.games.champions.rules.deck_view import deck_view
from assistant.games.champions.rules.declared import OWN_PAGE, SetupStep
from assistant.games.champions.rules.logbook.declared import Shelf, Tile, action
from assistant.games.champions.rules.player_cards.catalogue import PlayerCard, by_label, label
from assistant.games.champions.rules.player_cards.titles import cards_titled, nearest
from assistant.games.champions.rules.state import PlayerName

_RULE = "mutant-building"


class Borrow(Move):
    do = "borrow"
    player: PlayerName
    kind: Literal["event", "upgrade"]
    card: Name | None = Field(default=None, title="Card, unless they borrow none")


def _fits(card: PlayerCard, role: Role, kind: str) -> bool:
    return card.kind == kind and card.aspect_name in role.aspects


def _list_name(role: str, kind: str) -> str:
    return f"{role} {kind}"


def borrowable(list_name: str) -> list[str]:
    """The cards of a list such as “Brawler event”. Any other name has none."""
    for name, role in ROLES.items():
        for kind in BORROWED:
            if list_name == _list_name(name, kind):
                return sorted((title for title, card in by_label().items() if _fits(card, role, kind)), key=folded)
    return []


def _checked(typed: str, role_name: str, kind: str, play: Play) -> str:
    """The card as the catalogue labels it. A title that it lacks is taken on trust."""
    role, cards = ROLES[role_name], cards_titled(typed)
    fitting = [label(card) for card in cards if _fits(card, role, kind)]
    if len(fitting) > 1:
        raise Refusal(f"Several cards have that title. Say which: {listed(fitting, 'or')}.", _RULE)
    if fitting:
        return fitting[0]
    role_upgrade = find(typed, UPGRADES)
    if cards or role_upgrade:
        found = listed(dict.fromkeys(f"{card.aspect_name} {card.kind_name}" for card in cards), "or")
        play.forbid(f"The {role_name} borrows an {kind} of {role.either}. {typed}: {found or 'role upgrade'}.", _RULE)
        return label(cards[0]) if cards else typed
    hint = f" Did you mean {near}?" if (near := nearest(typed)) else ""
    play.note(f"The app knows no card “{typed}”: check that it is an {kind} of {role.either}.{hint}", _RULE)
    return typed


def _owned(state: MutantGenesis, seat: int) -> list[str]:
    """The borrowed cards that the deck has anyway. One copy from another aspect is the borrowed card itself."""
    borrowed = state.borrowed(seat)
    deck = deck_view(state, seat) if borrowed else None
    lines = deck.lines if deck else []
    return [line.label for line in lines if line.label in borrowed and line.group not in ("outside", "unknown")]


def borrow(state: MutantGenesis, move: Borrow, play: Play) -> MutantGenesis:
    seat, key = state.seat(move.player), BORROWED[move.kind].key
    name, role, old = state.name_at(seat), state.pick("role", seat), state.pick(key, seat)
    if not role:
        raise Refusal(f"{name} needs a role first: it says which aspects lend cards.", "mutant-roles")
    if old and state.board:
        play.forbid(f"The game is under way, and {name} began it with {old}.", _RULE)
    if move.card is None:
        play.note(f"{name} borrows no {move.kind}.", _RULE)
        return state.written(key, "", seat)
    if not state.may_build:
        play.forbid(f"{state.last_side_scheme} was not defeated, and you play that this bars role-building.", _RULE)
    title = _checked(move.card, role, move.kind, play)
    state = state.written(key, title, seat)
    if title in _owned(state, seat):
        play.forbid(f"{name}’s deck has {title} already, so it cannot be borrowed.", _RULE)
    play.note(f"{name} borrows {title}. It does not count toward the deck’s size.", _RULE)
    return state


def _player_line(state: MutantGenesis, seat: int, role: Role) -> str:
    name = state.name_at(seat)
    if owned := _owned(state, seat):
        return f"{name}: the deck has {listed(owned)} already, so choose again."
    return f"{name}: {listed(state.borrowed(seat)) or role.either}."


def step(state: MutantGenesis) -> SetupStep:
    text, lines = "No role-building in this game", []
    if state.may_build:
        text = "Each may borrow an event and an upgrade"
        roles = ((seat, ROLES.get(state.pick("role", seat))) for seat in state.seats)
        lines = [_player_line(state, seat, role) for seat, role in roles if role]
    if state.earned_upgrades:
        return SetupStep("role-building", text, " ".join(lines), _RULE, OWN_PAGE)
    return SetupStep("role-building", text, " ".join((*lines, "Check your book.")), _RULE, "building")


def _tile(state: MutantGenesis, seat: int) -> Tile:
    name, role = state.players[seat].name, state.pick("role", seat)
    if not state.may_build:
        return Tile(name, "None in this game", why_not="There is no role-building in this game.")
    takes, returns = [], []
    for kind, entry in BORROWED.items():
        title, move = state.pick(entry.key, seat), Borrow(player=name, kind=kind)
        take = action(f"Borrow {'another' if title else 'an'} {kind}", move, ROLES[role].either)
        takes.append(replace(take, typed="card", listed=_list_name(role, kind)))
        if title:
            returns.append(action(f"Give back {title}", move))
    if titles := state.borrowed(seat):
        return Tile(name, ", ".join(titles), lit=True, actions=(*takes, *returns))
    return Tile(name, "An event and an upgrade", "Choose", actions=tuple(takes))


def shelves(state: MutantGenesis) -> Iterator[Shelf]:
    if tiles := tuple(_tile(state, seat) for seat in state.seats if state.pick("role", seat)):
        yield Shelf("Borrowed cards", tiles, _RULE, "Until you change them")
