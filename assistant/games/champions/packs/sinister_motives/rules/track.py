"""What the reputation track hands out, and the page that shows it."""

from collections.abc import Iterator
from dataclasses import replace

from assistant.core.play import Play
from assistant.core.words import listed
from assistant.games.champions.packs.sinister_motives.rules.state import (
    ASPECT,
    ENHANCED,
    HELICARRIER,
    LAST_NODE,
    MINIONS,
    MULLIGAN,
    OSBORN,
    OSBORN_NODES,
    PLAN,
    REWARD_NODES,
    SIDE_SCHEME,
    SUIT,
    TECH,
    UPGRADES,
    SinisterMotives,
)
from assistant.games.champions.rules.logbook.declared import LogEntry, Shelf, Tile, action
from assistant.games.champions.rules.logbook.keeping import Keep, is_open, keep_action, kept, reward_tile
from assistant.games.champions.rules.logbook.log import EditEntry
from assistant.games.champions.rules.scenario import laid_again

_RULE = "sinister-reputation"
_MORE_OSBORN = ("Osborn Tech", "one more Osborn Tech attachment joins every encounter deck")
_BOXES = {
    1: (
        ("Tech upgrade", "each keeps one of three S.H.I.E.L.D. Tech upgrades"),
        ("Osborn Tech", "an Osborn Tech attachment joins every encounter deck"),
    ),
    MULLIGAN: (
        ("Second mulligan", "anyone may mulligan twice"),
        ("Early threat", "the main scheme starts with 1 more threat per player"),
    ),
    MINIONS: (
        ("Aspect card", "each picks a card of any aspect for their deck, with all its copies"),
        ("A minion each", "everyone starts engaged with a minion"),
    ),
    ENHANCED: (("Enhanced Tech", "the S.H.I.E.L.D. Tech starts on its Enhanced side"), _MORE_OSBORN),
    SIDE_SCHEME: (
        ("Planned card", "each names a card of their deck, and starts with it in hand"),
        ("A side scheme", "one of the scenario’s side schemes starts in play, with 1 more threat per player"),
    ),
    HELICARRIER: (("Helicarrier", "anyone may start with a Helicarrier in play"), _MORE_OSBORN),
    LAST_NODE: (
        ("Symbiote Suit", "anyone may start with a Symbiote Suit in play"),
        ("A card each", "everyone starts with a facedown encounter card"),
    ),
}
"""At each node a reward and a penalty, each in short and in full."""
_HINTS = {
    ASPECT: "Any aspect. You get as many copies as a deck may hold.",
    PLAN: "One from your deck, to start each game in hand.",
}


def _choosers(state: SinisterMotives, reward: LogEntry) -> list[int]:
    return [seat for seat in state.seats if reward in state.earned and is_open(state, reward, seat)]


def _osborn_due(state: SinisterMotives) -> int:
    return sum(node <= state.reputation for node in OSBORN_NODES)


def with_draws(state: SinisterMotives, play: Play) -> SinisterMotives:
    while len(held := state.picks("osborn")) < _osborn_due(state):
        title = play.dice.pick(f"osborn-{len(held) + 1}", (each for each in OSBORN if each not in held))
        play.note(f"Osborn Tech: {title}, drawn.", "sinister-osborn")
        state = state.added("osborn", title)
    return _with_tech_dealt(state, play)


def _with_tech_dealt(state: SinisterMotives, play: Play) -> SinisterMotives:
    """Tech is dealt to one player at a time, since what each turns down goes back."""
    for seat in _choosers(state, TECH)[:1]:
        if not state.picks("dealt", seat):
            free = (title for title in UPGRADES if not state.holder("tech", title))
            dealt = play.dice.sample(state.seat_key("tech", seat), free, 3)
            play.note(f"{state.name_at(seat)} was dealt {listed(dealt)}.", TECH.rule)
            state = state.written("dealt", dealt, seat)
    return state


def keep(state: SinisterMotives, move: Keep, play: Play) -> SinisterMotives:
    seat, after = state.seat(move.player), kept(state, move, play)
    if not is_open(after, TECH, seat):
        after = after.written("dealt", (), seat)
    if after.attempt and after.pick("tech", seat) == SUIT != state.pick("tech", seat):
        after = laid_again(after, play)
    return _with_tech_dealt(after, play) if is_open(state, TECH, seat) != is_open(after, TECH, seat) else after


def _not_yet(state: SinisterMotives, reward: LogEntry) -> str:
    return "" if reward in state.earned else f"{reward.title} comes at reputation {REWARD_NODES[reward]}."


def _tech(state: SinisterMotives, title: str) -> Tile:
    tile = Tile(title, UPGRADES[title])
    if holder := state.holder("tech", title):
        return replace(tile, player=holder)
    if not (waiting := _choosers(state, TECH)):
        return replace(tile, why_not=_not_yet(state, TECH) or "Everyone has chosen.")
    seat = waiting[0]
    name, dealt = state.players[seat].name, state.picks("dealt", seat)
    without = keep_action(state, TECH, seat, f"{name} goes without any")
    if title in dealt or not dealt:
        return replace(
            tile, tag=f"For {name}", actions=(keep_action(state, TECH, seat, f"{name} keeps it", title), without)
        )
    own = keep_action(state, TECH, seat, f"{name} keeps it from our own deal", title)
    return replace(tile, actions=(own,), asks=True, why_not=f"{name} was not dealt {title}.")


def _osborn(state: SinisterMotives, title: str) -> Tile:
    held = state.picks("osborn")
    if title in held:
        return Tile(title, lit=True, tone="villain")
    if len(held) < _osborn_due(state):
        own = action("We drew it", EditEntry(entry="osborn", value=(*held, title)))
        return Tile(title, actions=(own,), asks=True)
    swaps = tuple(
        action(
            f"We drew it in place of {old}", EditEntry(entry="osborn", value=(*(x for x in held if x != old), title))
        )
        for old in held
    )
    return Tile(title, actions=swaps, asks=True, why_not=f"{title} has not been drawn.")


def _boxes(state: SinisterMotives, side: int, tone: str) -> tuple[Tile, ...]:
    return tuple(
        Tile(f"At {node}", box[side][0], lit=node <= state.reputation, tone=tone, about=f"At {node}: {box[side][1]}.")
        for node, box in _BOXES.items()
    )


def _node(state: SinisterMotives, node: int) -> Tile:
    marked, box = node <= state.reputation, _BOXES.get(node)
    about = f"Node {node} is {'marked' if marked else f'{node - state.reputation} away'}."
    if box:
        about += f" Reward: {box[0][1]}. Penalty: {box[1][1]}."
    return Tile(str(node), lit=marked, tone="accent" if box else "good", about=about)


def shelves(state: SinisterMotives) -> Iterator[Shelf]:
    nodes = [_node(state, node) for node in range(1, LAST_NODE + 1)]
    beyond = max(state.reputation - LAST_NODE, 0)
    nodes.append(Tile(f"+{beyond}", lit=beyond > 0, about=f"Reputation beyond {LAST_NODE} counts only for the score."))
    coming = next((f"Next boxes at {node}" for node in _BOXES if node > state.reputation), "The rest is for the score")
    yield Shelf(f"Reputation {state.reputation}", tuple(nodes), _RULE, coming, 13)
    yield Shelf("Rewards", _boxes(state, 0, "good"), _RULE, columns=7)
    yield Shelf("Penalties", _boxes(state, 1, "villain"), _RULE, columns=7)
    tech = tuple(_tech(state, title) for title in UPGRADES)
    if _choosers(state, TECH) or not (held := tuple(tile for tile in tech if tile.player)):
        yield Shelf(TECH.title, tech, TECH.rule, "Keep one of three")
    else:
        yield Shelf(TECH.title, held, TECH.rule, "Enhanced" if state.reputation >= ENHANCED else "")
    for reward, hint in _HINTS.items():
        if reward in state.earned:
            tiles = tuple(reward_tile(state, reward, seat, "", hint) for seat in state.seats)
            yield Shelf(reward.title, tiles, reward.rule)
    yield Shelf("Osborn Tech", tuple(_osborn(state, title) for title in OSBORN), "sinister-osborn", columns=6)
