"""Saying what a move's field refers to, so that nothing has to guess it from a label."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from pydantic import BaseModel, GetJsonSchemaHandler
from pydantic_core import CoreSchema

REFERS_TO = "refers_to"
"""The key under which a JSON schema has a `Ref`'s kind."""

Schema = dict[str, Any]


@dataclass(frozen=True)
class Ref:
    """Marks text as the name or id of one kind of thing: `Annotated[Name, Ref("player")]`.

    `Game.choices` lists the things of each kind. The Log's forms offer them, and a name that is changed in an old
    move is carried into the later fields that refer to it.
    """

    kind: str

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> Schema:
        return {**handler(schema), REFERS_TO: self.kind}


VALUE = Ref("value")
"""The key of one of `Game.values`. Its parts, between slashes or colons, may be names."""


class Reference(NamedTuple):
    """One name in a move."""

    place: tuple[str | int, ...]
    """The fields and positions that lead to it."""
    kind: str
    name: str


@cache
def schema_of(model: type[BaseModel]) -> Schema:
    return model.model_json_schema(by_alias=False)


def forms(schema: Schema, definitions: Schema, kind: str = "") -> list[Schema]:
    """The plain schemas that a value may fit. Each inherits the kind of a `Ref` that stands around it."""
    kind = schema.get(REFERS_TO, kind)
    if "$ref" in schema:
        return forms(definitions[schema["$ref"].rpartition("/")[2]], definitions, kind)
    if branches := schema.get("anyOf") or schema.get("oneOf"):
        return [form for branch in branches for form in forms(branch, definitions, kind)]
    return [schema | {REFERS_TO: kind} if kind else schema]


def rewritten(model: type[BaseModel], data: dict[str, Any], write: Callable[[Reference], str]) -> dict[str, Any]:
    """A move's plain fields, with each name in them replaced by what `write` gives for it."""
    root = schema_of(model)

    def walk(schema: Any, value: Any, place: tuple[str | int, ...], inherited: str) -> Any:
        for form in forms(schema if isinstance(schema, dict) else {}, root.get("$defs", {}), inherited):
            kind, shape = form.get(REFERS_TO, ""), form.get("type")
            if isinstance(value, str) and kind and shape in ("string", None):
                return write(Reference(place, kind, value))
            if isinstance(value, list) and shape == "array":
                parts = form.get("prefixItems") or [form.get("items")] * len(value)
                if len(parts) == len(value):
                    return [walk(parts[at], each, (*place, at), kind) for at, each in enumerate(value)]
            if isinstance(value, dict) and "properties" in form:
                return {key: walk(form["properties"].get(key), each, (*place, key), "") for key, each in value.items()}
            if isinstance(value, dict) and shape == "object":
                keys, parts = form.get("propertyNames"), form.get("additionalProperties")
                return {
                    walk(keys, key, (*place, at, "key"), kind): walk(parts, each, (*place, at), "")
                    for at, (key, each) in enumerate(value.items())
                }
        return value

    return dict(walk(root, data, (), ""))


def references(move: BaseModel) -> list[Reference]:
    """Every name in a move."""
    found: list[Reference] = []

    def keep(reference: Reference) -> str:
        found.append(reference)
        return reference.name

    rewritten(type(move), move.model_dump(mode="json"), keep)
    return found
