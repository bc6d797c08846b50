"""The sheet that asks for one of several."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from assistant.core.refusal import Refusal
from assistant.core.words import find, folded
from assistant.ui import theme
from assistant.ui.frame.sheet import Sheets
from assistant.ui.keys import CHOICES
from assistant.ui.kit import STRETCH, Button, Field, Option, Rows, Step, Text, column, show
from assistant.ui.offer import answer_keys

_FILTER_FROM = 25
_MOST_SHOWN = 36
_MOST_FOR_COLUMNS = (4, 10, 18)
"""The most options that are set in one column, in two and in three."""
Typed = Callable[[str], object] | None


class _Shape(NamedTuple):
    columns: int
    long: bool
    typed: bool
    accent: str


class Choosers:
    """Keeps a sheet of each shape for the next question, since building one takes a third of a frame."""

    def __init__(self, sheets: Sheets) -> None:
        self._sheets = sheets
        self._made: dict[_Shape, Chooser] = {}
        self._look = theme.dark, theme.scale

    def ask(self, title: str, options: Sequence[Option], text: str, columns: int, typed: Typed) -> None:
        if self._look != (theme.dark, theme.scale):
            self._look = theme.dark, theme.scale
            for shape in list(self._made):
                self._let_go(shape)
        count = len(options)
        columns = columns or 1 + bisect_left(_MOST_FOR_COLUMNS, count)
        columns = max(1, min(columns, self._sheets.width // theme.px(280 if theme.narrow else 210)))
        shape = _Shape(columns, count >= _FILTER_FROM, bool(typed), theme.accent)
        if shape in self._made and not self._made[shape].sheet.isHidden():
            self._let_go(shape)
        if shape not in self._made:
            self._made[shape] = Chooser(self._sheets, shape)
        self._made[shape].ask(title, options, text, typed)

    def _let_go(self, shape: _Shape) -> None:
        sheet = self._made.pop(shape).sheet
        sheet.kept = False
        if sheet.isHidden():
            sheet.discard()


def _rank(wanted: str, name: str) -> tuple[bool, ...]:
    """The very name first, then those that start so, then those that hold it."""
    return name != wanted, not name.startswith(wanted), wanted not in name


def _doubt(typed: str, matches: Sequence[Option]) -> str:
    """Why Enter must be pressed twice: it would make up a name, or take one that the players may not mean."""
    if not matches:
        return f"Nothing here is called “{typed.strip()}”. Press Enter again to use it as a new name."
    first = matches[0]
    if folded(first.text) == folded(typed):
        return ""
    if first.why_not:
        return f"{first.text}: {first.why_not.rstrip('.')}. Press Enter again to try it anyway."
    if folded(first.text).startswith(f"{folded(typed)} ("):
        return f"“{typed.strip()}” itself is not on offer. Press Enter again to take {first.text}."
    return ""


class Chooser:
    """One sheet of buttons, filled anew for each question."""

    def __init__(self, sheets: Sheets, shape: _Shape) -> None:
        self._sheets, self._numbered = sheets, not shape.long
        self._options: Sequence[Option] = ()
        self._shown: Sequence[Option] = ()
        self._typed: Typed = None
        self._buttons = Rows[Button, tuple[int, Option]](self._button, self._fill, columns=shape.columns, gap=6)
        self._text, self._more = Text(tone="quiet", wrap=True), Text(tone="quiet", wrap=True)
        self._field = None
        self._meant: Option | None = None
        self._doubt = ""
        self._counts = False
        self._confirming = False
        """True once Enter has been answered with the doubt, so that the next one goes ahead."""
        if shape.long or shape.typed:
            words = "Type to find, or type another name" if shape.typed else "Type to find"
            self._field = Field(words, on_edit=self._filter, on_enter=self._enter)
        # With the stretch, the field stays where it is while the list shrinks.
        content = column(self._text, self._field, self._buttons, self._more, STRETCH)
        self.sheet = sheets.make("", content, (), (520, 720, 960, 1160)[min(shape.columns, 4) - 1])
        self.sheet.kept, self.sheet.typing = True, self._field

    def ask(self, title: str, options: Sequence[Option], text: str, typed: Typed) -> None:
        self._options, self._typed = options, typed
        self._text.set(text)
        show(self._text, text)
        if self._field:
            self._field.set("")
        self._filter("")
        for part in (self._buttons, self.sheet.content):  # Qt lays out nothing hidden, and would size it as before.
            if layout := part.layout():
                layout.activate()
        self.sheet.reset(title)
        self._sheets.show(self.sheet)
        if self._field and not self._numbered:
            self._field.setFocus()

    @staticmethod
    def _button() -> Button:
        return Button(kind="tile", align="left", elide=True, tries=True, height=44)

    def _fill(self, button: Button, numbered: tuple[int, Option]) -> None:
        number, option = numbered
        hint = str(number) if self._numbered and not self._counts and number <= len(CHOICES) else ""
        button.set(option.text, detail=option.detail or option.why_not, why_not=option.why_not, hint=hint)
        button.set(lit=option is self._meant)
        button.dress(person=option.person)
        button.on_click = partial(self._pick, option)

    def _filter(self, text: str) -> None:
        wanted = folded(text)
        matches = [each for each in self._options if wanted in folded(f"{each.text} {each.detail}")]
        matches.sort(key=lambda each: _rank(wanted, folded(each.text)) if wanted else ())
        shown = matches[:_MOST_SHOWN]
        if self._typed and wanted and not find(text, matches, lambda each: each.text):
            shown.append(Option(f"Use “{text.strip()}”", partial(self._typed, text.strip())))
        self._shown, self._meant = shown, shown[0] if shown and wanted else None
        self._doubt, self._confirming = _doubt(text, matches) if self._meant else "", False
        self.sheet.hide_refusal()
        self._counts = self._as_step().counts
        self._buttons.set(list(enumerate(shown, 1)))
        more = "" if shown else "Nothing matches."
        if len(matches) > _MOST_SHOWN:
            more = f"{len(matches) - _MOST_SHOWN} more: type to find them."
        takes = f"Enter takes {self._meant.text}." if self._meant and not self._doubt else ""
        self.sheet.offer(answer_keys(self._as_step()) if self._numbered else ())
        self._more.set(f"{takes} {more}".strip())
        show(self._more, self._more.text())

    def _as_step(self) -> Step:
        return Step("", answers=[option._replace(run=partial(self._pick, option)) for option in self._shown])

    def _enter(self, text: str) -> None:
        if not self._meant:
            raise Refusal("Pick one of the choices, or type a part of its name.")
        if self._doubt and not self._confirming:
            self._confirming = True
            raise Refusal(self._doubt)
        self._pick(self._meant)

    def _pick(self, option: Option) -> None:
        self.sheet.dismiss()
        option.run()
