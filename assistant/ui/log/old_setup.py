"""The sheet on which a table's set-up is changed, with the form that made it."""

from collections.abc import Callable
from functools import partial

from assistant.core.dice import Dice
from assistant.core.journal import Entry
from assistant.core.library import AnyTable
from assistant.core.model import Move, New
from assistant.core.play import Note
from assistant.core.referee import move_of, perform
from assistant.core.refusal import Refusal
from assistant.store.store import Store
from assistant.ui.frame.footer import Footer
from assistant.ui.kit import column
from assistant.ui.log.past import fill_window
from assistant.ui.log.side_shell import SideShell
from assistant.ui.page import Context, Screens
from assistant.ui.reading import show_notes
from assistant.ui.shell import Shell

_ADVICE = Note("Set it as it should have been. Nothing changes until you accept the preview.", "mend")


class OldSetup:
    """`then` is given the set-up as it should have been."""

    def __init__(self, shell: Shell, table: AnyTable, entry: Entry, then: Callable[[Move], object]) -> None:
        self._present, self._table, self._entry, self._then = shell, table, entry, then

    def open(self) -> bool:
        """Shows the form, filled in as it was. False if the game has no form for this set-up."""
        present, table = self._present, self._table
        screens: Screens = present.library.listing_of(table.game.id).screens()
        scratch, self._footer = Store(None), Footer(partial(show_notes, present))
        shell = _SetupShell(present, scratch, self._footer, self._refresh, self._propose)
        wanted = screens.refill(shell, None, move_of(table.game, self._entry))
        spec = next((each for each in screens.forms if each.id == wanted), None)
        if not spec:
            scratch.close()
            return False
        self._page = spec.make(Context(shell, table.family, spec.id, None))
        self.sheet = present.sheet("Change the set-up", column((self._page, 1), self._footer, gap=4), width=4000)
        self.sheet.footer = self._footer
        self.sheet.destroyed.connect(scratch.close)
        fill_window(self.sheet)
        self._refresh()
        return True

    def _refresh(self) -> None:
        self._page.refresh()
        offers = [offer._replace(text="Preview") if offer.primary else offer for offer in self._page.offers()]
        self._footer.offer(offers)
        self._footer.show_status(self._page.status())
        self._footer.follow(_ADVICE, [_ADVICE])
        self.sheet.offer([offer._replace(in_bar=False) for offer in offers])

    def _propose(self, game: str, move: New) -> None:
        table, old = self._table, move_of(self._table.game, self._entry)
        assert isinstance(old, New)
        if game != table.game.id:
            raise Refusal("That is another kind of game. Start a new table for it.", "mend")
        facts = old.facts | move.facts
        move = move.but(seed=old.seed, title=old.title, example=old.example, content=old.content, facts=facts)
        move = move.prepared()
        perform(table.game, None, move, Dice(table.row.seed, self._entry.draws))
        self._then(move)


class _SetupShell(SideShell):
    def __init__(
        self,
        present: Shell,
        scratch: Store,
        footer: Footer,
        on_refresh: Callable[[], None],
        propose: Callable[[str, New], None],
    ) -> None:
        super().__init__(present, scratch, footer, on_refresh)
        self._propose = propose

    def go(self, page: str | None = None, *, tab: str | None = None) -> None:
        self.start(tab or "")

    def create(self, game: str, move: New, then: Callable[[], object] | None = None) -> bool:
        """Makes no table, so `then` does not follow, and the form keeps its draft for another try."""
        self._forcibly(partial(self._propose, game), move, None)
        return False
