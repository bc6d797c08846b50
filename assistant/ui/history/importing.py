"""The preview of a BG Stats backup, and the list of imports that can be removed."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from assistant.core.refusal import Refusal
from assistant.core.words import counted, listed
from assistant.store.bgstats.backup_file import Backup, read_backup
from assistant.store.bgstats.importing import back_up_first, carry_out, plan_import
from assistant.store.bgstats.plays import Spelling
from assistant.store.history.played import Played, played_from
from assistant.ui.background import with_progress
from assistant.ui.files import ask_to_open
from assistant.ui.history.room import is_narrow
from assistant.ui.history.rows import Lines
from assistant.ui.icons import draw_icon
from assistant.ui.kit import Text, boxed, column, row, show
from assistant.ui.kit.painted_list import ButtonList, PaintedList, write
from assistant.ui.page import Offer, Option
from assistant.ui.place import HOME
from assistant.ui.shell import Shell
from assistant.ui.theme import px


class _Preview:
    def __init__(self, shell: Shell, backup: Backup, name: str) -> None:
        self._shell, self._declined = shell, set[Spelling]()
        self._planned = partial(plan_import, shell.store, shell.library.listings, backup, name, self._declined)
        self._plan = plan = self._planned()
        if not plan.games:
            shell.say(plan.news)
            return
        lines = Lines(shell.library.listings)
        self._games: PaintedList[Played] = PaintedList(
            "Games to import", 57, lines.draw_game, lines.describe_game, lambda _game: None
        )
        self._names: ButtonList[Spelling] = ButtonList("Names", 52, self._draw, self._describe, self._flip)
        self._names.set(sorted(plan.spellings, key=lambda each: (bool(each.ours), each.typed.casefold())))
        narrow = is_narrow(shell, 1000)
        self._games.setMinimumHeight(px(180 if narrow else 380))
        self._names.setMinimumHeight(px(160))
        counts = Counter(lines.title(game.game) for game in plan.games.values())
        head = Text(
            f"To add: {listed(f'{count:,} of {title}' for title, count in counts.items())}.", "strong", wrap=narrow
        )
        advice = Text("Click a name to keep it as it was typed.", tone="quiet", wrap=True)
        names = boxed(column(Text("Names", "heading"), advice, (self._names, 1), gap=4), width=None if narrow else 380)
        show(names, plan.spellings)
        leaving = Text(plan.leaving, tone="quiet", wrap=True)
        if narrow:
            content = column(head, leaving if plan.leaving else None, (self._games, 1), names)
        else:
            content = column(row(head, (leaving, 1)), row((self._games, 1), names))
        add = Offer(f"Import {counted(len(plan.games), 'game')}", self._import, primary=True)
        self._sheet = shell.sheet(f"Import {name}", content, [add], width=1160)
        self._show()

    def _show(self) -> None:
        games = (played_from(key, game) for key, game in self._plan.games.items())
        self._games.set(sorted(games, key=lambda game: game.when, reverse=True))

    def _fate(self, spelling: Spelling) -> str:
        if not spelling.ours:
            return "Doubtful or unknown: kept as typed"
        return f"Kept as typed, not {spelling.ours}" if spelling in self._declined else f"Taken for {spelling.ours}"

    def _describe(self, spelling: Spelling) -> str:
        return f"{spelling.typed}. {self._fate(spelling)}"

    def _draw(self, painter: QPainter, box: QRect, spelling: Spelling) -> None:
        taken = spelling.ours and spelling not in self._declined
        mark = QRect(box.left(), box.center().y() - px(10), px(20), px(20))
        draw_icon(painter, "check" if taken else "edit", mark, "good" if taken else "quiet")
        half = box.height() // 2
        write(painter, box.adjusted(px(30), 0, 0, -half), spelling.typed, "strong")
        write(painter, box.adjusted(px(30), half, 0, 0), self._fate(spelling), tone="quiet")

    def _flip(self, spelling: Spelling) -> None:
        self._declined.symmetric_difference_update({spelling})
        self._plan = self._planned()
        self._names.viewport().update()
        self._show()

    def _import(self) -> None:
        shell = self._shell
        self._sheet.dismiss()
        backing_up = back_up_first(shell.store, self._plan, shell.library.listings)
        with_progress(shell, "Backing up before the import", backing_up, lambda _backup: self._store())

    def _store(self) -> None:
        carry_out(self._shell.store, self._plan)
        self._shell.draft(HOME, "history").clear()  # A filter would hide what has just come in.
        self._shell.go("history", tab=HOME)
        self._shell.window.backup_wanted.emit()
        self._shell.say(self._plan.news)


def preview_backup(shell: Shell, path: Path) -> None:
    try:
        _Preview(shell, read_backup(path), path.name)
    except Refusal as refusal:
        raise Refusal(f"{path.name} was not imported. {refusal.message}") from refusal


def choose_backup(shell: Shell) -> None:
    if path := ask_to_open(shell, "Import from BG Stats", "BG Stats backups (*.json *.bgsplay)"):
        preview_backup(shell, path)


def offer_imports(shell: Shell, games: Sequence[Played], remove: Callable[[str], object]) -> None:
    """Asks for a backup. Once there have been imports, it also offers to `remove` one, by its source."""
    imports = Counter(game.source for game in games if game.source)
    if not imports:
        choose_backup(shell)
        return
    options = [Option("Import a backup…", partial(choose_backup, shell), "Plays that are here already are left out")]
    options += [
        Option(f"Remove {counted(count, 'imported game')}", partial(remove, source), source)
        for source, count in imports.items()
    ]
    shell.choose("BG Stats", options, columns=1)
