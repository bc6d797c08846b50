"""Picking a card for one place on the set-up form, or typing one in."""

from collections.abc import Callable, Sequence
from functools import partial

from pydantic import TypeAdapter

from assistant.core.model import Name
from assistant.games.legendary.panels.slot import Slot
from assistant.games.legendary.rules import drafting
from assistant.games.legendary.rules.choosing import EXTRAS
from assistant.games.legendary.rules.collection import home, spelled
from assistant.games.legendary.rules.facts import recalled
from assistant.games.legendary.rules.lineup import Extra
from assistant.games.legendary.rules.moves import NewGame
from assistant.games.legendary.rules.setup import scheme_called
from assistant.ui.page import Option, Page

_MOST = 99


class Picking:
    """Asks for one card, and gives its name to `then`. A typed card's numbers go to the page's draft, as facts."""

    def __init__(
        self, page: Page, request: NewGame, slot: Slot, extra: Extra | None, then: Callable[[str], object]
    ) -> None:
        self._page, self._request, self._slot, self._extra, self._then = page, request, slot, extra, then
        self._part = extra.part if extra else slot.part

    def ask(self, boxes: Sequence[str], picks: drafting.Picks) -> None:
        """Offers the cards of these boxes, or of every box if none is named."""
        slot, request = self._slot, self._request
        taken = {*picks.get(self._part, ()), *picks.get(EXTRAS, ())} - {slot.name}
        options = []
        for card in drafting.offered(request, self._part, boxes, picks, self._extra):
            why_not = "Already in this set-up" if card.name in taken else ""
            detail = why_not or home(card, request.boxes) or "Typed in"
            options.append(Option(card.name, partial(self._then, card.name), detail, why_not))
        self._page.shell.choose(f"Pick a {slot.title}", options, typed=self._typed)

    def _typed(self, typed: str) -> None:
        request, name = self._request, TypeAdapter(Name).validate_python(typed)
        known = spelled(self._part, name, request.boxes, request.content)
        if self._part == "scheme":
            known = scheme_called(name, request.content)
        if known or self._extra or self._part not in ("mastermind", "scheme"):
            self._then(known or name)
        elif self._part == "mastermind":
            self._number(f"Attack of {name}", "attack", name, 1, partial(self._then, name))
        else:
            done = partial(self._then, name)
            limit = partial(self._number, "Count at which Evil wins (0 for no counter)", "limit", name, 0, done)
            self._number(f"Twists in {name}", "twists", name, 1, limit if request.content else done)

    def _number(self, title: str, what: str, name: str, lowest: int, then: Callable[[], object]) -> None:
        def entered(number: int) -> None:
            draft = self._page.draft
            draft.put("facts", draft.get("facts", dict[str, int]()) | {f"{what}:{name}": number})
            then()

        self._page.shell.ask_number(title, recalled(self._request.facts, what, name) or 0, entered, lowest, _MOST)
