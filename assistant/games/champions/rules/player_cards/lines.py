"""One line of a typed deck list: the ways in which people and programs write a card and its copies."""

import csv
import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal, NamedTuple

from assistant.core.model import NAME_LIMIT
from assistant.core.words import folded
from assistant.games.champions.rules.player_cards.catalogue import boxes, data
from assistant.games.champions.rules.player_cards.reading import Entry, is_title, tidy
from assistant.games.champions.rules.player_cards.titles import cards_titled, narrowed

LINE_LIMIT = 200

Form = Literal["times", "number", "bare"]
"""How the copies are given: with an “x”, as a number alone, or not at all."""

_ASIDE = r"\s?[(\[].*|\s(?:[-–—#]|//)\s.*"
"""What may follow a title: its box, and a remark."""
_TIMES = (
    re.compile(r"(?P<count>\d{1,2})(?:\s?[x×*]\s+|[x×])(?P<title>\S.*)", re.I),
    re.compile(rf"(?P<title>.*?\S)\s(?:\(\s?)?[x×]\s?(?P<count>\d{{1,2}})\)?(?P<aside>{_ASIDE})?", re.I),
)
_NUMBER_FIRST = re.compile(r"(?P<count>\d{1,2})(?:\s|[,;]\s?)(?P<title>\S.*)")
_ONLY_IF_KNOWN = (
    re.compile(r"(?:[x×]\s?|[(\[])(?P<count>\d)[x×]?[)\]]?\s(?P<title>\S.*)", re.I),
    re.compile(r"(?P<count>\d)\s?(?:[-–:]|[^\x00-\x7f]{2})\s?(?P<title>\S.*)"),
    re.compile(rf"(?P<title>.*?\S)\s?[(\[](?P<count>\d)[x×]?[)\]](?P<aside>{_ASIDE})?", re.I),
    re.compile(rf"(?P<title>.*?\S)(?:\s?[-–:=×]\s?|\s)(?P<count>\d)[x×]?(?P<aside>{_ASIDE})?", re.I),
)
"""Headings and remarks have these shapes too, as “Events (6)” has."""
_COUNT = re.compile(r"\b\d{1,2}[x×]\s|\s[x×]\d{1,2}\b", re.I)
_CELL_COUNT = re.compile(r"[x×]?(\d{1,2})(?:[.,]0+)?[x×]?", re.I)
_COUNT_COLUMN = re.compile(r"qty\.?|quantity|count|copies|amount", re.I)
_TITLE_COLUMN = re.compile(r"(?:card ?)?(?:name|title)|card", re.I)
_KINDS = (
    r"hero|identity|ally|allies|events?|resources?|supports?|upgrades?|(?:player )?side schemes?|permanents?|campaign"
    r"|basic|aspect|aggression|justice|leadership|protection|['’]?pool|cards?|deck(?: size)?|total"
)
_HEADING = re.compile(
    rf"(?:packs?|obligations?|nemesis(?: set)?|aspects?) ?:.*|[\W_]*"
    rf"|(?:{_KINDS})(?: cards)?[ :,;(\[]*\d*(?: cards)?[)\]:]*"
    rf"|\d+[ ,;]+(?:(?:{_KINDS})(?: cards| total)?|(?:\S+ )?cards?\b.*|in total|packs? required)[.:]?",
    re.I,
)


class Header(NamedTuple):
    copies: int
    title: int


class Line(NamedTuple):
    text: str
    entry: Entry | None = None
    form: Form = "bare"


@cache
def _translated_headings() -> set[str]:
    return {folded(word) + plural for word in data("translated-headings") for plural in ("", "s")}


def is_heading(text: str) -> bool:
    """True for a line that gives a section or a total, and so is no card."""
    return bool(_HEADING.fullmatch(text)) or folded(text.rstrip(" :()0123456789")) in _translated_headings()


def _known(written: str, copies: int, aside: str = "") -> Entry | None:
    """The longest beginning of the text that is a card's title, narrowed by the rest."""
    cuts = [match.start() for match in re.finditer(r"\s?[(\[]|\s(?:[-–—]|//)\s|\s#|[,;]", written)]
    for cut in (len(written), *reversed(cuts[:6])):
        title, rest = written[:cut].strip("•◆*,;:-– "), written[cut:]
        # After a comma may come another card, which must not pass for a remark.
        hides_a_card = rest[:1] in (",", ";") and cards_titled(re.split("[,;]", rest)[1])
        if not hides_a_card and (cards := cards_titled(title)):
            return Entry(title, copies, narrowed(cards, rest + aside))
    return None


def _unknown(written: str, copies: int) -> Entry | None:
    title = re.sub(_ASIDE, "", written).strip("•◆,;:-– ")
    return Entry(title, copies) if is_title(title) else None


def read_line(text: str) -> Line:
    if len(text) > LINE_LIMIT or len(_COUNT.findall(text)) > 1:
        return Line(text)  # Two cards have run together, and reading one would hide the other.
    shapes: list[tuple[re.Pattern[str], Form]] = [(shape, "times") for shape in _TIMES]
    shapes += [(shape, "number") for shape in (_NUMBER_FIRST, *_ONLY_IF_KNOWN)]
    matches = [(match, form) for shape, form in shapes if (match := shape.fullmatch(text))]
    for match, form in matches:
        if entry := _known(match["title"], int(match["count"]), match.groupdict().get("aside") or ""):
            return Line(text, entry, form)
    if is_heading(text):
        return Line(text)
    title = re.sub(r"(?:\s?[(\[][^\W\d][^()\[\]]*[)\]])+$", "", text)
    if cards_titled(title) and (entry := _known(text, 1)):
        return Line(text, entry)
    for match, form in matches:
        if match.re not in _ONLY_IF_KNOWN and (entry := _unknown(match["title"], int(match["count"]))):
            return Line(text, entry, form)
    return Line(text)


def as_card(text: str) -> tuple[str, int]:
    """The title and copies of an unread line that the player wants to keep."""
    entry = read_line(text).entry
    if entry and entry.copies:
        return entry.title, entry.copies
    for shape in _ONLY_IF_KNOWN:
        if (match := shape.fullmatch(text)) and int(match["count"]):
            return match["title"][:NAME_LIMIT], int(match["count"])
    return text[:NAME_LIMIT], 1


def cells_of(raw: str) -> list[str]:
    """The cells of a spreadsheet's row; a line that is no such row is one cell."""
    unquoted = re.sub(r'"[^"]*"', "", raw)
    divider = next((mark for mark in "\t;|" if mark in unquoted), ",")
    return [tidy(cell) for cell in next(csv.reader([raw], delimiter=divider, skipinitialspace=True), [])]


def header_of(cells: Sequence[str]) -> Header | None:
    """The places of the copies and the titles, if these cells are a table's header."""
    copies, title = (
        next((at for at, cell in enumerate(cells) if name.fullmatch(cell)), None)
        for name in (_COUNT_COLUMN, _TITLE_COLUMN)
    )
    return None if copies is None or title is None else Header(copies, title)


def _first_title(words: Sequence[str]) -> str:
    """Only the first words that can be a title are tried, since many a box is called after an ally."""
    box_names = set(map(folded, boxes()))
    titles = [cell for cell in words if cards_titled(cell) or not (is_heading(cell) or folded(cell) in box_names)]
    return next(titles_in(titles), "")


def read_row(text: str, cells: Sequence[str], header: Header | None) -> Line | None:
    """A row with the copies in one cell and the title in another. Without a header, the first number counts."""
    counts = {at: int(match[1]) for at, cell in enumerate(cells) if (match := _CELL_COUNT.fullmatch(cell))}
    if header and len(cells) > max(header):
        copies, title = counts.get(header.copies), cells[header.title]
    else:
        copies = next(iter(counts.values()), None)
        title = _first_title(
            [cell for at, cell in enumerate(cells) if cell and at not in counts and not cell.isdigit()]
        )
    if copies is None or not title:
        return Line(text) if header else None
    entry = _known(title, copies, f"({','.join(cell for cell in cells if cell != title)})") or _unknown(title, copies)
    return Line(text, entry, "number") if entry else None


def titles_in(parts: Sequence[str]) -> Iterator[str]:
    """The parts of a line that was cut at its commas, with any title that holds commas put together again."""
    at = 0
    while at < len(parts):
        joined = ((size, ", ".join(parts[at : at + size])) for size in (4, 3, 2) if at + size <= len(parts))
        whole = (each for each in joined if cards_titled(_COUNT.sub("", each[1])))
        size, title = next(whole, (1, parts[at]))
        yield title
        at += size
