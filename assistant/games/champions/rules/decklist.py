"""Reading a deck list as MarvelCDB saves it (Text or OCTGN), or as people type it."""

import codecs
import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

from assistant.core.model import NAME_LIMIT
from assistant.core.refusal import Refusal
from assistant.core.words import folded
from assistant.games.champions.rules.facts import heroes_called

SIZE_LIMIT = 1024 * 1024
TITLE_LIMIT = 200
UNREAD_LIMIT = 40
WAY_OUT = "On MarvelCDB, download the deck as Text or OCTGN; or type one card a line, such as “2x Energy”."

_LINE_LIMIT = 200
_BULLET = re.compile(r"^(?:[-*•–·#>]+\s*|\d{1,2}[.)]\s+(?=\d|.*[x×]\s?\d))", re.I)
_PACK = re.compile(r"(?:\s*(?:\([^()]*\)|\[[^\[\]]*\]))+$")
_ASIDE = r"\s?[(\[].*|\s(?:[-–—#]|//)\s.*"
"""What may follow a title: its pack, and a remark."""
_COUNTED = (
    re.compile(r"(?P<count>\d{1,2})(?:\s?[x×*]\s+|[x×])(?P<title>\S.*)", re.I),
    re.compile(rf"(?P<title>.*?\S)\s(?:\(\s?)?[x×]\s?(?P<count>\d{{1,2}})\)?(?:{_ASIDE})?", re.I),
    re.compile(r"(?P<count>\d{1,2})(?:\s|[,;]\s?)(?!cards?\b)(?P<title>\S.*)", re.I),
)
_COUNT = re.compile(r"\b\d{1,2}[x×]\s|\s[x×]\d{1,2}\b", re.I)
_HEADING = re.compile(
    r"(?:packs?:.*|(?:hero|ally|allies|events?|resources?|supports?|upgrades?|(?:player )?side schemes?|permanents?"
    r"|basic|aggression|justice|leadership|protection|cards?|deck)(?: cards)?:?(?: ?\(\d+\):?)?|[\W_]*)",
    re.I,
)
_NOT_THE_DECK = re.compile("nemesis|obligation|encounter|setup|special", re.I)


@dataclass
class Reading:
    title: str = ""
    hero: str = ""
    """The hero that the list names, if it names one that the app knows."""
    cards: dict[str, int] = field(default_factory=dict)
    unread: list[str] = field(default_factory=list)

    def add(self, title: str, count: int) -> None:
        if len(self.cards) >= TITLE_LIMIT:
            raise Refusal(f"This lists over {TITLE_LIMIT} different cards, so it is not one deck.", "deck-import")
        title = next((known for known in self.cards if folded(known) == folded(title)), title)
        self.cards[title] = self.cards.get(title, 0) + count
        if self.cards[title] > 99:
            raise Refusal(f"This lists over 99 copies of {title}, so it is not one deck.", "deck-import")

    def skip(self, line: str) -> None:
        if len(self.unread) < UNREAD_LIMIT:
            self.unread.append(line[:NAME_LIMIT])
        else:
            self.unread[-1] = "…and more"


def _too_large() -> Refusal:
    return Refusal(f"This is over 1 MB, far too large for a deck list. {WAY_OUT}", "deck-import")


def read_file(name: str) -> Reading:
    try:
        path = Path(name).expanduser()
        if not path.is_file():
            raise Refusal(f"There is no file at “{name[:200]}”.", "deck-import")
        with path.open("rb") as file:
            data = file.read(SIZE_LIMIT + 1)
    except (OSError, ValueError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or "its name is not valid"
        raise Refusal(f"“{name[:200]}” cannot be opened: {cause}.", "deck-import") from error
    if len(data) > SIZE_LIMIT:
        raise _too_large()
    return read_text(_decoded(data))


def _decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", "replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    # Without a byte order mark, UTF-16 shows itself by a zero in every other byte.
    for encoding, high in (("utf-16-le", data[1::2]), ("utf-16-be", data[::2])):
        if high.count(0) > len(high) * 0.8:
            return data.decode(encoding, "replace")
    # One bad byte in a UTF-8 file must not garble its other lines.
    text = data.decode("utf-8", "replace")
    return data.decode("cp1252", "replace") if text.replace("\ufffd", "").isascii() else text


def _tidy(text: str) -> str:
    """One line, without the invisible characters that web pages and editors leave."""
    words = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(char for char in words if unicodedata.category(char) not in ("Cc", "Cf", "Cs")).strip()


def read_text(text: str) -> Reading:
    if len(text) > SIZE_LIMIT:
        raise _too_large()
    text = text.replace("\ufeff", "").rstrip("\0\x1a").strip()
    if "\0" in text or text.startswith(("%PDF", "{\\rtf")):
        raise Refusal(f"This is not plain text, so it cannot be a deck list. {WAY_OUT}", "deck-import")
    if re.match(r'[\[\s]*\{\s*"', text):
        kind = (
            "MarvelCDB’s JSON, which has card numbers but no titles" if '"slots"' in text else "JSON, not a deck list"
        )
        raise Refusal(f"This is {kind}. {WAY_OUT}", "deck-import")
    if re.fullmatch(r"https?://\S+", text):
        raise Refusal(f"This is a link, and the app never goes online. {WAY_OUT}", "deck-import")
    reading = _octgn(text) if re.match(r"<(\?xml|!|deck\b|html\b)", text, re.I) else _typed(text)
    if not reading.cards:
        cause = "No line here has a card with its number of copies" if text else "The list is empty"
        raise Refusal(f"{cause}, so this is not a deck. {WAY_OUT}", "deck-import")
    return reading


def _card(line: str) -> tuple[str, int] | None:
    if len(_COUNT.findall(line)) > 1:
        return None  # Two cards have run together, and reading one would hide the other.
    for form in _COUNTED:
        if len(line) <= _LINE_LIMIT and (match := form.fullmatch(line)):
            title = re.sub(_ASIDE, "", match["title"]).strip(",;:-– ")
            if _is_title(title):
                return title, int(match["count"])
    return None


def _is_title(title: str) -> bool:
    """U+FFFD stands for bytes that could not be decoded."""
    return len(title) <= NAME_LIMIT and any(char.isalpha() for char in title) and "\ufffd" not in title


def _hero(line: str) -> str:
    name = re.sub(r"^(hero|identity)\s?:\s?", "", line[:_LINE_LIMIT], flags=re.I)
    guesses = (name, _PACK.sub("", name), re.split(r" [-–/] ", name)[0])
    return next((guess for guess in guesses if heroes_called(guess)), "")


def _lines(text: str) -> list[str]:
    lines: list[str] = []
    for raw in text.splitlines():
        line = _BULLET.sub("", _tidy(raw[: _LINE_LIMIT * 10]))
        parts = [part.strip().removesuffix(".") for part in re.split("[,;] ", line)]
        # Several cards can share a line, but only where an “x” shows that the numbers are counts.
        several = sum(any(form.fullmatch(part[:_LINE_LIMIT]) for form in _COUNTED[:2]) for part in parts) > 1
        lines += parts if several else [line]
        if len(lines) > TITLE_LIMIT * 25:
            raise Refusal(f"This has thousands of lines, so it is not a deck. {WAY_OUT}", "deck-import")
    return [line for line in lines if line]


def _head(lines: list[str]) -> int:
    """How many lines come before the cards. A deck's title can look like a card: “2 Fast 2 Furious”."""
    packs = next((at for at, line in enumerate(lines[:8]) if line.lower().startswith("packs:")), None)
    if packs is not None and not any(_card(line) for line in lines[1:packs]):
        return packs
    titled = len(lines) > 2 and not _COUNTED[0].fullmatch(lines[0]) and not _card(lines[1]) and bool(_hero(lines[1]))
    return next((at for at, line in enumerate(lines) if at >= titled and _card(line)), len(lines))


def _typed(text: str) -> Reading:
    reading, lines = Reading(), _lines(text)
    head = _head(lines)
    opening = [line for line in lines[:head] if not _HEADING.fullmatch(line)]
    # The title comes first and may be any hero's name, so the last such line is the hero.
    if hero_line := next((line for line in reversed(opening) if _hero(line)), None):
        reading.hero = _hero(hero_line)
        opening.remove(hero_line)
    reading.title = opening[0][:NAME_LIMIT] if opening else ""
    for line in opening[1:]:
        reading.skip(line)
    for line in lines[head:]:
        card = _card(line)
        if card and card[1]:
            reading.add(*card)
        elif not _HEADING.fullmatch(line):
            reading.skip(line)
    return reading


def _octgn(text: str) -> Reading:
    from defusedxml import DefusedXmlException, ElementTree

    try:
        root = ElementTree.fromstring(re.sub(r"^<\?xml[^>]*>", "", text), forbid_dtd=True)
    except DefusedXmlException as error:
        cause = "This file declares XML entities or a document type, which a deck never does"
        raise Refusal(f"{cause}. {WAY_OUT}", "deck-import") from error
    except (ElementTree.ParseError, ValueError) as error:
        raise Refusal(f"This OCTGN file is damaged ({error}). {WAY_OUT}", "deck-import") from error
    if root.tag.lower() != "deck":
        raise Refusal(f"This is XML, but not an OCTGN deck. {WAY_OUT}", "deck-import")
    reading = Reading()
    for section in root:
        for card in (each for each in section if each.tag.lower() == "card"):
            title, count = _tidy(card.text or ""), card.get("qty", "").strip()
            if not reading.hero and not reading.cards and heroes_called(title):
                reading.hero = title
            elif title == reading.hero and not card.get("id"):
                continue  # Early exports repeat the hero, with no id.
            elif _NOT_THE_DECK.search(section.get("name", "")) or not _is_title(title):
                reading.skip(title or "A card with no title")
            elif re.fullmatch("0*[1-9][0-9]?", count[:9]):
                reading.add(title, int(count[:9]))
            else:
                reading.skip(f"{title} (copies: {_tidy(count) or 'not given'})")
    return reading
