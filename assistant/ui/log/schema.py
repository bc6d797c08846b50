"""Reading a move's JSON schema as the questions of a form."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from assistant.core.corrections import Correct, EnterFact
from assistant.core.game import Game, Plain
from assistant.core.model import Move, New
from assistant.core.references import REFERS_TO, forms, schema_of

_TYPES = {bool: "boolean", int: "integer", str: "string", list: "array", dict: "object"}
_CORRECTION = {"key": "Number", "by": "Change it by", "to": "Or set it to", "reset": "Or let it follow the rules again"}


def in_words(name: str) -> str:
    """“expert_mode” as “Expert mode”."""
    words = name.replace("_", " ").replace("-", " ") if name.islower() else name
    words = re.sub(r"\b(ko|dna|bam|hq|vp)\b", lambda found: found[0].upper(), words)
    return words[:1].upper() + words[1:]


def _const_as_enum(schema: Plain) -> Plain:
    return schema | {"enum": [schema["const"]]} if "const" in schema else schema


class Shape(NamedTuple):
    """What one value may be."""

    schema: Plain
    definitions: Plain
    optional: bool = False

    def of(self, schema: Plain, value: Any = None) -> "Shape":
        """A part of this shape. Of several forms that it may take, the one that `value` has is chosen."""
        branches = [_const_as_enum(each) for each in forms(schema, self.definitions, self.refers_to)]
        real = [each for each in branches if each.get("type") != "null"]
        fitting = [each for each in real if each.get("type") == _TYPES.get(type(value))]
        if isinstance(value, list):
            fitting = [each for each in fitting if len(value) <= each.get("maxItems", len(value))] or fitting
        chosen = (fitting or real)[0]
        if all("enum" in each for each in real):
            chosen = {"enum": [option for each in real for option in each["enum"]]}
        return Shape({"type": _TYPES.get(type(value), "string")} | chosen, self.definitions, len(real) < len(branches))

    @property
    def refers_to(self) -> str:
        """The kind of thing that its text names; empty for free text."""
        return str(self.schema.get(REFERS_TO, ""))

    def only(self, names: Iterable[str]) -> "Shape":
        """An object with just these of its fields, in this order."""
        fields = self.schema["properties"]
        return self._replace(
            schema=self.schema | {"properties": {name: fields[name] for name in names if name in fields}}
        )

    def titles(self) -> dict[str, str]:
        """An object's fields. pydantic's made-up titles, which capitalise every word, are put in sentence case."""
        titles = {name: each.get("title", "") for name, each in self.schema["properties"].items()}
        made_up = {name: name.title().replace("_", " ") for name in titles}
        return {name: in_words(name) if title in ("", made_up[name]) else title for name, title in titles.items()}


def shape_of(game: Game[Any, Any], kind: type[Move], given: Plain) -> Shape:
    """The fields of a move that are for players to fill in."""
    schema = schema_of(kind)
    hidden = {"force", "file", *(New.model_fields if issubclass(kind, New) else ())}
    fields = {name: each for name, each in schema["properties"].items() if name not in hidden}
    definitions = schema.get("$defs", {})
    if kind is Correct:
        fields = {name: each | {"title": _CORRECTION[name]} for name, each in fields.items()}
    elif kind is EnterFact and (fact := game.fact(given.get("key", ""))):
        value = TypeAdapter(fact.kind).json_schema()
        fields, definitions = (
            {"value": {"title": fact.label, "anyOf": [value, {"type": "null"}]}},
            value.get("$defs", {}),
        )
        if "anyOf" in value:
            fields["value"]["anyOf"] = [*value["anyOf"], {"type": "null"}]
    return Shape({"type": "object", "properties": fields, "required": schema.get("required", [])}, definitions)
