"""A campaign's own page: its cards and tracks on shelves, each used in a tap or two."""

from functools import partial
from math import ceil
from typing import cast

from PySide6.QtCore import QRect
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent, Qt
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from assistant.core.refusal import Refusal
from assistant.games.champions.panels import keys
from assistant.games.champions.panels.card_picker import ask_card
from assistant.games.champions.panels.panel import ChampionsPanel
from assistant.games.champions.rules.declared import Action
from assistant.games.champions.rules.logbook.declared import Shelf, Tile
from assistant.games.champions.rules.logbook.game import LogbookView
from assistant.ui import theme
from assistant.ui.kit import (
    STRETCH,
    Button,
    Option,
    Rows,
    Text,
    Why,
    boxed,
    button_face,
    column,
    row,
    scroll_unless_stacked,
)
from assistant.ui.kit.text import elided, set_type, show_tip, tip
from assistant.ui.page import Offer
from assistant.ui.theme import px

_LINE = 20


def _corner(tile: Tile) -> str:
    return " · ".join(filter(None, (tile.player, tile.tag)))


def _width_wanted(tile: Tile) -> int:
    """For its title and corner on one line, and its text on two."""
    top = theme.text_width(f"{tile.title}  {_corner(tile)}", "strong")
    return max(top, theme.text_width(tile.text) * 6 // 10) + px(28)


class TileButton(Button):
    def __init__(self) -> None:
        self.tile = Tile("")
        super().__init__(kind="tile", elide=True, tries=True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def show_tile(self, tile: Tile, tone: str) -> None:
        self.tile = tile
        self.setMinimumHeight(px((70 if theme.narrow else 50) if tile.text else 40))
        self.set(tile.title, name=tile.title, lit=tile.lit or bool(tile.player), tone=tone, why_not=tile.why_not)
        self.dress(outlined=False)
        self.update()

    def spoken(self) -> str:
        return " ".join(filter(None, (self.tile.player, self.tile.tag, self.tile.text, super().spoken())))

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if self.tile.about:
            self.enterEvent(event)
            show_tip(self)

    def enterEvent(self, event: object) -> None:
        tip(self, "\n".join(filter(None, (self.tile.title, self.tile.about or self.tile.text, self.why_not))))

    def _lines(self, width: int, most: int) -> list[str]:
        """The text, broken between words. The last line takes all that is left."""
        lines: list[str] = []
        for word in self.tile.text.split() if most > 0 else ():
            if lines and (len(lines) == most or theme.text_width(f"{lines[-1]} {word}") <= width):
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines

    def paintEvent(self, event: QPaintEvent) -> None:
        button_face.paint(self, self.face._replace(text=""))
        tile, strong, flags = self.tile, theme.metrics("strong"), Qt.AlignmentFlag
        width, step = self.width() - px(20), px(_LINE)
        lines = self._lines(width, (self.height() - px(8)) // step - 1)
        line = QRect(px(10), (self.height() - step * (len(lines) + 1)) // 2, width, step)
        least = min(max(strong.horizontalAdvance(tile.tag), width // 4), width // 2)  # A tag says what a tap does.
        corner = elided(strong, _corner(tile), max(width - strong.horizontalAdvance(tile.title) - px(8), least))
        room = width - strong.horizontalAdvance(corner) - (px(8) if corner else 0)
        with QPainter(self) as painter:
            set_type(painter, "strong", "quiet" if self.why_not and not self.face.lit else "text")
            alone = flags.AlignLeft if corner or lines else flags.AlignHCenter
            painter.drawText(line, flags.AlignVCenter | alone, elided(strong, tile.title, room))
            set_type(painter, "strong", self.face.tone if self.face.lit else "quiet" if self.why_not else "accent")
            painter.drawText(line, flags.AlignVCenter | flags.AlignRight, corner)
            set_type(painter, "body", "quiet")
            for text in lines:
                line.translate(0, step)
                painter.drawText(line, flags.AlignVCenter, elided(theme.metrics(), text, width))


class _Shelf(QWidget):
    def __init__(self, panel: "ShelvesPanel") -> None:
        super().__init__()
        self.title, self.hint = Text(role="strong", wrap=True), Text(tone="quiet", wrap=True)
        self.panel, self.owner, self.why = panel, Text(tone="quiet", elide=True), Why()
        self.lines: Rows[Rows[TileButton, Tile], tuple[Tile, ...]] = Rows(
            lambda: Rows(TileButton, panel.fill, row(gap=4)), Rows.set, gap=4
        )
        if theme.narrow:
            head = row(self.title, (self.hint, 1), (self.owner, 1), STRETCH, self.why)
            self.title.setWordWrap(False)
            self.setLayout(column(head, self.lines, gap=0))
            return
        words = column(self.title, self.hint, self.owner, gap=0)
        words.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        self.setLayout(row(boxed(words, width=170), (self.lines, 1), self.why, gap=6))

    def set(self, shelf: Shelf) -> None:
        self.title.set(shelf.title)
        shown = self.owner if shelf.hint in self.panel.view.heroes else self.hint
        shown.set(shelf.hint)
        for text in (self.hint, self.owner):
            text.setVisible(text is shown and bool(shelf.hint))
        self.why.rule = shelf.rule
        columns = self._narrow_columns(shelf) if theme.narrow else shelf.columns
        self.lines.set([shelf.tiles[at : at + columns] for at in range(0, len(shelf.tiles), columns)])

    def _narrow_columns(self, shelf: Shelf) -> int:
        """As many as leave each tile its words, in rows of about one length."""
        widest = max((_width_wanted(tile) for tile in shelf.tiles), default=1)
        most = max(1, min(shelf.columns, (self.panel.shell.window.width() - px(44)) // widest))
        return ceil(len(shelf.tiles) / ceil(len(shelf.tiles) / most)) if shelf.tiles else 1


class ShelvesPanel(ChampionsPanel):
    stacks = True

    @property
    def view(self) -> LogbookView:
        return cast("LogbookView", self.table.view)

    def build(self) -> QLayout:
        self.stack = column(gap=10)
        self.shelves = Rows(lambda: _Shelf(self), _Shelf.set, self.stack)
        return column(scroll_unless_stacked(column(self.shelves)))

    def refresh(self) -> None:
        self.shelves.set(self.view.shelves)
        for place, shelf in enumerate(self.shelves.widgets):
            self.stack.setStretch(place, len(shelf.lines.widgets))

    def fill(self, button: TileButton, tile: Tile) -> None:
        button.show_tile(tile, self.person(tile.player).ink if tile.player else tile.tone)
        button.on_click = partial(self._tapped, button, tile)

    def _tapped(self, button: TileButton, tile: Tile) -> None:
        moves = [self.move_called(**each.move) for each in tile.actions]
        if not moves:
            self.shell.say(tile.why_not or tile.about or ": ".join(filter(None, (tile.title, tile.text))))
        elif len(moves) == 1 and tile.actions[0].typed:
            self._ask_title(tile.actions[0])
        elif len(moves) == 1 and not tile.asks:
            self.play(moves[0])
        else:
            options: list[Option] = []
            for each, move in zip(tile.actions, moves, strict=True):
                person = self.person(each.text) if each.text in self.view.heroes else None
                if each.typed:
                    options.append(Option(each.text, partial(self._ask_title, each), each.detail))
                else:
                    options.append(self.option(each.text, move, each.detail)._replace(person=person))
            self.shell.pad(button, tile.title, options)

    def _ask_title(self, action: Action) -> None:
        def typed(title: str) -> object:
            if not title:
                raise Refusal("Type the card’s title.")
            return self.play(self.move_called(**{**action.move, action.typed: title}))

        if action.listed:
            titles = self.rules.choices(self.table.state, action.listed)
            question = " for ".join(filter(None, (action.text, action.move.get("player"))))
            ask_card(self.shell, question, titles, typed, advice=action.detail)
        else:
            self.shell.ask_text("The card’s title", "", typed, text=action.detail)

    def _board_waits(self) -> bool:
        """A move made here can leave instructions, which only the board shows."""
        board = self.view.board
        return bool(board and board.used and self.table.to_do and not self.view.to_settle)

    def status(self) -> str:
        if self._board_waits():
            return "See Do now, on the board"
        return self.view.to_settle or "Nothing is waiting here"

    def offers(self) -> list[Offer]:
        if self._board_waits():
            return [Offer("Back to the board", partial(self.shell.go, "board"), keys.NEXT, primary=True)]
        return [self.to_the_scenario()]
