"""Answering the question that a move left open."""

from collections.abc import Callable

from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import named
from assistant.games.legendary.rules import bystanders, cards, masterminds, moves, prey, shatter, spoils
from assistant.games.legendary.rules.attack import attack, with_printed
from assistant.games.legendary.rules.city import moved
from assistant.games.legendary.rules.clone import NO_COPY
from assistant.games.legendary.rules.state import Legendary, Question
from assistant.games.legendary.rules.veiled import stack_twist
from assistant.games.legendary.rules.villains import arrive


def _stack(state: Legendary, _question: Question, choice: str, play: Play) -> Legendary:
    if choice == "Yes":
        return stack_twist(state, play)
    play.note("The Twist is not stacked: it goes to the KO pile.", "twists-stacked")
    return state


def _tally(state: Legendary, _question: Question, choice: str, play: Play) -> Legendary:
    tally = state.tally + (int(choice) if choice.isdigit() else choice == "Yes")
    play.note(f"{state.plot.goal}: {tally} of {state.plot.limit}.", "evil-wins")
    return state.but(tally=tally)


def _cost(state: Legendary, question: Question, choice: str, play: Play) -> Legendary:
    enemy = with_printed(state, state.enemy(question.subject), int(choice))
    play.note(f"{enemy.name} has {attack(state, enemy)} Attack.", "turned-villains")
    return state.replaced(enemy)


def _clone(state: Legendary, question: Question, choice: str, play: Play) -> Legendary:
    name = question.subject.rpartition(" #")[0] if choice == "Yes" else choice
    evil = question.subject.startswith("Evil Clone")
    if choice in ("No", NO_COPY):
        play.note("There is no copy: move on.", question.rule)
    else:
        first = state.by_id(question.subject)
        state = arrive(
            state, name, play, city=question.city, attack=first.printed if first and evil else None, cloned=True
        )
    after = "Shuffle the Hero Deck if you searched it." if evil else "Shuffle the Villain Deck."
    if name == "Mr. Sinister Clones":
        after = "Shuffle the Villain Deck, with one more Bystander in it."
    play.note(after, question.rule)
    return state


def _master_mold(state: Legendary, _question: Question, choice: str, play: Play) -> Legendary:
    if choice != NO_COPY:
        return arrive(state, choice, play)
    play.note("No Sentinel enters the city.", "master-strike")
    return state


def _pretty_boy(state: Legendary, question: Question, choice: str, play: Play) -> Legendary:
    if choice == "No":
        play.note("Pretty Boy stays in the Victory Pile.", "fight")
        return state
    card, pile = cards.villain("Pretty Boy"), list(state.piles[question.subject].cards)
    if won := next((each for each in pile if each.name == card.name), None):
        pile.remove(won)
    state = state.with_pile(question.subject, cards=tuple(pile))
    state, enemy = state.joined_by(card.name, play, printed=card.attack, vp=card.vp, mirrored=question.city)
    play.note(f"{question.subject} gets +1 Recruit, and Pretty Boy leaves the Victory Pile to Prey again.", "prey")
    return prey.hunt(state, enemy, play)


def _special(state: Legendary, question: Question, choice: str, play: Play) -> Legendary:
    if choice == "No":
        play.note("No Special Bystander.", "special-bystanders")
        return state
    return bystanders.ask_special(bystanders.special(state, choice, play), int(question.subject) - 1)


def _shatter(state: Legendary, _question: Question, choice: str, play: Play) -> Legendary:
    if choice == "None":
        play.note("No Villain is Shattered.", "shatter")
        return state
    return shatter.shattered(state, state.enemy(choice), play)


def _prey(state: Legendary, question: Question, choice: str, play: Play) -> Legendary:
    return prey.preyed(state, state.enemy(question.subject), choice, play, ambush=question.kind == "prey")


_ANSWERS: dict[str, Callable[[Legendary, Question, str, Play], Legendary]] = {
    "stack": _stack,
    "tally": _tally,
    "cost": _cost,
    "clone": _clone,
    "pretty-boy": _pretty_boy,
    "special": _special,
    "shatter": _shatter,
    "tactic": masterminds.name_tactic,
    "rescue": spoils.rescue,
    "resurrect": spoils.give_up,
    "vanish": spoils.give_up,
    "master-mold": _master_mold,
    "prey": _prey,
    "prey-again": _prey,
    "bank": lambda state, _question, choice, play: moved(state, state.enemy(choice), cards.BANK, play),
    "captor": lambda state, _question, choice, play: bystanders.captured(state, state.enemy(choice), 1, play),
}


def answer(state: Legendary, move: moves.Answer, play: Play) -> Legendary:
    if not state.questions:
        raise Refusal("No question is open.")
    # Dealt, so that after a mend the answer goes to the kind of question that it was given for, or to none.
    (kind,) = play.dice.deal("question", [state.questions[0].kind, *_ANSWERS], 1)
    if (question := next((each for each in state.questions if each.kind == kind), None)) is None:
        raise Refusal("The question that this answered is no longer asked.")
    waiting = [each for each in state.questions if each is not question]
    choice = named(move.choice, question.options, "answer")
    play.joins = state.just_asked
    state = _ANSWERS[question.kind](state.but(questions=()), question, choice, play)
    # What the answer sets off is settled before the questions that were waiting.
    return state.but(questions=(*state.questions, *waiting))


def tidied(state: Legendary) -> Legendary:
    """Drops the questions about enemies that have gone, and the Villains that are nowhere on the app's table."""
    ids = {enemy.id for enemy in state.enemies}
    questions = []
    for each in state.questions:
        if each.kind in ("bank", "captor"):
            options = tuple(option for option in each.options if option in ids)
            if options and not (each.kind == "bank" and state.at(cards.BANK)):
                questions.append(each.but(options=options))
        elif each.kind == "tactic":
            options = tuple(option for option in each.options if option not in state.tactics_taken)
            if options and each.subject in ids:
                questions.append(each.but(options=options))
        elif each.kind not in ("prey", "prey-again", "cost") or each.subject in ids:
            questions.append(each)
    hunting = {each.subject for each in questions if each.kind.startswith("prey")}
    enemies = (
        e for e in state.enemies if e.kind != "villain" or e.space is not None or e.preying_on or e.id in hunting
    )
    return state.but(questions=tuple(questions), enemies=tuple(enemies))
