"""Colours, type and scale. Widgets ask for a tone or a role, never for a colour or a size.

Changing the scale does not reach widgets that exist: the window builds its pages again.
"""

from functools import cache, lru_cache
from typing import Literal

from PySide6.QtCore import QEvent
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetrics, QPalette
from PySide6.QtWidgets import QApplication

from assistant.core.resources import resource

Role = Literal["body", "strong", "heading", "title", "large", "figure", "number", "verdict", "tag"]

# Each tone on the dark theme, and on the light one. A game's id is a tone too: its accent.
TONES = {
    "ground": ("#12141A", "#F4F5F8"),
    "card": ("#1C2029", "#FFFFFF"),
    "raised": ("#2D3342", "#E9ECF2"),
    "line": ("#3C4456", "#D5D9E2"),
    "edge": ("#6B768C", "#7C869A"),
    "text": ("#F2F4F8", "#161A22"),
    "quiet": ("#AAB3C3", "#566074"),
    "on-accent": ("#12141A", "#FFFFFF"),
    "danger": ("#FF8F8F", "#B3261E"),
    "good": ("#7BDC9A", "#17692F"),
    "home": ("#8DB8FF", "#1F56B8"),
    "villain": ("#FF7B72", "#B3261E"),
    "scheme": ("#6CC7F0", "#0A6288"),
    "minion": ("#FFA657", "#964700"),
    "keyword": ("#D2A8FF", "#7236B8"),
    "player1": ("#6CB6FF", "#1B5AB5"),
    "player2": ("#F5C451", "#785800"),
    "player3": ("#FF8FB8", "#AD2260"),
    "player4": ("#7EE0A1", "#17692F"),
    "player5": ("#D2A8FF", "#7236B8"),
    "team1": ("#79A8FF", "#2450C0"),
    "team2": ("#FFD24D", "#755A00"),
    "team3": ("#FF8A80", "#B02525"),
}
_ROLES: dict[Role, tuple[int, QFont.Weight]] = {
    "body": (15, QFont.Weight.Normal),
    "strong": (15, QFont.Weight.DemiBold),
    "heading": (13, QFont.Weight.ExtraBold),
    "title": (18, QFont.Weight.DemiBold),
    "large": (21, QFont.Weight.ExtraBold),
    "figure": (28, QFont.Weight.ExtraBold),
    "number": (44, QFont.Weight.ExtraBold),
    "verdict": (24, QFont.Weight.ExtraBold),
    "tag": (13, QFont.Weight.DemiBold),
}

dark = True
scale = 1.0
narrow = False
"""True when zoomed so far in that the window is much narrower than the pages are designed for."""
accent = "home"
"""The tone that “accent” stands for: the visible tab's."""
motion = True
"""Whether a number shows for a moment how it has changed."""


def player_tone(seat: int) -> str:
    """The tone of the player in a seat, counted from 0."""
    return f"player{seat % 5 + 1}"


def team_tone(index: int) -> str:
    """The tone of a team, counted from 0: blue, gold, red."""
    return f"team{index % 3 + 1}"


def tint() -> float:
    """The most of a tone that a card or a tag takes on, so that any text on it keeps its contrast."""
    return 0.2 if dark else 0.12


def px(size: float) -> int:
    return round(size * scale)


def colour(tone: str) -> QColor:
    """The shared colour of a tone; copy it before changing it."""
    return _colour(TONES[accent if tone == "accent" else tone][not dark])


@cache
def _colour(code: str) -> QColor:
    return QColor(code)


def blend(tone: str, onto: str, share: float) -> QColor:
    return _blend(colour(tone).rgb(), colour(onto).rgb(), share)


@cache
def _blend(top_rgb: int, under_rgb: int, share: float) -> QColor:
    top, under = QColor(top_rgb), QColor(under_rgb)
    parts = zip((top.red(), top.green(), top.blue()), (under.red(), under.green(), under.blue()), strict=True)
    red, green, blue = (round(one * share + other * (1 - share)) for one, other in parts)
    return QColor(red, green, blue)


def font(role: Role = "body") -> QFont:
    return _font(role, scale)


def metrics(role: Role = "body") -> QFontMetrics:
    return _metrics(role, scale)


def text_width(text: str, role: Role = "body") -> int:
    return _text_width(text, role, scale)


@lru_cache(maxsize=4096)
def _text_width(text: str, role: Role, at_scale: float) -> int:
    """Shaping a text costs as much as painting it, and the same few are measured at every tap."""
    return _metrics(role, at_scale).horizontalAdvance(text)


def sized(role: Role, pixels: int) -> QFont:
    """A role's font at a size in real pixels, for what is fitted to its room."""
    return _font(role, max(1, pixels) / _ROLES[role][0])


@cache
def _font(role: Role, at_scale: float) -> QFont:
    _load_fonts()
    size, weight = _ROLES[role]
    made = QFont("Inter")
    made.setPixelSize(round(size * at_scale))
    made.setWeight(weight)
    # Unhinted text has the same width on every system.
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    if role in ("figure", "number"):
        made.setFeature(QFont.Tag("tnum"), 1)
    if role == "heading":
        made.setCapitalization(QFont.Capitalization.AllUppercase)
        made.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 0.8 * at_scale)
    return made


@cache
def _metrics(role: Role, at_scale: float) -> QFontMetrics:
    return QFontMetrics(_font(role, at_scale))


@cache
def _load_fonts() -> None:
    for file in resource("fonts").glob("*.otf"):
        QFontDatabase.addApplicationFont(str(file))


def apply(*, is_dark: bool, at_scale: float, is_narrow: bool = False) -> None:
    """Sets the theme, and dresses Qt's own widgets to match the kit's."""
    global dark, scale, narrow
    dark, scale, narrow = is_dark, at_scale, is_narrow
    QApplication.setFont(font())
    roles = QPalette.ColorRole
    palette = QPalette(colour("raised"), colour("ground"))
    for tone, uses in {
        "card": (roles.Base, roles.ToolTipBase),
        "raised": (roles.AlternateBase,),
        "text": (roles.WindowText, roles.Text, roles.ButtonText, roles.ToolTipText),
        "quiet": (roles.PlaceholderText,),
        "home": (roles.Highlight, roles.Link, roles.Accent),
        "on-accent": (roles.HighlightedText,),
    }.items():
        for role in uses:
            palette.setColor(role, colour(tone))
    QApplication.setPalette(palette)
    # Delivered now, before the pages are built, or each of their widgets would be told and laid out again.
    for change in (QEvent.Type.ApplicationFontChange, QEvent.Type.ApplicationPaletteChange):
        QApplication.sendPostedEvents(None, change)


def sheet(rules: str) -> str:
    """A Qt style sheet with `$tone` filled in. Set it on a leaf widget: on a parent it slows every child."""
    for tone in ("accent", *TONES):
        rules = rules.replace(f"${tone}", colour(tone).name())
    return rules
