"""Every named hero, villain, Location and Threat, for search."""

from functools import cache

from assistant.core.content import NEWEST
from assistant.core.glossary import Article
from assistant.core.listing import Reference
from assistant.core.words import listed
from assistant.games.united.rules import catalogue

_CHECK = "From one fan source: check your card."
_LINES = {"bam": "BAM!", "overflow": "Overflow", "ko": "On a KO", "special": "Special rule", "plot": "Villainous Plot"}
_KINDS: dict[catalogue.Part, str] = {"heroes": "Hero", "villains": "Villain", "locations": "Location"}


def _about_villain(name: str) -> list[str]:
    known = catalogue.dashboard(name, NEWEST)
    lines = [
        f"{title}: {known[part].rstrip('.')}.{f' {_CHECK}' if part in known.get('unchecked', ()) else ''}"
        for part, title in _LINES.items()
        if part in known
    ]
    if health := catalogue.health(NEWEST).get(name):
        lines.append(f"Health: {listed(f'{n} against {heroes} heroes' for heroes, n in health.items())}. {_CHECK}")
    return lines


@cache
def _cards() -> list[Article]:
    found = []
    for part, kind in _KINDS.items():
        homes: dict[str, list[str]] = {}
        for box, contents in catalogue.boxes().items():
            for name in contents[part]:
                homes.setdefault(name, []).append(box)
        for name, boxes in homes.items():
            lines = [f"{kind} from {listed(boxes)}.", *(_about_villain(name) if part == "villains" else ())]
            found.append(Article(f"{kind.lower()}/{name}", name, "\n\n".join(lines), "card", part.capitalize()))
    for villain in catalogue.names("villains"):
        for card in dict.fromkeys(catalogue.threat_cards(villain, NEWEST)):
            text = f"A Threat of {villain}. {card.text} To clear: {card.clear}.\n\n{_CHECK}"
            found.append(Article(f"threat/{card.name}", card.name, text, "card", "Threats"))
    return found


REFERENCE = Reference(cards=_cards, boxes=lambda: list(catalogue.boxes()))
