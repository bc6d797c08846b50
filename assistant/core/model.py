"""The frozen models that states, moves and notes are made of."""

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Self, TypeVar, cast

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from assistant.core.content import NEWEST

T = TypeVar("T")

NAME_LIMIT = 80
TEXT_LIMIT = 2000
NUMBER_LIMIT = 9999


def _text(text: str) -> str:
    if len(text) > TEXT_LIMIT:
        raise ValueError(f"is longer than {TEXT_LIMIT} characters")
    if any((char < " " and char not in "\n\r\t") or "\ud800" <= char <= "\udfff" for char in text):
        raise ValueError("holds a character that cannot be shown")
    return text.strip()


def _name(text: str) -> str:
    name = " ".join(text.split())
    if not name:
        raise ValueError("cannot be empty")
    if len(name) > NAME_LIMIT:
        raise ValueError(f"is longer than {NAME_LIMIT} characters")
    return _text(name)


Name = Annotated[str, AfterValidator(_name)]
"""One line that names something: trimmed, never empty."""
Prose = Annotated[str, AfterValidator(_text)]
"""A player's free text; may be empty."""
Count = Annotated[int, Field(ge=0, le=NUMBER_LIMIT)]
Amount = Annotated[int, Field(ge=-NUMBER_LIMIT, le=NUMBER_LIMIT)]


def spliced(items: Sequence[T], index: int, *new: T) -> tuple[T, ...]:
    """The items with the one at `index` replaced by `new`, or with none given, taken out."""
    return (*items[:index], *new, *items[index + 1 :])


class Model(BaseModel):
    """Immutable, with no unknown fields. Its validator is built on first use, which keeps start-up short."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **changes: Any) -> Self:
        """A copy with these fields changed. `tools/but_plugin.py` has mypy check their names and types."""
        if unknown := changes.keys() - type(self).model_fields.keys():
            raise TypeError(f"{type(self).__name__} has no field {min(unknown)}")
        return self.model_copy(update=changes)


class Answer(Model):
    """A move that one tap plays, beside the instruction that it carries out or the question that it answers."""

    label: str
    move: dict[str, Any]
    """The move as a script would send it."""

    @classmethod
    def of(cls, label: str, move: "Move") -> Self:
        return cls(label=label, move=move.stored())


class Instruction(Model):
    """Something that the players must do with their cards, as the Do now area shows it."""

    text: str
    """In the imperative, with names and final numbers."""
    rule: str
    """The id of the glossary entry that says why."""
    detail: str = ""
    """A smaller line below, such as the sum behind a number."""
    key: str = ""
    """An id by which a later move can withdraw it."""
    answers: tuple[Answer, ...] = ()

    @property
    def whole(self) -> str:
        """The text and its detail as one passage, for the Log and for scripts."""
        if not self.detail:
            return self.text
        stop = "" if self.text.endswith((".", "?", "!", ":")) else "."
        return f"{self.text}{stop} {self.detail}"


class State(Model):
    """All that a table knows. Each game extends it."""

    facts: dict[str, Any] = Field(default_factory=dict)
    """Printed facts that the players entered, as plain JSON."""
    overrides: dict[str, int] = Field(default_factory=dict)
    """Derived values that the players set by hand."""
    content: Count = 0
    """Which cards, villains and scenarios this table knows: see `core.content`."""
    to_do: tuple[Instruction, ...] = ()
    """The instructions of this turn, oldest first. Rules give them through `Play`, and never set this."""

    def fact(self, key: str, stand_in: T) -> T:
        return cast("T", self.facts.get(key, stand_in))

    def overridden(self, key: str, derived: int) -> int:
        return self.overrides.get(key, derived)


class Move(Model):
    """Something that the players did. `do` is its name in scripts and in the store."""

    do: ClassVar[str]
    force: bool = False

    def prepared(self) -> Self:
        """The move as it is played and stored. One that names a file reads it here, so that rules stay pure."""
        return self

    def stored(self) -> dict[str, Any]:
        return {"do": self.do, **self.model_dump(mode="json", exclude_unset=True)}


class New(Move):
    """The first move of a table. Each game extends it."""

    do = "new"
    seed: int | None = Field(default=None, ge=-(2**63), lt=2**63)
    title: Name | None = None
    example: bool = False
    """An example table neither uses nor teaches remembered facts, and stays out of the group's history."""
    facts: dict[str, Any] = Field(default_factory=dict)
    """Filled with the remembered facts when the table is made."""
    content: int = Field(default=0, ge=0, le=NEWEST)
    """The content that the table is made with. The window asks for the newest; a script has to ask too."""
