"""Adding a BG Stats backup's plays of our games to History: all or nothing, and each play once."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from pydantic import ValidationError

from assistant.core.listing import Listing
from assistant.core.refusal import Refusal, explained
from assistant.core.words import counted, folded, listed
from assistant.store.backup.backups import back_up
from assistant.store.bgstats.backup_file import Backup, LoggedGame, LoggedPlay
from assistant.store.bgstats.plays import SLASH, Reader, Spelling, tidy
from assistant.store.bgstats.sending import play_date
from assistant.store.history.played import Added, History, Played
from assistant.store.progress import Progress
from assistant.store.store import Store

_KEY = "bg-stats/"
_LEFT_OUT = {
    "known": "already in History",
    "foreign": "of other games",
    "ignored": "marked “ignore for statistics”",
    "empty": "with no players",
}


class Plan(NamedTuple):
    """What an import would add. Nothing is stored until it is given to `carry_out`."""

    games: dict[str, Added]
    left_out: Counter[str]
    spellings: list[Spelling]

    @property
    def leaving(self) -> str:
        """The plays that are not added, as a sentence; empty if there are none."""
        counts = [f"{self.left_out[why]:,} {words}" for why, words in _LEFT_OUT.items() if self.left_out[why]]
        return f"Left out: {listed(counts)}." if counts else ""

    @property
    def news(self) -> str:
        added = f"Added {counted(len(self.games), 'game')} from BG Stats to History."
        return f"{added if self.games else 'The backup has no new play of our games.'} {self.leaving}".strip()


def _family_of(game: LoggedGame, listings: Sequence[Listing]) -> Listing | None:
    for listing in listings:
        chronicle = listing.chronicle and listing.chronicle()
        if chronicle and (game.bgg_id == chronicle.bgg_id or re.match(chronicle.logged_as, tidy(game.name).casefold())):
            return listing
    return None


class _Ours:
    """The games that could have been sent to BG Stats from here, which must not come back as second ones."""

    def __init__(self, games: Iterable[Played], listings: Sequence[Listing]) -> None:
        families = {kind: listing.id for listing in listings for kind in listing.kinds}
        # A game at a table is known by the second at which it ended. One added by hand has only a day, which other
        # plays share, so its opponent must fit too. BG Stats may have filed either in UTC or in local time.
        self._known = {
            (families.get(game.game, ""), time.replace(tzinfo=None), "" if game.table else folded(game.opponent))
            for game in games
            if not game.source
            for time in (play_date(game), play_date(game).astimezone())
        }

    def has(self, family: str, play: LoggedPlay) -> bool:
        opponents = ("", *map(folded, (play.board or "").split(SLASH)))
        return any((family, play.play_date, opponent) in self._known for opponent in opponents)


def plan_import(
    store: Store, listings: Sequence[Listing], backup: Backup, file_name: str, declined: Collection[Spelling] = ()
) -> Plan:
    families = {str(game.id): _family_of(game, listings) for game in backup.games}
    people: dict[int | None, str] = {each.id: tidy(each.name) for each in backup.players if not each.is_anonymous}
    here = History(store).read().games
    known, ours = {game.key for game in here}, _Ours(here, listings)
    now = datetime.now()
    source = f"{tidy(file_name)[:50]}, imported {now.day} {now:%b %Y, %H:%M}"
    readers: dict[str, Reader] = {}
    plan = Plan({}, Counter(), [])
    for number, plain in enumerate(backup.plays, 1):
        listing = families.get(str(plain.get("gameRefId")))
        if not listing or not listing.chronicle:
            plan.left_out["foreign"] += 1
            continue
        if listing.id not in readers:
            readers[listing.id] = Reader(listing.id, listing.chronicle(), declined)
        try:
            play = LoggedPlay.model_validate(plain)
            key = _KEY + play.uuid.lower()
            if play.ignored or not play.player_scores:
                plan.left_out["ignored" if play.ignored else "empty"] += 1
            elif key in known or key in plan.games or ours.has(listing.id, play):
                plan.left_out["known"] += 1
            else:
                plan.games[key] = readers[listing.id].game(play, people, source)
        except ValidationError as error:
            raise Refusal(f"Play {number} of this backup, of {listing.title}: {explained(error).message}") from error
    plan.spellings.extend(spelling for reader in readers.values() for spelling in reader.spellings)
    return plan


def back_up_first(store: Store, plan: Plan, listings: Sequence[Listing]) -> Callable[[Progress], object]:
    """The backup that an import is due, as work for any thread. A store with nothing in it needs none."""
    folder = store.folder
    if folder and plan.games and (store.ids() or store.shelves()):
        return lambda progress: back_up(folder, "before-import", progress, listings)
    return lambda _progress: None


def carry_out(store: Store, plan: Plan) -> None:
    History(store).keep_all(plan.games)
