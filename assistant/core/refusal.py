"""Saying no in words that a player can read."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:  # The command line raises refusals before it knows whether it needs pydantic.
    from pydantic import ValidationError
    from pydantic_core import ErrorDetails


class Refusal(Exception):
    """A move or an input that was not accepted. Nothing has changed."""

    def __init__(self, message: str, rule: str | None = None, *, forcible: bool = False) -> None:
        super().__init__(message)
        self.message = message
        self.rule = rule
        self.forcible = forcible


class StoreError(Refusal):
    """The data file could not be read or written."""


class Stale(StoreError):
    """Another writer changed the table since it was read."""


_PHRASES = {
    "missing": "is missing",
    "extra_forbidden": "is not something that this takes",
    "int_type": "must be a whole number",
    "int_parsing": "must be a whole number",
    "int_from_float": "must be a whole number",
    "float_parsing": "must be a number",
    "finite_number": "must be a number",
    "bool_type": "must be true or false",
    "bool_parsing": "must be true or false",
    "string_type": "must be text",
    "tuple_type": "must be a list",
    "list_type": "must be a list",
    "dict_type": "must be an object",
    "model_type": "must be an object",
    "greater_than_equal": "cannot be less than {ge}",
    "greater_than": "must be more than {gt}",
    "less_than_equal": "cannot be more than {le}",
    "less_than": "must be less than {lt}",
    "too_short": "needs at least {min_length}",
    "too_long": "takes at most {max_length}",
    "literal_error": "must be {expected}",
    "enum": "must be {expected}",
    "value_error": "{error}",
}


def _sentence(error: "ErrorDetails") -> str:
    parts = [f"#{part + 1}" if isinstance(part, int) else part[:40] for part in error["loc"]]
    where = " ".join(part for part in parts if "[" not in part)
    phrase = _PHRASES.get(error["type"])
    if error["type"] == "greater_than_equal" and error["ctx"]["ge"] == 0:
        phrase = "cannot be negative"
    what = phrase.format(**error.get("ctx", {})) if phrase else f"is not valid ({error['msg']})"
    return f"{f'“{where}”' if where else 'That'} {what.rstrip('.')}."


def explained(error: "ValidationError") -> Refusal:
    """A failed validation as a refusal that names the first few causes."""
    errors = error.errors()
    # A list with a bad item is also reported as too short, which would mislead.
    causes = [each for each in errors if each["type"] != "too_short"] or errors
    return Refusal(" ".join(dict.fromkeys(_sentence(each) for each in causes[:3])))
