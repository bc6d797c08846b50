"""Heroes against villains, for one game at a time: the grid, and the row that narrows it."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from assistant.core.chronicle import HERO, OPPONENT, Named
from assistant.core.listing import Listing
from assistant.core.words import folded
from assistant.store.history.grid import Meeting, meetings
from assistant.store.history.played import NO_OPPONENT, Played
from assistant.ui.history.again import start_pairing
from assistant.ui.history.grid_view import GridView
from assistant.ui.kit import Card, Choice, Field, Flow, Text, boxed, column, row, show
from assistant.ui.page import Page

_SCOPES = {"played": "Played", "ours": "Our boxes", "all": "Every box"}
_HINT = "An empty cell starts that game. A filled one lists its games."


class Grid(Card):
    """`bar` is for the page to place. A cell that has games calls `on_games(family, hero, opponent)`."""

    def __init__(
        self, page: Page, listings: Sequence[Listing], on_games: Callable[[str, str, str], object], *, narrow: bool
    ) -> None:
        self._page, self._on_games = page, on_games
        self._listings = {listing.id: listing for listing in listings}
        self._games: Sequence[Played] = ()
        titles = {listing.id: listing.title for listing in listings}
        self._family = Choice(titles, partial(self._put, "grid family"), name=lambda key: f"The grid of {titles[key]}")
        for family, button in self._family.buttons.items():
            button.set(tone=family)
        self._scope = Choice(_SCOPES, partial(self._put, "grid scope"))
        hint = "Find a hero, a villain, or both"
        self._words = Field("Find in the grid", placeholder=hint, on_edit=partial(self._put, "grid words"))
        if narrow:
            self.bar = boxed(column(Flow(self._family, self._scope), self._words, gap=4))
        else:
            self.bar = boxed(row(self._family, 8, self._scope, 8, (self._words, 1), gap=4))
        self._cell, self._key = Text(_HINT, "strong", elide=True), Text(tone="quiet", elide=True, align="right")
        self.view = GridView(self._pick, lambda words: self._cell.set(words or _HINT))
        self._none = Text(
            "No games of this kind yet. Choose “Our boxes” to start one.", tone="quiet", wrap=True, align="centre"
        )
        super().__init__((self.view, 1), (self._none, 1), row(6, (self._cell, 1), (self._key, 1), 6), gap=4, margin=8)

    @property
    def _listing(self) -> Listing:
        """The one that was chosen, or else the one that was played last."""
        latest = (each.id for game in self._games for each in self._listings.values() if game.game in each.kinds)
        wanted = self._page.draft.get("grid family", "") or self._page.draft.get("family", "") or next(latest, "")
        return self._listings.get(wanted) or next(iter(self._listings.values()))

    def _put(self, key: str, value: str) -> None:
        self._page.draft.put(key, value or None)
        self.set(self._games)

    def _listed(self, known: Sequence[Named], played: Iterable[str], scope: str) -> list[str]:
        """Those played most come first, and then the rest by the alphabet."""
        boxes = self._page.shell.group.boxes(self._listing.id)
        owned = {folded(box) for box in boxes or ()}
        counts, names = Counter[str](), dict[str, str]()
        for name in played:
            counts[folded(name)] += 1
            names.setdefault(folded(name), name)
        for each in known:
            ours = not boxes or any(folded(box) in owned for box in each.boxes)
            if folded(each.name) in names or scope == "all" or (scope == "ours" and ours):
                names[folded(each.name)] = each.name
        found = [names[key] for key in sorted(names, key=lambda key: (-counts[key], key))]
        words = folded(self._page.draft.get("grid words", "")).replace(",", " ").split()
        # A word that fits no name on this side is meant for the other.
        fitting = [word for word in words if any(word in folded(name) for name in found)]
        every = [name for name in found if all(word in folded(name) for word in fitting)]
        return every or [name for name in found if any(word in folded(name) for word in fitting)]

    def set(self, games: Sequence[Played]) -> None:
        self._games = games
        listing, draft = self._listing, self._page.draft
        assert listing.chronicle
        chronicle, scope = listing.chronicle(), draft.get("grid scope", "ours")
        own = [game for game in games if game.game in listing.kinds and game.opponent != NO_OPPONENT]
        names, met = chronicle.names(), meetings(own, list(chronicle.difficulties))
        heroes = self._listed(names[HERO], (hero for game in own for hero in game.heroes), scope)
        opponents = self._listed(names[OPPONENT], (game.opponent for game in own), scope)
        self.view.tone = listing.id
        self.view.set(heroes, opponents, met, chronicle.difficulties)
        show(self.view, heroes and opponents)
        show(self._none, not (heroes and opponents))
        reached = {each.hardest for each in met.values()}
        marks = [f"{mark} {name}" for at, (name, mark) in enumerate(self.view.pairings.levels) if at in reached]
        self._key.set(" · ".join((f"{sum(bool(each.won) for each in met.values()):,} beaten", *marks)))
        self._family.set(listing.id)
        self._scope.set(scope)
        self._words.set(draft.get("grid words", ""))

    def _pick(self, hero: str, opponent: str, met: Meeting) -> None:
        listing, shell = self._listing, self._page.shell
        assert listing.chronicle
        if met.played:
            self._on_games(listing.id, hero, opponent)
            return
        latest = (game.players for game in self._games if game.players and game.game in listing.kinds)
        start_pairing(shell, listing.id, listing.chronicle(), hero, opponent, next(latest, shell.group.players[:2]))
