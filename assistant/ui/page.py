"""What a game's screens are made of."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtWidgets import QLayout, QWidget

from assistant.core.library import AnyTable
from assistant.core.model import Answer, Instruction, Move, State
from assistant.core.referee import read_move
from assistant.core.table import Table
from assistant.store.shelf import Shelf
from assistant.ui.asking import ask_correction
from assistant.ui.keys import Key
from assistant.ui.kit import DoNow, Step, Turn
from assistant.ui.kit import Option as Option
from assistant.ui.offer import Offer as Offer
from assistant.ui.offer import answer_keys
from assistant.ui.shell import Shell

S = TypeVar("S", bound=State)
V = TypeVar("V")


def plain_step(shell: Shell, table: AnyTable, instruction: Instruction) -> Step:
    """An instruction for the Do now area, with answers that play their moves."""

    def play(answer: Answer) -> None:
        shell.play(table, read_move(table.game, answer.move))

    answers = [Option(answer.label, partial(play, answer)) for answer in instruction.answers]
    return Step(instruction.text, instruction.detail, instruction.rule, answers)


class Context(NamedTuple):
    shell: Shell
    family: str
    """The tab's id."""
    page: str
    table: AnyTable | None


class Page(QWidget):
    """A screen. It may be built again at any time (zoom, theme, restart), so it keeps nothing that matters in
    its widgets: what is half done goes in `draft`."""

    do_now: DoNow | None = None
    """A live page's Do now area. The window gives it the digit keys, and the table display repeats it."""
    reflows = False
    """True if it rearranges itself in less room. When zoomed, any other page keeps its layout, and scrolls."""
    stacks = False
    """True if it is built with its parts under each other when `theme.narrow`, and so scrolls only downwards."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.shell = context.shell
        self.setLayout(self.build())

    @cached_property
    def draft(self) -> Shelf:
        """This page's own, for this table if it has one."""
        return self.draft_of(self.context.page)

    def draft_of(self, page: str) -> Shelf:
        """Another page's draft, or one that several pages share."""
        return self.shell.draft(self.context.table.id if self.context.table else self.context.family, page)

    def keep(self, key: str, value: object) -> None:
        """Puts a value in the draft, and refreshes."""
        self.draft.put(key, value)
        self.changed()

    def build(self) -> QLayout:
        """Makes the widgets, once. At 1280x640 there is room for 1248x476."""
        raise NotImplementedError

    @property
    def made_for(self) -> object:
        """What `build` takes for granted, such as the number of players. When it changes, the page is built again."""
        return None

    def refresh(self) -> None:
        """Sets the widgets from the model: when the page is shown, and after each move while it is."""

    def offers(self) -> Sequence[Offer]:
        """Read after each refresh. The bar shows them left to right; put the primary one last."""
        return ()

    @property
    def shown_do_now(self) -> DoNow | None:
        """Its Do now area, unless something such as a result stands in its place."""
        return self.do_now if self.do_now and self.do_now.isVisibleTo(self) else None

    def all_offers(self) -> list[Offer]:
        """Its `offers`, and the digit keys that answer its Do now area."""
        area = self.shown_do_now
        return [*self.offers(), *answer_keys(area.asking if area else None)]

    def status(self) -> str:
        """A bold line above the notes, such as whose turn it is."""
        return ""

    def whose_turn(self) -> Turn | None:
        """Whose turn it is and who follows, for the bottom bar and the table display."""
        return None

    def lists_notes(self) -> bool:
        """True while the page itself shows the latest move's notes, which the bottom bar then leaves out."""
        return False

    def take_file(self, path: Path) -> bool:
        """True if this page has dealt with a file dropped on the window."""
        return False

    def changed(self) -> None:
        """Call after changing the draft: refreshes the page and its offers."""
        self.shell.refresh()


class Panel(Page, Generic[S, V]):
    """A page bound to a table. It holds no game state and does no rule arithmetic."""

    def __init__(self, context: Context) -> None:
        assert context.table
        self.table: Table[S, V] = context.table
        super().__init__(context)

    @property
    def view(self) -> V:
        return self.table.view

    def play(self, move: Move, then: Callable[[], object] | None = None) -> bool:
        """Plays a move, or shows why not. `then` follows once it is stored, also after “Do it anyway”."""
        return self.shell.play(self.table, move, then)

    def option(self, text: str, move: Move, detail: str = "") -> Option:
        """An answer that plays a move."""
        return Option(text, partial(self.play, move), detail)

    def to_do_steps(self) -> list[Step]:
        """The table's instructions, for `DoNow.set`."""
        return [self.to_do_step(instruction) for instruction in self.table.to_do]

    def to_do_step(self, instruction: Instruction) -> Step:
        """Override it to give an instruction, known by its `key`, a `person` or an `amount`."""
        return plain_step(self.shell, self.table, instruction)

    def correct(self, key: str) -> None:
        """Asks for a new number for one of `Game.values`, and offers to reset it if it was set by hand."""
        ask_correction(self.shell, self.table, key)


class PageSpec(NamedTuple):
    id: str
    title: str
    make: Callable[[Context], Page]
    """The page's class, or better a function that imports it: only the visible page is then loaded."""
    shown: Callable[[AnyTable], bool] = lambda _table: True
    """Whether a table has this panel now."""


class Screens(NamedTuple):
    """A game's tab."""

    forms: tuple[PageSpec, ...]
    """One for each expansion on Home, with its id. A form ends by calling `shell.create`."""
    panels: tuple[PageSpec, ...]
    """The shell adds the Log. When the visible panel stops being `shown`, the `landing` one takes over."""
    landing: Callable[[AnyTable], str]
    """The id of the panel to show a table on."""
    tools: tuple[PageSpec, ...] = ()
    """Pages that need no table, listed beside the forms."""
    keys: tuple[Key, ...] = ()
    """Its own keys, and shared ones under a title of its own: `VILLAIN._replace(title="BAM!")`."""
    refill: Callable[[Shell, AnyTable | None, Move], str | None] = lambda _shell, _table, _move: None
    """For the Log's Change: puts an old move into the drafts of the form that made it, and gives that page's id.

    The shell has drafts of its own, and the table stands as it did before the move; there is none before a set-up.
    Without an id, the Log makes a form from the move's fields.
    """
    form_of: Callable[[AnyTable], str] = lambda _table: ""
    """The id of the form that New table opens from this table; the first one, if it is empty."""
