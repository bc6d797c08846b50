"""The column beside the table: Do now, and at its foot the Villain Deck and what folds away."""

from collections.abc import Sequence
from contextlib import nullcontext
from functools import partial
from typing import NamedTuple

from assistant.core.words import counted
from assistant.games.legendary.panels import deck_menus, keys
from assistant.games.legendary.panels.base import LegendaryPanel
from assistant.games.legendary.rules import moves
from assistant.ui.kit import STRETCH, Button, Check, DoNow, Option, Step, boxed, row, show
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


class NowCard(DoNow):
    """A long turn takes the room of the parts at the foot, and at last some of the city's."""

    def __init__(self, panel: LegendaryPanel) -> None:
        self._panel, self.crowded = panel, False
        self._shape: tuple[_Room, bool] | None = None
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
        super().__init__(self.claim, self._counts, self._folds, width=_ROOMS[0].width)

    @property
    def listing(self) -> bool:
        return bool(self.steps)

    def _fold_sidekicks(self) -> None:
        self._panel.keep("sidekicks", not self._panel.draft.get("sidekicks", False))

    def _fits(self, steps: Sequence[Step], room: _Room, claims: bool) -> bool:
        rows = room.rows + 1 if claims else room.rows
        height = max(self._panel.height(), px(_PAGE)) - px(_FRAME + _ROW * rows)
        return steps_fit(steps, px(room.width - 24), height, room.size)

    def _folded(self, step: Step) -> Step:
        """The step with its answers behind one button."""
        if len(step.answers) <= 2:
            return step
        return step._replace(answers=[Option("Answer…", partial(self._panel.shell.pad, self, step.text, step.answers))])

    def refresh(self) -> None:
        panel, view = self._panel, self._panel.view
        waiting = view.question and not view.question.passing
        steps, claim = panel.to_do_steps(), None if waiting else view.scheme.claim
        # The digit keys go to the first step that asks, and they must always answer the open question.
        first = [steps.pop()] if view.question and any(step.asks for step in steps[:-1]) else []
        room = next((each for each in _ROOMS if self._fits([*first, *steps], each, bool(claim))), None)
        if room is None:
            room, first, steps = _ROOMS[-1], list(map(self._folded, first)), list(map(self._folded, steps))
        question = first[0] if first else None
        self.crowded, panel.squeezed = not room.rows, room is _ROOMS[-1]
        shape, self._shape = self._shape, (room, bool(claim))
        with nullcontext() if shape == self._shape else self.reshaping():
            self.setFixedWidth(px(room.width))
            show(self._counts, room.rows > 0)
            show(self._folds, room.rows > 1)
            self.set(
                steps, question=question, empty=f"{view.turn}, play your cards, recruit and fight. Then end the turn."
            )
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
