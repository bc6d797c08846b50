"""Results, times and dates, as History says and reads them."""

from contextlib import suppress
from datetime import date, datetime, timedelta

from assistant.core.game import Result
from assistant.core.refusal import Refusal
from assistant.store.history.stats import Score

RESULTS: dict[Result, str] = {"won": "Won", "lost": "Lost", "draw": "Draw"}
_DATE_FORMS = ("%Y-%m-%d", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y")
_EARLIEST = date(2000, 1, 1)


def duration(minutes: int) -> str:
    """“45 min”, “1 h 05”; nothing for no time."""
    hours, rest = divmod(minutes, 60)
    if hours >= 100:
        return f"{hours:,} h"
    if hours:
        return f"{hours} h {rest:02}"
    return f"{rest} min" if rest else ""


def dotted(*parts: str) -> str:
    """“Ana · Groot”, without the parts that are empty."""
    return " · ".join(filter(None, parts))


def short_date(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def score_words(score: Score) -> str:
    drawn = f", {score.drawn} drawn" if score.drawn else ""
    return f"{score.name}: {score.won} won, {score.lost} lost{drawn}"


def read_date(typed: str) -> date:
    """A day that has been. 3/4/2026 is refused, since it is another day in another country."""
    words, today = " ".join(typed.replace(",", " ").lower().split()), date.today()
    day = {"today": today, "yesterday": today - timedelta(1)}.get(words)
    for form in _DATE_FORMS:
        with suppress(ValueError):
            day = day or datetime.strptime(words, form).date()
    if day is None:
        raise Refusal(f"Type the date like “{short_date(today)}” or “{today}”, or as “yesterday”.")
    if day > today:
        raise Refusal(f"{short_date(day)} has not come yet.")
    if day < _EARLIEST:
        raise Refusal(f"The date cannot be before the year {_EARLIEST.year}.")
    return day
