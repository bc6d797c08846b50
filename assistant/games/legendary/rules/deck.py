"""Counting the Villain Deck while the city is mirrored."""

from dataclasses import dataclass

from assistant.core.model import Answer
from assistant.core.play import Play
from assistant.core.words import counted
from assistant.games.legendary.rules import cards, moves
from assistant.games.legendary.rules.checklist import GROUP_CARDS, checklist, group_cards, henchman_cards
from assistant.games.legendary.rules.needs import needs_of
from assistant.games.legendary.rules.state import GameState

PLAY_A_CARD, EMPTY = "villain-card", "deck-empty"
"""The keys of two instructions that later moves withdraw."""
_DOUBT = "deck-doubt"


@dataclass(frozen=True)
class VillainDeck:
    left: int
    twists: int
    strikes: int
    exact: bool
    """False if cards were played that the app did not see."""


def _group_names(state: GameState) -> tuple[str, ...]:
    """The Villain Groups and Henchman Groups in the deck, with any that the Scheme has added."""
    added = (state.extra,) if state.extra and state.plot.extra == "group" else ()
    return (*state.setup.villain_groups, *added, *state.setup.henchmen)


def groups_in_play(state: GameState) -> list[cards.Group]:
    """Every group of this game whose cards the app knows."""
    return list(filter(None, map(cards.groups(state.content).get, (*_group_names(state), *_extra_groups(state)))))


def _extra_groups(state: GameState) -> dict[str, bool]:
    """The groups that the set-up adds for a use of its own, and whether each is in the Villain Deck."""
    extras = [each for each in state.setup.extras if each.part in ("villain_groups", "henchmen")]
    if not extras:
        return {}
    plot = cards.scheme(state.setup.scheme, state.content)
    shuffled_in = {need.role for need, _ in needs_of(state.leader, plot, state.setup.epic) if need.into == "villain"}
    return {each.name: each.role in shuffled_in for each in extras}


def holds(state: GameState, name: str) -> bool:
    """Whether a Villain that the players enter comes out of the Villain Deck."""
    aside = [group for group in groups_in_play(state) if _extra_groups(state).get(group.name) is False]
    return state.card(name).from_deck and not any(card.name == name for group in aside for card in group.cards)


def is_whole(state: GameState, group: cards.Group) -> bool:
    """Whether the app knows which of a group's cards the deck began with."""
    if group.name not in _group_names(state):
        return False
    held = henchman_cards(state.setup, group.name) if group.henchmen else group_cards(state.setup, group.name)
    return len(group.cards) == 1 or held >= sum(card.copies for card in group.cards)


def _twists_drawn(state: GameState) -> int:
    return state.twists - state.deck.other_twists


def cards_left(state: GameState) -> int:
    """It falls below 0 if more cards were entered than the deck held."""
    added = GROUP_CARDS if state.extra and state.plot.extra == "group" else 0
    return checklist(state.setup).villain_deck + added + state.deck.change - _twists_drawn(state) - state.strikes


def copies(state: GameState, group: cards.Group, card: cards.Villain) -> int:
    """How many of this card the deck began with, at most."""
    return min(card.copies, henchman_cards(state.setup, group.name)) if group.henchmen else card.copies


def _copies_left(state: GameState, name: str) -> int | None:
    """None for a card of no known group of this game."""
    for group in groups_in_play(state):
        for card in group.cards:
            if card.name == name:
                return copies(state, group, card) + state.deck.villains.get(name, 0)
    return None


def villain_deck(state: GameState) -> VillainDeck | None:
    if state.mirrored is False:
        return None
    twists, strikes = state.setup.twists - _twists_drawn(state), checklist(state.setup).strikes - state.strikes
    return VillainDeck(max(0, cards_left(state)), max(0, twists), max(0, strikes), state.deck.exact)


def villain_moved(state: GameState, name: str, by: int) -> GameState:
    """A Villain leaves the deck (-1), or goes back into it (1)."""
    deck = state.deck
    villains = {**deck.villains, name: deck.villains.get(name, 0) + by}
    return state.but(deck=deck.but(change=deck.change + by, villains=villains))


def bystanders_moved(state: GameState, by: int) -> GameState:
    return state.but(deck=state.deck.but(change=state.deck.change + by, bystanders=state.deck.bystanders + by))


def recounted(state: GameState, number: int, play: Play) -> GameState:
    """The players have counted the real deck."""
    play.withdraw(EMPTY)
    return state.but(deck=state.deck.but(change=state.deck.change + number - cards_left(state), exact=True))


def _impossible(before: GameState, after: GameState) -> str:
    """Why the card that was just entered cannot have been in the deck; empty if it can."""
    held = checklist(after.setup)
    if after.strikes > max(before.strikes, held.strikes):
        return f"That is Master Strike {after.strikes}, and the deck began with {held.strikes}."
    if _twists_drawn(after) > max(_twists_drawn(before), after.setup.twists) and not after.plot.returns:
        return f"That is Twist {_twists_drawn(after)}, and the deck began with {after.setup.twists}."
    if after.deck.bystanders < min(before.deck.bystanders, -held.bystanders):
        return f"The deck began with {counted(held.bystanders, 'Bystander')}, and has none left."
    for name, change in after.deck.villains.items():
        if change < before.deck.villains.get(name, 0) and (_copies_left(after, name) or 0) < 0:
            return f"The deck has no {name} left."
    return ""


def watched(before: GameState, after: GameState, play: Play) -> None:
    """Speaks up after a move that took a card which cannot exist, or the last one."""
    if not after.mirrored or after.closed:
        return
    if cards_left(after) < cards_left(before):
        play.withdraw(_DOUBT)  # “The card that you entered” is now another one.
    if doubt := _impossible(before, after):
        play.instruct("Check the card that you entered, and undo it if it was a slip.", "villain-deck", doubt, _DOUBT)
    if cards_left(after) <= 0 < cards_left(before) and after.deck.exact and not (after.result or after.last_turn):
        outcome = "Evil Wins at once." if "villain" in after.plot.decks else "This turn is the last."
        confirm = Answer.of("It ran out", moves.DeckOut(deck="villain"))
        text = "Check the Villain Deck: by the count it is empty."
        play.instruct(text, "villain-deck", f"If so: {outcome}", EMPTY, [confirm])
