"""Reading a deck list from a file or from pasted text, in whichever layout it has."""

import math
import re
from pathlib import Path

from assistant.core.moved import answer_moved_names
from assistant.core.refusal import Refusal
from assistant.games.champions.rules.player_cards.downloads import read_marvelcdb, read_octgn
from assistant.games.champions.rules.player_cards.reading import Reading, refused
from assistant.games.champions.rules.player_cards.typed import read_typed

SIZE_LIMIT = 1024 * 1024

_TOO_LARGE = "This is over 1 MB, far too large for a deck list"
_NOT_TEXT = "This is not plain text, so it cannot be a deck list"
_BINARY = re.compile(r"^(?:%PDF|\{\\rtf|PK\x03|GIF8|ÿØÿ)|\0{5}|\0\0\0\rIHDR")
_STRAY = re.compile(r"[\ufeff\0\x1a]|\x1b\[[0-9;]*m|```\w*|^\0*(?:ï»¿|ÿþ|þÿ)")
"""What files, terminals and chats wrap around a text, and what is left of a byte order mark in a damaged file."""
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]
"""A list is too short to tell all the world's code pages apart, so only those that editors save in are tried."""


def read_file(name: str) -> Reading:
    from charset_normalizer import from_bytes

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
        raise refused(_TOO_LARGE)
    # No amount of garbling rules a text out: one bad byte must not cost the other lines.
    text = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False).best()
    return read_text(str(text or ""))


def read_text(text: str) -> Reading:
    if len(text) > SIZE_LIMIT:
        raise refused(_TOO_LARGE)
    if _BINARY.search(text.rstrip("\0")):
        raise refused(_NOT_TEXT)
    text = _STRAY.sub("", text).replace("\xa0", " ").strip()
    if re.fullmatch(r"https?://\S+", text):
        raise refused("This is a link, and the app never goes online")
    if re.match(r'[\[\s]*\{\s*"', text) or '"slots":' in text:
        reading = read_marvelcdb(text)
    elif re.match(r"<(\?xml|!|deck\b|html\b)", text, re.I):
        reading = read_octgn(text)
    else:
        reading = read_typed(text)
    if not reading.cards:
        cause = "No line here has a card with its number of copies" if text else "The list is empty"
        raise refused(f"{cause}, so this is not a deck")
    return reading


answer_moved_names(__name__)
