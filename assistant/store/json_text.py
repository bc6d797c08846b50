"""Reading JSON that comes from outside: a player's file or a script's line."""

import json
import math
import re
from typing import Any

from assistant.core.refusal import Refusal

MOST_NESTING = 64
MOST_DIGITS = 40

_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")


class Unfit(ValueError):
    """Its text completes a sentence that begins “This file” or “This line”."""


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        seen = set()
        for key, _ in pairs:
            if key in seen:
                raise Unfit(f"gives “{key[:40]}” twice")
            seen.add(key)
    return found


def _whole(digits: str) -> int:
    if len(digits) > MOST_DIGITS:
        raise Unfit(f"holds a number of more than {MOST_DIGITS} digits")
    return int(digits)


def _fraction(digits: str) -> float:
    number = float(digits)
    if not math.isfinite(number):
        raise Unfit(f"holds {digits[:20]}, which is not a usable number")
    # Some formatters turn 2.0 into 2, and others 2 into 2.0.
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _check(data: Any) -> None:
    level = [data]
    for _ in range(MOST_NESTING + 1):
        below: list[Any] = []
        for each in level:
            if type(each) is str:
                if not each.isascii() and _HALF_A_CHARACTER.search(each):
                    raise Unfit("holds a character that cannot be shown")
            elif type(each) is dict:
                below += each
                below += each.values()
            elif type(each) is list:
                below += each
        if not below:
            return
        level = below
    raise RecursionError


def parsed(text: str, subject: str) -> Any:
    """Raises `json.JSONDecodeError` for what is not JSON, and a refusal for JSON that is past a limit."""
    try:
        data = json.loads(
            text, object_pairs_hook=_object, parse_int=_whole, parse_float=_fraction, parse_constant=_fraction
        )
        _check(data)
    except Unfit as error:
        raise Refusal(f"{subject} {error}.") from error
    except RecursionError as error:
        raise Refusal(f"{subject} is nested more than {MOST_NESTING} levels deep.") from error
    return data
