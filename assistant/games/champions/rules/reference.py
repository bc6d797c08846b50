"""Every named card, for search, and the boxes that a group can own."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from assistant.core.glossary import Article
from assistant.core.listing import Reference
from assistant.core.words import counted, listed
from assistant.games.champions.rules import facts
from assistant.games.champions.rules.boxes import Box, known_boxes
from assistant.games.champions.rules.pack import pack_of
from assistant.games.champions.rules.player_cards import catalogue
from assistant.games.champions.rules.player_cards.articles import articles


def _amount(pair: Sequence[int]) -> str:
    flat, each = pair
    return " + ".join(filter(None, (str(flat) if flat else "", f"{each} per player" if each else "")))


def _encounter_text(card: facts.EncounterCard) -> str:
    unit = {"minion": "Hit points", "ally": "Hit points", "side_scheme": "Starting threat"}.get(card.kind, "Counters")
    copies = counted(card.copies, "copy", "copies")
    lines = (
        f"{card.kind.replace('_', ' ').capitalize()}, card {card.code[2:].lstrip('0')}. Set: {card.set}, {copies}.",
        any(card.start) and f"{unit}: {_amount(card.start)}.",
        any(card.hinder) and f"Hinder {_amount(card.hinder)}.",
        card.icons and f"Icons: {listed(card.icons)}.",
        card.keywords and f"{listed(card.keywords).capitalize()}.",
        card.victory is not None and f"Victory {card.victory}.",
        card.kind == "minion" and f"ATK {card.attack}, SCH {card.scheme}.".replace("None", "X"),
        any(card.more) and f"It gains {_amount(card.more)} when revealed.",
        card.caution,
        card.reminder,
        card.when_defeated and f"When defeated: {card.when_defeated}",
    )
    return facts.worked_out(" ".join(str(line) for line in lines if line), None)


def _scenario_cards(scenario: facts.Scenario) -> Iterator[Article]:
    for stage in scenario.stages:
        health = f"{stage.hit_points} hit points{'' if stage.flat else ' per player'}"
        health = health if stage.hit_points else "Infinite hit points"
        revealed = f" When revealed: {stage.revealed}" if stage.revealed else ""
        numbers = f"{health}, ATK {stage.attack}, SCH {stage.scheme}"
        text = f"Villain of {scenario.name}, in {listed(stage.modes)} mode. {numbers}. {stage.reminder}{revealed}"
        title = f"{stage.printed or stage.name or scenario.history_name} ({stage.stage})"
        key = f"card-villain-{scenario.id}-{stage.code or stage.stage}"
        yield Article(key, title, facts.worked_out(text, None), "card", "Villains")
    for number, scheme in enumerate(scenario.schemes, 1):
        start, target, growth = (
            f"{getattr(scheme, part)}{'' if part in scheme.flat else ' per player'}" if getattr(scheme, part) else ""
            for part in ("start", "target", "escalation")
        )
        text = facts.worked_out(
            f"Main scheme {scheme.stage or number} of {scenario.name}. Threat starts at {start or 0}, "
            f"{f'completes it at {target}' if target else 'never completes it'}, and each villain phase adds "
            f"{growth or 'what its scenario says'}.\n\n{scheme.revealed} {scheme.reminder}",
            None,
        )
        yield Article(f"card-scheme-{scenario.id}-{number}", scheme.name, text, "card", "Main schemes")


@cache
def _in_box(box: Box) -> list[Article]:
    found = list(pack_of(box.id).articles())
    for scenario in facts.scenarios_in_box(box):
        found += _scenario_cards(scenario)
    encounter = facts.cards_in_box(box).values()
    sides = Counter((card.code[:5], card.name) for card in encounter)
    for card in encounter:
        title = f"{card.name} (side {card.code[-1].upper()})" if sides[card.code[:5], card.name] > 1 else card.name
        found.append(
            Article(f"card-{card.code}", title, _encounter_text(card), "card", "Encounter cards", card.spellings)
        )
    return found


@cache
def cards() -> list[Article]:
    found = [article for box in known_boxes() for article in _in_box(box)]
    return [*found, *articles({each.id for each in found})]


def boxes() -> list[str]:
    return list(catalogue.boxes())


REFERENCE = Reference(cards=cards, boxes=boxes, prepare=lambda: map(_in_box, known_boxes()))
