"""The sheet on which two spellings of a person are merged, and separated again."""

from functools import partial

from assistant.core.refusal import Refusal
from assistant.core.words import find
from assistant.store.group import Group
from assistant.store.history.played import History, Record
from assistant.store.history.stats import scores_by
from assistant.ui.kit import Button, Divider, Picker, Text, column, row
from assistant.ui.page import Offer
from assistant.ui.shell import Shell


def _offer_once(group: Group, spelling: str, name: str) -> None:
    """Set-ups seat the remembered players, and would seat this person twice."""
    if old := find(spelling, group.players):
        if find(name, group.players):
            group.forget(old)
        else:
            group.rename(old, name)


def merge_people(shell: Shell, record: Record) -> None:
    def known(picker: Picker) -> str:
        typed = picker.text().strip()
        if not (name := find(typed, people)):
            raise Refusal(f"Nobody in History is called “{typed[:80]}”." if typed else "Choose both spellings.")
        return name

    def finish(news: str) -> None:
        sheet.dismiss()
        shell.refresh()
        shell.say(news)

    def merge() -> None:
        spelling, name = known(wrong), known(right)
        History(shell.store).merge(spelling, name)
        _offer_once(shell.group, spelling, name)
        finish(f"{spelling} now counts as {name}. “Merge two spellings” can separate them again.")

    def separate(spelling: str, name: str) -> None:
        History(shell.store).separate(spelling)
        finish(f"{spelling} and {name} are counted apart again.")

    people = [each.name for each in scores_by("player", record.games)]
    wrong, right = Picker("This spelling", people), Picker("The name to keep", people)
    merged = [
        row(
            (Text(f"{spelling} counts as {name}", elide=True), 1),
            Button("Separate", partial(separate, spelling, name), name=f"Separate {spelling} from {name}"),
        )
        for spelling, name in record.merged
    ]
    content = column(
        Text(
            "Their games are then counted as one person's. Tables keep the names that they have.",
            tone="quiet",
            wrap=True,
        ),
        row((wrong, 1), Text("is the same person as"), (right, 1)),
        Divider() if merged else None,
        *merged,
    )
    sheet = shell.sheet("Merge two spellings", content, [Offer("Merge", merge, primary=True)], width=720)
    wrong.setFocus()
