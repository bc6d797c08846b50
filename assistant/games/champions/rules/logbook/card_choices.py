"""Entries of the log that hold a player card of the player's choice: which cards will do, and how many copies."""

from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import folded, listed
from assistant.games.champions.rules.deck_view import deck_view
from assistant.games.champions.rules.logbook.declared import LogEntry
from assistant.games.champions.rules.logbook.state import Logbook
from assistant.games.champions.rules.player_cards.catalogue import ASPECTS, PlayerCard, by_label, label, starter_deck
from assistant.games.champions.rules.player_cards.titles import cards_titled, nearest

_WANTED = {
    "aspect": "a card of an aspect",
    "upgrade": "an upgrade of an aspect",
    "support": "a support of an aspect",
    "own": "a card of the player’s deck",
}


def list_name(key: str, player: str) -> str:
    """The kind of the game's `choices` that has the cards for this player's entry."""
    return f"{key} cards for {player}"


def _fits(state: Logbook, entry: LogEntry, seat: int, card: PlayerCard) -> bool:
    """For a player's `own`, any card that their hero could have: the app's copy of the deck may be out of date."""
    if entry.cards == "own":
        return not card.outside and card.hero in ("", state.players[seat].hero_code)
    return not card.outside and card.aspect in ASPECTS and entry.cards in ("aspect", card.kind)


def _in_deck(state: Logbook, seat: int) -> set[str]:
    """Until a deck is known, the hero's starter deck is the best guess."""
    if deck := deck_view(state, seat):
        return {*(line.label for line in deck.lines), *state.borrowed(seat)}
    codes = starter_deck(state.players[seat].hero_code or "")
    return {*(name for name, card in by_label().items() if card.code in codes), *state.borrowed(seat)}


def _offered(state: Logbook, entry: LogEntry, seat: int) -> list[str]:
    """The labels of the cards that will do. A deck that is only guessed at has every other card after its own."""
    held = _in_deck(state, seat) if entry.cards == "own" else set()
    labels = [name for name, card in by_label().items() if _fits(state, entry, seat, card)]
    if held and state.deck_of(seat):
        labels = [name for name in labels if name in held]
    return sorted(labels, key=lambda name: (name not in held, folded(name)))


def listed_as(state: Logbook, name: str) -> list[str]:
    """The cards of the list that has this `list_name`. Any other name has none."""
    for entry in state.entries:
        for seat, player in enumerate(state.players):
            if entry.cards and name == list_name(entry.key, player.name):
                return _offered(state, entry, seat)
    return []


def checked(state: Logbook, entry: LogEntry, seat: int, typed: str, play: Play) -> str:
    """The card as the catalogue labels it. A title that it lacks is taken on trust."""
    cards, wanted = cards_titled(typed), _WANTED[entry.cards]
    if not cards:
        hint = f" Did you mean {near}?" if (near := nearest(typed)) else ""
        play.note(f"The app knows no card “{typed}”: check that it is {wanted}.{hint}", entry.rule)
        return typed
    fitting = [label(card) for card in cards if _fits(state, entry, seat, card)]
    if entry.cards == "own":
        held = _in_deck(state, seat)
        fitting = [name for name in fitting if name in held] or fitting
    if len(fitting) > 1:
        raise Refusal(f"Several cards have that title. Say which: {listed(fitting, 'or')}.", entry.rule)
    if not fitting:
        found = listed(dict.fromkeys(f"{card.aspect_name} {card.kind_name}" for card in cards), "or")
        play.forbid(f"“{entry.title}” takes {wanted}. {cards[0].name}: {found}.", entry.rule)
    return fitting[0] if fitting else label(cards[0])
