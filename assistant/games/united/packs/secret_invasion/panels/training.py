"""Drawing, using and naming Advanced Training cards, from any panel."""

from collections.abc import Callable
from functools import partial

from assistant.core.corrections import EnterFact
from assistant.core.refusal import Refusal
from assistant.games.united.packs.secret_invasion.training import TRAINING_CARDS, Keep, Train, UseTraining
from assistant.games.united.panels import facts
from assistant.games.united.panels.base import REAL_DECK, BattlePanel
from assistant.ui.kit import Field, Text, boxed, column, grid, row
from assistant.ui.page import Offer, Option


def train(panel: BattlePanel, hero: str = "") -> None:
    """For this hero, or the one whose turn it is."""
    if why_not := panel.view.training.unavailable:
        raise Refusal(why_not, "training-last-card")
    if not hero and not panel.turn_hero:
        panel.with_hero("Who trains?", partial(train, panel))
    elif panel.shell.settings.get(REAL_DECK, False):
        _from_real_deck(panel, hero or panel.view.turn)
    else:
        panel.play(Train(hero=hero or panel.view.turn), partial(_keep_last, panel))


def _keep_last(panel: BattlePanel) -> None:
    seen = panel.view.training
    if seen.offered_to and len(seen.offered) == 1:
        panel.play(Keep(hero=seen.offered_to, card=seen.offered[0]))


def _ask_card(panel: BattlePanel, title: str, cards: list[int], then: Callable[[int], object]) -> None:
    def name_one(name: str) -> None:
        card = next((card for card in cards if f"training/{card}" not in panel.table.state.facts), None)
        if card is None:
            raise Refusal("Every card in the deck already has a name: pick it from the list.", "training-names")
        panel.play(EnterFact(key=f"training/{card}", value=name), partial(then, card))

    names = panel.view.training.names
    options = [Option(names[card - 1], partial(then, card)) for card in cards]
    panel.shell.choose(
        title, options, text="Type the name of a card that the app has not met.", columns=4, typed=name_one
    )


def _from_real_deck(panel: BattlePanel, hero: str) -> None:
    cards = sorted({*panel.view.training.drawable, *panel.view.training.offered})

    def record(*drawn: int) -> None:
        panel.play(Train(hero=hero, drawn=drawn), partial(panel.play, Keep(hero=hero, card=drawn[0])))

    def kept(card: int) -> None:
        rest = [each for each in cards if each != card]
        if len(rest) < 2:
            record(card, *rest)
        else:
            _ask_card(panel, "Which card goes under the deck?", rest, partial(record, card))

    _ask_card(panel, f"Which card does {hero} keep?", cards, kept)


def held_cards(panel: BattlePanel) -> list[Option]:
    """Using each card that is in front of a hero, the turn's hero first."""
    seen = panel.view.training
    holders = sorted(seen.held, key=lambda hero: hero != panel.view.turn)
    return [
        panel.option(seen.names[card - 1], UseTraining(hero=hero, card=card), hero)
        for hero in holders
        for card in seen.held[hero]
    ]


def use_any(panel: BattlePanel) -> None:
    if not (cards := held_cards(panel)):
        raise Refusal("No hero has a training card.", "training-use")
    panel.shell.choose("Use which card?", cards)


def name_card(panel: BattlePanel, card: int) -> None:
    asked = {f"training/{card}": ("Name", ""), f"training-effect/{card}": ("Effect, in a few words", "")}
    facts.ask_texts(panel, panel.view.training.names[card - 1], asked)


def name_all(panel: BattlePanel) -> None:
    def field(key: str, label: str, stand_in: str) -> Field:
        def enter(text: str) -> None:
            panel.play(EnterFact(key=key, value=text.strip() or None))

        return Field(label, panel.table.state.fact(key, ""), placeholder=stand_in, on_done=enter)

    lines = [
        row(
            (field(f"training/{card}", f"Name of card {card}", f"Card {card}"), 2),
            (field(f"training-effect/{card}", f"Effect of card {card}", "Effect (optional)"), 3),
            gap=4,
        )
        for card in TRAINING_CARDS
    ]
    about = Text("Any order will do. Later games remember the names.", tone="quiet", wrap=True)
    content = column(about, grid(map(boxed, lines), 2, gap=8))
    done = Offer("Done", lambda: sheet.dismiss(), primary=True)
    sheet = panel.shell.sheet("Advanced Training cards", content, [done], width=1100)
