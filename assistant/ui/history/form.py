"""The sheet for a game that was played without the app."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from assistant.core.chronicle import HERO, OPPONENT
from assistant.core.model import NUMBER_LIMIT
from assistant.core.refusal import Refusal
from assistant.core.words import repeated
from assistant.store.history.played import Added, History, Played, played_from
from assistant.ui.history.room import headed, is_narrow
from assistant.ui.history.wording import RESULTS, read_date, short_date
from assistant.ui.kit import Choice, Field, Picker, column, grid, row
from assistant.ui.page import Offer, Page

_SEATS = 6
_DRAFT = "adding"


def _typed(game: Played) -> dict[str, str]:
    """What the form's controls hold for a game, by their names."""
    seats = {f"Hero {seat}": name for seat, name in enumerate(game.heroes, 1)}
    seats |= {f"Player {seat}": name for seat, name in enumerate(game.players, 1)}
    words = {"Date": short_date(game.when), "Opponent": game.opponent, "Mode": game.mode}
    return {"game": game.game, "result": game.result, "Minutes": str(game.minutes or ""), **words, **seats}


def _changed(before: Added, typed: Added) -> Added:
    """What the form does not show is kept, and follows the names that were respelled in it."""

    def renamed(old: Sequence[str], new: Sequence[str]) -> dict[str, str]:
        return dict(zip(old, new, strict=True)) if len(old) == len(new) else {name: name for name in new}

    players, heroes = renamed(before.players, typed.players), renamed(before.heroes, typed.heroes)
    seats = (
        seat._replace(player=players.get(seat.player, ""), hero=heroes.get(seat.hero, "")) for seat in before.seats
    )
    return typed.but(
        note=before.note,
        at=before.at,
        seats=tuple(seat for seat in seats if seat.player or seat.hero),
        setup=before.setup if typed.game == before.game else (),
        difficulty=before.difficulty if (typed.game, typed.mode) == (before.game, before.mode) else "",
        rounds=before.rounds,
        rivals=tuple(players[name] for name in before.rivals if name in players),
        rival_heroes=tuple(heroes[name] for name in before.rival_heroes if name in heroes),
        source=before.source,
    )


class GameForm:
    """Adds a game, keeping what is typed as a draft; or changes `game`, and calls `on_remove` if asked to."""

    def __init__(
        self,
        page: Page,
        known: Sequence[Played],
        game: Played | None = None,
        on_remove: Callable[[Played], object] | None = None,
    ) -> None:
        self._page, self._known, self._game = page, known, game
        shell = page.shell
        self._listings = {listing.id: listing for listing in shell.library.listings}
        family = page.draft.get("family", "") or next(iter(self._listings))
        fresh = {"game": family, "result": "won", "Date": "today"}
        self._before = History(shell.store).added(game.key) if game else None
        if game and self._before:
            game = played_from(game.key, self._before)  # With its players' names as they were typed, not as merged.
        self._typed = _typed(game) if game else fresh | page.draft.get(_DRAFT, {})
        named = max(len(game.heroes), len(game.players)) if game else 0
        seats = range(1, 1 + max(_SEATS, named))
        self._opponent = self._picker("Opponent", "The villain or Mastermind")
        self._mode = self._picker("Mode", "Such as expert")
        self._heroes = [self._picker(f"Hero {seat}") for seat in seats]
        self._players = [self._picker(f"Player {seat}") for seat in seats]
        titles = {key: listing.title for key, listing in self._listings.items()}
        games = Choice(titles, self._pick_game, self._typed["game"])
        results: Choice[Any] = Choice(RESULTS, partial(self._put, "result"), self._typed["result"])
        day, minutes = (
            Field(name, self._typed.get(name, ""), placeholder=hint, on_edit=partial(self._put, name))
            for name, hint in (("Date", ""), ("Minutes", "If known"))
        )
        what = row(headed("Game", games), headed("Result", results), gap=16)
        when = row(headed("Date", day), headed("Minutes", minutes), gap=16)
        content = column(
            column(what, when, gap=12) if is_narrow(shell, 840) else row(what, when, gap=16),
            row(headed("Opponent", self._opponent), headed("Mode", self._mode)),
            headed("Heroes", grid(self._heroes, 3)),
            headed("Players", grid(self._players, 3)),
            gap=12,
        )
        offers = [Offer("Save" if game else "Add to History", self._save, primary=True)]
        if game and on_remove:
            offers.insert(0, Offer("Remove from History", partial(self._remove, partial(on_remove, game))))
        self._suggest()
        self._sheet = shell.sheet("A game played without the app", content, offers, width=960)
        self._opponent.setFocus()

    def _picker(self, name: str, hint: str | None = None) -> Picker:
        return Picker(name, (), self._typed.get(name, ""), placeholder=hint, on_edit=partial(self._put, name))

    def _put(self, name: str, text: str) -> None:
        self._typed[name] = text
        if not self._game:
            self._page.draft.put(_DRAFT, self._typed)

    def _pick_game(self, family: str) -> None:
        self._put("game", family)
        self._suggest()

    def _suggest(self) -> None:
        """The names that History has already come first, so that wins add up under one spelling."""
        listing = self._listings.get(self._typed["game"])
        games = [each for each in self._known if listing and each.game in listing.kinds]
        chronicle = listing.chronicle() if listing and listing.chronicle else None
        names = chronicle.names() if chronicle else {}
        villains, known = ([each.name for each in names.get(kind, ())] for kind in (OPPONENT, HERO))
        self._opponent.offer(dict.fromkeys([*(each.opponent for each in games), *villains]))
        self._mode.offer(
            dict.fromkeys([*(each.mode for each in games if each.mode), *(chronicle.difficulties if chronicle else ())])
        )
        heroes = dict.fromkeys([*(hero for each in games for hero in each.heroes), *known])
        for hero, player in zip(self._heroes, self._players, strict=True):
            hero.offer(heroes)
            player.offer(self._page.shell.group.players)

    def _read(self) -> Added:
        heroes, players = (
            tuple(field.text() for field in fields if field.text().strip()) for fields in (self._heroes, self._players)
        )
        minutes = self._typed.get("Minutes", "").strip() or "0"
        if not self._opponent.text().strip():
            raise Refusal("Name the opponent.")
        if twice := repeated(players):
            raise Refusal(f"{twice.strip()} is named twice among the players.")
        if not minutes.isdecimal() or int(minutes) > NUMBER_LIMIT:
            raise Refusal(f"The playing time must be a whole number of minutes, {NUMBER_LIMIT} at most.")
        fields = {"game": self._typed["game"], "result": self._typed["result"], "opponent": self._opponent.text()}
        rest = {"date": read_date(self._typed["Date"]), "mode": self._mode.text().strip() or None}
        return Added.model_validate({**fields, **rest, "heroes": heroes, "players": players, "minutes": int(minutes)})

    def _save(self) -> None:
        added, shell = self._read(), self._page.shell
        if self._before:
            added = _changed(self._before, added)
        History(shell.store).keep(added, self._game.key if self._game else "")
        self._sheet.dismiss()
        if not self._game:
            self._page.draft.put(_DRAFT, None)
        shell.refresh()
        shell.say(f"The game against {added.opponent} on {short_date(added.date)} is in History.")

    def _remove(self, remove: Callable[[], object]) -> None:
        remove()
        self._sheet.dismiss()
