"""What Legendary's panels share."""

from functools import partial
from typing import Any, TypeVar

from assistant.core.model import Instruction, Move
from assistant.core.moved import answer_moved_names
from assistant.core.table import Table
from assistant.games.legendary.panels.counting import count_hands
from assistant.games.legendary.rules.answers import QUESTION
from assistant.games.legendary.rules.clone import NO_COPY
from assistant.games.legendary.rules.ending import headline
from assistant.games.legendary.rules.moves import EndTurn, Mirror, NewGame
from assistant.games.legendary.rules.prey import QUESTIONS
from assistant.games.legendary.rules.spoils import NONE
from assistant.games.legendary.rules.state import NO, GameState, Question
from assistant.games.legendary.rules.view import EnemyView, View
from assistant.ui import keys
from assistant.ui.kit import Person, Step, Turn
from assistant.ui.page import Offer, Option, Panel
from assistant.ui.shell import Shell

T = TypeVar("T")
LegendaryTable = Table[GameState, View]

_SHORT_NAME, _MOST_ANSWERS = 10, 8


def clipped(name: str) -> str:
    """A player's name where the words after it must stay in sight."""
    return name if len(name) <= _SHORT_NAME else f"{name[: _SHORT_NAME - 1].rstrip()}…"


def finish_by_seat(enemy: EnemyView) -> str:
    """What its Finish will do. It sits by its victim, so a leading name would only push the effect out of sight."""
    rest = enemy.finish.removeprefix(f"{enemy.preying_on} ")
    return f"{rest[:1].upper()}{rest[1:]}"


def habit(shell: Shell, key: str, default: T) -> T:
    """What the group chose last time."""
    return shell.settings.get(f"legendary/{key}", default)


def keep_habits(shell: Shell, **habits: Any) -> None:
    shell.settings.update({f"legendary/{key}": value for key, value in habits.items()})


def mirrors(shell: Shell, table: LegendaryTable) -> bool:
    """Whether this table mirrors the city."""
    if table.view.mirrored is not None:
        return table.view.mirrored
    # A game of the first release kept it in a draft.
    own = shell.draft(table.id, "table")
    if own.get("mirror", None) is None:
        own.put("mirror", habit(shell, "mirror", False) or any(table.view.city))
    return own.get("mirror", False)


def whose_turn(view: View) -> str:
    if view.result:
        return headline(view.setup, view.result)
    if view.last_turn:
        return f"Last turn: {view.turn}"
    return f"Turn {view.round}" if len(view.setup.players) == 1 else f"{view.turn} → {view.next_turn}"


def next_step(shell: Shell, table: LegendaryTable) -> Offer:
    """The main button of the bottom bar."""
    if table.view.closed:
        return Offer("See the scores", partial(shell.go, "score"), keys.RESULT, primary=True)
    # The table is where Finishing the Prey is spelled out, and where the result is shown.
    then = None if shell.page == "table" else partial(shell.go, "table")
    end_turn = partial(shell.play, table, EndTurn(city=mirrors(shell, table)), then)
    return Offer("End turn", end_turn, keys.END_TURN, primary=True)


def rematch_move(view: View, *, city: bool) -> NewGame:
    """The same players against the same cards."""
    setup = view.setup
    same = {name: getattr(setup, name) for name in NewGame.model_fields if name in type(setup).model_fields}
    return NewGame.model_validate(same | {"extras": [each.name for each in setup.extras], "city": city, "force": True})


class LegendaryPanel(Panel[GameState, View]):
    """A page of a Legendary table."""

    squeezed = False
    """A very long turn has taken so much room that the cards show one button each."""

    @property
    def mirror(self) -> bool:
        return mirrors(self.shell, self.table)

    def set_mirror(self, on: bool) -> None:
        if self.view.mirrored != on and self.play(Mirror(city=on)) and not self.table.row.example:
            keep_habits(self.shell, mirror=on)

    @property
    def shows_formation(self) -> bool:
        """Whether the Tactical Formation row is unfolded. It is not until it is asked for, or a cost is entered."""
        tools, draft = self.view.tools, self.draft_of("table")
        entered = bool(tools.costs) and draft.get("costs when folded", "") != str(tools.costs)
        return bool(tools.formations) and (entered or draft.get("formation", False))

    def fold_formation(self) -> None:
        draft = self.draft_of("table")
        draft.update({"formation": not self.shows_formation, "costs when folded": str(self.view.tools.costs)})
        self.changed()

    @property
    def piles_counted(self) -> bool:
        """Whether the scores mean anything. Without the city, they do only once the players have counted."""
        view = self.view
        return self.mirror or view.piles_counted or any(score.by_hand for score in view.scores.values())

    def person(self, player: str) -> Person:
        return Person(player, self.view.setup.players.index(player))

    def to_do_step(self, instruction: Instruction) -> Step:
        step, question = super().to_do_step(instruction), self.view.question
        if instruction.key != QUESTION or not question:
            return step
        if question.kind not in QUESTIONS:
            too_many = len(step.answers) > _MOST_ANSWERS and not step.counts
            return self._listed_apart(step, question) if too_many else step
        # Short enough for two in a row, unless that would make two of them alike.
        short = len({clipped(player) for player in question.options}) == len(question.options)
        answers = [
            each._replace(text=clipped(player) if short else player, person=self.person(player))
            for each, player in zip(step.answers, question.options, strict=True)
        ]
        if question.countable:
            answers.append(Option("Count…", self._count_hands))
        return step._replace(answers=answers)

    def _listed_apart(self, step: Step, question: Question) -> Step:
        """A big collection has dozens of cards to name. They open in a picker, and the answer for none stays."""
        answers = zip(step.answers, question.options, strict=True)
        none = [answer for answer, option in answers if option in (NO, NONE, NO_COPY)]
        named = [each for each in step.answers if each not in none]
        return step._replace(answers=[Option("Choose…", partial(self.shell.choose, step.text, named)), *none])

    def _count_hands(self) -> None:
        if question := self.view.question:
            count_hands(self, question)

    def whose_turn(self) -> Turn | None:
        view, players = self.view, self.view.setup.players
        if view.closed:
            return None
        following = [self.person(view.next_turn)] if len(players) > 1 else []
        return Turn(self.person(view.turn), following)

    def open_tool(self, tool: str) -> None:
        self.draft_of("keywords").put("tool", tool)
        self.shell.go("keywords")

    def option(self, text: str, move: Move, detail: str = "") -> Option:
        """An answer that plays a move. It is dimmed, with the reason, if the move would be refused."""
        why_not = self.table.why_not(move)
        return Option(text, partial(self.play, move), why_not or detail, why_not)

    def status(self) -> str:
        view = self.view
        if view.result:
            return headline(view.setup, view.result)
        return "Last turn" if view.last_turn else f"Round {view.round}"


answer_moved_names(__name__)
