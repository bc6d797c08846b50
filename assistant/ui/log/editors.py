"""A control for each kind of value that a move can hold: ticks, steppers, pickers, and lists of them."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtWidgets import QWidget

from assistant.core.mend.names import Names
from assistant.core.model import NUMBER_LIMIT
from assistant.core.refusal import Refusal
from assistant.core.words import find, folded, repeated
from assistant.ui.kit import STRETCH, Button, Check, Choice, Field, Picker, Stepper, Text, boxed, column, row, show
from assistant.ui.log.editor_list import Editor, EditorList
from assistant.ui.log.schema import Shape, in_words
from assistant.ui.theme import px

_UNSET = "Not set"
_LABEL_WIDTH = 230


class Question(NamedTuple):
    field: str
    title: str
    """Also its control's accessible name."""
    shape: Shape
    value: Any
    names: Names
    like: str = ""
    """Ignored, and here only for programs that give it. The shape says what kind of name is wanted."""

    def part(self, title: str, schema: dict[str, Any], value: Any, field: str = "") -> "Question":
        value = schema.get("default") if value is ... else value
        return self._replace(field=field or self.field, title=title, shape=self.shape.of(schema, value), value=value)


def editor(question: Question) -> Editor:
    schema = question.shape.schema
    if "enum" in schema:
        return _one_of(question, {in_words(str(option)): option for option in schema["enum"]})
    if schema["type"] == "boolean" and question.shape.optional:
        return _one_of(question, {"Yes": True, "No": False})
    if schema["type"] == "boolean":
        check = Check(question.title.rpartition(": ")[2], checked=bool(question.value), name=question.title, elide=True)
        return Editor(check, lambda: check.checked, labelled=True)
    if schema["type"] == "integer":
        return _number(question)
    if schema["type"] == "array":
        return _fixed_list(question) if "prefixItems" in schema else _list(question)
    if schema["type"] == "object":
        return _record(question) if "properties" in schema else _mapping(question)
    return _text(question)


def _one_of(question: Question, options: dict[str, Any]) -> Editor:
    options = options | ({_UNSET: None} if question.shape.optional else {})
    now = next((shown for shown, option in options.items() if option == question.value), next(iter(options)))
    if len(options) > 4 or len("".join(options)) > 36:
        return _picker(question, options, now)
    choice = Choice({shown: shown for shown in options}, value=now)
    for shown, button in choice.buttons.items():
        button.set(name=f"{question.title}: {shown}")
    return Editor(choice, lambda: options[choice.value or now])


def _picker(question: Question, options: dict[str, Any], now: str) -> Editor:
    hint = _UNSET if question.shape.optional else "Choose or type" if options else ""
    field = (
        Picker(question.title, options, now, placeholder=hint)
        if options
        else Field(question.title, now, placeholder=hint)
    )

    def value() -> Any:
        text = field.text().strip()
        if field.text() == now and question.value is not None:
            return question.value
        if (shown := find(text, options)) is not None:
            return options[shown]
        return None if question.shape.optional and not text else text

    return Editor(field, value)


def _text(question: Question) -> Editor:
    now = str(question.value or "")
    options = question.names.of(question.shape.refers_to)
    # A card that has left play is no longer among the options. Players do not know the number in its id.
    unlisted = re.sub(r" #\d+$", "", now) if question.shape.refers_to else now
    shown = next((shown for shown, stored in options.items() if folded(stored) == folded(now)), unlisted)
    return _picker(question, options, shown if len(now.splitlines()) < 2 else " ".join(now.split()))


def _number(question: Question) -> Editor:
    schema, optional = question.shape.schema, question.shape.optional
    lowest, highest = schema.get("minimum", -NUMBER_LIMIT), schema.get("maximum", NUMBER_LIMIT)

    def put(number: int | None) -> None:
        stepper.set(number)
        show(clear, optional and number is not None)

    stepper = Stepper(question.title, put, lowest=lowest, highest=highest, role="large")
    stepper.setFixedWidth(px(160))
    clear = Button("Clear", lambda: put(None), "link", name=f"{question.title}: clear", role="body")
    widget = boxed(row(stepper, clear, STRETCH))
    put(question.value if optional or question.value is not None else max(lowest, 0))
    return Editor(widget, lambda: stepper.value)


def _side_by_side(parts: list[Editor]) -> QWidget:
    if len(parts) <= 3 and not any(part.tall for part in parts):
        return boxed(row(*((part.widget, 1) for part in parts)))
    return boxed(column(*(part.widget for part in parts)))


def _fixed_list(question: Question) -> Editor:
    values, schemas = question.value or [], question.shape.schema["prefixItems"]
    parts = [
        editor(question.part(f"{question.title}, part {at + 1}", schema, values[at] if at < len(values) else None))
        for at, schema in enumerate(schemas)
    ]
    return _if_given(question, Editor(_side_by_side(parts), lambda: [part.value() for part in parts]))


def _list(question: Question) -> Editor:
    values = question.value or []

    def make(title: str, value: Any) -> Editor:
        return editor(question.part(title, question.shape.schema.get("items", {}), value))

    items = EditorList(question.title, make, values, question.shape.schema.get("maxItems"))
    return Editor(items, _unless_untouched(question, items, items.values), labelled=True, tall=True)


def _mapping(question: Question) -> Editor:
    schema, given = question.shape.schema, question.value or {}
    inner = schema.get("additionalProperties")

    def make(title: str, pair: Any) -> Editor:
        key, value = pair or (None, None)
        name = editor(question.part(f"{title}: name", {"type": "string"} | schema.get("propertyNames", {}), key))
        part = editor(question.part(title, inner if isinstance(inner, dict) else {}, value))
        return Editor(_side_by_side([name, part]), lambda: (name.value(), part.value()))

    def values() -> dict[str, Any]:
        if twice := repeated(key for key, _ in items.values()):
            raise Refusal(f"“{question.title}” has {twice} twice.")
        return dict(items.values())

    items = EditorList(question.title, make, list(given.items()), schema.get("maxProperties"))
    return Editor(items, _unless_untouched(question, items, values), labelled=True, tall=True)


def _unless_untouched(question: Question, items: EditorList, values: Callable[[], Any]) -> Callable[[], Any]:
    """An empty list and one that was never given can mean different things to a rule."""
    return lambda: None if question.value is None and question.shape.optional and not items.values() else values()


def _record(question: Question) -> Editor:
    schema, given = question.shape.schema, question.value or {}
    parts, first, rows = {}, {}, list[Any]()
    for name, title in question.shape.titles().items():
        full = f"{question.title}: {title}" if question.title else title
        parts[name] = part = editor(question.part(full, schema["properties"][name], given.get(name, ...), name))
        first[name] = part.value()
        label = Text(title, wrap=True)
        label.setFixedWidth(px(218 if question.title else _LABEL_WIDTH))
        rows.append(part.widget if part.labelled else row(label, (part.widget, 1)))

    def value() -> dict[str, Any]:
        """What was neither given nor touched stays out: some rules ask which fields a move names."""
        now = {name: part.value() for name, part in parts.items()}
        always = (*given, *schema.get("required", ()))
        return {name: each for name, each in now.items() if name in always or each != first[name]}

    return _if_given(question, Editor(boxed(column(*rows, gap=6)), value, labelled=not question.title, tall=True))


def _if_given(question: Question, whole: Editor) -> Editor:
    if not question.shape.optional:
        return whole
    check = Check(question.title, lambda on: show(whole.widget, on), checked=question.value is not None, elide=True)
    widget = boxed(column(check, whole.widget))
    show(whole.widget, check.checked)
    return Editor(widget, lambda: whole.value() if check.checked else None, labelled=True, tall=True)
