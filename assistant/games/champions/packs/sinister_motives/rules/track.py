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
_BOXES = {
    1: ("Tech upgrade", "Osborn Tech"),
    MULLIGAN: ("Second mulligan", "Early threat"),
    MINIONS: ("Aspect card", "A minion each"),
    ENHANCED: ("Enhanced Tech", "Osborn Tech"),
    SIDE_SCHEME: ("Planned card", "A side scheme"),
    HELICARRIER: ("Helicarrier", "Osborn Tech"),
    LAST_NODE: ("Symbiote Suit", "A card each"),
}
_HINTS = {ASPECT: "Of any aspect. You get as many copies as a deck may hold.", PLAN: "Any card of your deck."}


def _choosers(state: SinisterMotives, reward: LogEntry) -> list[int]:
    return [seat for seat in state.seats if reward in state.earned and is_open(state, reward, seat)]


def with_draws(state: SinisterMotives, play: Play) -> SinisterMotives:
    """Makes the draws that are due. Tech is dealt to one player at a time, since what each turns down goes back."""
    while len(held := state.picks("osborn")) < sum(node <= state.reputation for node in OSBORN_NODES):
        title = play.dice.pick(f"osborn-{len(held) + 1}", (each for each in OSBORN if each not in held))
        play.note(f"Osborn Tech: {title}, drawn.", "sinister-osborn")
        state = state.added("osborn", title)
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
    return with_draws(after, play)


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
        return replace(tile, tag=f"For {name}", actions=(keep_action(state, TECH, seat, name, title), without))
    own = keep_action(state, TECH, seat, f"{name} keeps it from our own deal", title)
    return replace(tile, actions=(own,), asks=True, why_not=f"{name} was not dealt {title}.")


def _osborn(state: SinisterMotives, title: str) -> Tile:
    held = state.picks("osborn")
    if title in held:
        return Tile(title, lit=True, tone="villain")
    swaps = tuple(
        action(
            f"We drew it in place of {old}", EditEntry(entry="osborn", value=(*(x for x in held if x != old), title))
        )
        for old in held
    )
    return Tile(title, actions=swaps, asks=True, why_not=f"{title} has not been drawn.")


def _boxes(state: SinisterMotives, side: int, tone: str) -> tuple[Tile, ...]:
    return tuple(Tile(f"At {node}", box[side], lit=node <= state.reputation, tone=tone) for node, box in _BOXES.items())


def shelves(state: SinisterMotives) -> Iterator[Shelf]:
    nodes = [
        Tile(str(node), lit=node <= state.reputation, tone="accent" if node in _BOXES else "good")
        for node in range(1, LAST_NODE + 1)
    ]
    beyond = max(state.reputation - LAST_NODE, 0)
    nodes.append(Tile(f"+{beyond}", lit=beyond > 0))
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
