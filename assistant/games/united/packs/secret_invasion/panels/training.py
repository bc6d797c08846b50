"""Drawing, using and naming Advanced Training cards, from any panel."""

from functools import partial

from assistant.core.corrections import EnterFact
from assistant.core.refusal import Refusal
from assistant.core.words import find
from assistant.games.united.packs.secret_invasion.panels.shared import deck_of, uses_real_deck
from assistant.games.united.packs.secret_invasion.training import TRAINING_CARDS, Keep, Train, UseTraining
from assistant.games.united.panels import facts
from assistant.games.united.panels.base import BattlePanel
from assistant.games.united.panels.prompt import Question
from assistant.ui.kit import Field, Text, boxed, column, grid, row
from assistant.ui.page import Offer, Option


def train(panel: BattlePanel, hero: str = "") -> None:
    """For this hero, or the one whose turn it is."""
    if why_not := deck_of(panel).unavailable:
        raise Refusal(why_not, "training-last-card")
    if not hero and not panel.turn_hero:
        panel.with_hero("Who trains?", partial(train, panel))
    elif uses_real_deck(panel):
        _from_real_deck(panel, hero or panel.view.turn)
    else:
        panel.play(Train(hero=hero or panel.view.turn), partial(_keep_last, panel))


def _keep_last(panel: BattlePanel) -> None:
    seen = deck_of(panel)
    if seen.offered_to and len(seen.offered) == 1:
        panel.play(Keep(hero=seen.offered_to, card=seen.offered[0]))


def _from_real_deck(panel: BattlePanel, hero: str) -> None:
    """Asks only for the card that is kept: the other goes under the deck, and so stays in it."""

    def keep(card: int) -> None:
        panel.play(Train(hero=hero, kept=card))

    def name_one(name: str) -> None:
        if known := next((card for card in TRAINING_CARDS if find(name, [seen.names[card - 1]])), None):
            keep(known)
        elif unnamed:
            panel.play(EnterFact(key=f"training/{unnamed[0]}", value=name), partial(keep, unnamed[0]))
        else:
            raise Refusal("Every card in the deck already has a name: pick it from the list.", "training-names")

    seen, entered = deck_of(panel), dict(panel.view.entered)
    cards = sorted({*seen.drawable, *seen.offered})
    unnamed = [card for card in cards if f"training/{card}" not in entered]
    if len(cards) == 1:
        keep(cards[0])
        return
    options = [Option(seen.names[card - 1], partial(keep, card)) for card in cards if card not in unnamed]
    if unnamed:
        options.append(Option("A card with no name yet", partial(keep, unnamed[0]), seen.names[unnamed[0] - 1]))
    how = "Draw two Advanced Training cards. Type the name of the one kept, and the app remembers it."
    panel.shell.choose(f"Which card does {hero} keep?", options, text=how, columns=3, typed=name_one)


def training_offer(panel: BattlePanel) -> Question | None:
    seen = deck_of(panel)
    if seen.offered_to is None:
        return None
    answers = tuple(
        panel.option(seen.names[card - 1], Keep(hero=seen.offered_to, card=card), seen.effects[card - 1])
        for card in seen.offered
    )
    if len(answers) == 1:
        return Question("Camp Hammond", f"{seen.offered_to} keeps the last card", answers)
    return Question("Camp Hammond", f"{seen.offered_to} keeps one", answers, "The other goes under the deck.")


def held_cards(panel: BattlePanel) -> list[Option]:
    """Using each card that is in front of a hero, the turn's hero first."""
    seen = deck_of(panel)
    holders = sorted(seen.held, key=lambda hero: hero != panel.view.turn)
    return [
        panel.option(seen.names[card - 1], UseTraining(hero=hero, card=card), panel.called(hero))
        for hero in holders
        for card in seen.held[hero]
    ]


def use_any(panel: BattlePanel) -> None:
    if not (cards := held_cards(panel)):
        raise Refusal("No hero has a training card.", "training-use")
    panel.shell.choose("Use which card?", cards)


def name_card(panel: BattlePanel, card: int) -> None:
    asked = {f"training/{card}": ("Name", ""), f"training-effect/{card}": ("Effect, in a few words", "")}
    facts.ask_texts(panel, deck_of(panel).names[card - 1], asked)


def name_all(panel: BattlePanel) -> None:
    def field(key: str, label: str, stand_in: str) -> Field:
        def enter(text: str) -> None:
            panel.play(EnterFact(key=key, value=text.strip() or None))

        return Field(label, dict(panel.view.entered).get(key, ""), placeholder=stand_in, on_done=enter)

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
