"""Two sheets for counting cards by taps: the hands that a Prey compares, and a Victory Pile."""

from collections import Counter
from functools import partial
from itertools import cycle

from assistant.core.corrections import Correct
from assistant.core.model import Move
from assistant.games.legendary.panels import keys
from assistant.games.legendary.rules import moves
from assistant.games.legendary.rules.state import GameState, Question
from assistant.games.legendary.rules.view import View
from assistant.ui.kit import STRETCH, BigNumber, Button, Disc, Person, Rows, Stepper, Text, column, row
from assistant.ui.page import Offer, Panel


def count_hands(panel: Panel[GameState, View], question: Question) -> None:
    """Asks for each player's count. The digit keys fill them in, one player after another."""
    steppers = {player: Stepper(player, highest=99) for player in question.options}
    for stepper in steppers.values():
        stepper.set(0)

    in_turn = cycle(steppers.values())

    def typed(digit: int) -> None:
        next(in_turn).set(digit)

    def compare() -> None:
        counts = {player: stepper.value or 0 for player, stepper in steppers.items()}
        panel.play(moves.Prey(enemy=question.subject, counts=counts), sheet.dismiss)

    seats = panel.view.setup.players
    rows = (
        row(Disc(Person(player, seats.index(player))), (Text(player, "title", elide=True), 1), stepper)
        for player, stepper in steppers.items()
    )
    content = column(Text(f"{question.text} Tap, or type a digit for each player.", tone="quiet", wrap=True), *rows)
    offers = [Offer(str(digit), partial(typed, digit), key, in_bar=False) for digit, key in enumerate(keys.DIGITS)]
    sheet = panel.shell.sheet(
        "Count the cards in each hand", content, [*offers, Offer("Compare", compare, primary=True)]
    )


class _PileCounter:
    """Each tap on a card adds one copy, and the total follows."""

    def __init__(self, panel: Panel[GameState, View], player: str) -> None:
        self._panel, self._player = panel, player
        tile = partial(Button, kind="tile", align="left", elide=True, repeat=True)
        self._tiles = Rows[Button, tuple[str, int | None, int]](tile, self._fill, columns=5, gap=4)
        self._total = BigNumber(f"{player}'s total")
        self._bystanders = Stepper(
            "Bystanders", lambda number: self._play(Correct(key=f"bystanders:{player}", to=number))
        )
        self._back = Button("Take the last one out", self._take_out, repeat=True)
        self._unlisted = Text("Add the VP of cards that are not listed to the score itself.", tone="quiet", elide=True)
        foot = row(self._total, STRETCH, self._back, 16, Text("Bystanders", "strong"), self._bystanders)
        self._refresh()
        content = column(self._tiles, self._unlisted, foot)
        done = Offer("Done", lambda: sheet.dismiss(), primary=True)
        sheet = panel.shell.sheet(f"Tap each card in {player}'s Victory Pile", content, [done], width=1160)

    def _play(self, move: Move) -> None:
        self._panel.play(move)
        self._refresh()

    def _take_out(self) -> None:
        last = self._panel.view.scores[self._player].cards[-1]
        self._play(moves.LoseTrophy(player=self._player, card=last.name))

    def _fill(self, button: Button, card: tuple[str, int | None, int]) -> None:
        name, vp, held = card
        worth = f"{'?' if vp is None else vp} VP"
        button.set(name, name=f"Add {name}", detail=f"{held} × {worth}" if held else worth, lit=held > 0)
        button.on_click = partial(self._play, moves.WinTrophy(player=self._player, card=name))

    def _refresh(self) -> None:
        view = self._panel.view
        score = view.scores[self._player]
        held = Counter(card.name for card in score.cards)
        self._tiles.set([(name, vp, held[name]) for name, vp in view.scoring_cards.items()])
        self._total.set(score.vp, beside="VP")
        self._bystanders.set(score.bystanders)
        self._back.set(why_not="" if score.cards else "The pile has no cards yet.")


def count_pile(panel: Panel[GameState, View], player: str) -> None:
    _PileCounter(panel, player)
