"""PySide makes some 190 enums while the window starts. The standard library's way for its own takes half the time."""

import enum
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


@contextmanager
def quick_enums() -> Iterator[None]:
    """Meanwhile, plain enums that are asked for as PySide does are made without the checks. Flags stay as they are."""
    checked, unchecked = vars(enum.EnumType).get("_create_"), vars(enum).get("_simple_enum")
    if not (checked and unchecked):
        yield
        return

    def create(kind: type, class_name: str, names: Any, **options: Any) -> Any:
        if kind in (enum.Enum, enum.IntEnum) and options.get("boundary") is enum.KEEP:
            return unchecked(kind)(type(class_name, (), dict(names)))
        return checked(kind, class_name, names, **options)

    enum.EnumType._create_ = create  # type: ignore[attr-defined]
    try:
        yield
    finally:
        enum.EnumType._create_ = checked  # type: ignore[attr-defined]
