"""What to take out of which box, with exact card counts, and what to sort back afterwards."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from assistant.core.words import counted, listed
from assistant.games.legendary.rules import cards
from assistant.games.legendary.rules.boxes import Box, every_box
from assistant.games.legendary.rules.changes import Changes
from assistant.games.legendary.rules.collection import card_of, home
from assistant.games.legendary.rules.editions import editions
from assistant.games.legendary.rules.lineup import Lineup
from assistant.games.legendary.rules.needs import needs_of
from assistant.games.legendary.rules.words import plays_villains, word

HERO_CARDS, GROUP_CARDS, HENCHMAN_CARDS, STRIKES, STACK = 14, 8, 10, 5, 30
_HALVED_SOLO, _HQ, _HAND, _STARTING = 2, 5, 6, 12
_SECTIONS = {"table": "Table", "villain": "Villain Deck", "hero": "Hero Deck", "start": "Last"}


@dataclass(frozen=True)
class Step:
    section: str
    text: str
    cards: int
    detail: str
    box: str = ""
    """Where its cards are kept; empty for common cards and typed ones."""


@dataclass(frozen=True)
class Return:
    """What goes back into one box after the game."""

    box: str
    names: tuple[str, ...]


@dataclass(frozen=True)
class Checklist:
    steps: tuple[Step, ...]
    villain_deck: int
    hero_deck: int
    strikes: int = 0
    bystanders: int = 0
    """In the Villain Deck, as `strikes` is."""
    notes: tuple[str, ...] = ()
    """What else the Scheme and the Mastermind ask for, and where the sources for them differ."""
    sort_back: tuple[Return, ...] = ()


def _step(section: str, text: str, count: int, detail: str = "", box: str = "") -> Step:
    return Step(section=section, text=text, cards=count, detail=detail, box=box)


def _changes(setup: Lineup) -> tuple[Changes, Changes]:
    """The Scheme's changes, and the Mastermind's."""
    leader = cards.mastermind(setup.mastermind, setup.content)
    return cards.scheme(setup.scheme, setup.content).changes, leader.changes_for(setup.epic)


def henchman_cards(setup: Lineup, group: str) -> int:
    """How many are in the Villain Deck. A solo game trims its first Henchman Group only."""
    scheme, leader = _changes(setup)
    if scheme.halves:
        return _HALVED_SOLO if setup.solo else HENCHMAN_CARDS // 2
    if setup.solo and group == setup.henchmen[0]:
        return scheme.solo_henchmen or leader.solo_henchmen or setup.solo.henchman_cards
    return HENCHMAN_CARDS


def henchmen_entering(setup: Lineup) -> int:
    """How many of the first Henchman Group start in the city: none if the deck has taken them all."""
    spare = HENCHMAN_CARDS - henchman_cards(setup, setup.henchmen[0])
    return min(spare, setup.solo.henchmen_entering) if setup.solo else 0


def group_cards(setup: Lineup, group: str) -> int:
    """How many of a Villain Group are in the Villain Deck."""
    scheme, _ = _changes(setup)
    taken = sum(batch.cards for batch in scheme.batches if batch.group == group)
    return GROUP_CARDS // 2 if scheme.halves else GROUP_CARDS - taken


def sidekick_total(setup: Lineup) -> int:
    return sum(card.copies for card in setup.sidekick_cards) + setup.other_sidekicks


def _named(setup: Lineup, section: str, part: str, name: str, count: int, detail: str = "") -> Step:
    return _step(section, name, count, detail, home(card_of(part, name, setup.content), setup.boxes))


def _leaders(setup: Lineup) -> Iterator[Step]:
    leader, scheme = cards.mastermind(setup.mastermind, setup.content), cards.scheme(setup.scheme, setup.content)
    count, how = 1 + setup.tactics, f"on top of the {setup.tactics} shuffled Tactics"
    if leader.adapts:
        count, how = setup.tactics, f"{setup.tactics} Tactics, shuffled and face up"
    elif scheme.changes.tactics_in_deck:
        count, how = 1, "without its Tactics"
    elif scheme.changes.tactics:
        how = f"on top of {setup.tactics} random Tactics"
    how = f"Epic side up, {how}" if setup.epic else how[0].upper() + how[1:]
    yield _named(setup, "Table", "mastermind", leader.name, count, how)
    how = "Veiled side up; keep the others at hand" if scheme.side else f"The {setup.word('Scheme')}"
    yield _named(setup, "Table", "scheme", scheme.name, 1, how)
    yield _step("Table", "Twists", scheme.stacked, "Beside the Scheme")


@lru_cache(maxsize=8)
def _bases(setup: Lineup) -> list[Box]:
    """The base games whose stacks are used: one for each side that has cards in play, the Mastermind's side first."""
    bases = [box for box in every_box() if box.base]
    owned = [box for box in bases if box.name in setup.boxes_in_use] or bases[:1]
    sides = dict.fromkeys(plays_villains(step.box) for step in _cards_in_use(setup) if step.box)
    firsts = (next((box for box in owned if box.villains_side == side), None) for side in sides)
    return list(filter(None, firsts)) or owned[:1]


def _fixed(setup: Lineup, base: Box) -> tuple[int, int]:
    """The Officers and Wounds that the Scheme counts out. That is for the stacks of its side, if those are in use."""
    scheme = cards.scheme(setup.scheme, setup.content)
    if len(_bases(setup)) > 1 and base.villains_side != plays_villains(scheme.box):
        return 0, 0
    return scheme.changes.officers, scheme.wounds_each * len(setup.players) or scheme.changes.wounds


def _mixed_in(setup: Lineup, base: Box) -> dict[str, tuple[int, int]]:
    """The special Officers and Wounds that each box adds to this base game's stacks."""
    officers, wounds = _fixed(setup, base)
    return {
        box.name: (0 if officers else box.special_officers, 0 if wounds else box.special_wounds)
        for box in every_box()
        if (box.special_officers or box.special_wounds) and not base.villains_side and box.name in setup.boxes_in_use
    }


def _stacks(setup: Lineup) -> Iterator[Step]:
    bases = _bases(setup)
    specials = sum(card.copies for card in cards.bystanders_in(setup.content, setup.boxes_in_use))
    plain = bases[0].bystanders or editions()[setup.edition].bystanders
    yield _step("Table", "Bystanders", plain + specials, _among(specials, "Special ones"))
    yield _step("Table", "Sidekicks", sidekick_total(setup), "Shuffled into one face-down stack")
    for base in bases:
        (name, usual), *others = base.stacks
        (officers, wounds), mixed = _fixed(setup, base), _mixed_in(setup, base).values()
        special = sum(count for count, _ in mixed)
        yield _step("Table", name, officers or usual + special, _among(special, "special ones"))
        yield from (_step("Table", other, count) for other, count in others)
        special = sum(count for _, count in mixed)
        yield _step("Table", word("Wounds", base.name), wounds or STACK + special, _among(special, "special ones"))


def _among(count: int, what: str) -> str:
    return f"Shuffled, the {count} {what} among them" if count else ""


def _groups(setup: Lineup) -> Iterator[Step]:
    changes = cards.scheme(setup.scheme, setup.content).changes
    for name in setup.villain_groups:
        yield _named(setup, "Villain Deck", "villain_groups", name, group_cards(setup, name))
    for name in setup.henchmen:
        role = changes.extra_role if name == setup.henchmen[-1] else ""
        yield _named(setup, "Villain Deck", "henchmen", name, henchman_cards(setup, name), role)


def _heroes(setup: Lineup) -> Iterator[Step]:
    for name in setup.heroes:
        hero = cards.heroes(setup.content).get(name)
        aside = sum(card.copies for card in hero.cards if card.transformed) if hero else 0
        how = f"Set {counted(aside, 'Transformed card')} aside" if aside else ""
        yield _named(setup, "Hero Deck", "heroes", name, HERO_CARDS, how)


def _extras(setup: Lineup) -> Iterator[Step]:
    leader, scheme = cards.mastermind(setup.mastermind, setup.content), cards.scheme(setup.scheme, setup.content)
    needs = {need.role: need for need, _ in needs_of(leader, scheme, setup.epic)}
    for extra in setup.extras:
        need = needs[extra.role]
        count, how = need.cards + need.each * len(setup.players), need.how[:1].lower() + need.how[1:]
        detail = f"{need.role}: {how}" if how else f"As {need.role}"
        yield _named(setup, _SECTIONS[need.into], extra.part, extra.name, count, detail)


def _cards_in_use(setup: Lineup) -> list[Step]:
    return [*_leaders(setup), *_groups(setup), *_heroes(setup), *_extras(setup)]


def _deck_bystanders(setup: Lineup) -> int:
    scheme, seat = cards.scheme(setup.scheme, setup.content), len(setup.players) - 1
    usual = editions()[setup.edition].rows[seat].bystanders + scheme.changes.extra_bystanders[seat]
    return 0 if scheme.changes.no_bystanders else scheme.bystanders or usual


def _last(setup: Lineup) -> Iterator[Step]:
    scheme, leader = _changes(setup)
    into = f"{setup.word('Heroes')} into the {setup.word('HQ')}"
    yield _step("Last", into, scheme.hq or _HQ, "Shuffle both decks first")
    starters = "8 Operatives, 4 Soldiers" if _bases(setup)[0].villains_side else "8 Agents, 4 Troopers"
    whose = "Starting cards each" if len(setup.players) > 1 else "Starting cards"
    yield _step("Last", whose, _STARTING, f"{starters}; draw {leader.hand or _HAND}")
    yield _step("Last", setup.henchmen[0], henchmen_entering(setup), "These start in the city")


def _sort_back(setup: Lineup, steps: list[Step]) -> tuple[Return, ...]:
    """By box: its named cards, then the cards that it lent to the common stacks."""
    names: dict[str, list[str]] = {}
    for step in steps:
        if step.box:
            names.setdefault(step.box, []).append(step.text)
    lent: Counter[tuple[str, str]] = Counter()
    in_use = setup.boxes_in_use
    for special in cards.bystanders_in(setup.content, in_use):
        lent[special.box if special.box in in_use else special.also_in, "Special Bystander"] += special.copies
    for sidekick in setup.sidekick_cards:
        lent[sidekick.box, "Sidekick"] += sidekick.copies
    for base in _bases(setup):
        for box, (officers, wounds) in _mixed_in(setup, base).items():
            lent[box, "special Officer"], lent[box, "special Wound"] = officers, wounds
    for (name, what), count in (+lent).items():
        names.setdefault(name, []).append(counted(count, what))
    return tuple(Return(box, tuple(held)) for box, held in names.items())


def _notes(setup: Lineup) -> tuple[str, ...]:
    leader, scheme = cards.mastermind(setup.mastermind, setup.content), cards.scheme(setup.scheme, setup.content)
    teams = ""
    if scheme.changes.teams:
        heroes = filter(None, map(cards.heroes(setup.content).get, setup.heroes))
        common = Counter(hero.team for hero in heroes if hero.team).most_common(len(scheme.changes.teams))
        teams = f"The Scheme's team{'s are' if len(common) > 1 else ' is'} {listed(team for team, _ in common)}."
    doubts = (f"{card.name}: {card.doubt}" for card in (scheme, leader) if card.doubt)
    return tuple(filter(None, (*(changes.last for changes in _changes(setup)), teams, *doubts)))


@lru_cache(maxsize=8)
def checklist(setup: Lineup) -> Checklist:
    scheme, players = cards.scheme(setup.scheme, setup.content), len(setup.players)
    strikes, bystanders = setup.solo.strikes if setup.solo else STRIKES, _deck_bystanders(setup)
    sized = [(batch, batch.size(players, len(setup.heroes))) for each in _changes(setup) for batch in each.batches]
    steps = [
        *_leaders(setup),
        *_stacks(setup),
        *_groups(setup),
        _step("Villain Deck", setup.word("Scheme Twists"), setup.twists),
        _step("Villain Deck", setup.word("Master Strikes"), strikes),
        _step("Villain Deck", "Bystanders", bystanders, "Off the shuffled stack"),
        _step("Villain Deck", "Hero cards", scheme.hero_cards, "Off the shuffled Hero Deck"),
        _step("Villain Deck", "Tactics", setup.tactics if scheme.changes.tactics_in_deck else 0, "As Villains"),
        *_heroes(setup),
        *_extras(setup),
        *(_step(_SECTIONS[batch.into], batch.text, size, batch.how) for batch, size in sized),
        *_last(setup),
    ]
    order = list(_SECTIONS.values())
    steps = sorted((step for step in steps if step.cards), key=lambda step: order.index(step.section))
    totals = {section: sum(step.cards for step in steps if step.section == section) for section in order}
    taken = scheme.hero_cards + sum(size for batch, size in sized if batch.off_hero_deck)
    return Checklist(
        tuple(steps),
        totals["Villain Deck"],
        totals["Hero Deck"] - taken,
        strikes,
        bystanders,
        _notes(setup),
        _sort_back(setup, steps),
    )
