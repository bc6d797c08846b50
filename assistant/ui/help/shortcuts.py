"""The sheet of keys, made from where each is declared."""

from collections.abc import Iterable, Sequence

from PySide6.QtWidgets import QLayout, QWidget

from assistant.ui import keys
from assistant.ui.keys import Key
from assistant.ui.kit import STRETCH, Card, Choice, Text, boxed, column, grid, row, show
from assistant.ui.page import Offer, Screens
from assistant.ui.shell import Shell
from assistant.ui.theme import px

Section = tuple[str, str, Sequence[Key]]
"""A heading, its tone, and its keys as they are shown."""

_COLUMNS = 4
_CONTROLS = (
    Key("Enter", "Press the outlined button, or else the bright one"),
    Key("Tab", "Next control"),
    Key("Shift+Tab", "Previous control"),
    Key("PgUp\nPgDown", "Scroll, as the arrows do"),
    Key("Esc", "Close a question or the table display"),
)


def _native(declared: Iterable[Key]) -> list[Key]:
    """As this system writes them. Keys that share a title share a line."""
    by_title: dict[str, list[str]] = {}
    for key in dict.fromkeys(declared):
        by_title.setdefault(key.title, []).append(key.shown)
    return [
        Key(f"{each[0]}–{each[-1]}" if len(each) > 2 and "".join(each) in "123456789" else "\n".join(each), title)
        for title, each in by_title.items()
    ]


def _play_sections(shell: Shell) -> list[Section]:
    sections: list[Section] = [("In every game", "quiet", [*_native([*keys.SHARED, *keys.CHOICES]), *_CONTROLS])]
    for listing in shell.library.listings:
        screens: Screens = listing.screens()
        if own := [key for key in screens.keys if key not in keys.SHARED]:
            sections.append((listing.title, listing.id, _native(own)))
    return sections


def _app_sections(shell: Shell) -> list[Section]:
    menus: dict[str, list[Key]] = {}
    for command in shell.window.commands:
        declared = menus.setdefault(command.menu or "Help", [])
        declared += [Key(each, command.title.rstrip("…")) for each in command.bound]
        if "Ctrl+1" in command.keys:  # The games' tabs follow Home's.
            declared += [Key(f"Ctrl+{number}", each.title) for number, each in enumerate(shell.library.listings, 2)]
    return [(menu, "quiet", _native(declared)) for menu, declared in menus.items() if declared]


def _cap(words: str) -> QLayout:
    cap = Card(Text(words, "strong", align="centre"), look="raised", margin=(7, 1))
    cap.setMinimumWidth(px(32))
    return row(STRETCH, cap)


def _line(key: Key) -> QWidget:
    caps = column(STRETCH, *map(_cap, key.keys.split("\n")), STRETCH, gap=2)
    return boxed(row((Text(key.title, wrap=True), 1), caps))


def _laid_out(sections: Sequence[Section], gap: int, count: int) -> QWidget:
    """Each section goes under the shortest column so far."""
    columns: list[list[QWidget]] = [[] for _ in range(count)]
    for title, tone, listed in sections:
        shortest = min(columns, key=len)
        heading = boxed(column(14 if shortest else None, Text(title, "heading", tone), gap=0))
        shortest += [heading, *map(_line, listed)]
    return boxed(grid((boxed(column(*each, STRETCH, gap=gap)) for each in columns), count, gap=28))


def show_shortcuts(shell: Shell) -> None:
    def turn_to(wanted: str) -> None:
        for title, part in parts.items():
            show(part, title == wanted)

    count = max(1, min(_COLUMNS, shell.window.width() // px(290)))
    parts = {
        "Playing": _laid_out(_play_sections(shell), 2, count),
        "Getting around": _laid_out(_app_sections(shell), 12, count),
    }
    choice = Choice({title: title for title in parts}, turn_to, "Playing" if shell.table else "Getting around")
    turn_to(choice.value or "")
    sheet = shell.sheet(
        "Keyboard shortcuts", column(row(choice, STRETCH), *parts.values(), STRETCH, gap=12), width=1248
    )
    sheet.offer([Offer("Keyboard shortcuts", sheet.dismiss, in_bar=False)])
    sheet.fill_height()
