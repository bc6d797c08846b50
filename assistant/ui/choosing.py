"""The sheet that asks for one of several."""

from collections.abc import Callable, Sequence
from functools import partial

from assistant.core.refusal import Refusal
from assistant.core.words import find, folded
from assistant.ui.keys import CHOICES
from assistant.ui.kit import Button, Field, Rows, Text, column, show
from assistant.ui.page import Offer, Option
from assistant.ui.shell import Shell

_FILTER_FROM = 25
_MOST_SHOWN = 36


class Chooser:
    def __init__(
        self,
        shell: Shell,
        title: str,
        options: Sequence[Option],
        text: str,
        columns: int,
        typed: Callable[[str], object] | None,
    ) -> None:
        self._options, self._typed = options, typed
        self._matches: list[Option] = []
        columns = columns or (1 if len(options) <= 4 else 2 if len(options) <= 10 else 3 if len(options) <= 18 else 4)
        self._buttons: Rows[Button, tuple[int, Option]] = Rows(self._button, self._fill, columns=columns, gap=6)
        self._more = Text(tone="quiet", wrap=True)
        self._field = None
        long = len(options) >= _FILTER_FROM
        self._numbered = not long
        if long or typed:
            words = "Type to find, or type another name" if typed else "Type to find"
            self._field = Field(words, on_edit=self._filter, on_enter=self._enter)
        content = column(Text(text, tone="quiet", wrap=True) if text else None, self._field, self._buttons, self._more)
        content.addStretch(1)  # The field stays where it is while the list shrinks.
        self._filter("")
        keys = [Offer(key.title, partial(self._number, index), key, in_bar=False) for index, key in enumerate(CHOICES)]
        self._sheet = shell.sheet(
            title, content, keys * self._numbered, width=(520, 720, 960, 1160)[min(columns, 4) - 1]
        )
        if self._field:
            self._sheet.typing = self._field
            if long:
                self._field.setFocus()

    @staticmethod
    def _button() -> Button:
        return Button(kind="tile", align="left", elide=True, tries=True, height=44)

    def _fill(self, button: Button, numbered: tuple[int, Option]) -> None:
        number, option = numbered
        hint = str(number) if self._numbered and number <= len(CHOICES) else ""
        button.set(option.text, detail=option.detail or option.why_not, why_not=option.why_not, hint=hint)
        button.on_click = partial(self._pick, option)

    def _filter(self, text: str) -> None:
        wanted = folded(text)
        self._matches = [each for each in self._options if wanted in folded(f"{each.text} {each.detail}")]
        self._matches.sort(key=lambda each: (not folded(each.text).startswith(wanted), wanted not in folded(each.text)))
        shown = self._matches[:_MOST_SHOWN]
        if self._typed and wanted and not find(text, self._matches, lambda each: each.text):
            shown.append(Option(f"Use “{text.strip()}”", partial(self._typed, text.strip())))
        self._shown = shown
        self._buttons.set(list(enumerate(shown, 1)))
        hidden = len(self._matches) - _MOST_SHOWN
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
        self._sheet.dismiss()
        option.run()
