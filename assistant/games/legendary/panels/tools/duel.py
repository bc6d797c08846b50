"""Attack by Hero Name, and who can pay for a Chivalrous Duel."""

from functools import partial

from assistant.games.legendary.panels.tools.tool import Tool, ToolPage
from assistant.games.legendary.rules import cards, duel, moves
from assistant.games.legendary.rules.state import Held
from assistant.ui.kit import Button, Card, Divider, Rows, Scroll, Stepper, Text, row, show
from assistant.ui.page import Option


class Purse(Card):
    def __init__(self, page: ToolPage) -> None:
        self.page, self.hero, self.has = page, "", 0
        self.name = Text(role="title", elide=True)
        self.attack = Stepper("Attack", self._change, highest=99)
        super().__init__(row((self.name, 1), self.attack), look="raised", margin=(12, 4))

    def set(self, purse: tuple[str, int]) -> None:
        self.hero, self.has = purse
        self.name.set(self.hero, "text" if self.has else "quiet")
        self.attack.set(self.has, name=f"Attack from {self.hero}")

    def _change(self, attack: int) -> None:
        if attack > self.has:
            self.page.play(moves.Have(cards=(Held(hero=self.hero, attack=attack - self.has, played=True),)))
        elif attack < self.has:
            self.page.play(moves.Duel(attack=self.has - attack, paid_by=(self.hero,)))


class DuelTool(Tool):
    def __init__(self, page: ToolPage) -> None:
        self.page = page
        self.purses = Rows[Purse, tuple[str, int]](partial(Purse, page), Purse.set, columns=2, gap=6)
        self.needed = Stepper("The enemy's Attack", partial(page.keep, "duel"), lowest=1, highest=99, role="number")
        self.payers = Rows[Button, tuple[str, int]](partial(Button, kind="tile", elide=True), self._fill, row(gap=4))
        self.nobody = Text(role="strong", tone="quiet", wrap=True)
        self.unusable = Text(tone="quiet", elide=True)
        super().__init__(
            (Scroll(self.purses), 1),
            row((self.unusable, 1), Button("Another name", self._another)),
            Divider(),
            row(Text("The enemy's\nAttack", "strong"), self.needed, 8, (self.nobody, 1), (self.payers, 1)),
            title="Attack played this turn, by Hero Name",
        )

    @property
    def _attack(self) -> int:
        """Until the players set it, that of the first Duel in the city."""
        table = self.page.context.table
        duels = (each.attack for each in (table.view.city if table else ()) if each and each.duel and each.attack)
        return self.page.draft.get("duel", next(duels, 3))

    def _another(self) -> None:
        def add(name: str) -> None:
            self.page.play(moves.Have(cards=(Held(hero=name, attack=1, played=True),)))

        table = self.page.context.table
        sidekicks = [card.name for card in table.view.setup.sidekick_cards] if table else cards.sidekicks()
        gained = (
            table.view.gained_as_heroes
            if table
            else [c.name for g in cards.groups().values() for c in g.cards if c.becomes == "hero"]
        )
        names = [*sidekicks, *gained, *(name for name, card in cards.grey_heroes().items() if not card.attack)]
        text = "A card with no Hero Name goes by its card name. An Artifact counts for the Hero Name on it."
        self.page.shell.choose(
            "Attack from", [Option(name, partial(add, name)) for name in names], text=text, typed=add
        )

    def _fill(self, button: Button, purse: tuple[str, int]) -> None:
        name, left = purse
        button.set(name, name=f"Pay with {name}", detail=f"Pay, leaving {left}", lit=True)
        button.on_click = partial(self.page.play, moves.Duel(attack=self._attack, paid_by=(name,)))

    def refresh(self) -> None:
        tools, needed = self.page.tools, self._attack
        grey = (name for name, card in cards.grey_heroes().items() if card.attack)
        self.purses.set(list((dict.fromkeys([*self.page.heroes, *grey], 0) | tools.attack).items()))
        self.needed.set(needed)
        payers = duel.left_after(self.page.turn, needed)
        self.payers.set(list(payers.items())[:4])
        show(self.payers, payers)
        self.nobody.set(f"No single Hero Name has {needed} Attack.")
        show(self.nobody, not payers)
        self.unusable.set("Shards, and other Attack that no Hero card gave, cannot pay.")
