"""The players' decks."""

import json
from collections.abc import Mapping
from hashlib import blake2b
from typing import Annotated, Self

from pydantic import Field

from assistant.core.model import Amount, Move, Name, Prose
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import counted, find, folded, listed
from assistant.games.champions.rules.facts import heroes_called, market, starters
from assistant.games.champions.rules.state import Campaign, Deck, Player

SMALLEST, LARGEST = 40, 50
MOST_COPIES = 99


class SetDeck(Move):
    """Takes one of `file`, `text`, `starter` and `cards`. A file or text is stored as what was read from it."""

    do = "deck"
    player: Name
    file: str | None = None
    text: str | None = None
    starter: bool = Field(default=False, title="The starter deck")
    cards: dict[Name, Annotated[int, Field(ge=1, le=MOST_COPIES)]] | None = Field(default=None, max_length=200)
    title: Prose = ""
    hero: Prose = Field(default="", title="Hero that the list names")
    unread: tuple[Prose, ...] = Field(default=(), title="Lines not read")

    def prepared(self) -> Self:
        if (self.file is not None) + (self.text is not None) + self.starter + (self.cards is not None) != 1:
            raise Refusal("A deck takes exactly one of “file”, “text”, “starter” and “cards”.", "deck-import")
        if self.file is None and self.text is None:
            return self
        from assistant.games.champions.rules.decklist import read_file, read_text

        read = read_text(self.text or "") if self.file is None else read_file(self.file)
        return type(self)(
            force=self.force,
            player=self.player,
            cards=read.cards,
            title=self.title or read.title,
            hero=read.hero,
            unread=tuple(read.unread),
        )


class EditDeck(Move):
    do = "edit_deck"
    player: Name
    card: Name
    by: Amount = Field(default=1, title="Copies added (or, below 0, taken out)")


def size_warning(size: int) -> str:
    if size < SMALLEST:
        return f"{SMALLEST - size} short of the minimum of {SMALLEST}"
    return f"{size - LARGEST} over the maximum of {LARGEST}" if size > LARGEST else ""


def differences(old: Mapping[str, int], new: Mapping[str, int]) -> list[str]:
    """“+1 Energy”, “−2 Dauntless”."""
    change: dict[str, tuple[str, int]] = {}
    for cards, sign in ((new, 1), (old, -1)):
        for title, count in cards.items():
            shown, before = change.get(folded(title), (title, 0))
            change[folded(title)] = (shown, before + sign * count)
    return [f"{'+' if by > 0 else '−'}{abs(by)} {title}" for title, by in change.values() if by]


def locked(campaign: Campaign, seat: int) -> str:
    """Why this player's deck cannot change now. A first list is only the deck being written down."""
    player = campaign.players[seat]
    if player.deck is None or campaign.standalone:
        return ""
    if campaign.expert_campaign and (campaign.record or campaign.attempt):
        return f"{player.name}’s deck is frozen for the expert campaign."
    return "Decks change between scenarios, not during one." if campaign.attempt else ""


def _own_cards(player: Player, move: SetDeck) -> dict[str, int]:
    """The list's cards without the hero's own card, once it is known to be for this hero."""
    cards = dict(move.cards or {})
    if not move.hero and cards:
        first = next(iter(cards))
        if cards[first] == 1 and _is_hero(player, first):
            del cards[first]
    return cards


def _is_hero(player: Player, name: str) -> bool:
    return folded(name) == folded(player.hero) or any(hero.code == player.hero_code for hero in heroes_called(name))


def set_deck(campaign: Campaign, move: SetDeck, play: Play) -> Campaign:
    move, seat = move.prepared(), campaign.seat(move.player)
    player = campaign.players[seat]
    if move.starter:
        starter = starters().get(player.hero_code or "")
        if starter is None:
            raise Refusal(
                f"This box has starter decks for Groot and Rocket Raccoon, not {player.hero}.", "starter-decks"
            )
        return _changed(campaign, seat, starter.title, starter.cards, play)
    if move.hero and not _is_hero(player, move.hero):
        cause = f"This deck is for {move.hero}, and {player.name} plays {player.hero}."
        play.forbid(f"{cause} Give it to that hero’s player, or choose another list.", "identity")
    cards = _own_cards(player, move)
    campaign = _changed(campaign, seat, move.title, cards, play)
    if cards != move.cards:
        play.note(f"The first line was taken for {player.hero}’s own hero card, and is not counted.", "decks")
    if unread := [line for line in move.unread if not _is_hero(player, line)]:
        play.note(f"{counted(len(unread), 'line')} not read: {listed(f'“{line}”' for line in unread)}.", "deck-import")
    return campaign


def edit_deck(campaign: Campaign, move: EditDeck, play: Play) -> Campaign:
    seat = campaign.seat(move.player)
    deck, name = campaign.deck_of(seat) or Deck(title="", cards={}), campaign.players[seat].name
    if sold := find(move.card, (card.name for card in market().values())):
        raise Refusal(f"{sold} is a Market card: it joins a deck by being bought, and then it stays.", "market")
    title = find(move.card, deck.cards) or move.card
    had = deck.cards.get(title, 0)
    if not move.by or not 0 <= had + move.by <= MOST_COPIES:
        raise Refusal(f"{name}’s deck has {counted(had, 'copy', 'copies')} of {title}; it cannot change by {move.by}.")
    play.label = f"{name} {'adds' if move.by > 0 else 'takes out'} {title}"
    # No deck that is being played has under 40 cards, so a card added to such a list was there all along.
    writing_down = move.by > 0 and deck.size + move.by <= SMALLEST
    return _changed(campaign, seat, deck.title, {**deck.cards, title: had + move.by}, play, writing_down)


def _changed(
    campaign: Campaign, seat: int, title: str, listing: Mapping[str, int], play: Play, writing_down: bool = False
) -> Campaign:
    player, old = campaign.players[seat], campaign.deck_of(seat)
    sold = {folded(card.name): card for card in market().values()}
    titles = [*(name for starter in starters().values() for name in starter.cards), *(old.cards if old else ())]
    spelled = {folded(name): name for name in titles}
    cards: dict[str, int] = {}
    for name in sorted(listing, key=folded):
        if listing[name] and folded(name) not in sold:
            known = spelled.setdefault(folded(name), name)
            cards[known] = cards.get(known, 0) + listing[name]
    changes = differences(old.cards, cards) if old else []
    if changes and not writing_down and (reason := locked(campaign, seat)):
        rule = "frozen-decks" if campaign.expert_campaign else "decks"
        play.forbid(f"{reason} The differences: {', '.join(changes)}.", rule)
    deck = Deck(title=title, cards=cards)
    warning = size_warning(deck.size)
    play.label = play.label or f"{player.name}’s deck"
    play.note(f"{player.name}’s deck: {counted(deck.size, 'card')}{', ' * bool(warning)}{warning}.", "decks")
    if changes:
        play.note(f"Changed: {', '.join(changes)}.", "decks")
    for card in (sold[folded(name)] for name in listing if folded(name) in sold):
        fate = "it stays, outside the count" if card.code in player.market else f"left out until {player.name} buys it"
        play.note(f"{card.name} is a Market card: {fate}.", "market")
    key = blake2b(json.dumps([title, cards]).encode(), digest_size=5).hexdigest()
    campaign = campaign.with_player(seat, deck=key if cards else None)
    used = {each.deck for each in campaign.players} | {each for game in campaign.record for each in game.decks}
    return campaign.but(decks={name: each for name, each in {**campaign.decks, key: deck}.items() if name in used})


def titles_of(campaign: Campaign, seat: int) -> list[str]:
    """What The Collection offers for this owner. Until a deck is known, the hero's starter deck is the best guess."""
    player = campaign.players[seat]
    deck = campaign.deck_of(seat) or starters().get(player.hero_code or "")
    return [*(deck.cards if deck else ()), *(market()[code].name for code in player.market)]


def player_for(campaign: Campaign, hero: str) -> str | None:
    """Who plays the hero that a list names."""
    return next((player.name for player in campaign.players if hero and _is_hero(player, hero)), None)
