"""Saying what a move's field refers to, so that nothing has to guess it from a label."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Ref:
    """Marks text as the name or id of one kind of thing: `Annotated[Name, Ref("player")]`.

    `Game.choices` lists the things of each kind. The Log's forms offer them, and a name that is changed in the
    set-up is carried into the later fields of the same kind.
    """

    kind: str


VALUE = Ref("value")
"""The key of one of `Game.values`."""
