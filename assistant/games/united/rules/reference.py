"""Every named hero, villain, Location and Threat, for search."""

from functools import cache

from assistant.core.content import NEWEST
from assistant.core.glossary import Article
from assistant.core.listing import Reference
from assistant.core.words import listed
from assistant.games.united.rules import catalogue, challenges
from assistant.games.united.rules.locations import card_of

_CHECK = "From one fan source: check your card."
_LINES = {
    "bam": "BAM!",
    "overflow": "Overflow",
    "ko": "On a KO",
    "special": "Special rule",
    "plot": "Villainous Plot",
    "setup": "Set-up",
}
_KINDS: dict[catalogue.Part, str] = {"heroes": "Hero", "villains": "Villain", "locations": "Location"}


def _about_villain(name: str) -> list[str]:
    known = catalogue.dashboard(name, NEWEST)
    lines = [
        f"{title}: {known[part].rstrip('.')}.{'*' if catalogue.source(known, part) == 'unchecked' else ''}"
        for part, title in _LINES.items()
        if part in known
    ]
    if health := known.get("health"):
        star = "" if known.get("readings", 1) > 1 else "*"
        lines.append(f"Health: {listed(f'{n} against {heroes} heroes' for heroes, n in health.items())}.{star}")
    return [*lines, f"* {_CHECK}"] if any(line.endswith("*") for line in lines) else lines


def _about(part: catalogue.Part, name: str) -> list[str]:
    if part == "locations" and (card := card_of(name, NEWEST)):
        return [card.about]
    return _about_villain(name) if part == "villains" else []


def _about_threat(villain: str, card: catalogue.ThreatCard) -> str:
    health = f"Health: {' / '.join(map(str, dict.fromkeys(card.health)))}." if any(card.health) else ""
    clear = f"To clear: {card.clear}." if card.clear else ""
    return " ".join(
        filter(None, (f"A {'Henchman' if card.henchman else 'Threat'} of {villain}.", card.text, health, clear))
    )


@cache
def _cards() -> list[Article]:
    found = []
    for part, kind in _KINDS.items():
        for name, boxes in catalogue.homes(part).items():
            lines = [f"{kind} from {listed(boxes)}.", *_about(part, name)]
            found.append(Article(f"{kind.lower()}/{name}", name, "\n\n".join(lines), "card", part.capitalize()))
    threats: dict[str, list[str]] = {}
    for villain in catalogue.names("villains"):
        for card in dict.fromkeys(catalogue.threat_cards(villain, NEWEST)):
            threats.setdefault(card.name, []).append(_about_threat(villain, card))
    for name, lines in threats.items():
        found.append(Article(f"threat/{name}", name, "\n\n".join((*lines, _CHECK)), "card", "Threats"))
    for each in challenges.known().values():
        text = " ".join(filter(None, (f"At set-up, {each.setup}.", each.detail, each.after_hero, each.on_overflow)))
        found.append(Article(f"challenge/{each.name}", f"{each.name} Challenge", text, "card", "Challenges"))
    return found


REFERENCE = Reference(cards=_cards, boxes=lambda: list(catalogue.boxes()))
