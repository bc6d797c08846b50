"""The villain and the main scheme."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from assistant.games.champions.panels.board import counters
from assistant.games.champions.panels.board.base import TOGGLED, BoardBase, Statuses
from assistant.games.champions.panels.board.cards import attachment_options
from assistant.games.champions.panels.dial import Dial
from assistant.games.champions.rules.board.shapes import SceneView
from assistant.ui.kit import Bar, Button, Card, Option, Tag, Text, even, row, show, tip
from assistant.ui.theme import px, text_width

_PADDING = 24


def villain_keywords(board: SceneView) -> list[str]:
    """Those that the board leaves to the players come first, since the villain's tag has room for one."""
    return [word for word in (*board.villain.traits, *board.villain.statuses) if word not in TOGGLED]


class _Name(Button):
    """A card's name, in smaller type where the large would be cut."""

    def __init__(self) -> None:
        super().__init__(kind="plain", role="large", align="left", elide=True)

    def set_name(self, text: str, spoken: str) -> None:
        self.set(text, name=spoken)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        self.dress(role="large" if text_width(self.face.text, "large") <= self.width() - px(_PADDING) else "strong")


class _Staged(Card):
    """A card with stages: its name, its number and its bar."""

    def __init__(self, panel: BoardBase, tone: str, beside_name: QLayout, beside_dial: QWidget | None = None) -> None:
        self.panel, self.dial, self.bar = panel, Dial(), Bar(tone, height=8)
        self.name = even(_Name())
        numbers = row((self.dial, 1), beside_dial, gap=10)
        head = row((self.name, 1), beside_name, gap=4)
        super().__init__(head, numbers, self.bar, 4, look="tinted", tone=tone, gap=0, margin=(8, 2))

    def ask_stage(self, key: str, stages: Sequence[str]) -> None:
        text = "Stages advance by themselves. One that you pick here starts afresh, without its effects."
        options = [Option(name, partial(self.panel.put, key, number)) for number, name in enumerate(stages, 1)]
        self.panel.shell.choose("Correct the stage", options, text=text)


class VillainCard(_Staged):
    def __init__(self, panel: BoardBase) -> None:
        self.statuses, self.keywords, self.strength = Statuses(panel), Tag(tone="villain"), Text(role="strong")
        self.attached = Button("", self._attachments, "plain", icon="cards", name="Attachments")
        super().__init__(panel, "villain", row(self.attached, self.keywords, self.strength, 4, gap=6), self.statuses)
        self.name.on_click = self._options

    def _attachments(self) -> None:
        self.panel.shell.pad(self.attached, "Attachments", attachment_options(self.panel, self.attached))

    def _options(self) -> None:
        panel, villain = self.panel, self.panel.board.villain
        options = [
            panel.status_options(villain.statuses)[-1],
            Option("Correct the stage", partial(self.ask_stage, "villain_stage", villain.stages)),
        ]
        panel.shell.pad(self.name, villain.name, options)

    def set(self, board: SceneView) -> None:
        villain = board.villain
        self.name.set_name(f"{villain.name} {villain.stage}", f"{villain.name}: options")
        self.statuses.set(villain.name, villain.statuses)
        self.panel.bind(self.dial, counters.villain(board), limit=villain.full)
        self.bar.set(villain.hit_points or 0, villain.full or 0)
        attached = sum(card.host is not None for card in board.attachments)
        self.attached.set(str(attached))
        show(self.attached, attached)
        words = villain_keywords(board)
        self.keywords.set(words[0].capitalize() + (", …" if words[1:] else "") if words else "")
        tip(self.keywords, ", ".join(words).capitalize())
        self.strength.set(f"ATK {villain.attack_now} · SCH {villain.scheme_now}")


class SchemeCard(_Staged):
    def __init__(self, panel: BoardBase) -> None:
        self.coming, self.locked = Text(role="strong", align="right"), Tag(tone="villain")
        self.coming.setFixedWidth(px(126))
        super().__init__(panel, "scheme", row(self.locked), self.coming)
        self.name.on_click = self._options

    def _options(self) -> None:
        panel, board = self.panel, self.panel.board
        options = [
            Option("Incite", panel.incite),
            Option("Acceleration tokens", self._accelerate, f"Now {board.acceleration}"),
            Option("Correct the stage", partial(self.ask_stage, "scheme_stage", board.scheme.stages)),
        ]
        panel.shell.pad(self.name, board.scheme.name, options)

    def _accelerate(self) -> None:
        tokens = counters.shared(self.panel.board, "acceleration")
        self.panel.pad(tokens, tokens.more, tokens.less)

    def set(self, board: SceneView) -> None:
        scheme = board.scheme
        self.name.set_name(scheme.name, "Main scheme: options")
        self.panel.bind(self.dial, counters.main_scheme(board), limit=scheme.target or None)
        self.bar.set(scheme.threat if scheme.target else 0, scheme.target, scheme.coming if scheme.target else 0)
        stage = f"{scheme.side}: empty it" if scheme.to_clear else scheme.side
        self.locked.set(f"{scheme.side} · Locked" if scheme.locked else stage, "villain" if scheme.locked else "scheme")
        when = "next round" if board.phase == "villain" else "coming"
        dangers = {"advances": f"\nends stage {scheme.side}", "loses": "\nloses the game", "triggers": "\nfills it"}
        then = dangers.get(scheme.danger, "")
        self.coming.set(f"+{scheme.coming} {when}{then}", "villain" if then else "quiet")
