"""The sheet on which a scenario that the list lacks is typed in."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QLayout

from assistant.core.model import NAME_LIMIT
from assistant.core.refusal import Refusal
from assistant.games.champions.rules.typed_scenario import TypedScenario, TypedScheme, TypedStage
from assistant.ui.kit import Field, Text, column, even, row
from assistant.ui.page import Offer
from assistant.ui.shell import Shell

_STAGES = ("Villain I", "Villain II", "Villain III")
_SCHEMES = ("Scheme 1", "Scheme 2", "Scheme 3")
_OF_STAGE = ("Hit points", "ATK", "SCH")
_OF_SCHEME = ("Starts at", "Target", "Each phase")


class _Table:
    """Three rows of three numbers. A row that is left empty is a card that the scenario does not have."""

    def __init__(self, rows: Sequence[str], heads: Sequence[str], values: Sequence[Sequence[int]]) -> None:
        self.fields = [[even(Field(f"{name}: {head}", placeholder="")) for head in heads] for name in rows]
        for fields, numbers in zip(self.fields, values, strict=False):
            for field, number in zip(fields, numbers, strict=True):
                field.set(str(number))
        top = row((even(Text("")), 1), *((even(Text(head, tone="quiet")), 1) for head in heads), gap=4)
        lines = (
            row((even(Text(name, "strong")), 1), *((field, 1) for field in fields), gap=4)
            for name, fields in zip(rows, self.fields, strict=True)
        )
        self.layout: QLayout = column(top, *lines, gap=4)

    def read(self, needed: int) -> list[list[int]]:
        """The column `needed` must be 1 or more; an empty field in another is 0."""
        used = [fields for fields in self.fields if any(field.text().strip() for field in fields)] or self.fields[:1]
        return [[_number(field, int(place == needed)) for place, field in enumerate(fields)] for fields in used]


def _number(field: Field, lowest: int) -> int:
    text = field.text().strip() or "0"
    if not (text.isascii() and text.isdigit() and lowest <= int(text[:9]) <= 99):
        field.setFocus()
        raise Refusal(f"“{field.accessibleName()}” must be a whole number from {lowest} to 99.")
    return int(text[:9])


def ask_scenario(
    shell: Shell, name: str, now: TypedScenario | None, then: Callable[[str, TypedScenario], object]
) -> None:
    title, villain = Field("Scenario’s name", name), Field("Villain, if named otherwise", (now and now.villain) or "")
    stages = _Table(
        _STAGES, _OF_STAGE, [(each.hit_points, each.attack, each.scheme) for each in now.stages] if now else ()
    )
    schemes = _Table(
        _SCHEMES, _OF_SCHEME, [(each.start, each.target, each.escalation) for each in now.schemes] if now else ()
    )
    hint = Text("Hit points and threat are per player, as printed. Leave out the stages that it lacks.", tone="quiet")
    fault = Text(tone="villain", role="strong", wrap=True)

    def read() -> tuple[str, TypedScenario]:
        names = [" ".join(field.text().split()) for field in (title, villain)]
        if not names[0] or max(map(len, names)) > NAME_LIMIT:
            raise Refusal(f"Give the scenario a name, of at most {NAME_LIMIT} characters.")
        typed = TypedScenario(
            stages=tuple(TypedStage(hit_points=most, attack=atk, scheme=sch) for most, atk, sch in stages.read(0)),
            schemes=tuple(TypedScheme(start=at, target=to, escalation=by) for at, to, by in schemes.read(1)),
            villain=names[1] or None,
        )
        if why := typed.fault():
            raise Refusal(why)
        return names[0], typed

    def keep() -> None:
        try:
            answer = read()
        except Refusal as refusal:
            fault.set(refusal.message)
            return
        sheet.dismiss()
        then(*answer)

    tables = row((stages.layout, 1), (schemes.layout, 1), gap=20)
    content = column(row((title, 1), (villain, 1), gap=20), tables, hint, fault)
    sheet = shell.sheet("Type in a scenario", content, [Offer("Use it", keep, primary=True)], width=860)
