"""A big moment, painted to fill a page or a picture: a win, a loss, an unveiling, the end of a campaign."""

from collections.abc import Callable, Sequence
from math import ceil, hypot
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QFont, QFontMetrics, QImage, QPainter, QPainterPath, QPaintEvent, QPen, QRadialGradient, Qt
from PySide6.QtWidgets import QLabel, QSizePolicy

from assistant.ui import theme
from assistant.ui.kit.card import draw_card
from assistant.ui.kit.person import Person, draw_disc
from assistant.ui.kit.picture import paint_cached
from assistant.ui.kit.speech import announce
from assistant.ui.kit.text import fitted, isolated
from assistant.ui.theme import Role

Mood = Literal["won", "lost", "draw", "reveal"]
_TONES: dict[Mood, str] = {"won": "accent", "lost": "villain", "draw": "quiet", "reveal": "scheme"}
_VERDICTS: dict[Mood, str] = {"won": "Victory", "lost": "Defeat", "draw": "Draw", "reveal": ""}
_HEIGHT, _NARROWEST, _EDGE = 476, 760, 22
_ALL_LINES = 99


class Prize(NamedTuple):
    """What a result unlocks, pays or costs: a small heading over its words."""

    title: str
    text: str
    tone: str = "good"


class Recap(NamedTuple):
    """One game in a campaign's strip. Without a `result` it is still to come."""

    title: str
    name: str
    detail: str = ""
    result: Literal["won", "lost", "draw", ""] = ""


class Outcome(NamedTuple):
    """All that a poster shows."""

    headline: str
    mood: Mood
    kicker: str = ""
    """The small line above: “Game 3 of 5 · 6 rounds”."""
    people: Sequence[Person] = ()
    text: str = ""
    """A sentence or a paragraph below: why it was lost, or what an unveiled card does."""
    prizes: Sequence[Prize] = ()
    recap: Sequence[Recap] = ()

    @property
    def above(self) -> str:
        return " · ".join(filter(None, (_VERDICTS[self.mood], self.kicker)))

    @property
    def words(self) -> str:
        """All of it in plain words, for a screen reader."""
        prizes = (f"{prize.title}: {prize.text}" for prize in self.prizes)
        recap = (", ".join(filter(None, game[:3])) for game in self.recap)
        people = ", ".join(person.spoken for person in self.people)
        return "\n".join(filter(None, (self.above, self.headline, people, self.text, *prizes, *recap)))


class _Block(NamedTuple):
    """A band across the poster, which is measured before it is painted."""

    height: float
    draw: Callable[[QPainter, float], object]


def _write(painter: QPainter, box: QRectF, text: str, font: QFont, tone: str, *, centred: bool = False) -> None:
    painter.setFont(font)
    painter.setPen(theme.colour(tone))
    across = Qt.AlignmentFlag.AlignHCenter if centred else Qt.AlignmentFlag.AlignLeft
    painter.drawText(box, across.value | Qt.TextFlag.TextDontClip.value, text)


def _broken(text: str, role: Role, size: int, width: float, lines: int = _ALL_LINES) -> tuple[str, int]:
    """The text in lines of this width, and their height."""
    metrics = QFontMetrics(theme.sized(role, size))
    broken = "\n".join(fitted(metrics, part, int(width), lines) for part in text.split("\n"))
    return broken, metrics.lineSpacing() * (broken.count("\n") + 1)


def _paragraph(text: str, role: Role, size: int, tone: str, width: float) -> _Block:
    broken, height = _broken(text, role, size, min(width - 4 * _EDGE, 1000))
    font = theme.sized(role, size)
    return _Block(
        height, lambda painter, top: _write(painter, QRectF(0, top, width, height), broken, font, tone, centred=True)
    )


def _headline(outcome: Outcome, width: float) -> _Block:
    text, room = outcome.headline.upper(), width - 5 * _EDGE
    natural = QFontMetrics(theme.sized("large", 80)).horizontalAdvance(text)
    size = max(44, min(80, int(80 * room / max(1, natural)) - 1))
    broken, height = _broken(text, "large", size, room)

    def draw(painter: QPainter, top: float) -> None:
        painter.save()
        painter.translate(0, top + height / 2)
        painter.shear(0 if outcome.mood == "lost" else -0.18, 0)
        _write(painter, QRectF(0, -height / 2, width, height), broken, theme.sized("large", size), "text", centred=True)
        painter.restore()

    return _Block(height, draw)


def _people(people: Sequence[Person], width: float) -> _Block:
    font = theme.sized("title", 19)
    metrics = QFontMetrics(font)
    names = [isolated(person.name) for person in people]
    if sum(metrics.horizontalAdvance(name) + 62 for name in names) > width - 2 * _EDGE:
        names = [fitted(metrics, name, int((width - 2 * _EDGE) / len(names)) - 62, 1) for name in names]

    def draw(painter: QPainter, top: float) -> None:
        leads = [0 if person.seat is None else 40 for person in people]
        left = (width - sum(metrics.horizontalAdvance(name) + 22 for name in names) - sum(leads) + 22) / 2
        for person, name, lead in zip(people, names, leads, strict=True):
            if lead:
                draw_disc(painter, QRectF(left, top, 32, 32), person)
            _write(painter, QRectF(left + lead, top + 4, width, 28), name, font, "text" if lead else person.ink)
            left += lead + metrics.horizontalAdvance(name) + 22

    return _Block(32, draw)


def _prizes(prizes: Sequence[Prize], width: float) -> _Block:
    most = min(560, (width - 2 * _EDGE + 8) / len(prizes) - 8) - 26
    texts = [_broken(prize.text, "large", 19, most) for prize in prizes]
    titles = [_broken(prize.title, "heading", 13, most, 1)[0] for prize in prizes]
    strong, small = theme.sized("large", 19), theme.sized("heading", 13)
    widths = [
        26 + max(QFontMetrics(small).horizontalAdvance(title), QFontMetrics(strong).size(0, text).width())
        for title, (text, _height) in zip(titles, texts, strict=True)
    ]
    height = 38 + max(tall for _text, tall in texts)

    def draw(painter: QPainter, top: float) -> None:
        left = (width - sum(widths) - 8 * (len(prizes) - 1)) / 2
        for prize, title, (text, _tall), across in zip(prizes, titles, texts, widths, strict=True):
            draw_card(painter, QRectF(left, top, across, height), "tinted", prize.tone, 10)
            _write(painter, QRectF(left + 13, top + 10, across, 16), title, small, prize.tone)
            _write(painter, QRectF(left + 13, top + 28, across, height), text, strong, "text")
            left += across + 8

    return _Block(height, draw)


def _recap(games: Sequence[Recap], width: float) -> _Block:
    across = min(300, (width - 2 * _EDGE + 8) / len(games) - 8)

    def draw(painter: QPainter, top: float) -> None:
        left = (width - (across + 8) * len(games) + 8) / 2
        for game in games:
            draw_card(painter, QRectF(left, top, across, 78), "card" if game.result else "empty", "accent", 10)
            lines: tuple[tuple[str, Role, int, str, int], ...] = (
                (game.title, "heading", 13, _TONES[game.result] if game.result else "quiet", 9),
                (game.name, "large" if game.result else "body", 18, "text" if game.result else "quiet", 27),
                (game.detail, "body", 15, "quiet", 51),
            )
            for text, role, size, tone, down in lines:
                line = _broken(text, role, size, across - 24, 1)[0]
                _write(painter, QRectF(left + 12, top + down, across, size), line, theme.sized(role, size), tone)
            left += across + 8

    return _Block(78, draw)


def _rows(count: int, most: int) -> list[slice]:
    """Even rows of at most so many."""
    each = ceil(count / ceil(count / most)) if count else 1
    return [slice(start, start + each) for start in range(0, count, each)]


def _blocks(outcome: Outcome, width: float) -> tuple[list[_Block], list[_Block]]:
    """Those in the middle, and those at the foot."""
    middle = [_paragraph(outcome.above, "heading", 16, _TONES[outcome.mood], width)] if outcome.above else []
    middle.append(_headline(outcome, width))
    if outcome.people:
        middle.append(_people(outcome.people, width))
    if outcome.text:
        middle.append(_paragraph(outcome.text, "title", 21, "text", width))
    middle += [_prizes(outcome.prizes[part], width) for part in _rows(len(outcome.prizes), int(width // 280))]
    return middle, [_recap(outcome.recap[part], width) for part in _rows(len(outcome.recap), int(width // 170))]


def _backdrop(painter: QPainter, box: QRectF, mood: Mood) -> None:
    """Rays for a win or an unveiling, slanting bars for a loss, and a plain glow for a draw."""
    tone, frame = _TONES[mood], QPainterPath()
    frame.addRoundedRect(box.adjusted(1, 1, -1, -1), 10, 10)
    centre, reach = QPointF(box.center().x(), box.height() * 0.32), hypot(box.width(), box.height())
    glow = QRadialGradient(centre, box.width() * 0.42)
    glow.setColorAt(0, theme.blend(tone, "card", theme.tint() * 0.8))
    glow.setColorAt(1, theme.colour("ground" if mood == "lost" else "card"))
    painter.fillPath(frame, glow)
    marks = QPainterPath()
    if mood in ("won", "reveal"):
        for angle in range(0, 360, 15):
            marks.moveTo(centre)
            marks.arcTo(QRectF(centre.x() - reach, centre.y() - reach, 2 * reach, 2 * reach), angle, 7)
    elif mood == "lost":
        for left in range(-int(box.height()), int(box.width()), 96):
            marks.addPolygon(
                [QPointF(left + x, y) for x, y in ((0, 0), (36, 0), (36 + reach, reach), (reach, reach), (0, 0))]
            )
    painter.save()
    painter.setClipPath(frame)
    painter.setOpacity(theme.tint() * 0.3)
    painter.fillPath(marks, theme.colour(tone))
    painter.restore()
    painter.strokePath(frame, QPen(theme.colour(tone), 1.5))


def _draw_poster(painter: QPainter, size: QSize, outcome: Outcome) -> None:
    """Fills `size`. Nothing is cut: with much to say, all of it is drawn smaller."""
    scale, gap = min(size.height() / _HEIGHT, size.width() / _NARROWEST), 14
    while True:
        width, height = size.width() / scale, size.height() / scale
        middle, foot = _blocks(outcome, width)
        spare = height - 2 * _EDGE + gap - sum(block.height + gap for block in (*middle, *foot))
        if spare >= 0 or scale < 0.2:
            break
        scale *= 0.92
    painter.scale(scale, scale)
    _backdrop(painter, QRectF(0, 0, width, height), outcome.mood)
    top = _EDGE + spare * 0.45
    for blocks in (middle, foot):
        for block in blocks:
            block.draw(painter, top)
            top += block.height + gap
        top += spare * 0.55


def poster_image(outcome: Outcome) -> QImage:
    """The poster as a picture to keep or send."""
    image = QImage(1920, 1008, QImage.Format.Format_RGB32)
    image.fill(theme.colour("ground"))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _draw_poster(painter, image.size(), outcome)
    return image


class Poster(QLabel):
    """Shows an `Outcome` in all the room that it is given."""

    def __init__(self) -> None:
        super().__init__()
        self.outcome = Outcome("", "draw")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumSize(theme.px(240), theme.px(100))

    def keep_its_size(self) -> None:
        """On a page that `stacks`, or zooming in would make its words smaller."""
        if theme.narrow:
            self.setMinimumHeight(theme.px(_HEIGHT))

    def set(self, outcome: Outcome) -> None:
        outcome = outcome._replace(
            people=tuple(outcome.people), prizes=tuple(outcome.prizes), recap=tuple(outcome.recap)
        )
        if outcome != self.outcome:
            self.outcome = outcome
            self.setText(outcome.words)
            announce(self.window(), outcome.words)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_cached(self, self.outcome, self._paint)

    def _paint(self, painter: QPainter) -> None:
        _draw_poster(painter, self.size(), self.outcome)
