"""A deck list in words: MarvelCDB's text, a copied page, a rulebook's list, a spreadsheet, or what someone typed."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from assistant.core.model import NAME_LIMIT
from assistant.core.words import folded
from assistant.games.champions.rules.facts import heroes
from assistant.games.champions.rules.hero_sets import hero_sets
from assistant.games.champions.rules.player_cards.lines import (
    LINE_LIMIT,
    Line,
    cells_of,
    header_of,
    is_heading,
    read_line,
    read_row,
    titles_in,
)
from assistant.games.champions.rules.player_cards.matching import owner_of
from assistant.games.champions.rules.player_cards.reading import TITLE_LIMIT, Entry, Reading, refused, tidy
from assistant.games.champions.rules.player_cards.titles import heroes_titled

_MOST_LINES = TITLE_LIMIT * 25
_BULLET = re.compile(r"^(?:[-*•–·#>]+\s*|[^\x00-\x7f]{1,3}\s(?=\d+[x×])|\d{1,2}[.)]\s+(?=\d|.*[x×]\s?\d))", re.I)
_BOX = re.compile(r"(?:\s*(?:\([^()]*\)|\[[^\[\]]*\]))+$")
_LABEL = re.compile(r"(?P<label>[^:,]{1,40}):\s(?P<rest>.+)")
_SIDE_DECK = re.compile(r"(?:side ?(?:deck|board)|maybe ?board)\W*\d*\W*", re.I)


def _labelled(text: str) -> str:
    """What follows a label such as “Basic cards:”, if the line has one."""
    match = _LABEL.fullmatch(text)
    if not match or re.match("hero$|identity$|packs?$|obligation|nemesis", match["label"], re.I):
        return ""
    return match["rest"] if re.search(r"\bcards\b", match["label"], re.I) or is_heading(match["label"]) else ""


def _unwrapped(raws: Sequence[str]) -> list[str]:
    """A list that runs on after a label is one line, wherever the page broke it."""
    rows: list[str] = []
    for raw in raws:
        last, text = tidy(rows[-1]) if rows else "", tidy(raw)
        if text and ", " in _labelled(_BULLET.sub("", last)) and not last.endswith((".", ",")):
            across = read_line(f"{last.rpartition(', ')[2]} {text.partition(',')[0].removesuffix('.')}").entry
            if across and across.cards and len(last) < LINE_LIMIT * 10:
                rows[-1] = f"{last} {text}"
                continue
        rows.append(raw)
    return rows


def _run_in(text: str) -> list[Line]:
    """The cards of a line that holds several, or that follows a label."""
    rest = _labelled(text)
    parts = [part.strip() for part in re.split(r"[,;](?![^()]*\))", (rest or text).removesuffix(".")) if part.strip()]
    if len(parts) < 2 and not rest:
        return []
    lines = [read_line(part) for part in titles_in(parts)]
    cards = [line for line in lines if line.entry and (line.entry.cards or line.form == "times")]
    if not rest:
        return lines if len(cards) > 1 else []
    return lines if cards else []


def _lines(text: str) -> Iterator[Line]:
    raws = [raw[: LINE_LIMIT * 10] for raw in re.split("[\r\n\v\f\u2028\u2029]", text) if raw.strip()]
    if len(raws) > _MOST_LINES or text.count(",") + text.count(";") > _MOST_LINES * 4:
        raise refused("This has thousands of lines, so it is not a deck")
    header = None
    for raw in _unwrapped(raws):
        cells, whole = cells_of(raw), _BULLET.sub("", tidy(raw))
        filled = [cell for cell in cells if cell]
        if found := header_of(cells):
            header = found
        elif len(filled) > 1 and (row := read_row(whole, cells, header)):
            yield row
        elif filled:
            # A spreadsheet pads a lone cell with empty ones, and may put quotes round it.
            alone = len(filled) == 1 and (len(cells) > 1 or raw.startswith('"'))
            line = _BULLET.sub("", filled[0]) if alone else whole
            yield from _run_in(line) or [read_line(line)]


def _hero(text: str) -> str:
    """The name of the hero that a line gives, or nothing."""
    name = re.sub(r"^(hero|identity)\s?[:,;]\s?", "", text[:LINE_LIMIT], flags=re.I)
    guesses = (name, _BOX.sub("", name), re.split(r" [-–/] ", name)[0])
    guess = next((guess for guess in guesses if heroes_titled(guess)), "")
    found = heroes_titled(guess) if guess else []
    told = [hero for hero in found if any(folded(clue) in folded(name) for clue in (hero.alter_ego, f"({hero.box})"))]
    return told[0].full_name if len(found) > 1 and len(told) == 1 else guess


def _is_card(line: Line, numbers_count: bool) -> bool:
    """An unknown title is a card only where its line is written as the list's cards are."""
    entry = line.entry
    return bool(entry and (entry.cards or line.form == "times" or numbers_count))


def _head(lines: Sequence[Line], owner: str, numbers_count: bool) -> int:
    """How many lines come before the cards. A deck's title can look like a card, and an ally like a hero."""
    packs = next((at for at, line in enumerate(lines[:8]) if line.text.lower().startswith("packs:")), None)
    if packs is not None and all(line.form == "bare" for line in lines[1:packs]):
        return packs
    singles_are_bare = sum(bool(line.entry) and line.form == "bare" for line in lines) > 2

    def names_hero(line: Line) -> bool:
        name = _hero(line.text) if line.form == "bare" else ""
        if name and line.entry and owner and singles_are_bare:
            return owner in (hero.code for hero in heroes_titled(name))
        return bool(name)

    if singles_are_bare and owner and names_hero(lines[0]) and lines[1].entry:
        return 1
    titled = len(lines) > 2 and lines[0].form != "times" and names_hero(lines[1])
    if titled and lines[0].entry and lines[0].entry.cards and lines[1].entry and singles_are_bare and not owner:
        return 0
    cards = (at for at, line in enumerate(lines) if _is_card(line, numbers_count) and not names_hero(line))
    return next((at for at in cards if at >= titled), len(lines))


@cache
def _encounter_titles() -> set[str]:
    """Obligations and nemesis cards come with a hero, and some lists include them."""
    return {folded(card.name) for each in hero_sets().values() for card in (each.obligation, *each.nemesis)}


def _open(reading: Reading, lines: Sequence[Line], owner: str) -> None:
    """Takes the hero and the title from the lines above the cards."""
    opening = [line.text for line in lines if _hero(line.text) or not is_heading(line.text)]
    # The title comes first and may be any hero's name, so the last such line is the hero.
    if hero_line := next((text for text in reversed(opening) if _hero(text)), None):
        reading.hero = _hero(hero_line)
        opening.remove(hero_line)
    elif owner and any(folded(heroes()[owner].name) in folded(text) for text in opening):
        reading.hero = heroes()[owner].short_name
    reading.title = opening[0][:NAME_LIMIT] if opening else ""
    for text in opening[1:]:
        reading.skip(text)


def read_typed(text: str) -> Reading:
    reading, lines = Reading(), list(_lines(text))
    known = [line for line in lines if line.entry and line.entry.cards]
    numbers_count = sum(line.form == "number" for line in known) >= sum(line.form == "times" for line in known)
    owner = owner_of(line.entry.cards for line in known if line.entry)
    head = _head(lines, owner, numbers_count)
    _open(reading, lines[:head], owner)
    entries: list[Entry] = []
    spare = False
    for line in lines[head:]:
        entry = line.entry if _is_card(line, numbers_count) and not spare else None
        if entry and entry.copies and (entry.cards or folded(entry.title) not in _encounter_titles()):
            entries.append(entry)
        elif _SIDE_DECK.fullmatch(line.text):
            spare = True
        elif not is_heading(line.text):
            reading.skip(line.text)
    reading.fill(entries)
    return reading
