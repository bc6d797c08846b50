"""Drawing a legal set-up around whatever the players have picked."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple, cast

from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import find, named, repeated
from assistant.games.legendary.rules import cards
from assistant.games.legendary.rules.boxes import box_names
from assistant.games.legendary.rules.changes import Changes
from assistant.games.legendary.rules.choosing import Chooser, Drawer, Leanings
from assistant.games.legendary.rules.collection import DRAWN, TITLES, card_of, in_boxes, spelled, typed
from assistant.games.legendary.rules.editions import editions
from assistant.games.legendary.rules.facts import recalled
from assistant.games.legendary.rules.lineup import Lineup
from assistant.games.legendary.rules.moves import NewGame
from assistant.games.legendary.rules.pack import composed
from assistant.games.legendary.rules.plan import FILLED, Plan, Wish
from assistant.games.legendary.rules.state import GameState

_UNCHANGED, _NO_LEANINGS = Changes(), Leanings({})
_FITS, _OVERRIDDEN, _IMPOSSIBLE = range(3)


class Slots(NamedTuple):
    heroes: int
    villain_groups: int
    henchmen: int


def slots(players: int, edition: str, scheme: cards.Scheme, leader: Changes = _UNCHANGED) -> Slots:
    """How many of each part a set-up takes. `leader` is what the Mastermind changes."""
    seat, row, changes = players - 1, editions()[edition].rows[players - 1], scheme.changes
    times = 2 if changes.halves else 1
    heroes = (scheme.heroes[seat] if scheme.heroes else 0) or row.heroes
    groups = max(row.groups * times + changes.extra_groups[seat], changes.least_groups)
    return Slots(
        heroes + changes.extra_heroes[seat] + leader.extra_heroes[seat],
        groups + leader.extra_groups[seat],
        row.henchmen * times + scheme.extra_henchmen,
    )


def choices(part: str, boxes: Sequence[str] = (), content: int = 0) -> list[str]:
    """The cards in these boxes (in all, if none is named) that can fill a part of the set-up."""
    return [card.name for card in in_boxes(part, tuple(boxes) or box_names(content), content)]


def scheme_called(name: str, content: int = 0) -> str | None:
    """The Scheme that a player means by this name, typed with or without its dots."""
    if name in cards.schemes(content):
        return name
    every = cards.schemes(content).values()
    spellings = {spelling.strip("."): each.name for each in every for spelling in (each.name, *each.aliases)}
    return spellings.get(find(name.strip(".… "), spellings) or "") or spelled("scheme", name, (), content)


def draw(move: NewGame, play: Play, leanings: Leanings = _NO_LEANINGS) -> Lineup:
    move = _checked(move)
    wish, drawer = _wish(move), Drawer(move, play.dice, leanings)
    mastermind, scheme = _leaders(wish, drawer, leanings)
    plan = _plan(wish, mastermind, scheme, drawer)
    for problem, rule in plan.problems:
        play.forbid(problem, rule)
    if shortage := plan.shortage():
        raise Refusal(shortage, "set-up")
    if plan.overridden:
        play.note(f"{scheme.name} leaves no place for the group that {mastermind.name} Always Leads.", "scheme-set-up")
    groups = plan.filled("villain_groups")
    others = editions()[move.edition].sidekicks if move.other_sidekicks is None else move.other_sidekicks
    return composed(Lineup)(
        players=move.players,
        edition=move.edition,
        solo_mode=move.solo_mode,
        boxes=move.boxes,
        mastermind=mastermind.name,
        epic=move.epic,
        scheme=scheme.name,
        twists=_twists(move, mastermind, scheme, len(groups)),
        heroes=plan.filled("heroes"),
        villain_groups=groups,
        henchmen=plan.filled("henchmen"),
        other_sidekicks=others,
        deal_sidekicks=move.deal_sidekicks,
        final_blow=move.final_blow,
        content=move.content,
        extras=tuple(plan.extras),
        limit=0 if scheme.box else recalled(move.facts, "limit", scheme.name, move.scheme_limit) or 0,
    )


def remember_typed(state: GameState, move: NewGame, play: Play) -> GameState:
    """Keeps the cards that were typed in for later pickers and draws."""
    setup = state.setup
    if not state.content:
        return state
    used = [("mastermind", setup.mastermind), ("scheme", setup.scheme), *((e.part, e.name) for e in setup.extras)]
    used += [(part, name) for part in FILLED for name in getattr(setup, part)]
    for part, name in used:
        if not card_of(part, name, state.content).box and f"typed:{part}:{name}" not in state.facts:
            state = play.remember(state, f"typed:{part}:{name}", DRAWN)
    if move.scheme_limit is not None and not cards.scheme(setup.scheme, state.content).box:
        state = play.remember(state, f"limit:{setup.scheme}", move.scheme_limit)
    return state


def _twists(move: NewGame, mastermind: cards.Mastermind, scheme: cards.Scheme, groups: int) -> int:
    usual = scheme.twists_by_players[len(move.players) - 1] if scheme.twists_by_players else scheme.twists
    printed = scheme.changes.twists_with.get(mastermind.name) or scheme.changes.twists_per_group * groups or usual
    return printed or recalled(move.facts, "twists", scheme.name, move.scheme_twists) or 0


def _wish(move: NewGame) -> Wish:
    boxes, content = move.boxes or box_names(), move.content
    return Wish(
        move,
        {part: [card_of(part, name, content) for name in getattr(move, part)] for part in FILLED},
        {
            part: {card.name: card for card in (*in_boxes(part, boxes, content), *typed(part, move.facts, content))}
            for part in TITLES
        },
    )


def _plan(wish: Wish, mastermind: cards.Mastermind, scheme: cards.Scheme, chooser: Chooser) -> Plan:
    size = slots(len(wish.move.players), wish.move.edition, scheme, mastermind.changes_for(wish.move.epic))
    return Plan(wish, mastermind, scheme, size._asdict(), chooser)


def _checked(move: NewGame) -> NewGame:
    """The request, with every known name in its printed spelling."""
    if twice := repeated(move.players):
        raise Refusal(f"Two players are called {twice}. Give each a name of their own.")
    boxes = tuple(dict.fromkeys(named(box, box_names(move.content), "box") for box in move.boxes))
    feature = named(move.feature, box_names(move.content), "box") if move.feature else None
    if feature and feature not in (boxes or box_names()):
        boxes = (*(boxes or box_names()), feature)
    move = move.but(boxes=boxes, feature=feature)
    picks = {part: tuple(_spelled(move, part, name) or name for name in getattr(move, part)) for part in FILLED}
    if twice := repeated(picks["heroes"]) or repeated(picks["villain_groups"] + picks["henchmen"]):
        raise Refusal(f"{twice} is picked twice; a set-up uses each once.", "set-up")
    for part, other in (("villain_groups", "henchmen"), ("henchmen", "villain_groups")):
        unknown_here = (name for name in picks[part] if not _spelled(move, part, name))
        if misplaced := next((name for name in unknown_here if spelled(other, name, boxes, move.content)), None):
            raise Refusal(f"{misplaced} is a {TITLES[other]}, not a {TITLES[part]}.", "set-up")
    solo_mode: Any = move.solo_mode
    if len(move.players) == 1:
        solo_mode = solo_mode or editions()[move.edition].solo_mode
    elif solo_mode:
        raise Refusal("A solo mode is for one player.", "solo")
    return move.but(solo_mode=solo_mode, mastermind=_mastermind(move), scheme=_scheme(move), **picks)


def _spelled(move: NewGame, part: str, name: str) -> str | None:
    known = spelled(part, name, move.boxes or box_names(), move.content)
    return known or find(name, (card.name for card in typed(part, move.facts, move.content)))


def _mastermind(move: NewGame) -> str | None:
    if move.mastermind is None:
        return None
    owned, content = choices("mastermind", move.boxes or box_names(), move.content), move.content
    name = find(move.mastermind, owned) or spelled("mastermind", move.mastermind, move.boxes, content)
    if name not in owned:
        name = cards.called(move.mastermind, owned) or name or cards.called(move.mastermind, cards.masterminds(content))
    if name:
        if move.epic and not cards.mastermind(name, content).has_epic:
            raise Refusal(f"{name} has no Epic side.", "epic")
        return name
    if recalled(move.facts, "attack", move.mastermind, move.mastermind_attack) is None:
        raise unknown(move.mastermind, cards.masterminds(content), "Mastermind", "Attack")
    return _spelled(move, "mastermind", move.mastermind) or move.mastermind


def _scheme(move: NewGame) -> str | None:
    if move.scheme is None:
        return None
    if name := scheme_called(move.scheme, move.content):
        if cards.scheme(name, move.content).side == "unveiled":
            raise Refusal(f"“{name}” is an Unveiled Scheme: a game starts on a Veiled side.", "veiled-scheme")
        return name
    if recalled(move.facts, "twists", move.scheme, move.scheme_twists) is None:
        raise unknown(move.scheme, choices("scheme", (), move.content), "Scheme", "number of Twists")
    return _spelled(move, "scheme", move.scheme) or move.scheme


def unknown(name: str, options: Iterable[str], what: str, number: str) -> Refusal:
    """The refusal of a name that is either mistyped or from another set."""
    hint = ""
    try:
        named(name, options, what)
    except Refusal as refusal:
        hint = f"{refusal.message} "
    return Refusal(f"{hint}For a card of another set, give its {number}.", "other-sets")


def _leader_pools(wish: Wish) -> tuple[list[cards.Mastermind], list[cards.Scheme]]:
    move = wish.move
    masterminds = cast("list[cards.Mastermind]", list(wish.pools["mastermind"].values()))
    schemes = cast("list[cards.Scheme]", list(wish.pools["scheme"].values()))
    for part, pool, picked in (("Mastermind", masterminds, move.mastermind), ("Scheme", schemes, move.scheme)):
        if not pool and not picked:
            raise Refusal(f"Your boxes hold no {part}. Add a box, or type one in.", "set-up")
    masterminds = [each for each in masterminds if each.has_epic or not move.epic]
    if move.mastermind:
        masterminds = [cards.mastermind(move.mastermind, move.content)]
    if not masterminds:
        raise Refusal("No Mastermind in your boxes has an Epic side.", "epic")
    return masterminds, [cards.scheme(move.scheme, move.content)] if move.scheme else schemes


def _leaders(wish: Wish, drawer: Drawer, leanings: Leanings) -> tuple[cards.Mastermind, cards.Scheme]:
    """A Mastermind and a Scheme that suit each other and the picks, wherever there are such."""
    masterminds, schemes = _leader_pools(wish)
    by_name = {each.name: each for each in schemes}

    def fit(mastermind: cards.Mastermind, scheme: cards.Scheme) -> int:
        plan = _plan(wish, mastermind, scheme, Chooser())
        return _IMPOSSIBLE if plan.problems or plan.shortage() else _OVERRIDDEN if plan.overridden else _FITS

    def fitter(mastermind: cards.Mastermind) -> Callable[[str], int]:
        return cache(lambda scheme: fit(mastermind, by_name[scheme]))

    fits = {each.name: fitter(each) for each in masterminds}
    kept = [name for name in leanings.keep.get("scheme", ()) if name in by_name and name != leanings.shun]
    if len(masterminds) > 1 and not any(fit(each, schemes[0]) < _IMPOSSIBLE for each in masterminds):
        # Picks that rule out many Schemes would otherwise have each of them tried with every Mastermind.
        samples = [cards.Mastermind(""), *(each for each in masterminds if each.changes_for(wish.move.epic).widens)]
        schemes = [each for each in schemes if any(fit(one, each) < _IMPOSSIBLE for one in samples)] or schemes[:1]
    for worst in (_FITS, _OVERRIDDEN, _IMPOSSIBLE):
        suited = [one for one in masterminds if any(fits[one.name](each.name) <= worst for each in schemes)]
        if suited:
            break
    if worst == _IMPOSSIBLE:
        schemes = list(by_name.values())
    staying = [one for one in suited if one.name in leanings.keep.get("mastermind", ()) and one.name != leanings.shun]
    with_kept = [one for one in suited if one.name != leanings.shun and kept and fits[one.name](kept[0]) <= worst]
    (mastermind,) = drawer.take("mastermind", "mastermind", staying or with_kept or suited, 1)
    schemes = [each for each in schemes if fits[mastermind.name](each.name) <= worst]
    return mastermind, drawer.take("scheme", "scheme", schemes, 1)[0]
