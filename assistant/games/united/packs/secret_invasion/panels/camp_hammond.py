"""Camp Hammond: the Advanced Training deck, and the cards in front of each hero."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from assistant.games.united.packs.secret_invasion.panels import training
from assistant.games.united.packs.secret_invasion.panels.shared import REAL_DECK, deck_of, uses_real_deck
from assistant.games.united.packs.secret_invasion.training import TRAINING_CARDS, Keep, UseTraining
from assistant.games.united.panels import questions
from assistant.games.united.panels.base import BattlePanel
from assistant.games.united.panels.instructed import InstructedPanel, crowded, fill_do_now
from assistant.games.united.panels.offers import play_offers
from assistant.games.united.rules.views import HeroView
from assistant.ui.kit import (
    STRETCH,
    Button,
    Card,
    Choice,
    Disc,
    DoNow,
    Flow,
    Rows,
    Scroll,
    Text,
    Why,
    boxed,
    column,
    row,
    show,
)
from assistant.ui.page import Offer
from assistant.ui.theme import px

_HOW = "A hero who ends a turn at Camp Hammond may train: draw two cards, keep one, and put the other under the deck."


class Hand(Card):
    def __init__(self, panel: BattlePanel) -> None:
        self._panel, self._hero = panel, ""
        self.name, self.state = Text(role="strong", elide=True), Text(tone="quiet", elide=True)
        self.train = Button("Train", lambda: training.train(panel, self._hero), height=48, tries=True)
        self.cards = Rows(self._card, self._show, Flow(gap=4))
        self.disc = Disc()
        who = boxed(row(self.disc, (column(STRETCH, self.name, self.state, STRETCH, gap=0), 1)), width=170)
        super().__init__(row(who, (column(STRETCH, self.cards, STRETCH, gap=0), 1), self.train), margin=(14, 8))

    def _card(self) -> Button:
        button = Button(kind="tile", align="left", elide=True, height=72 if len(self._panel.view.heroes) < 4 else 48)
        button.setMaximumWidth(px(220))
        return button

    def _show(self, button: Button, card: int) -> None:
        seen = deck_of(self._panel)
        button.set(
            seen.names[card - 1], name=f"Use {seen.names[card - 1]}", detail=seen.effects[card - 1] or "Tap to use"
        )
        button.on_click = partial(self._panel.play, UseTraining(hero=self._hero, card=card))

    def set(self, hero: HeroView) -> None:
        view, self._hero = self._panel.view, hero.name
        person = self._panel.person(hero.name)
        turn, cards = hero.name == view.turn, deck_of(self._panel).held[hero.name]
        self.set_look("tinted" if turn else "card", person.ink)
        self.disc.set(person)
        self.name.set(person.name)
        self.state.set("KO'd" if hero.down else "Their turn" if turn else "" if cards else "No cards")
        show(self.state, self.state.text())
        why_not = deck_of(self._panel).unavailable or (f"{hero.name} is KO'd." if hero.down else "")
        self.train.set(name=f"{hero.name} trains", why_not=why_not)
        self.cards.set(cards)


class Drawn(QWidget):
    """A card on offer, which can be named where it lies."""

    def __init__(self) -> None:
        super().__init__()
        self.keep, self.rename = (
            Button(kind="tile", elide=True, role="title", height=60),
            Button(icon="edit", height=60),
        )
        self.setLayout(row((self.keep, 1), self.rename, gap=2))


class CampHammondPanel(InstructedPanel):
    def build(self) -> QLayout:
        self.deck, self.discard = Text(role="number"), Text(role="number")
        counts = row(
            self.deck, Text("in the deck", tone="quiet"), 16, self.discard, Text("discarded", tone="quiet"), STRETCH
        )
        self.cards = Rows(lambda: Button(kind="tile", elide=True, height=56), self._show_card, columns=4, gap=4)
        self.dealer = Choice({False: "The app deals", True: "We use the real deck"}, self._choose_dealer)
        self.about = Text(tone="quiet", elide=True)
        naming = row((self.about, 1), Button("Name them all", partial(training.name_all, self)))
        parts = counts, self.cards, naming, STRETCH, self.dealer
        self._deck = Card(*parts, title="Advanced Training", beside=Why("training-draw", height=24), width=420, gap=6)
        self.drawn = Rows(Drawn, self._show_drawn, columns=2)
        self.how = Text(wrap=True, tone="quiet")
        # It keeps its place while empty, so that a draw moves no button from under the pointer.
        self.offer = Card((self.drawn, 1), (self.how, 1), title="")
        self.offer.setFixedHeight(px(110))
        self.hands = Rows(lambda: Hand(self), Hand.set, gap=6)
        self.do_now = self._area = DoNow(empty="Play on.")
        heroes = boxed(column(self.offer, (Scroll(column(self.hands)), 1), gap=6), width=492)
        return row(heroes, self._deck, (self._area, 1))

    def _choose_dealer(self, real: bool) -> None:
        self.shell.settings.put(REAL_DECK, real)
        how = "Train now asks which card you keep." if real else "Train now draws two cards for you."
        self.shell.say(how, "training-real-deck")

    def _show_card(self, button: Button, card: int) -> None:
        seen = deck_of(self)
        holder = next((hero for hero, cards in seen.held.items() if card in cards), "")
        if card in seen.deck_cards:
            where = "in deck"
        elif card in seen.discard_cards:
            where = "discarded"
        else:
            where = self.called(holder) or "drawn"
        name = seen.names[card - 1]
        button.set(name, name=f"Name card {card}", detail=where, lit=card not in seen.deck_cards + seen.discard_cards)
        button.set(kind="plain" if card in seen.discard_cards else "tile")
        button.on_click = partial(training.name_card, self, card)

    def _show_drawn(self, widget: Drawn, card: int) -> None:
        seen = deck_of(self)
        name = seen.names[card - 1]
        widget.keep.set(name, name=f"Keep {name}", detail=seen.effects[card - 1])
        widget.keep.on_click = partial(self.play, Keep(hero=seen.offered_to or "", card=card))
        widget.rename.set(name=f"Name {name}")
        widget.rename.on_click = partial(training.name_card, self, card)

    def refresh(self) -> None:
        seen = deck_of(self)
        self.deck.set(str(seen.deck))
        self.discard.set(str(seen.discard))
        self.cards.set(TRAINING_CARDS)
        self.about.set("No card is left to draw." if seen.unavailable else "Not in deck order. Tap to name.")
        self.dealer.set(uses_real_deck(self))
        self.question = training.training_offer(self)
        self.offer.title.set(
            self.question.text if self.question else "Drawn cards", "accent" if self.question else "quiet"
        )
        self.offer.set_look("lit" if self.question else "empty")
        self.drawn.set(seen.offered)
        self.how.set(seen.unavailable or _HOW)
        show(self.drawn, self.question)
        show(self.how, not self.question)
        self.hands.set(self.view.seats)
        show(self._deck, not crowded(fill_do_now(self, self._area, questions.current(self))))

    def offers(self) -> Sequence[Offer]:
        return play_offers(self)
