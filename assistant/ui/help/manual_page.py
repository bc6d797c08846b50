"""One page of the manual: Markdown set in the theme's type, with its pictures."""

import re
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import (
    QFont,
    QImage,
    Qt,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextTable,
)

from assistant.ui import theme
from assistant.ui.theme import Role, px

_HEADINGS: dict[int, Role] = {1: "figure", 2: "large"}
_FEATURES = QTextDocument.MarkdownFeature.MarkdownDialectGitHub | QTextDocument.MarkdownFeature.MarkdownNoHTML


def inside(folder: Path, page: Path, link: QUrl) -> Path | None:
    """The file that a link on `page` names, if it is in the manual's folder."""
    if link.scheme() or link.host() or link.path().startswith(("/", "\\")):
        return None
    file = (page.parent / link.path()).resolve()
    return file if file.is_relative_to(folder) else None


def _blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    return (document.findBlockByNumber(number) for number in range(document.blockCount()))


def _runs(document: QTextDocument) -> list[tuple[QTextCursor, QTextCharFormat]]:
    """Each stretch of one format, selected."""
    runs = []
    for block in _blocks(document):
        for run in block.textFormats():
            cursor = QTextCursor(document)
            cursor.setPosition(block.position() + run.start)
            cursor.setPosition(block.position() + run.start + run.length, QTextCursor.MoveMode.KeepAnchor)
            runs.append((cursor, QTextCharFormat(cursor.charFormat())))
    return runs


def typeset(markdown: str, page: Path, folder: Path) -> QTextDocument:
    """Made apart from its view, which would try to load every picture before it had been checked."""
    document = QTextDocument()
    document.setUndoRedoEnabled(False)
    document.setDefaultFont(theme.font())
    document.setDocumentMargin(px(8))
    document.setIndentWidth(px(24))
    document.setMarkdown(markdown, _FEATURES)
    for cursor, style in _runs(document):
        if style.isImageFormat():
            _find_picture(cursor, style, page, folder)
        else:
            cursor.setCharFormat(_dressed(style, cursor.block()))
    for block in _blocks(document):
        _space(block)
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            ruled = frame.format()
            ruled.setBorderBrush(theme.colour("line"))
            ruled.setCellPadding(px(7))
            ruled.setTopMargin(px(10))
            ruled.setBottomMargin(px(12))
            frame.setFormat(ruled)
    return document


def _find_picture(cursor: QTextCursor, style: QTextCharFormat, page: Path, folder: Path) -> None:
    """A picture that is not in the manual's folder is never loaded: its description stands in for it."""
    picture = style.toImageFormat()
    file = inside(folder, page, QUrl(picture.name()))
    if file and file.is_file():
        picture.setName(QUrl.fromLocalFile(file).toString())
        cursor.setCharFormat(picture)
    else:
        cursor.insertText(style.stringProperty(QTextFormat.Property.ImageAltText), QTextCharFormat())


def _dressed(style: QTextCharFormat, block: QTextBlock) -> QTextCharFormat:
    if level := block.blockFormat().headingLevel():
        style.clearProperty(QTextFormat.Property.FontSizeAdjustment)
        style.setFont(theme.font(_HEADINGS.get(level, "title")))
        style.setAnchor(True)
        style.setAnchorNames([re.sub(r"[^\w -]", "", block.text().lower()).replace(" ", "-")])
    elif style.anchorHref():
        style.setForeground(theme.colour("accent"))
        style.setFontUnderline(True)
    elif style.fontWeight() > QFont.Weight.Normal:
        style.setFontWeight(QFont.Weight.DemiBold)
    if style.fontFixedPitch():
        style.clearProperty(QTextFormat.Property.FontPointSize)
        style.setProperty(QTextFormat.Property.FontPixelSize, px(14))
        style.setBackground(theme.colour("raised"))
    return style


def _space(block: QTextBlock) -> None:
    cursor, spaced = QTextCursor(block), block.blockFormat()
    if cursor.currentTable():
        return
    code = spaced.hasProperty(QTextFormat.Property.BlockCodeLanguage)
    spaced.setNonBreakableLines(False)
    spaced.setTopMargin(px(20) if spaced.headingLevel() and block.blockNumber() else 0)
    spaced.setBottomMargin(0 if code else px(5 if block.textList() and block.next().textList() else 12))
    spaced.setLineHeight(px(22), QTextBlockFormat.LineHeightTypes.MinimumHeight.value)
    cursor.setBlockFormat(spaced)


def fit_pictures(document: QTextDocument, width: int, density: float) -> None:
    """Scales each picture here, smoothly: Qt's own scaling would make a screenshot's text ragged."""
    for cursor, style in _runs(document):
        if style.isImageFormat():
            picture = style.toImageFormat()
            image = QImage(QUrl(picture.name()).toLocalFile())
            across = max(1, min(width - 2 * px(8) - 2, px(image.width())))
            if image.isNull() or across == picture.width():
                continue
            scaled = image.scaledToWidth(round(across * density), Qt.TransformationMode.SmoothTransformation)
            document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(picture.name()), scaled)
            picture.setWidth(across)
            picture.setHeight(across * image.height() / image.width())
            cursor.setCharFormat(picture)
