"""Runs the clock, and keeps the screen awake, for as long as a game is being played."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QCoreApplication, QObject, QTimer

from assistant.core.library import AnyTable
from assistant.core.refusal import StoreError
from assistant.store.history.played import History
from assistant.ui.history.wording import duration
from assistant.ui.live.awake import Awake
from assistant.ui.live.clock import TICK, Clock, GameAt
from assistant.ui.live.current import current_table
from assistant.ui.live.pausing import is_paused, pause_or_resume
from assistant.ui.shell import Shell

LEFT_AFTER = 3 * 60 * 60
"""Seconds without a tap after which the players have gone to bed, and the laptop may too."""
_SOON = 500


class Watch(QObject):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.window)
        self._shell = shell
        self._table: AnyTable | None = None
        self._untouched = 0.0
        self._saved: dict[GameAt, float] = {}
        self._clock, self._awake = Clock(), Awake()
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self._tick)
        shell.listen(self._touched)
        self._touched()

    def close(self) -> None:
        self.timer.stop()
        self._clock.run(None)
        self._clock.save(History(self._shell.store))
        self._awake.close()

    def _touched(self) -> None:
        self._untouched = 0
        before = self._clock.game
        self._follow()
        if before and before != self._clock.game:
            self.timer.start(_SOON)  # History wants the finished game's time, but the tap must not wait for it.
        elif self._clock.game and not self.timer.isActive():
            self.timer.start(TICK * 1000)

    def _tick(self) -> None:
        self._untouched += self._clock.run(self._clock.game)
        self._follow()
        self._clock.save(History(self._shell.store))
        self._saved.clear()
        if self._clock.game:
            self.timer.start(TICK * 1000)

    def _follow(self) -> None:
        table = self._table = current_table(self._shell, self._table)
        game = (table.id, len(table.summary.games)) if table and table.summary.status == "playing" else None
        paused = table is not None and is_paused(self._shell, table)
        live = game is not None and not paused and self._untouched < LEFT_AFTER
        self._clock.run(game if live else None)
        words = self._reading(game) if game and self._shell.table else ""
        self._shell.window.header.show_clock(words, partial(pause_or_resume, self._shell, table), paused=paused)
        self._awake.set(live and self._shell.settings.get("keep_awake", True))

    def _reading(self, game: GameAt) -> str:
        if game not in self._saved:
            with suppress(StoreError):
                self._saved[game] = History(self._shell.store).time_of(*game)
        return duration(int(self._saved.get(game, 0) + self._clock.unsaved.get(game, 0)) // 60) or "0 min"


def watch_play(shell: Shell) -> Watch:
    watch = Watch(shell)
    if app := QCoreApplication.instance():
        app.aboutToQuit.connect(watch.close)
    return watch
