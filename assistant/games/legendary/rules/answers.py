"""Answering the question that a move left open."""

from collections.abc import Callable

from assistant.core.model import Answer, Instruction
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import find, named
from assistant.games.legendary.rules import bystanders, deck, faces, masterminds, moves, prey, shatter, spoils
from assistant.games.legendary.rules.attack import attack, numbered
from assistant.games.legendary.rules.clone import NO_COPY
from assistant.games.legendary.rules.goal import goal
from assistant.games.legendary.rules.naming import as_answer
from assistant.games.legendary.rules.pack import question_rules, villain_rules
from assistant.games.legendary.rules.state import NO, YES, Enemy, GameState, Question, name_in
from assistant.games.legendary.rules.veiled import ko_twist, stack_twist
from assistant.games.legendary.rules.villains import arrive

QUESTION = "question"
"""The key of the instruction that shows the open question."""


def _stack(state: GameState, _question: Question, choice: str, play: Play) -> GameState:
    if choice == YES:
        return stack_twist(state, play)
    ko_twist(play)
    return state


def _tally(state: GameState, _question: Question, choice: str, play: Play) -> GameState:
    tally = state.tally + (int(choice) if choice.isdigit() else int(choice == YES))
    play.note(f"{goal(state).label}: {tally} of {goal(state).limit}.", "evil-wins")
    return state.but(tally=tally)


def _cost(state: GameState, question: Question, choice: str, play: Play) -> GameState:
    state = numbered(state, state.enemy(question.subject), int(choice))
    enemy = state.enemy(question.subject)
    play.note(f"{enemy.name} has {attack(state, enemy)} Attack.", "turned-villains")
    return state


def _clone(state: GameState, question: Question, choice: str, play: Play) -> GameState:
    original = name_in(question.subject)
    rules, found = villain_rules(original, state.content), choice not in (NO, NO_COPY)
    if found:
        name, first = original if choice == YES else choice, state.by_id(question.subject)
        shared = state.printed(first) if first and rules.copy_shares_attack else None
        if state.card(name).from_deck:
            state = deck.villain_moved(state, name, -1)
        state = arrive(state, name, play, city=question.city, attack=shared, cloned=True)
    else:
        play.note("There was no copy.", question.rule)
    return rules.searched(state, found, play)


def _special(state: GameState, question: Question, choice: str, play: Play) -> GameState:
    if choice == NO:
        play.note("No Special Bystander.", "special-bystanders")
        return state
    return bystanders.ask_special(bystanders.special(state, choice, play), int(question.subject) - 1)


def _shatter(state: GameState, _question: Question, choice: str, play: Play) -> GameState:
    if choice == spoils.NONE:
        play.note("No Villain was Shattered.", "shatter")
        return state
    return shatter.shattered(state, state.enemy(choice), play)


def _prey(state: GameState, question: Question, choice: str, play: Play) -> GameState:
    return prey.preyed(state, state.enemy(question.subject), choice, play, ambush=question.kind == "prey")


_ANSWERS: dict[str, Callable[[GameState, Question, str, Play], GameState]] = {
    "stack": _stack,
    "tally": _tally,
    "cost": _cost,
    "clone": _clone,
    "special": _special,
    "shatter": _shatter,
    "tactic": masterminds.name_tactic,
    faces.TOP_TACTIC: faces.name_top,
    "rescue": spoils.rescue,
    "resurrect": spoils.give_up,
    "vanish": spoils.give_up,
    "prey": _prey,
    "prey-again": _prey,
    "captor": lambda state, _question, choice, play: bystanders.captured(state, state.enemy(choice), 1, play),
}


def answer(state: GameState, move: moves.Answer, play: Play) -> GameState:
    if not state.questions:
        raise Refusal("No question is open.")
    answers = _ANSWERS | {kind: rules.answer for kind, rules in question_rules().items()}
    # Dealt, so that after a mend the answer goes to the kind of question that it was given for, or to none.
    (kind,) = play.dice.deal("question", [state.questions[0].kind, *answers], 1)
    if (question := next((each for each in state.questions if each.kind == kind), None)) is None:
        raise Refusal("The question that this answered is no longer asked.")
    waiting = [each for each in state.questions if each is not question]
    if name_in(move.choice) and not find(move.choice, question.options):
        raise Refusal(f"That {name_in(move.choice)} is not among the answers to “{question.text}”")
    choice = named(move.choice, question.options, "answer")
    play.joins = state.just_asked
    state = answers[question.kind](state.but(questions=()), question, choice, play)
    # What the answer sets off is settled before the questions that were waiting.
    return state.but(questions=(*state.questions, *waiting))


def _still_open(state: GameState, question: Question) -> Question | None:
    if rules := question_rules().get(question.kind):
        return rules.still_open(state, question)
    if question.kind in (*prey.QUESTIONS, "cost", "tactic") and not state.by_id(question.subject):
        return None
    if question.kind in ("captor", "shatter"):
        options = tuple(each for each in question.options if each == spoils.NONE or state.by_id(each))
        question = question.but(options=options)
    if question.kind == "tactic":
        question = question.but(options=tuple(each for each in question.options if each not in state.tactics_taken))
    return question if question.options else None


def _has_a_place(enemy: Enemy) -> bool:
    return enemy.kind != "villain" or enemy.space is not None or bool(enemy.preying_on or enemy.aside)


def tidied(state: GameState) -> GameState:
    """Drops the questions about enemies that have gone, and the Villains that are nowhere on the app's table."""
    questions = tuple(filter(None, (_still_open(state, each) for each in state.questions)))
    hunting = {each.subject for each in questions if each.kind in prey.QUESTIONS}
    enemies = tuple(each for each in state.enemies if _has_a_place(each) or each.id in hunting)
    return state.but(questions=questions, enemies=enemies)


def labels(state: GameState, question: Question) -> dict[str, str]:
    """The words for each answer, by its id."""
    words = dict(zip(question.options, question.labels or question.options, strict=True))
    return words | {enemy.id: as_answer(state, enemy) for enemy in state.enemies if enemy.id in words}


def to_do(state: GameState) -> tuple[Instruction, ...]:
    """The instructions of this turn, and then the open question."""
    if state.closed:
        return ()
    if not state.questions:
        return state.to_do
    question = state.questions[0]
    answers = tuple(Answer.of(label, moves.Answer(choice=each)) for each, label in labels(state, question).items())
    detail = "Everyone, show your hand." if question.countable else ""
    asked = Instruction(text=question.text, rule=question.rule, detail=detail, key=QUESTION, answers=answers)
    return (*state.to_do, asked)
