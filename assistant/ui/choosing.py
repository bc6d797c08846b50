"""The sheet that asks for one of several."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from assistant.core.refusal import Refusal
from assistant.core.words import find, folded
from assistant.ui import theme
from assistant.ui.frame.sheet import Sheets
from assistant.ui.keys import CHOICES
from assistant.ui.kit import STRETCH, Button, Field, Rows, Text, column, show
from assistant.ui.page import Offer, Option

_FILTER_FROM = 25
_MOST_SHOWN = 36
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
        columns = columns or (1 if count <= 4 else 2 if count <= 10 else 3 if count <= 18 else 4)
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


class Chooser:
    def __init__(self, sheets: Sheets, shape: _Shape) -> None:
        self._sheets, self._numbered = sheets, not shape.long
        self._options: Sequence[Option] = ()
        self._typed: Typed = None
        self._buttons = Rows[Button, tuple[int, Option]](self._button, self._fill, columns=shape.columns, gap=6)
        self._text, self._more = Text(tone="quiet", wrap=True), Text(tone="quiet", wrap=True)
        self._field = None
        if shape.long or shape.typed:
            words = "Type to find, or type another name" if shape.typed else "Type to find"
            self._field = Field(words, on_edit=self._filter, on_enter=self._enter)
        # With the stretch, the field stays where it is while the list shrinks.
        content = column(self._text, self._field, self._buttons, self._more, STRETCH)
        keys = [Offer(key.title, partial(self._number, index), key, in_bar=False) for index, key in enumerate(CHOICES)]
        self.sheet = sheets.make("", content, keys * self._numbered, (520, 720, 960, 1160)[min(shape.columns, 4) - 1])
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
        hint = str(number) if self._numbered and number <= len(CHOICES) else ""
        button.set(option.text, detail=option.detail or option.why_not, why_not=option.why_not, hint=hint)
        button.dress(person=option.person)
        button.on_click = partial(self._pick, option)

    def _filter(self, text: str) -> None:
        wanted = folded(text)
        matches = [each for each in self._options if wanted in folded(f"{each.text} {each.detail}")]
        matches.sort(key=lambda each: (not folded(each.text).startswith(wanted), wanted not in folded(each.text)))
        shown = matches[:_MOST_SHOWN]
        if self._typed and wanted and not find(text, matches, lambda each: each.text):
            shown.append(Option(f"Use “{text.strip()}”", partial(self._typed, text.strip())))
        self._shown = shown
        self._buttons.set(list(enumerate(shown, 1)))
        hidden = len(matches) - _MOST_SHOWN
        self._more.set(f"{hidden} more: type to find them." if hidden > 0 else "" if shown else "Nothing matches.")
        show(self._more, self._more.text())

    def _number(self, index: int) -> None:
        if index < len(self._shown):
            self._pick(self._shown[index])

    def _enter(self, text: str) -> None:
        if not self._shown or not text.strip():
            raise Refusal("Pick one of the choices, or type a part of its name.")
        self._pick(find(text, self._shown, lambda each: each.text) or self._shown[0])

    def _pick(self, option: Option) -> None:
        self.sheet.dismiss()
        option.run()
