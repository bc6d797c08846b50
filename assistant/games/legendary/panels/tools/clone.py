"""Whether a card Clones, and where its copy comes from."""

from functools import partial

from assistant.games.legendary.panels.tools.tool import Steps, Tool, ToolPage
from assistant.games.legendary.rules import cards, clone
from assistant.ui.kit import Button, Check, Choice, Text, boxed, column, row, show
from assistant.ui.page import Option

_HOW = {"recruited": "I recruited it", "played": "I played it", "gained": "I gained it"}


class CloneTool(Tool):
    def __init__(self, page: ToolPage) -> None:
        self.page = page
        self.what = Choice({kind: kind for kind in clone.STEPS}, partial(page.keep, "clone"))
        self.card = Button(on_click=self._pick, kind="tile", name="Which Hero card", align="left", elide=True)
        self.how = Choice(_HOW, partial(page.keep, "how"))
        self.after = Check(on_toggle=partial(page.keep, "after"), name="Its condition is met")
        self.condition = boxed(column(self.how, self.after, gap=4))
        self.verdict = Text(role="title", wrap=True)
        self.steps = Steps()
        head = row(self.what, (self.card, 1), gap=12)
        super().__init__(head, self.condition, self.verdict, (self.steps, 1), title="What is Cloned?")

    def _pick(self) -> None:
        def picked(card: cards.HeroCard) -> None:
            self.page.draft.update({"how": card.clone_when, "after": False})
            self.page.keep("clone", card.name)

        every = [(hero.name, card) for hero in cards.heroes().values() for card in hero.cards if card.clone_when]
        shown = [each for each in every if each[0] in self.page.heroes] or every
        self.page.shell.choose(
            "Which card?", [Option(card.name, partial(picked, card), hero) for hero, card in shown], columns=4
        )

    def refresh(self) -> None:
        draft = self.page.draft
        name, how, after = draft.get("clone", "Hero"), draft.get("how", "recruited"), draft.get("after", False)
        card = clone.cloning_cards().get(name)
        self.what.set("Hero" if card else name)
        self.card.set(name if card else "Check a card with Clone…", lit=bool(card))
        show(self.condition, card)
        self.how.set(how)
        needs = card.clone_needs if card else ""
        self.after.set(f"I played another {needs} Hero earlier this turn", lit=after)
        show(self.after, needs)
        advice = clone.advise(name, how, [needs] if after else [])
        self.verdict.set(advice.why, "accent" if advice.clones else "danger")
        self.steps.tell(advice.steps)
