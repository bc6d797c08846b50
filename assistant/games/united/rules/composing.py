"""Joining the fields that the packs declare to the engine's own state, moves and views."""

from dataclasses import MISSING, field, fields, make_dataclass
from functools import cache
from typing import Any, TypeVar, cast, get_args, get_origin

from pydantic import Field, create_model

from assistant.core.model import Model
from assistant.games.united.rules.installed import packs

_T = TypeVar("_T")


def released_at(position: int) -> dict[str, int]:
    """Marks a pack's view field that version 1.0.0 had at this position, counting from 0. A new field has a default."""
    return {"position": position}


def whole(kind: type[_T]) -> type[_T]:
    """The class with every pack's fields added. It is the one to construct: `whole(Hero)(name=...)`."""
    return cast("type[_T]", _composed(cast("Any", kind)))


@cache
def _composed(kind: Any) -> Any:
    parts = [part for pack in packs() for part in pack.parts if issubclass(kind, part.__bases__[0])]
    bases = tuple(parts) if any(issubclass(part, kind) for part in parts) else (kind, *parts)
    return _model(kind, bases) if issubclass(kind, Model) else flattened(kind.__name__, *bases)


def _grows(annotation: Any) -> bool:
    """Whether this is a model to which a pack adds fields."""
    return isinstance(annotation, type) and issubclass(annotation, Model) and _composed(annotation) is not annotation


def _model(kind: Any, bases: tuple[Any, ...]) -> Any:
    """A field that holds a model, or a row of them, comes to hold the whole model."""
    inner: dict[str, Any] = {}
    for name, declared in kind.model_fields.items():
        held = declared.annotation
        if get_origin(held) is tuple and _grows(item := get_args(held)[0]):
            inner[name] = (cast("Any", tuple)[_composed(item), ...], declared.default)
        elif _grows(held):
            inner[name] = (_composed(held), Field(default_factory=_composed(held)))
    if bases == (kind,) and not inner:
        return kind
    return create_model(kind.__name__, __base__=bases, __module__=kind.__module__, __doc__=kind.__doc__, **inner)


def flattened(name: str, *bases: Any) -> Any:
    """One view with the fields of all these, in their order, but for those with a default, which come last."""
    declared: dict[str, Any] = {}
    for each in (each for base in bases for each in fields(base)):
        declared.setdefault(each.name, each)
    ordered = [each for each in declared.values() if not each.metadata]
    for each in sorted(
        (each for each in declared.values() if each.metadata), key=lambda each: each.metadata["position"]
    ):
        ordered.insert(each.metadata["position"], each)
    ordered.sort(key=lambda each: each.default is not MISSING)
    # A dataclass takes the order of its fields from the last of its bases.
    order = make_dataclass("Order", [each.name for each in ordered], frozen=True, init=False, repr=False, eq=False)
    own = [(each.name, each.type, field(default=each.default)) for each in ordered]
    return make_dataclass(name, own, bases=(*bases, order), frozen=True)
