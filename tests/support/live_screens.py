"""A tiny live table with a Do now area, which uses each of the kit's live widgets once."""

from dataclasses import replace
from functools import partial

from assistant.core.corrections import Correct
from assistant.core.game import Display, Figure
from assistant.core.model import Answer, Move
from assistant.ui import keys
from assistant.ui.kit import (
    STRETCH,
    Bar,
    BigNumber,
    Button,
    Card,
    Disc,
    DoNow,
    Option,
    Outcome,
    Person,
    Poster,
    Prize,
    Recap,
    Step,
    Stepper,
    Tag,
    Text,
    Toggle,
    Turn,
    boxed,
    column,
    row,
    show,
)
from assistant.ui.page import Offer, PageSpec, Panel
from assistant.ui.result import result_offers
from tests.support import tally, tally_screens

PEOPLE = [Person(name, seat) for seat, name in enumerate(("Ana", "Bo", "Cy", "Di"))]


class Tell(Move):
    """Gives an instruction. With a `key` it asks how much to count."""

    do = "tell"
    text: str
    detail: str = ""
    key: str = ""


class Count(Move):
    do = "count"
    key: str
    amount: int


def tell(state, move, play):
    answers = [Answer.of(str(amount), Count(key=move.key, amount=amount)) for amount in range(5)] if move.key else ()
    play.note("Told.", "undo")
    play.instruct(move.text, "undo", move.detail, move.key, answers)
    return state


def count(state, move, play):
    play.withdraw(move.key)
    play.note(f"Counted {move.amount}.", "undo")
    return state.but(total=state.total + move.amount)


class LivePanel(Panel):
    def build(self):
        self.total = Stepper("Total", lambda number: self.play(Correct(key="total", to=number)), role="number")
        self.bar, self.left = Bar("scheme"), BigNumber("Left")
        self.add = Button("Add some", lambda: self.shell.ask_amount(self.add, "Add how many?", self.count))
        self.tough = Toggle("Tough", partial(self.keep, "tough"), tone="player2")
        head = row((Text("The tally", "large"), 1), Tag("Stalwart", "scheme"))
        cards = row(
            (Card(head, self.total, self.bar, self.add, look="tinted", tone="scheme"), 1),
            (Card(Text("To go", "large"), self.left, STRETCH, look="tinted", tone="villain"), 1),
        )
        hero = Card(row(Disc(PEOPLE[1]), (Text("Bo", "strong"), 1), self.tough), look="tinted", tone="player2")
        ask = Button("Ask", partial(self.keep, "asking", True))
        self.do_now = DoNow(row(ask, STRETCH), empty="Count on.", width=300)
        self.board, self.poster = boxed(row((column(cards, STRETCH, hero), 1), self.do_now)), Poster()
        return column(self.board, self.poster)

    def refresh(self):
        view = self.view
        self.total.set(view.total, beside=f"of {view.goal}")
        self.bar.set(view.total, view.goal, coming=6)
        self.left.set(view.goal - view.total, beside="more")
        self.tough.set(lit=self.draft.get("tough", False))
        answers = [Option(each.name, partial(self.chosen, each), person=each) for each in PEOPLE[:2]]
        question = Step("Who counts?", answers=answers) if self.draft.get("asking", False) else None
        self.do_now.set(self.to_do_steps(), question=question, topic="Counting")
        self.poster.set(self.outcome())
        show(self.board, view.status == "playing")
        show(self.poster, view.status == "won")

    def to_do_step(self, instruction):
        step = super().to_do_step(instruction)
        return step._replace(amount=partial(self.count, key=instruction.key)) if instruction.key else step

    def count(self, amount, key=""):
        self.play(Count(key=key, amount=amount))

    def chosen(self, person):
        self.keep("asking", False)
        self.shell.say(f"{person.name} counts.")

    def outcome(self):
        prizes = [Prize("Unlocked", "Counting in twos"), Prize("Next goal", "30, with a handicap", "scheme")]
        recap = [Recap("Game 1", "Ten", "Won · 3 Nov", "won"), Recap("Game 2", "Twenty", "Lost · tonight", "lost")]
        recap.append(Recap("Game 3", "Thirty"))
        return Outcome("The goal falls", "won", "Game 2 of 3", PEOPLE, prizes=prizes, recap=recap)

    def whose_turn(self):
        return Turn(PEOPLE[0], [PEOPLE[1], Person("The goal")]) if self.view.status == "playing" else None

    def offers(self):
        if self.view.status == "won":
            return result_offers(self.shell, self.outcome(), rematch=partial(self.shell.start, "tally"))
        return [Offer("Add one", partial(self.play, tally.Add()), keys.END_TURN, primary=True)]


GAME = replace(
    tally.TALLY,
    rules={**tally.TALLY.rules, Tell: tell, Count: count},
    display=lambda state: Display("Ana’s turn", (Figure("Total", str(state.total), tone="scheme"),)),
)
SCREENS = tally_screens.SCREENS._replace(panels=(PageSpec("count", "Count", LivePanel),))
LISTING = tally.LISTING._replace(games={"tally": lambda: GAME}, screens=lambda: SCREENS)
