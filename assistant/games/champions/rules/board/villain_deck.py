"""Villains that come one after another, in a random order."""

from collections.abc import Iterable, Sequence

from assistant.core.words import counted
from assistant.games.champions.rules.board.printed import PrintedScene
from assistant.games.champions.rules.board.shapes import Tracked
from assistant.games.champions.rules.declared import SetupDraw
from assistant.games.champions.rules.state import CardInPlay


class VillainDeck(PrintedScene):
    """The players win by defeating a number of them, which they can change."""

    names_later_stages = False
    draws = True
    needed = (2, 3)
    """In standard mode, and in expert mode."""
    victory: int | None = None
    keeps_cards = False
    """True where the villains share a title, so that the next takes over attachments and status cards."""

    def setup_draws(self) -> Iterable[SetupDraw]:
        yield self.villain_draw("villains-0", "The first villain", range(len(self.stages)))

    def tracked(self) -> Sequence[Tracked]:
        return (self.counter("to_defeat", "Villains to go"),)

    def waiting(self) -> list[int]:
        """Those that are still to come, the next one first."""
        order = self.drawn(f"villains-{self.count('swaps')}", range(len(self.stages)))
        return [each for each in order if each != self.board.villain_stage and not self.count(f"beaten:{each}")]

    def first_villain(self) -> int:
        return self.drawn("villains-0", range(len(self.stages)))[0]

    def open(self) -> None:
        self.set_count("to_defeat", self.needed[self.expert])
        super().open()

    def villain_beaten(self) -> None:
        name, left = self.name(None), max(self.count("to_defeat") - 1, 0)
        self.set_count(f"beaten:{self.board.villain_stage}", 1)
        self.set_count("to_defeat", left if self.waiting() else 0)
        if self.victory is not None:
            card = CardInPlay(id=name, name=name, kind="other", left=0, victory=self.victory)
            self.change(victory_display=(*self.board.victory_display, card))
        self.play.note(f"{name} was defeated: {counted(self.count('to_defeat'), 'villain')} to go.", self.rule)
        if self.count("to_defeat"):
            if not self.keeps_cards:
                self.strip_villain()
                self.put(None, conditions=())
            self.reveal_villain(self.draw_villain("The next villain", self.waiting()))
            self.next_came()

    def next_came(self) -> None:
        """A villain has taken a defeated one's place."""

    def winning(self) -> str:
        return "" if self.count("to_defeat") else "Enough villains are defeated"
