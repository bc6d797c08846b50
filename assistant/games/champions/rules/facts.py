"""The printed names and numbers, read from `resources/champions` when first needed."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal, NamedTuple

from assistant.core.moved import answer_moved_names
from assistant.core.resources import read_json
from assistant.core.words import find, folded
from assistant.games.champions.rules.boxes import Box, known_boxes

_LEVELS = {"I": 1, "II": 2, "III": 3}


class Hero(NamedTuple):
    code: str
    name: str
    alter_ego: str
    hit_points: int
    box: str

    @property
    def full_name(self) -> str:
        return self.name if self.alter_ego == self.name else f"{self.name} ({self.alter_ego})"

    @property
    def short_name(self) -> str:
        """With the alter-ego only where two heroes share the name."""
        return self.full_name if len(heroes_called(self.name)) > 1 else self.name


class EncounterCard(NamedTuple):
    code: str
    name: str
    kind: Literal["minion", "side_scheme", "attachment", "environment", "treachery", "obligation", "support", "ally"]
    set: str
    copies: int = 1
    start: Sequence[int] = (0, 0)
    """Hit points, threat or counters: a flat part and a part per player. So is `hinder`."""
    hinder: Sequence[int] = (0, 0)
    icons: Sequence[str] = ()
    keywords: Sequence[str] = ()
    victory: int | None = None
    spellings: Sequence[str] = ()
    when_defeated: str = ""
    """An instruction for Do now, as `when_revealed` is."""
    when_revealed: str = ""
    reminder: str = ""
    attack: int | None = 0
    """A minion's ATK (None for an X), or what an attachment adds to its enemy's. So is `scheme` for SCH."""
    scheme: int | None = 0
    attaches: Literal["", "villain", "enemy", "hero"] = ""
    grants: Sequence[str] = ()
    """The keywords that an attachment gives to what it is on."""
    fixed: bool = False
    """True for a card that its scenario's rules keep track of, so that players never add it."""
    since: int = 0
    more: Sequence[int] = (0, 0)
    """The threat that its own text adds as it is revealed."""
    health: Sequence[int] = (0, 0)
    """The hit points that the villain gains while it is in play."""
    shields: bool = False
    """True if the villain takes no damage while it is in play."""
    guarded_by: Sequence[str] = ()
    """The codes of the cards that stop threat coming off it, or for a minion keep it from damage."""
    brings: Sequence[str] = ()
    """The codes of the cards that enter play when it is defeated."""
    vital: bool = False
    """True for an ally whose leaving play loses the game."""
    follows: bool = False
    """True if it goes to whoever is first player."""
    mode: str = ""
    """The only mode in which this side is used."""
    activated: str = ""
    """For a minion or an attachment: what to do after its enemy has activated; only attacked; only schemed."""
    attacked: str = ""
    schemed: str = ""
    before_attack: str = ""
    """A sentence for the start of its enemy's attack, as `before_scheme` is for the other kind."""
    before_scheme: str = ""
    may_add: int = 0
    """The most that those sentences are likely to add, which the answers in Do now allow for."""
    discarded_after: Literal["", "attack", "scheme", "activation"] = ""
    """For an attachment that lasts until its enemy has done that."""
    bearer_health: int = 0
    """The hit points that an attachment gives the minion that it is on."""
    bearer_defeated: str = ""
    """An instruction for when that minion is defeated."""
    traits: Sequence[str] = ()
    """Those of its traits that some rule asks for. Teamwork implies its own."""
    caution: str = ""
    """A limit on the players that the board cannot enforce, which Do now shows while the card is in play."""

    @property
    def number(self) -> int:
        """As printed in the card's corner."""
        return int(self.code[2:5])

    def unrevealed(self) -> "EncounterCard":
        """As it is when put into play: with no When Revealed, surge or incite."""
        lasting = [word for word in self.keywords if word.split()[0] not in ("surge", "incite")]
        return self._replace(keywords=lasting, when_revealed="")

    def starts_with(self, players: int) -> int:
        return sum(flat + each * players for flat, each in (self.start, self.hinder, self.more))

    def starting_sum(self, players: int) -> str:
        """“4 + Hinder 3 × 2 = 10”."""
        parts = [
            f"{word}{amount}{times}"
            for word, pair in (("", self.start), ("Hinder ", self.hinder), ("", self.more))
            for amount, times in zip(pair, ("", f" × {players}"), strict=True)
            if amount
        ]
        total = str(self.starts_with(players))
        return total if parts in ([], [total]) else f"{' + '.join(parts)} = {total}"


class VillainStage(NamedTuple):
    stage: str
    modes: Sequence[str]
    hit_points: int | None
    """Per player; None is infinite."""
    attack: int
    scheme: int
    revealed: str
    reminder: str
    keywords: Sequence[str] = ()
    finds: str = ""
    """The code of a card that this stage brings into play when it is revealed."""
    name: str = ""
    """Only where it differs from the scenario's `villain`."""
    code: str = ""
    flat: bool = False
    """True where its hit points do not grow with the players."""
    finds_more: bool = False
    """True if it finds another copy even while one is in play. Otherwise `if_found` says what happens then."""
    if_found: str = ""
    before: str = ""
    """A sentence for the start of each activation, as the next two are for only one kind."""
    before_attack: str = ""
    before_scheme: str = ""
    activated: str = ""
    """What the player must do after each activation; after each attack; after each attack that damages them."""
    attacked: str = ""
    damaged: str = ""
    attack_boosts: int = 1
    scheme_boosts: int = 1
    threat_on_damage: int = 0
    printed: str = ""
    """Its title on the card, where the board uses a shorter one."""
    may_add: int = 0
    """The most that `before_attack` is likely to add, which the answers in Do now allow for."""

    @property
    def level(self) -> int:
        """1, 2 or 3, for a stage that begins with that Roman numeral; otherwise 0."""
        return _LEVELS.get(self.stage.partition(",")[0], 0)

    def health(self, players: int) -> int:
        return (self.hit_points or 0) * (1 if self.flat else players)


class MainScheme(NamedTuple):
    """Every number is per player, unless `flat` names it. With a target of 0 it is never completed."""

    name: str
    start: int
    target: int
    escalation: int
    revealed: str
    reminder: str
    code: str = ""
    stage: str = ""
    flat: Sequence[str] = ()
    icons: Sequence[str] = ()
    hinder: int = 0
    """More starting threat per player, unless there is only one."""
    each_phase: str = ""
    """An instruction for every villain phase, once its threat is placed."""

    def starts_with(self, players: int) -> int:
        hinder = self.hinder * players if players > 1 else 0
        return self.start * (1 if "start" in self.flat else players) + hinder

    def completes_at(self, players: int) -> int:
        return self.target * (1 if "target" in self.flat else players)


class Scenario(NamedTuple):
    number: int
    """Its place in its box."""
    name: str
    villain: str
    sets: Sequence[str]
    modular_set: str
    challenge: str
    """The code, less its side's letter, of a side scheme that its campaign adds; empty if there is none."""
    stages: Sequence[VillainStage]
    schemes: Sequence[MainScheme]
    id: str = ""
    box: str = ""
    rule: str = "board"
    """The id of its glossary entry."""
    goal: str = "Defeat every villain stage."
    opponent: str = ""
    """Its name in History, where the villain's alone would not tell it from another."""
    starts_with: Sequence[str] = ()
    """The codes of the cards that its own set-up puts into play."""
    since: int = 0
    modular_sets: Sequence[str] = ()
    """The ones that it suggests. `modular_set` is their names in one line."""
    modular_count: Sequence[int] = ()
    """How many it needs, where it demands a number: a flat part and a part per player."""
    modular_pool: Sequence[str] = ()
    """The only ones that it takes, if it does not take any."""
    set_aside: Sequence[str] = ()
    """Those of its `sets` that start outside the encounter deck."""
    modulars_aside: bool = False
    """True where its modular sets start outside it too."""
    each_player: Sequence[str] = ()
    """The codes of the minions that every player starts with."""
    expert_starts_with: Sequence[str] = ()
    setup: Sequence[Sequence[str]] = ()
    """Its own steps of the checklist, each a text and a detail. `expert_setup` has those of expert mode only."""
    expert_setup: Sequence[Sequence[str]] = ()
    unknown: str = ""
    """What set-up leaves to chance, for the players to put on the board."""
    obligations: bool = True
    plural: bool = False
    """True if the name of its villain takes a plural verb."""

    @property
    def history_name(self) -> str:
        return self.opponent or self.villain

    def modulars_needed(self, players: int) -> int:
        flat, each = self.modular_count or (len(self.modular_sets), 0)
        return flat + each * players

    def suggested_sets(self, players: int) -> tuple[str, ...]:
        return tuple(self.modular_sets[: self.modulars_needed(players)])

    def stages_in(self, expert_mode: bool) -> list[VillainStage]:
        return [stage for stage in self.stages if ("expert" if expert_mode else "standard") in stage.modes]

    def challenge_in(self, expert_mode: bool) -> EncounterCard:
        return encounter_card(self.challenge + ("b" if expert_mode else "a"))


def worked_out(text: str, players: int | None) -> str:
    """Turns each “{3p}” into its final number, or with no players into “3 per player”."""
    return re.sub(r"\{(\d+)p\}", lambda each: str(int(each[1]) * players) if players else f"{each[1]} per player", text)


@cache
def heroes() -> dict[str, Hero]:
    return {row[0]: Hero(*row) for row in read_json("champions", "heroes.json")}


@cache
def _heroes_by_name() -> dict[str, list[Hero]]:
    index: dict[str, list[Hero]] = {}
    for hero in heroes().values():
        for name in {hero.code, hero.name, hero.alter_ego, hero.full_name}:
            index.setdefault(folded(name), []).append(hero)
    return index


def heroes_called(name: str) -> list[Hero]:
    """By card code, name, alter-ego or both. Several heroes can share a name."""
    return _heroes_by_name().get(folded(name), [])


@cache
def cards_in_box(box: Box) -> dict[str, EncounterCard]:
    return {card["code"]: EncounterCard(**card) for card in box.facts("encounter-cards.json")}


def encounter_cards(content: int = 0) -> dict[str, EncounterCard]:
    """Every card that a table with this content knows. It reads all their boxes."""
    cards = (card for box in known_boxes(content) for card in cards_in_box(box).values())
    return {card.code: card for card in cards if card.since <= content}


@cache
def box_of_card(code: str) -> Box:
    return next(box for box in known_boxes() if code in cards_in_box(box))


def known_card(code: str, content: int) -> EncounterCard | None:
    card = next((cards[code] for box in known_boxes(content) if code in (cards := cards_in_box(box))), None)
    return card if card and card.since <= content else None


def encounter_card(code: str) -> EncounterCard:
    return cards_in_box(box_of_card(code))[code]


@cache
def _sets_in_box(box: Box) -> dict[str, list[EncounterCard]]:
    sets: dict[str, list[EncounterCard]] = {}
    for card in cards_in_box(box).values():
        sets.setdefault(card.set, []).append(card)
    return sets


def cards_in_set(name: str, content: int) -> list[EncounterCard]:
    """A set that the table does not know has no cards."""
    sets = next((sets for box in known_boxes(content) if name in (sets := _sets_in_box(box))), {})
    return [card for card in sets.get(name, ()) if card.since <= content]


def card_called(name: str, cards: Sequence[EncounterCard]) -> EncounterCard | None:
    """By card code, or by any spelling of its title."""
    return next((card for card in cards if find(name, (card.code, card.name, *card.spellings))), None)


@cache
def scenarios_in_box(box: Box) -> tuple[Scenario, ...]:
    found = []
    for raw in box.facts("scenarios.json"):
        raw["stages"] = [VillainStage(**stage) for stage in raw["stages"]]
        raw["schemes"] = [MainScheme(**scheme) for scheme in raw["schemes"]]
        raw.setdefault("modular_sets", [raw["modular_set"]] if raw.get("modular_set") else [])
        defaults = {"challenge": "", "since": box.since, "modular_set": ", ".join(raw["modular_sets"])}
        found.append(Scenario(**(defaults | raw), box=box.id))
    return tuple(found)


def known_scenarios(content: int) -> Iterator[Scenario]:
    """Box by box, so that a search reads no more than it must."""
    return (each for box in known_boxes(content) for each in scenarios_in_box(box) if each.since <= content)


answer_moved_names(__name__)
