"""The campaign log on paper, or as a PDF."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from html import escape
from pathlib import Path

from PySide6.QtCore import QBuffer, QDate, QIODevice, QLocale, QSaveFile
from PySide6.QtGui import QFont, QPageSize, QPdfWriter, QTextDocument

from assistant.core.refusal import Refusal
from assistant.core.words import counted, listed
from assistant.games.champions.panels.panel import ChampionsPanel
from assistant.games.champions.rules.declared import Cell, LogGrid, Question
from assistant.games.champions.rules.pack import pack_of
from assistant.games.champions.rules.view import GameView, TableView
from assistant.ui.files import ask_to_save

_LETTER = ("BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE")
_STYLE = (
    "h1 { color: #5B3CC4 } h3 { margin: 14px 0 4px } * { color: black } "
    "th { background: #EEEAFB; text-align: left; font-weight: 600 }"
)
_TABLE = (
    "<table width='100%' border='1' cellspacing='0' cellpadding='5' "
    "style='border-collapse: collapse; border-color: #999'>"
)


def _table(rows: Iterable[Iterable[object]]) -> str:
    """Each row starts with its heading."""

    def line(cells: Iterable[object]) -> str:
        first, *rest = (escape(str(cell)).replace("\n", "<br>") or "–" for cell in cells)
        shares = "".join(f"<td width='{72 // len(rest)}%'>{cell}</td>" for cell in rest)
        return f"<tr><th width='28%' align='left'>{first}</th>{shares}</tr>"

    return f"{_TABLE}{''.join(map(line, rows))}</table>"


def _cell(cell: Cell) -> str:
    text = escape(cell.text) or "–"
    return f"<td><s style='color: #777'>{text}</s></td>" if cell.struck else f"<td>{text}</td>"


def _grid(grid: LogGrid) -> str:
    """One that holds none of the log's numbers is long, and starts a page so that no row is cut in two."""
    style = "" if grid.keys else "page-break-before: always"
    headings = "".join(
        f"<th width='{100 // len(grid.headings)}%' align='left'>{escape(each)}</th>" for each in grid.headings
    )
    rows = "".join(f"<tr>{''.join(map(_cell, cells))}</tr>" for cells in grid.rows)
    title = ": ".join(filter(None, (grid.title, grid.summary)))
    return f"<h3 style='{style}'>{escape(title)}</h3>{_TABLE}<thead><tr>{headings}</tr></thead>{rows}</table>"


def _bullets(titles: Iterable[str]) -> str:
    return "\n".join(f"• {title}" for title in titles)


def _hero(view: TableView, name: str) -> str:
    away = view.campaign.away
    return away[name].hero if name in away else view.heroes[name]


def _written(section: Question, view: TableView) -> str:
    if section.kind == "player" and section.value in view.campaign.seats:
        return f"{section.value}, as {_hero(view, section.value)}"
    return _bullets(section.entries) if section.kind in ("picks", "cards") else "".join(section.entries)


def _run_on(section: Question, view: TableView) -> str:
    """The group's cells are wide, and a line for each title would spill a full log onto another page."""
    return " · ".join(section.entries) if section.kind == "picks" else _written(section, view)


def _played(game: GameView, date: str) -> str:
    parts = (
        date,
        "Won" if game.won else "Lost",
        "expert mode" if game.expert_mode else "",
        counted(game.rounds, "round") if game.rounds else "",
        f"{game.sum} each" if game.sum else "",
        f"eliminated: {listed(game.eliminated)}" if game.eliminated else "",
        f"without {listed(game.absent)}" if game.absent else "",
    )
    return " · ".join(filter(None, parts))


def _player_rows(view: TableView) -> Iterator[Iterable[object]]:
    campaign, away = view.campaign, view.campaign.away
    logs = [away[name].log if name in away else campaign.players[name] for name in campaign.seats]
    yield "Player", *(f"{name}\n(away for this game)" if name in away else name for name in campaign.seats)
    yield "Identity", *(_hero(view, name) for name in campaign.seats)
    for amounts in zip(*(log.amounts for log in logs), strict=True):
        yield amounts[0].title, *(amount.value for amount in amounts)
    for entries in zip(*(log.entries for log in logs), strict=True):
        yield entries[0].title, *(_written(each, view) for each in entries)
    if campaign.source and not logs[0].entries:
        cards = (away[name].gained if name in away else view.gained[name] for name in campaign.seats)
        yield f"{campaign.source.capitalize()} cards", *map(_bullets, cards)


def document(title: str, view: TableView, dates: Sequence[str] = ()) -> QTextDocument:
    """`dates` says when each of the view's games ended."""
    campaign = view.campaign
    recorded = ((section.title, _run_on(section, view)) for section in campaign.loose_sections)
    games = [(game, dates[at] if at < len(dates) else "") for at, game in enumerate(view.games)]
    played = (
        (
            f"{each.number}. {each.name}",
            "\n".join(_played(game, date) for game, date in games if game.scenario == each.number)
            or ("Won on paper" if each.number < view.scenario else ""),
        )
        for each in campaign.scenarios
    )
    numbers = "".join(_grid(each) for each in campaign.grids if each.keys)
    others = "".join(_grid(each) for each in campaign.grids if not each.keys)
    kind = "Expert campaign" if view.expert_campaign else "Campaign"
    ended = f": {view.status}" if view.status in ("won", "lost") else ""
    box = pack_of(campaign.box).campaign.title
    heading = escape(f"{kind} log{ended}" if title == box else f"{kind} log for {box}{ended}")
    paper = QTextDocument()
    paper.setDefaultFont(QFont("Inter", 9))
    paper.setDefaultStyleSheet(_STYLE)
    paper.setHtml(
        f"<h1>{escape(title)}</h1><p>{heading}</p><h3>Players</h3>{_table(_player_rows(view))}"
        f"<h3>Carried between scenarios</h3>{_table(recorded)}{numbers}"
        f"<h3>Scenarios</h3>{_table(played)}{others}"
    )
    return paper


def _document(panel: ChampionsPanel) -> QTextDocument:
    days = (datetime.fromisoformat(time).astimezone().date() for time in panel.table.head.ended)
    dates = [QLocale().toString(QDate(day.year, day.month, day.day), "d MMM yyyy") for day in days]
    return document(panel.table.row.title or panel.table.summary.title, panel.view, dates)


def paper_size(locale: QLocale) -> QPageSize:
    """Letter where that is what printers hold, and A4 everywhere else."""
    letter = locale.name().partition("_")[2] in _LETTER
    return QPageSize(QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4)


def save_pdf(paper: QTextDocument, path: Path) -> None:
    """Made in memory and then written whole, so that a failure leaves an older file as it was."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageSize(paper_size(QLocale()))
    writer.setTitle("Campaign log")
    paper.print_(writer)
    file = QSaveFile(str(path))
    if not (file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(buffer.data()) > 0 and file.commit()):
        raise Refusal(f"The PDF could not be saved as {path}: {file.errorString()}. Choose another place.")


def ask_pdf(panel: ChampionsPanel) -> None:
    if path := ask_to_save(panel.shell, "Save as PDF", "Campaign log", "PDF", ".pdf"):
        save_pdf(_document(panel), path)
        panel.shell.say(f"Saved as {path}.")


def ask_print(panel: ChampionsPanel) -> None:
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter

    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    if sys.platform != "linux" and printer.outputFormat() != QPrinter.OutputFormat.NativeFormat:
        raise Refusal("This computer has no printer set up. Save the campaign log as a PDF instead.")
    if QPrintDialog(printer, panel).exec():
        _document(panel).print_(printer)
        if printer.printerState() == QPrinter.PrinterState.Error:
            raise Refusal("The printer did not take the campaign log. Try saving it as a PDF.")
        panel.shell.say("The campaign log has gone to the printer.")
