"""The column beside the table: Do now, and at its foot the Villain Deck and what folds away."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from assistant.core.play import Note
from assistant.core.words import counted
from assistant.games.legendary.panels import deck_menus, keys
from assistant.games.legendary.panels.base import LegendaryPanel
from assistant.games.legendary.panels.pages import paged
from assistant.games.legendary.rules import moves
from assistant.ui.kit import STRETCH, Button, Check, DoNow, Step, boxed, row, show
from assistant.ui.kit.steps import steps_fit
from assistant.ui.theme import px

_PAGE, _FRAME, _ROW = 476, 48, 52
"""The heights of the page, of the card's heading and margins, and of a row at its foot."""


class _Room(NamedTuple):
    """How much a turn's instructions are given, and the smallest type that they may then be set in."""

    width: int
    rows: int
    size: int


_ROOMS = (_Room(330, 2, 15), _Room(330, 1, 15), _Room(330, 0, 15), _Room(400, 0, 14), _Room(540, 0, 13))
_PAGED = _Room(400, 1, 14)
"""For a turn that none of those can hold. Its one row turns the pages."""
_NEED_THE_WIDTH = 4
"""So many Preying enemies cannot be read beside the widest room."""


class NowCard(DoNow):
    """A long turn takes the room of the parts at the foot, then some of the city's, and at last has pages."""

    def __init__(self, panel: LegendaryPanel) -> None:
        self._panel, self.crowded = panel, False
        self.claim = Button(on_click=partial(panel.play, moves.Claim()), kind="tile", name="Pay for the set-aside card")
        count = partial(panel.correct, "villain_deck")
        self.deck = Button(
            on_click=count, kind="plain", role="title", align="left", elide=True, name="Villain Deck: set"
        )
        self.switch = Check("City", panel.set_mirror, name="Mirror the city")
        self.sidekicks = Button(on_click=self._fold_sidekicks, name="Show the Sidekicks", elide=True)
        self.formation = Button("Formation", panel.fold_formation, name="Show Tactical Formation")
        other = Button("Other", partial(deck_menus.other, panel), hint=keys.OTHER.shown)
        self._counts = boxed(row((self.deck, 99), STRETCH, other, gap=0))
        self._folds = boxed(row(self.switch, (self.sidekicks, 1), self.formation, gap=4))
        self._turned = (-1, 0)
        """The table's revision, and the page that is open at it."""
        self.earlier = Button(on_click=partial(self._turn_page, -1), name="Earlier instructions")
        self.later = Button(on_click=partial(self._turn_page, 1), kind="primary", name="Next instructions")
        self._pager = boxed(row(self.earlier, STRETCH, self.later, gap=4))
        super().__init__(self.claim, self._pager, self._counts, self._folds, width=_ROOMS[0].width)

    @property
    def listing(self) -> bool:
        return bool(self.steps)

    def _fold_sidekicks(self) -> None:
        self._panel.keep("sidekicks", not self._panel.draft.get("sidekicks", False))

    def _fits(self, steps: Sequence[Step], room: _Room, claims: bool) -> bool:
        rows = room.rows + 1 if claims else room.rows
        height = max(self._panel.height(), px(_PAGE)) - px(_FRAME + _ROW * rows)
        return steps_fit(steps, px(room.width - 24), height, room.size)

    def _newest(self) -> int:
        """The place of the first instruction that the latest move gave."""
        table = self._panel.table
        given = [Note(each.whole, each.rule) for each in table.state.to_do]
        notes, place = list(table.head.notes), len(given)
        while place and given[place - 1] in notes:
            place -= 1
            notes.remove(given[place])
        return place

    def _turn_page(self, by: int) -> None:
        self._turned = (self._panel.table.row.revision, self._turned[1] + by)
        self._panel.changed()

    def _page(self, first: list[Step], steps: list[Step], claims: bool) -> tuple[list[Step], str]:
        """The instructions of the open page, and which page that is. Each move opens the page with its own."""
        pages, opened = paged(
            len(steps),
            self._newest(),
            lambda page: self._fits([*first, *steps[page.start : page.stop]], _PAGED, claims),
        )
        if self._turned[0] != (revision := self._panel.table.row.revision):
            self._turned = (revision, opened)
        number = max(0, min(self._turned[1], len(pages) - 1))
        self._turned, page = (revision, number), pages[number]
        left = len(steps) - page.stop
        self.earlier.set(f"Earlier {page.start}")
        self.later.set(f"Next {left}")
        show(self.earlier, page.start)
        show(self.later, left)
        return steps[page.start : page.stop], f"page {number + 1} of {len(pages)}"

    def refresh(self) -> None:
        panel, view = self._panel, self._panel.view
        waiting = view.question and not view.question.passing
        steps, claim = panel.to_do_steps(), None if waiting else view.scheme.claim
        # The digit keys go to the first step that asks, and they must always answer the open question.
        first = [steps.pop()] if view.question and any(step.asks for step in steps[:-1]) else []
        rooms = _ROOMS if len(view.hunters) < _NEED_THE_WIDTH else _ROOMS[:-1]
        whole = next((each for each in rooms if not steps or self._fits([*first, *steps], each, bool(claim))), None)
        room = whole or _PAGED
        self.crowded, panel.squeezed = not (whole and room.rows), room is _ROOMS[-1]
        with self.reshaping():
            shown, topic = (steps, "") if whole else self._page(first, steps, bool(claim))
            self.setFixedWidth(px(room.width))
            show(self._pager, not whole)
            show(self._counts, not self.crowded)
            show(self._folds, room.rows > 1)
            empty = f"{view.turn}, play your cards, recruit and fight. Then end the turn."
            self.set(shown, question=first[0] if first else None, topic=topic, empty=empty)
            self.steps, self.topic = steps, ""  # For the table display, which has the room and no pages.
            if claim:
                self.claim.set(claim.action, detail=f"{claim.cards} left · {claim.price}")
            show(self.claim, claim)
            self._refresh_foot()

    def _refresh_foot(self) -> None:
        panel, view = self._panel, self._panel.view
        deck, title = view.villain_deck if panel.mirror else None, view.setup.word("Villain Deck")
        if deck and deck.exact:
            holds = f"with {counted(deck.twists, 'Twist')}, {counted(deck.strikes, 'Strike')}"
            self.deck.set(f"{title}: {deck.left or 'empty'}", detail=holds if deck.left else "")
        elif deck:
            self.deck.set(f"{title}: ?", detail="Tap to enter its count")
        show(self.deck, deck)
        self.switch.set("City" if view.has_sidekicks and view.tools.formations else "Mirror the city", lit=panel.mirror)
        self.sidekicks.set(f"Sidekicks {view.sidekicks}")
        show(self.sidekicks, view.has_sidekicks)
        show(self.formation, view.tools.formations)
