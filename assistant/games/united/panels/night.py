"""The sheets of a set-up form: the draw for the whole night, and the Challenges."""

from collections.abc import Callable
from functools import partial
from random import Random

from assistant.core.chronicle import options_of
from assistant.core.words import listed
from assistant.games.united.panels.base import owned
from assistant.games.united.rules import challenges
from assistant.games.united.rules.battle import MODES, Mode
from assistant.games.united.rules.night import Night, Victory, draw
from assistant.ui.kit import Check, Text, Toggle, boxed, column, grid, row
from assistant.ui.page import Offer, Page

_TITLES = {
    "villain": "Villain",
    "heroes": "Heroes",
    "locations": "Locations",
    "mode": "Mode",
    "challenges": "Challenge",
}


def _victories(page: Page) -> list[Victory]:
    kinds = page.shell.listing.games if page.shell.listing else {}
    return [
        Victory(game.opponent, game.heroes, options_of(game).get("mode", "standard"), game.difficulty)
        for game in page.shell.group.won(kinds)
    ]


def _worded(night: Night) -> dict[str, str]:
    return {
        "villain": night.villain,
        "heroes": listed(night.heroes) or "None yet",
        "locations": listed(night.locations) or "Drawn at set-up",
        "mode": MODES[night.mode],
        "challenges": listed(night.challenges) or "None",
    }


def ask_night(page: Page, now: Callable[[], Night], players: int, take: Callable[[Night], None]) -> None:
    """Each draw goes straight into the form behind the sheet."""

    def locked() -> list[str]:
        return page.draft.get("locked", list[str]())

    def show() -> None:
        for part, words in _worded(now()).items():
            texts[part].set(words)
            locks[part].set("Locked" if part in locked() else "Lock", lit=part in locked())

    def lock(part: str, on: bool) -> None:
        page.draft.put("locked", [*locked(), part] if on else [each for each in locked() if each != part])
        show()

    def again() -> None:
        take(draw(now(), locked(), owned(page), players, _victories(page), Random()))
        show()

    texts = {part: Text(role="strong", wrap=True) for part in _TITLES}
    locks = {part: Toggle("Lock", partial(lock, part), name=f"Lock: {title}") for part, title in _TITLES.items()}
    lines = [
        row(boxed(row(Text(title, "heading")), 110), (texts[part], 1), boxed(row(locks[part]), 110))
        for part, title in _TITLES.items()
    ]
    about = Text(
        "From your boxes, for the players named. What you have not beaten comes first.", tone="quiet", wrap=True
    )
    show()
    offers = [Offer("Keep this", lambda: sheet.dismiss()), Offer("Draw", again, primary=True)]
    sheet = page.shell.sheet("Draw the night", column(about, *lines), offers, width=800)


def chosen_challenges(page: Page, mode: Mode, solo: bool) -> tuple[str, ...]:
    """Those in the page's draft that go with this mode."""
    wanted = page.draft.get("challenges", list[str]())
    return tuple(name for name in wanted if name in challenges.known() and not challenges.why_not(name, mode, solo))


def _ask_challenges(page: Page, mode: Mode, solo: bool) -> None:
    def show() -> None:
        for name, check in checks.items():
            check.set(lit=name in chosen_challenges(page, mode, solo), why_not=challenges.why_not(name, mode, solo))

    def toggle(name: str, on: bool) -> None:
        # A basic Challenge takes the place of another.
        others = [
            each for each in chosen_challenges(page, mode, solo) if not challenges.why_not(name, mode, solo, [each])
        ]
        page.keep("challenges", [*others, name] if on else [each for each in others if each != name])
        show()

    checks = {
        name: Check(name, partial(toggle, name), detail=f"{each.setup[0].upper()}{each.setup[1:]}", elide=True)
        for name, each in challenges.known().items()
    }
    show()
    done = Offer("Done", lambda: sheet.dismiss(), primary=True)
    sheet = page.shell.sheet("Challenges", grid(checks.values(), 3, gap=6), [done], width=1160)


def challenge_offer(page: Page, mode: Mode, solo: bool) -> Offer:
    return Offer("Challenges…", partial(_ask_challenges, page, mode, solo))


def challenge_status(page: Page, mode: Mode, solo: bool) -> str:
    chosen = chosen_challenges(page, mode, solo)
    return f"With {listed(chosen)}" if chosen else ""
