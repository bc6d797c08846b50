"""Sheets that only tell: a rule, a move's notes, About."""

from collections.abc import Sequence
from typing import Protocol

from assistant.core.glossary import Article, article
from assistant.core.play import Note
from assistant.core.refusal import Refusal
from assistant.core.version import version
from assistant.store.store import Store
from assistant.ui.frame.sheet import SheetOpener
from assistant.ui.kit import Icon, Text, Why, column, row

KINDS = {"rule": "Rule", "keyword": "Keyword", "faq": "FAQ", "ruling": "Our reading", "card": "Card"}


def show_article(shell: SheetOpener, entry: Article) -> None:
    source = Text(" · ".join(filter(None, (KINDS[entry.kind], entry.section))), "heading", "accent", elide=True)
    paragraphs = (Text(paragraph, wrap=True) for paragraph in entry.text.split("\n\n"))
    shell.sheet(entry.title, column(source, *paragraphs, gap=12), width=640)


def show_rule(shell: SheetOpener, family: str, rule: str) -> None:
    entry = article(family, rule)
    if entry is None:
        raise Refusal(f"This version's glossary has no entry called “{rule}”.")
    show_article(shell, entry)


def show_notes(shell: SheetOpener, notes: Sequence[Note]) -> None:
    rows = (
        row(Text(f"{number}", "strong", "accent"), (Text(text, wrap=True), 1), Why(rule) if rule else None, gap=12)
        for number, (text, rule) in enumerate(notes, 1)
    )
    shell.sheet("What happened, in order", column(*rows, gap=4), width=760)


class _WithStore(SheetOpener, Protocol):
    store: Store


def show_about(shell: _WithStore) -> None:
    paragraphs = (
        "The bookkeeping for your table, with no account and no network.",
        "This is an unofficial fan project. The games and their names belong to Marvel and to their publishers, "
        "who have no part in it. You need the real cards to play.",
        "MIT licence. Built on Qt and PySide6 (LGPL 3) and set in Inter (SIL Open Font Licence).",
        f"Your data is in {shell.store.folder}",
    )
    head = row(Icon("app", size=64), (Text(f"Table Assistant {version()}", "large"), 1), gap=16)
    shell.sheet("About", column(head, *(Text(each, wrap=True) for each in paragraphs), gap=12))
