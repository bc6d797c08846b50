"""Asking which ally goes to the mission, and for whatever the app does not know of its card."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from assistant.core.refusal import Refusal
from assistant.core.words import folded
from assistant.games.champions.packs.age_of_apocalypse.rules.allies import (
    HIGHEST,
    SendAlly,
    is_settled,
    own_allies,
    printed_values,
)
from assistant.games.champions.packs.age_of_apocalypse.rules.state import Resource
from assistant.games.champions.panels.panel import ChampionsPanel
from assistant.games.champions.rules.player_cards.catalogue import PlayerCard, by_label, label
from assistant.games.champions.rules.player_cards.titles import cards_titled
from assistant.ui.kit import Choice, Option, Stepper, Text, column, row
from assistant.ui.page import Offer

NUMBERS = {"attack": "ATK", "thwart": "THW", "hit_points": "Hit points"}


def ask_ally(panel: ChampionsPanel, player: str, then: Callable[[], object]) -> None:
    """Offers the allies of this player's deck first. `then` follows once one has been sent."""

    def send(title: str) -> None:
        move = SendAlly(player=player, card=title)
        known = [printed_values(card) for card in cards_titled(title) if card.kind == "ally"]
        if known and all(map(is_settled, known)):
            panel.play(move, then)
        else:
            _NumbersSheet(panel, move, known[0] if len(known) == 1 else {}, then)

    def option(card: PlayerCard) -> Option:
        values = printed_values(card)
        detail = f"ATK {values.get('attack', '?')} · THW {values.get('thwart', '?')}"
        return Option(label(card), partial(send, label(card)), detail)

    def ask_any() -> None:
        cards = [card for _, card in sorted(by_label().items(), key=lambda each: folded(each[0]))]
        options = [option(card) for card in cards if card.kind == "ally"]
        panel.shell.choose(question, options, typed=send)

    state, question = panel.table.state, f"Which ally does {player} send?"
    if own := own_allies(state, state.seat(player)):
        other = Option("Another ally", ask_any, "From every box")
        panel.shell.choose(question, [*map(option, own), other], typed=send)
    else:
        ask_any()


class _NumbersSheet:
    def __init__(
        self, panel: ChampionsPanel, move: SendAlly, known: dict[str, int | str], then: Callable[[], object]
    ) -> None:
        self.panel, self.move, self.then = panel, move, then
        self.numbers = {
            key: Stepper(name, lowest=int(key == "hit_points"), highest=HIGHEST) for key, name in NUMBERS.items()
        }
        for key in known.keys() & self.numbers.keys():
            self.numbers[key].set(int(known[key]))
        self.icon = Choice({icon: icon.capitalize() for icon in get_args(Resource)}, value=known.get("icon"))
        content = column(
            Text("Read these off the card. At the mission its text counts as blank.", tone="quiet", wrap=True),
            *(row((Text(NUMBERS[key], "strong"), 1), stepper) for key, stepper in self.numbers.items()),
            row((Text("Resource icon", "strong"), 1), self.icon),
        )
        self.sheet = panel.shell.sheet(move.card, content, [Offer("Send it", self._send, primary=True)], width=620)

    def _send(self) -> None:
        values = {**{key: stepper.value for key, stepper in self.numbers.items()}, "icon": self.icon.value}
        if None in values.values():
            raise Refusal("Give all three numbers, and the icon.")
        self.panel.play(self.move.model_copy(update=values), self._sent)

    def _sent(self) -> None:
        self.sheet.dismiss()
        self.then()
