"""Drawing a legal set-up around whatever the players have picked."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import counted, find, listed, named, repeated
from assistant.games.legendary.rules import cards
from assistant.games.legendary.rules.boxes import box_names
from assistant.games.legendary.rules.editions import editions
from assistant.games.legendary.rules.facts import recalled
from assistant.games.legendary.rules.moves import NewGame
from assistant.games.legendary.rules.pack import composed
from assistant.games.legendary.rules.state import Lineup


class Slots(NamedTuple):
    heroes: int
    villain_groups: int
    henchmen: int


def slots(players: int, edition: str, scheme: cards.Scheme) -> Slots:
    row = editions()[edition].rows[players - 1]
    heroes = scheme.heroes[players - 1] if scheme.heroes else row.heroes
    return Slots(heroes, row.groups, row.henchmen + scheme.extra_henchmen)


def choices(part: str, boxes: Sequence[str] = (), content: int = 0) -> list[str]:
    """The cards in these boxes (in all, if none is named) that can fill a part of the set-up."""
    found: dict[str, Iterable[cards.Hero | cards.Group | cards.Mastermind | cards.Scheme]] = {
        "mastermind": cards.masterminds(content).values(),
        "scheme": (each for each in cards.schemes(content).values() if each.side != "unveiled"),
        "heroes": cards.heroes(content).values(),
        "villain_groups": (each for each in cards.groups(content).values() if not each.henchmen),
        "henchmen": (each for each in cards.groups(content).values() if each.henchmen),
    }
    return [each.name for each in found[part] if not boxes or each.box in boxes]


def scheme_called(name: str, content: int = 0) -> str | None:
    """Players rarely type the dots."""
    spellings = {
        s.strip("."): each.name for each in cards.schemes(content).values() for s in (each.name, *each.aliases)
    }
    return spellings.get(find(name.strip(".… "), spellings) or "")


def _owned(move: NewGame, part: str) -> list[str]:
    return choices(part, move.boxes or box_names(), move.content)


def draw(move: NewGame, play: Play) -> Lineup:
    move = _checked(move)
    mastermind, scheme = _leaders(move, play)
    size = slots(len(move.players), move.edition, scheme)
    for problem, rule in _problems(move, mastermind, scheme):
        play.forbid(problem, rule)
    groups, henchmen = _required(move, mastermind, scheme)
    if henchmen:
        owned = [each for each in henchmen if each in _owned(move, "henchmen")]
        henchmen = list(_drawn(move, play, "henchmen led", owned or henchmen, 1))
    twists = scheme.twists_by_players[len(move.players) - 1] if scheme.twists_by_players else scheme.twists
    others = editions()[move.edition].sidekicks if move.other_sidekicks is None else move.other_sidekicks
    return composed(Lineup)(
        players=move.players,
        edition=move.edition,
        solo_mode=move.solo_mode,
        boxes=move.boxes,
        mastermind=mastermind.name,
        epic=move.epic,
        scheme=scheme.name,
        twists=twists or recalled(move.facts, "twists", scheme.name, move.scheme_twists) or 0,
        heroes=_filled(move, play, "heroes", [], size.heroes),
        villain_groups=_filled(move, play, "villain_groups", groups, size.villain_groups),
        henchmen=_filled(move, play, "henchmen", henchmen, size.henchmen),
        other_sidekicks=others,
        deal_sidekicks=move.deal_sidekicks,
        final_blow=move.final_blow,
        content=move.content,
    )


_PARTS = {"heroes": ("Hero", "Heroes"), "villain_groups": ("Villain Group", None), "henchmen": ("Henchman Group", None)}


def _checked(move: NewGame) -> NewGame:
    """The request, with every known name in its printed spelling."""
    if twice := repeated(move.players):
        raise Refusal(f"Two players are called {twice}. Give each a name of their own.")
    picks = {
        part: tuple(find(name, choices(part, (), move.content)) or name for name in getattr(move, part))
        for part in _PARTS
    }
    if twice := repeated(picks["heroes"]) or repeated(picks["villain_groups"] + picks["henchmen"]):
        raise Refusal(f"{twice} is picked twice; a set-up uses each once.", "set-up")
    for part, other in (("villain_groups", "henchmen"), ("henchmen", "villain_groups")):
        if misplaced := next((name for name in picks[part] if find(name, choices(other, (), move.content))), None):
            raise Refusal(f"{misplaced} is a {_PARTS[other][0]}, not a {_PARTS[part][0]}.", "set-up")
    solo_mode: str | None = move.solo_mode
    if len(move.players) == 1:
        solo_mode = solo_mode or editions()[move.edition].solo_mode
    elif solo_mode:
        raise Refusal("A solo mode is for one player.", "solo")
    boxes = tuple(named(box, box_names(move.content), "box") for box in move.boxes)
    return move.but(solo_mode=solo_mode, boxes=boxes, mastermind=_mastermind(move), scheme=_scheme(move), **picks)


def _mastermind(move: NewGame) -> str | None:
    if move.mastermind is None:
        return None
    if name := cards.called(move.mastermind, cards.masterminds(move.content)):
        if move.epic and not cards.mastermind(name, move.content).epic_attack:
            raise Refusal(f"{name} has no Epic side.", "epic")
        return name
    if recalled(move.facts, "attack", move.mastermind, move.mastermind_attack) is None:
        raise unknown(move.mastermind, cards.masterminds(move.content), "Mastermind", "Attack")
    return move.mastermind


def _scheme(move: NewGame) -> str | None:
    if move.scheme is None:
        return None
    if name := scheme_called(move.scheme, move.content):
        if cards.scheme(name, move.content).side == "unveiled":
            raise Refusal(f"“{name}” is an Unveiled Scheme: a game starts on a Veiled side.", "veiled-scheme")
        return name
    if recalled(move.facts, "twists", move.scheme, move.scheme_twists) is None:
        raise unknown(move.scheme, choices("scheme", (), move.content), "Scheme", "number of Twists")
    return move.scheme


def unknown(name: str, options: Iterable[str], what: str, number: str) -> Refusal:
    """The refusal of a name that is either mistyped or from another set."""
    hint = ""
    try:
        named(name, options, what)
    except Refusal as refusal:
        hint = f"{refusal.message} "
    return Refusal(f"{hint}For a card of another set, give its {number}.", "other-sets")


def _required(move: NewGame, mastermind: cards.Mastermind, scheme: cards.Scheme) -> tuple[list[str], list[str]]:
    """The Villain Groups that must be added to the picks, and the Henchman Groups of which one must."""
    led = move.solo_mode is None
    groups = [name for name in (mastermind.leads if led else "", scheme.needs_group) if name]
    henchmen = mastermind.leads_henchmen if led and not set(mastermind.leads_henchmen) & set(move.henchmen) else ()
    return [name for name in groups if name not in move.villain_groups], list(henchmen)


def _problems(move: NewGame, mastermind: cards.Mastermind, scheme: cards.Scheme) -> list[tuple[str, str]]:
    size, problems = slots(len(move.players), move.edition, scheme), []
    if scheme.not_original_solo and move.solo_mode == "original":
        problems.append((f"The original solo mode does not use {scheme.name}.", "solo"))
    for part, words in _PARTS.items():
        if (picked := len(getattr(move, part))) > getattr(size, part):
            problems.append((f"This set-up takes {counted(getattr(size, part), *words)}, not {picked}.", "set-up"))
    groups, henchmen = _required(move, mastermind, scheme)
    if groups and len(move.villain_groups) + len(groups) > size.villain_groups:
        why = f"{mastermind.name} Always Leads" if groups[0] == mastermind.leads else f"{scheme.name} needs"
        problems.append((f"{why} {groups[0]}, and the groups picked leave no room.", "always-leads"))
    if henchmen and len(move.henchmen) >= size.henchmen:
        message = f"{mastermind.name} Always Leads {listed(henchmen, 'or')}, and the Henchmen picked leave no room."
        problems.append((message, "always-leads"))
    return problems


def _leaders(move: NewGame, play: Play) -> tuple[cards.Mastermind, cards.Scheme]:
    """A Mastermind and a Scheme that suit each other and the picks, wherever there are such."""
    masterminds = [cards.mastermind(name, move.content) for name in _owned(move, "mastermind")]
    masterminds = [each for each in masterminds if each.epic_attack or not move.epic]
    if move.mastermind:
        masterminds = [cards.mastermind(move.mastermind, move.content)]
    if not masterminds:
        raise Refusal("No Mastermind in your boxes has an Epic side.", "epic")
    schemes = [cards.scheme(name, move.content) for name in ([move.scheme] if move.scheme else _owned(move, "scheme"))]
    pairs = [(one, other) for one in masterminds for other in schemes]
    pairs = [pair for pair in pairs if not _problems(move, *pair)] or pairs
    (mastermind,) = _drawn(move, play, "mastermind", {one.name for one, _ in pairs}, 1)
    (scheme,) = _drawn(move, play, "scheme", {other.name for one, other in pairs if one.name == mastermind}, 1)
    return cards.mastermind(mastermind, move.content), cards.scheme(scheme, move.content)


def _drawn(move: NewGame, play: Play, part: str, pool: Iterable[str], count: int) -> tuple[str, ...]:
    order = sorted(play.dice.shuffled(f"{part} order", pool), key=lambda name: name in move.avoid)
    return play.dice.deal(part, order, count)


def _filled(move: NewGame, play: Play, part: str, required: list[str], count: int) -> tuple[str, ...]:
    picked: tuple[str, ...] = getattr(move, part)
    picked += tuple(required[: max(0, count - len(picked))])
    pool = [name for name in _owned(move, part) if name not in picked]
    if len(picked) + len(pool) < count:
        raise Refusal(
            f"This set-up needs {counted(count, *_PARTS[part])}, and your boxes hold {len(picked) + len(pool)}. "
            "Add a box, or type in a card of another set.",
            "set-up",
        )
    return picked + _drawn(move, play, part, pool, max(0, count - len(picked)))
