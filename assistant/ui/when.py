"""Stored times in the players' words and time zone."""

from datetime import date, datetime


def local(time: str) -> datetime:
    return datetime.fromisoformat(time).astimezone()


def day(time: str) -> str:
    """“today”, “yesterday” or “3 March 2026”."""
    then = local(time).date()
    return {0: "today", 1: "yesterday"}.get((date.today() - then).days, f"{then.day} {then:%B %Y}")


def moment(time: str) -> str:
    """“yesterday, 21:40”."""
    return f"{day(time)}, {local(time):%H:%M}"
