"""The campaign log on paper, or as a PDF."""

from collections.abc import Iterable
from html import escape
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QSaveFile
from PySide6.QtGui import QFont, QPageSize, QPdfWriter, QTextDocument

from assistant.core.refusal import Refusal
from assistant.games.champions.panels.panel import ChampionsPanel
from assistant.games.champions.panels.scenario.trail import how_it_went
from assistant.games.champions.rules.facts import LAST_SCENARIO, scenarios
from assistant.games.champions.rules.view import View
from assistant.ui.files import ask_to_save

_STYLE = (
    "h1 { color: #5B3CC4 } h3 { margin: 14px 0 4px } th { background: #EEEAFB; text-align: left } * { color: black }"
)


def _table(rows: Iterable[Iterable[object]]) -> str:
    """Each row starts with its heading. All text is escaped here, and nowhere else is any written."""

    def line(cells: Iterable[object]) -> str:
        first, *rest = (escape(str(cell)).replace("\n", "<br>") or "–" for cell in cells)
        shares = "".join(f"<td width='{72 // len(rest)}%'>{cell}</td>" for cell in rest)
        return f"<tr><th width='28%' align='left'>{first}</th>{shares}</tr>"

    grid = "border='1' cellspacing='0' cellpadding='5' style='border-collapse: collapse; border-color: #999'"
    return f"<table width='100%' {grid}>{''.join(map(line, rows))}</table>"


def _bullets(titles: Iterable[str]) -> str:
    return "\n".join(f"• {title}" for title in titles)


def document(title: str, view: View) -> QTextDocument:
    names, log = list(view.heroes), view.log
    players: list[Iterable[object]] = [
        ("Player", *names),
        ("Identity", *view.heroes.values()),
        *[("Remaining hit points", *view.hit_points.values())] * view.expert_campaign,
        ("Unspent units", *view.units.values()),
        ("Market cards", *(_bullets(titles) for titles in view.market.values())),
        ("Cards in The Collection", *(_bullets(c.card for c in log.collection if c.owner == name) for name in names)),
    ]
    early = (each for each in scenarios().values() if each.number < LAST_SCENARIO)
    recorded = (
        ("Headhunter defeated?", "\n".join(f"{s.name}: {'yes' if s.number in log.marks else 'no'}" for s in early)),
        ("Galactic Artifacts", _bullets(log.artifacts)),
        ("Power Stone control", f"{log.power_stone}, as {view.heroes[log.power_stone]}" if log.power_stone else ""),
        ("Evasion counters", log.evasion),
    )
    played = ((f"{number}. {each.name}", how_it_went(view, number)) for number, each in scenarios().items())
    kind = "Expert campaign" if view.expert_campaign else "Campaign"
    paper = QTextDocument()
    paper.setDefaultFont(QFont("Inter", 9))
    paper.setDefaultStyleSheet(_STYLE)
    paper.setHtml(
        f"<h1>{escape(title)}</h1><p>{kind} log for The Galaxy’s Most Wanted</p><h3>Players</h3>{_table(players)}"
        f"<h3>Carried between scenarios</h3>{_table(recorded)}<h3>Scenarios</h3>{_table(played)}"
    )
    return paper


def _document(panel: ChampionsPanel) -> QTextDocument:
    return document(panel.table.row.title or panel.table.summary.title, panel.view)


def save_pdf(paper: QTextDocument, path: Path) -> None:
    """Made in memory and then written whole, so that a failure leaves an older file as it was."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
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
    if QPrintDialog(printer, panel).exec():
        _document(panel).print_(printer)
        if printer.printerState() == QPrinter.PrinterState.Error:
            raise Refusal("The printer did not take the campaign log. Try saving it as a PDF.")
        panel.shell.say("The campaign log has gone to the printer.")
