"""The names that a form can offer for a move's field, by the kind of thing that the field refers to."""

from collections.abc import Iterator, Sequence
from typing import Any

from assistant.core.game import Game
from assistant.core.glossary import Article
from assistant.core.moved import answer_moved_names
from assistant.core.references import REFERS_TO, VALUE, schema_of


class Names:
    def __init__(self, game: Game[Any, Any], state: Any, cards: Sequence[Article] = ()) -> None:
        """`state` is the table just before the move; None before the set-up. `cards` is ignored: 1.0.0 took it."""
        self._game, self._state = game, state

    def of(self, kind: str) -> dict[str, str]:
        """The things of a `Ref`'s kind: what a player reads, and what the move stores."""
        if kind == VALUE.kind:
            values = self._game.values(self._state) if self._state else {}
            return {value.label: key for key, value in values.items()}
        return dict(self._game.choices(self._state, kind)) if kind else {}

    def suggest(self, field: str, title: str, now: str) -> dict[str, str]:
        """For programs written against 1.0.0: a field's names, of the kind that has `now`, or else of every kind."""
        schemas = [schema_of(move) for move in (self._game.new, *self._game.rules)]
        models = [model for schema in schemas for model in (schema, *schema.get("$defs", {}).values())]
        fields = [model.get("properties", {}).get(field) for model in models]
        kinds = [self.of(kind) for kind in dict.fromkeys([VALUE.kind] if field == "key" else _kinds(fields))]
        fitting = [names for names in kinds if now in names.values()] or kinds
        return {shown: stored for names in fitting for shown, stored in names.items()}


def _kinds(schema: Any) -> Iterator[str]:
    if isinstance(schema, dict) and REFERS_TO in schema:
        yield schema[REFERS_TO]
    elif isinstance(schema, dict | list):
        for part in schema.values() if isinstance(schema, dict) else schema:
            yield from _kinds(part)


answer_moved_names(__name__)
