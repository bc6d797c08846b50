"""The answers to a campaign's victory questions, while its form is being filled in."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, cast

from assistant.core.game import Game
from assistant.core.model import Move
from assistant.core.moved import answer_moved_names
from assistant.core.referee import read_move
from assistant.games.champions.rules.declared import Question
from assistant.games.champions.rules.victory import WinGame
from assistant.games.champions.rules.view import TableView
from assistant.ui.shell import Shell

Values = dict[str, Any]
"""Plain JSON by question key. Points are `{ticked, other}`, and 0 hit points is eliminated."""


def _points(question: Question, arguments: Mapping[str, Any]) -> Values:
    """A sum says nothing of its cards, so those that fit are ticked, starting with any that are named."""
    named = [each for each in question.options if each.key and arguments.get(each.key)]
    left = (arguments.get(question.key) or 0) - sum(each.points for each in named)
    for each in question.options:
        if not each.key and each.points <= left:
            named.append(each)
            left -= each.points
    return {"ticked": [each.value for each in named], "other": max(left, 0)}


def values_of(questions: Sequence[Question], arguments: Mapping[str, Any]) -> Values:
    """The form as it would be filled in to give these arguments of `win`."""
    values: Values = {}
    for question in questions:
        if question.kind == "points":
            values[question.key] = _points(question, arguments)
        elif question.kind == "hit_points":
            values[question.key] = {
                **arguments.get(question.key, {}),
                **dict.fromkeys(arguments.get("eliminated", ()), 0),
            }
        elif question.key in arguments:
            values[question.key] = arguments[question.key]
    return values


def values_of_old_draft(questions: Sequence[Question], draft: Mapping[str, Any]) -> Values:
    """A form that was left half filled in 1.0.0, which kept all its ticks in one list."""
    ticked = draft.get("ticked", ())
    values: Values = {}
    for question in questions:
        picked = [each.value for each in question.options if each.value in ticked]
        if question.kind == "points":
            values[question.key] = {"ticked": picked, "other": draft.get("other_points", 0)}
        elif question.kind in ("tick", "picks"):
            values[question.key] = question.key in ticked if question.kind == "tick" else picked
        elif question.key in draft:
            values[question.key] = draft[question.key]
    return values


class VictoryForm:
    """What the form's cards share. `keep` stores changed values and has the cards refreshed."""

    def __init__(self, shell: Shell, game: Game[Any, Any], view: TableView, keep: Callable[[Values], object]) -> None:
        self.shell, self.game, self.view, self.keep = shell, game, view, keep
        self.values: Values = {}
        self.to_be_logged: Callable[[WinGame], list[str] | None] = lambda _move: None

    def answer(self, **changes: Any) -> None:
        self.values = {**self.values, **changes}
        self.keep(self.values)

    def questions(self, *kinds: str) -> list[Question]:
        return [each for each in self.view.campaign.questions if each.kind in kinds]

    def applies(self, question: Question) -> bool:
        return question.when is None or bool(self.values.get(question.when[0])) == question.when[1]

    def value(self, question: Question) -> Any:
        return self.values.get(question.key, question.presumed or None)

    def points(self, question: Question) -> Values:
        return {"ticked": [], "other": 0, **self.values.get(question.key, {})}

    @property
    def hit_points(self) -> dict[str, int]:
        return {name: left for name, left in self.values.get("hit_points", {}).items() if name in self.view.heroes}

    def without_hit_points(self) -> list[str]:
        return [name for name in self.view.heroes if self.questions("hit_points") and name not in self.hit_points]

    def _arguments(self, question: Question) -> Values:
        key, value = question.key, self.value(question)
        if not self.applies(question):
            return {}
        if question.kind == "points":
            given = self.points(question)
            ticked = [each for each in question.options if each.value in given["ticked"]]
            flags = {each.key: each in ticked for each in question.options if each.key}
            return {key: given["other"] + sum(each.points for each in ticked), **flags}
        if question.kind == "hit_points":
            standing = {name: left for name, left in self.hit_points.items() if left}
            return {key: standing, "eliminated": [name for name in self.hit_points if name not in standing]}
        if question.kind == "cards" and value is not None:
            return {key: [{"card": each["card"] or "Unnamed card", "owner": each.get("owner")} for each in value]}
        if question.kind == "player" and value not in self.view.heroes:
            return {}
        if value and question.kind == "players":
            return {key: [name for name in value if name in self.view.heroes]}
        if value and question.kind == "each":
            return {key: {name: answer for name, answer in value.items() if name in self.view.heroes}}
        if value and question.kind == "owners":
            return {key: {option: name for option, name in value.items() if name in self.view.heroes}}
        return {} if value is None else {key: value}

    def loss(self) -> Move:
        kept = (each for each in self.view.campaign.questions if each.also_if_lost)
        arguments = {key: value for each in kept for key, value in self._arguments(each).items()}
        return read_move(self.game, {"do": "lose", **arguments})

    def move(self) -> WinGame:
        arguments = {
            key: value for each in self.view.campaign.questions for key, value in self._arguments(each).items()
        }
        return cast("WinGame", read_move(self.game, {"do": "win", **arguments}))


answer_moved_names(__name__)
