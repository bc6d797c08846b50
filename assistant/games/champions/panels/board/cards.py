"""The cards in play: schemes along the top, and minions, allies and counters by their hero."""

from functools import partial
from typing import Literal, NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QResizeEvent, Qt
from PySide6.QtWidgets import QWidget

from assistant.games.champions.panels.board import counters
from assistant.games.champions.panels.board.base import BoardBase
from assistant.games.champions.panels.board.cells import Cell, Place, place_cards
from assistant.games.champions.panels.board.counters import Counter
from assistant.games.champions.panels.board.tile import TILE_HEIGHT, Tile
from assistant.games.champions.rules.board.cards import ClearCard, Engage
from assistant.games.champions.rules.board.shapes import CardView
from assistant.ui import theme
from assistant.ui.kit import Option, Scroll, show
from assistant.ui.theme import px

_GAP = 4
_WIDE = 290
"""A narrower tile leaves out its plus."""
_DIAL, _PLUS = 106, 41
"""The room that a tile's number and minus take from its words, and its plus."""
_EDGES = 11
_TONES = {
    "minion": "minion",
    "villain": "villain",
    "side_scheme": "scheme",
    "main_scheme": "scheme",
    "ally": "good",
}
_PRESSING = ("crisis", "guard", "patrol")


def _traits(card: CardView) -> list[str]:
    """The most pressing words first, since the tile may cut the rest."""
    traits = sorted(set(card.traits), key=lambda trait: (trait not in _PRESSING, trait))
    traits = [f"{trait} ×{count}" if (count := card.traits.count(trait)) > 1 else trait for trait in traits]
    if card.victory is not None:
        traits.append(f"Victory {card.victory}")
    return [word.capitalize() for word in traits]


def _facts(card: CardView, strength: bool = True) -> list[str]:
    """The parts of a tile's second line."""
    parts = [status.capitalize() for status in card.statuses if status != "stalwart"]
    if card.kind in counters.ENEMIES:
        numbers = {"ATK": card.attack, "SCH": card.scheme} if strength else {}
        parts += (f"{word} {'?' if number is None else number}" for word, number in numbers.items())
    elif card.kind == "main_scheme":
        parts.append(f"Main, full at {card.maximum}")
    elif card.kind == "ally":
        parts.append("Ally")
    elif card.host:
        parts.append(f"On {card.host}")
    if "stalwart" in card.statuses:
        parts.append("Stalwart")
    return [*parts, *_traits(card)]


def _brief(card: CardView) -> str:
    kind = {"attachment": card.printed_kind or card.kind, "other": "counters"}.get(card.kind, card.kind)
    return " · ".join(_facts(card)) or kind.replace("_", " ").capitalize()


def _has_dial(card: CardView) -> bool:
    """A card that only stays in play has none until it is given counters. A typed-in counter always has one."""
    plain = card.kind == "attachment" or (card.kind == "other" and bool(card.printed_kind))
    return card.left > 0 or not plain


def described(card: CardView) -> str:
    return " · ".join(filter(None, (card.engaged, _brief(card))))


def attachment_options(panel: BoardBase, beside: QWidget, host: str | None = None) -> list[Option]:
    """The attachments of one enemy; by default, all that are on no hero."""
    cards = (card for card in panel.board.attachments if not card.engaged and host in (None, card.host))
    return [Option(card.id, partial(ask_about, panel, card, beside), _brief(card)) for card in cards]


def ask_about(panel: BoardBase, card: CardView, beside: QWidget) -> None:
    def clear(text: str, how: Literal["defeated", "discarded", "removed"], detail: str) -> Option:
        return panel.option(text, ClearCard(card=card.id, how=how), detail)

    area, options = counters.area(panel.board), []
    away = f"To {area.title}" if area else "To the discard pile"
    if card.kind == "villain":
        options.append(clear("Defeat it", "defeated", "Down to 0 hit points"))
    elif card.kind == "main_scheme":
        options.append(Option("Change its threat", partial(panel.pad, counters.on_card(card))))
    else:
        if card.kind not in ("other", "attachment"):
            options.append(clear("Defeat it", "defeated", away if card.victory is None else "To the victory display"))
        options += [clear("Discard it", "discarded", away), clear("Take it off the board", "removed", "With no effect")]
    if card.kind == "attachment" or not _has_dial(card):
        tokens = counters.on_card(card)
        options.append(Option("Add counters", partial(panel.pad, tokens, tokens.more, tokens.less)))
    if card.kind in counters.CHARACTERS:
        options += panel.status_options(card.statuses, card=card.id)
        options += attachment_options(panel, beside, card.id)
    if card.kind == "minion":
        others = (name for name, hero in panel.board.heroes.items() if hero.hit_points and name != card.engaged)
        for name in others:
            engage = panel.option(f"Engage {name}", Engage(card=card.id, player=name))
            options.append(engage._replace(person=panel.person(name)))
    if card.reminder:
        panel.shell.choose(card.id, options, text=f"{described(card)}\n{card.reminder}")
    else:
        panel.shell.pad(beside, f"{card.id}: {described(card)}", options)


class _Shown(NamedTuple):
    title: str
    detail: str
    tone: str
    counter: Counter
    owner: str | None
    card: CardView | None = None

    @property
    def has_dial(self) -> bool:
        return self.card is None or _has_dial(self.card)

    def has_plus(self, width: int) -> bool:
        card = self.card
        return card is None or card.kind in ("other", "attachment") or (width >= px(_WIDE) and card.kind != "minion")

    def room(self, width: int) -> int:
        """What a tile of this width leaves for its words."""
        if not self.has_dial:
            return width - px(_EDGES)
        return width - px(_DIAL + (_PLUS if self.has_plus(width) else 0))


def _to_widen(shown: dict[str, _Shown], width: int, spare: int) -> set[str]:
    """The cards whose words a tile would cut. Where `spare` cells are few, titles come first."""
    titles = {key for key, each in shown.items() if theme.text_width(each.title, "strong") > each.room(width)}
    details = {key for key, each in shown.items() if theme.text_width(each.detail, "tag") > each.room(width)}
    return titles | details if len(titles | details) < spare else titles


def _villains(shown: dict[str, _Shown], but: dict[str, _Shown]) -> list[str]:
    """The keys of the villains who face no one player, and are only in the first of these."""
    villains = (key for key, each in shown.items() if each.card and each.card.kind == "villain" and not each.owner)
    return [key for key in villains if key not in but]


class CardsInPlay(Scroll):
    """It scrolls only when there are more cards than cells."""

    def __init__(self, panel: BoardBase) -> None:
        self.panel, self.sheet = panel, QWidget()
        super().__init__(self.sheet)
        self.setWidgetResizable(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.shown: dict[str, _Shown] = {}
        self.places: dict[str, Place] = {}
        self._tiles: dict[Cell, Tile] = {}
        self._arranged: object = None

    def set(self, cards: list[CardView]) -> None:
        board, shown = self.panel.board, []
        own = counters.own(board)
        for tracked in (each for each in board.tracked if each.kind == "counter" and not (own and own.key == each.key)):
            limit = f"of {tracked.limit}" if tracked.limit else ""
            shown.append(_Shown(tracked.title, limit, "keyword", counters.shared(board, tracked.key), None))
        for name, hero in board.heroes.items():
            if hero.hit_points and (hero.growth is not None or hero.counter):
                title, tone = "Counters" if hero.growth is None else "Growth", self.panel.person(name).ink
                shown.append(_Shown(title, name, tone, counters.spare(board, name), name))
        for card in (*cards, *board.allies, *(each for each in board.attachments if each.engaged or not each.host)):
            tone = _TONES.get(card.kind, "keyword")
            shown.append(_Shown(card.id, _brief(card), tone, counters.on_card(card), card.engaged, card))
        # A minion that engages another player has a new key, and so a new place.
        before, self.shown = self.shown, {f"{each.counter.key}/{each.owner}": each for each in shown}
        # Two villains who take turns on the large dial take turns in one cell too.
        for gone, come in zip(_villains(before, self.shown), _villains(self.shown, before), strict=False):
            if gone in self.places:
                self.places[come] = self.places.pop(gone)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.panel.view.board:
            self._arrange()

    def _arrange(self) -> None:
        board, pitch = self.panel.board, px(TILE_HEIGHT + _GAP)
        names = list(board.heroes)
        columns = 3 if len(names) in (1, 3) else 4
        if theme.narrow:
            columns = 2
            self.setFixedHeight(max(-(-len(self.shown) // columns), 1) * pitch - px(_GAP))
        fitting, share = max((self.height() + px(_GAP)) // pitch, 1), columns // len(names)
        rows = max(fitting, -(-len(self.shown) // columns))
        # With fewer columns than heroes, no card has a home, and each shows whose it is.
        homes = {name: range(seat * share, (seat + 1) * share) for seat, name in enumerate(names) if share}
        # Gaps close only as a round ends, when no finger is on the cards.
        moment = (rows, self.width(), board.round, len(self.panel.view.games))
        before = self.places if moment == self._arranged else {}
        wanted = {key: homes.get(each.owner or "") for key, each in self.shown.items()}
        scrolls = rows > fitting
        width, height = self.width() - (px(12) if scrolls else 0), rows * pitch - px(_GAP) if scrolls else self.height()
        policy = Qt.ScrollBarPolicy.ScrollBarAlwaysOn if scrolls else Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        self.setVerticalScrollBarPolicy(policy)
        self.sheet.resize(width, height)
        across, down = (width + px(6)) / columns, (height + px(_GAP)) / rows
        long = _to_widen(self.shown, round(across) - px(6), rows * columns - len(self.shown))
        self.places, self._arranged = place_cards(wanted, before, columns, rows, long), moment
        for key, (cell, wide) in self.places.items():
            if cell not in self._tiles:
                self._tiles[cell] = Tile()
                self._tiles[cell].setParent(self.sheet)
            span = round(2 * across if wide else across)
            box = QRect(round(cell[0] * across), round(cell[1] * down), span - px(6), int(down) - px(_GAP))
            self._tiles[cell].setGeometry(box)
            self._fill(self._tiles[cell], self.shown[key], away=cell[0] not in (wanted[key] or ()))
        taken = {place.cell for place in self.places.values()}
        for cell, tile in self._tiles.items():
            tile.setVisible(cell in taken)

    def _fill(self, tile: Tile, shown: _Shown, away: bool) -> None:
        panel, card = self.panel, shown.card
        tile.set_look("tinted", shown.tone)
        tile.name.set(
            shown.title,
            detail=shown.detail,
            name=f"{card.id if card else shown.counter.name}: options",
            tone=shown.tone,
        )
        tile.name.keywords = _facts(card, strength=False) if card else []
        tile.name.dress(person=panel.person(shown.owner) if shown.owner and away else None)
        tile.name.on_click = partial(self.options, card) if card else partial(panel.pad, shown.counter)
        panel.bind(tile.dial, shown.counter)
        show(tile.dial, shown.has_dial)
        show(tile.dial.more, shown.has_plus(tile.width()))

    def options(self, card: CardView) -> None:
        ask_about(self.panel, card, self.panel.dial_of(f"card:{card.id}"))
