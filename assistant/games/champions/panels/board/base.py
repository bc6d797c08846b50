"""What the parts of the board can ask of it."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from typing import Any, cast, get_args

from PySide6.QtWidgets import QWidget

from assistant.games.champions.panels.board import counters
from assistant.games.champions.panels.board.counters import Change, Counter
from assistant.games.champions.panels.board.pad import open_pad
from assistant.games.champions.panels.dial import Dial
from assistant.games.champions.panels.panel import ChampionsPanel
from assistant.games.champions.rules.board.counters import SetStatus
from assistant.games.champions.rules.state import Condition
from assistant.ui.kit import Option, Toggle, row

TOGGLED: tuple[Condition, ...] = ("stunned", "confused", "tough")


class BoardBase(ChampionsPanel):
    sheets: Mapping[str, Callable[[ChampionsPanel], object]]
    """What opens each of the packs' own sheets, by its key."""

    @cached_property
    def dials(self) -> dict[Dial, str]:
        """The key of the number that each dial shows now."""
        return {}

    def bind(
        self, dial: Dial, counter: Counter, caption: str = "", limit: int | None = None, tone: str = "accent"
    ) -> None:
        dial.set(counter.name, counter.value, caption, limit, tone)
        dial.aim(lambda by: self.play(counter.step(by)), partial(self.pad, counter))
        self.dials[dial] = counter.key

    def dial_of(self, key: str) -> QWidget:
        """Where a pad about this number opens: at its dial, or if that is folded away, at the villain's."""
        shown = {each: dial for dial, each in self.dials.items() if dial.isVisible()}
        return shown.get(key) or shown.get("villain") or self

    def pad(self, counter: Counter, *changes: Change) -> None:
        open_pad(self, counter, changes, self.dial_of(counter.key))

    def incite(self) -> None:
        self.pad(counters.main_scheme(self.board), counters.INCITE)

    def status_options(self, now: Sequence[str], **target: Any) -> list[Option]:
        return [
            self.option(
                f"No longer {each}" if each in now else each.capitalize(),
                SetStatus(status=each, on=each not in now, **target),
            )
            for each in get_args(Condition)
        ]

    def ask_status(self, player: str | None = None) -> None:
        """With no player, the villain's."""
        now = (self.board.heroes[player] if player else self.board.villain).statuses
        beside = self.dial_of(f"hero:{player}" if player else "villain")
        self.shell.pad(beside, player or self.board.villain.name, self.status_options(now, player=player))

    def add_minion(self, player: str) -> None:
        from assistant.games.champions.panels.board.adding import ask_minion

        ask_minion(self, player)

    def add_side_scheme(self) -> None:
        from assistant.games.champions.panels.board.adding import ask_side_scheme

        ask_side_scheme(self)

    def open_collection(self) -> None:
        from assistant.games.champions.panels.board.collection import CollectionSheet

        CollectionSheet(self)


class Statuses(QWidget):
    """Stunned, confused and tough, a tap each."""

    def __init__(self, panel: BoardBase) -> None:
        super().__init__()
        self.panel, self.player = panel, cast("str | None", None)
        self.toggles = {each: Toggle(each.capitalize(), partial(self._put, each)) for each in TOGGLED}
        for toggle, tone in zip(self.toggles.values(), ("good", "keyword", "player2"), strict=True):
            toggle.set(tone=tone)
            toggle.dress(role="tag")
        self.setLayout(row(*self.toggles.values(), gap=2))

    def _put(self, status: Condition, on: bool) -> None:
        self.panel.play(SetStatus(status=status, on=on, player=self.player))

    def set(self, name: str, statuses: Sequence[str], player: str | None = None) -> None:
        self.player = player
        for status, toggle in self.toggles.items():
            barred = "stalwart" in statuses and status != "tough" and status not in statuses
            why_not = f"{name} is stalwart." if barred else ""
            toggle.set(name=f"{name}: {status}", lit=status in statuses, why_not=why_not)
