"""The deck files that name cards by id: OCTGN's XML and MarvelCDB's JSON."""

import json
import re
from functools import cache
from typing import Any

from assistant.core.model import NAME_LIMIT
from assistant.games.champions.rules.facts import Hero, heroes
from assistant.games.champions.rules.player_cards.catalogue import card_with, data
from assistant.games.champions.rules.player_cards.reading import Entry, Reading, is_title, refused, tidy
from assistant.games.champions.rules.player_cards.titles import cards_titled, heroes_titled

_NOT_THE_DECK = re.compile("nemesis|obligation|encounter|setup|special", re.I)


def _copies(written: object) -> int:
    """Zero for anything but a whole number from 1 to 99."""
    match = re.fullmatch(r"0*([1-9][0-9]?)(?:\.0+)?", str(written).strip()[:9])
    return int(match[1]) if match else 0


@cache
def _octgn_ids() -> dict[str, str]:
    return dict(data("octgn-ids"))


def read_octgn(text: str) -> Reading:
    from defusedxml import DefusedXmlException, ElementTree

    try:
        root = ElementTree.fromstring(re.sub(r"^<\?xml[^>]*>", "", text), forbid_dtd=True)
    except DefusedXmlException as error:
        raise refused("This file declares XML entities or a document type, which a deck never does") from error
    except (ElementTree.ParseError, ValueError) as error:
        raise refused(f"This OCTGN file is damaged ({error})") from error
    if root.tag.lower() != "deck":
        raise refused("This is XML, but not an OCTGN deck")
    reading, entries = Reading(), list[Entry]()
    for section in root:
        for element in (each for each in section if each.tag.lower() == "card"):
            title, count = tidy(element.text or ""), element.get("qty", "")
            code = _octgn_ids().get(element.get("id", "").strip().lower(), "")
            card = card_with(code)
            if code in heroes():
                reading.hero = heroes()[code].short_name
            elif not (reading.hero or entries or card) and heroes_titled(title):
                reading.hero = title
            elif not element.get("id") and set(heroes_titled(title)) & set(heroes_titled(reading.hero)):
                continue  # Early exports repeat the hero, with no id.
            elif _NOT_THE_DECK.search(section.get("name", "")) or not (card or is_title(title)):
                reading.skip(title or "A card with no title")
            elif _copies(count):
                entries.append(Entry(title, _copies(count), [card] if card else cards_titled(title)))
            else:
                reading.skip(f"{title} (copies: {tidy(count) or 'not given'})")
    reading.fill(entries)
    return reading


def _one_deck(text: str) -> dict[str, Any]:
    try:
        found = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise refused(f"This JSON file is damaged ({str(error)[:NAME_LIMIT]})") from error
    listed = found if isinstance(found, list) else [found]
    decks = [each for each in listed if isinstance(each, dict) and isinstance(each.get("slots"), dict)]
    if len(decks) != 1:
        raise refused(f"This file holds {len(decks)} decks, not one" if decks else "This is JSON, not a deck list")
    return decks[0]


def _code(written: object) -> str:
    """A spreadsheet drops the zero that the earliest codes begin with."""
    return re.sub(r"^\d{4}(?!\d)", r"0\g<0>", tidy(str(written))[:20].lower())


def _hero_with(code: str) -> Hero | None:
    return heroes().get(f"{code[:5]}a")


def read_marvelcdb(text: str) -> Reading:
    deck = _one_deck(text)

    def words(*keys: str) -> str:
        return next((tidy(str(deck[key]))[:NAME_LIMIT] for key in keys if deck.get(key)), "")

    hero = _hero_with(_code(words("hero_code", "investigator_code")))
    reading = Reading(words("name"), hero.short_name if hero else words("hero_name", "investigator_name"))
    entries = []
    for written, count in deck["slots"].items():
        code = _code(written)
        card = card_with(code)
        title = card.name if card else f"Card {code}"
        if count == 0 or _hero_with(code):
            continue
        if _copies(count):
            entries.append(Entry(title, _copies(count), [card] if card else []))
        else:
            reading.skip(f"{title} (copies: {tidy(str(count))})")
    reading.fill(entries)
    return reading
