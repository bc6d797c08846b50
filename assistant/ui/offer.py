"""What can be done now, by a button or a key."""

from collections.abc import Callable
from typing import NamedTuple

from assistant.core.refusal import Refusal
from assistant.ui.keys import CHOICES, Key
from assistant.ui.kit import Step


class Offer(NamedTuple):
    """Something that a page can do now: a button in the bottom bar, an entry in the Play menu, and its key."""

    text: str
    run: Callable[[], object]
    key: Key | None = None
    primary: bool = False
    """The one obvious next step. Enter runs it when no control has the focus."""
    why_not: str = ""
    in_bar: bool = True
    """False for a key whose button is in the page itself."""
    tries: bool = False
    """Runs in spite of `why_not`, for a rule to refuse it and offer “Do it anyway”."""
    typed: Callable[[int], object] | None = None
    """Takes a number typed on the digit keys. See `by_number`."""

    @classmethod
    def by_number(cls, then: Callable[[int], object]) -> "Offer":
        """The digit keys type one number, of any length, which a short pause or Enter gives to `then`."""
        return cls("Type a number", lambda: None, in_bar=False, typed=then)

    @classmethod
    def by_key(cls, key: Key, run: Callable[[], object]) -> "Offer":
        """One with no button in the bar, under its key's title."""
        return cls(key.title, run, key, in_bar=False)


def answer_keys(step: Step | None) -> list[Offer]:
    """The keys that answer a step: its number typed out, or else 1 to 9 for its answers in order."""

    def give(number: int) -> None:
        assert step
        if answer := next((each for each in step.answers if int(each.text) == number), None):
            answer.run()
        elif step.amount:
            step.amount(number)
        else:
            raise Refusal(f"{number} is not one of the answers here.")

    if step and step.counts:
        return [Offer.by_number(give)]
    answers = zip(step.answers if step else (), CHOICES, strict=False)
    return [Offer(answer.text, answer.run, key, in_bar=False) for answer, key in answers]
