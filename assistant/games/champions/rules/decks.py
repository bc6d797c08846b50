"""The players' decks. The card catalogue is imported where it is used, so a table with no deck never loads it."""

import json
from collections.abc import Container, Iterator, Mapping, Sequence
from hashlib import blake2b
from typing import TYPE_CHECKING, Annotated, Self

from pydantic import Field

from assistant.core.model import Amount, Move, Name, Prose
from assistant.core.moved import answer_moved_names
from assistant.core.play import Play
from assistant.core.references import Ref
from assistant.core.refusal import Refusal
from assistant.core.words import counted, find, folded, listed
from assistant.games.champions.rules.facts import heroes, heroes_called
from assistant.games.champions.rules.state import Deck, GameState, PlayerState, S

if TYPE_CHECKING:
    from assistant.games.champions.rules.player_cards.matching import Copies

SMALLEST, LARGEST = 40, 50
MOST_COPIES = 99

_Copies = Annotated[int, Field(ge=1, le=MOST_COPIES)]
_Player = Annotated[Name, Ref("player")]


class SetDeck(Move):
    """Takes one of `file`, `text`, `starter` and `cards`. A file or text is stored as what was read from it."""

    do = "deck"
    player: _Player
    file: str | None = None
    text: str | None = None
    starter: bool = Field(default=False, title="The starter deck")
    cards: dict[Name, _Copies] | None = Field(default=None, max_length=200)
    title: Prose = ""
    hero: Prose = Field(default="", title="Hero that the list names")
    unread: tuple[Prose, ...] = Field(default=(), title="Lines not read")
    codes: dict[Name, _Copies] = Field(default_factory=dict, max_length=200, title="Card numbers, for shared titles")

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
            codes=read.codes,
        )


class EditDeck(Move):
    do = "edit_deck"
    player: _Player
    card: Name
    by: Amount = Field(default=1, title="Copies added (or, below 0, taken out)")
    line: Prose = Field(default="", title="Unread line that this settles")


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


def locked(campaign: GameState, seat: int) -> str:
    """Why this player's deck cannot change now. A first list is only the deck being written down."""
    player = campaign.players[seat]
    if player.deck is None or campaign.standalone:
        return ""
    if campaign.expert_campaign and campaign.frozen_decks and (campaign.record or campaign.attempt):
        return f"{player.name}’s deck is frozen for the expert campaign."
    if campaign.lost_cards and not campaign.board:  # The checklist asks for those cards to be replaced.
        return ""
    return "Decks change between scenarios, not during one." if campaign.attempt else ""


def _is_hero(player: PlayerState, name: str) -> bool:
    return folded(name) == folded(player.hero) or any(hero.code == player.hero_code for hero in heroes_called(name))


def _matched(player: PlayerState, titles: Mapping[str, int], codes: Mapping[str, int]) -> "list[Copies]":
    from assistant.games.champions.rules.player_cards.matching import matched

    return matched(titles, codes, player.hero_code or "")


def _by_title(cards: "Sequence[Copies]") -> dict[str, int]:
    totals: dict[str, int] = {}
    for each in sorted(cards, key=lambda each: folded(each.title)):
        title = find(each.title, totals) or each.title
        totals[title] = totals.get(title, 0) + each.number
    return totals


def starter_for(player: PlayerState) -> Deck | None:
    """The ready-made deck of this player's hero. A hero that the players typed in has none."""
    from assistant.games.champions.rules.player_cards.catalogue import ASPECTS, player_cards, starter_deck
    from assistant.games.champions.rules.player_cards.legality import aspects_of
    from assistant.games.champions.rules.player_cards.matching import Copies, certain_codes

    hero = player.hero_code or ""
    printed = [(player_cards()[code], copies) for code, copies in starter_deck(hero).items()]
    if not (cards := [Copies(card.name, copies, card) for card, copies in printed]):
        return None
    title = f"{heroes()[hero].name} / {listed(ASPECTS[aspect] for aspect in aspects_of(cards, hero))}"
    return Deck(title=title, cards=_by_title(cards), codes=certain_codes(cards))


def _without_the_hero(player: PlayerState, move: SetDeck) -> dict[str, int]:
    """A list that names no hero may begin with the hero's own card."""
    cards = dict(move.cards or {})
    if not move.hero and cards:
        first = next(iter(cards))
        if cards[first] == 1 and _is_hero(player, first):
            del cards[first]
    return cards


def set_deck(campaign: S, move: SetDeck, play: Play) -> S:
    move, seat = move.prepared(), campaign.seat(move.player)
    player = campaign.players[seat]
    if move.starter:
        if (starter := starter_for(player)) is None:
            raise Refusal(f"The app has no starter deck for {player.hero}. Open or type a list.", "starter-decks")
        return _changed(campaign, seat, starter, play)
    if move.hero and not _is_hero(player, move.hero):
        cause = f"This deck is for {move.hero}, and {player.name} plays {player.hero}."
        play.forbid(f"{cause} Give it to that hero’s player, or choose another list.", "identity")
    cards = _without_the_hero(player, move)
    unread = tuple(line for line in move.unread if line and not _is_hero(player, line))
    campaign = _changed(campaign, seat, Deck(title=move.title, cards=cards, codes=move.codes, unread=unread), play)
    if cards != move.cards:
        play.note(f"The first line was taken for {player.hero}’s own hero card, and is not counted.", "decks")
    if unread:
        play.note(f"{counted(len(unread), 'line')} not read: {listed(f'“{line}”' for line in unread)}.", "deck-import")
    return campaign


def edit_deck(campaign: S, move: EditDeck, play: Play) -> S:
    from assistant.games.champions.rules.player_cards.matching import Copies, certain_codes, size_of
    from assistant.games.champions.rules.player_cards.titles import cards_titled

    seat = campaign.seat(move.player)
    deck, player = campaign.deck_of(seat) or Deck(title="", cards={}), campaign.players[seat]
    settles = move.line in deck.unread
    deck = deck.but(unread=tuple(line for line in deck.unread if line != move.line))
    if settles and not move.by:
        play.label = f"{player.name} leaves out “{move.line}”"
        return _changed(campaign, seat, deck, play)
    if sold := find(move.card, campaign.campaign_cards):
        source = campaign.campaign_source
        raise Refusal(
            f"{sold} is a {source} card: only the campaign adds it to a deck, and it stays.", "campaign-cards"
        )
    cards, meant = _matched(player, deck.cards, deck.codes), cards_titled(move.card)
    held = [each for each in cards if (each.card in meant if meant else folded(each.title) == folded(move.card))]
    title = held[0].title if held else meant[0].name if meant else move.card
    had = sum(each.number for each in held)
    if not move.by or not 0 <= had + move.by <= MOST_COPIES:
        has = f"{player.name}’s deck has {counted(had, 'copy', 'copies')} of {title}"
        raise Refusal(f"{has}; it cannot change by {move.by}.")
    play.label = f"{player.name} {'adds' if move.by > 0 else 'takes out'} {title}"
    # No deck that is being played has under 40 cards, so a card added to such a list was there all along.
    writing_down = move.by > 0 and (settles or size_of(cards) + move.by <= SMALLEST)
    card = held[0].card if len(held) == 1 else meant[0] if len(meant) == 1 else None
    cards = [*(each for each in cards if each not in held), Copies(title, had + move.by, card)]
    return _changed(campaign, seat, deck.but(cards=_by_title(cards), codes=certain_codes(cards)), play, writing_down)


def _changes(old: "Sequence[Copies]", new: "Sequence[Copies]", open_titles: Container[str] = ()) -> list[str]:
    """Namesakes count as one card for the `open_titles`. Permanent cards are left out, as some lists leave them."""

    def tally(cards: "Sequence[Copies]") -> dict[str, int]:
        inside = (each for each in cards if each.counted)
        return _by_title([each if each.title in open_titles else each._replace(title=each.label) for each in inside])

    return differences(tally(old), tally(new))


def _remarks(cards: "Sequence[Copies]", before: "Sequence[Copies]") -> Iterator[str]:
    """How the cards that are new to the deck were counted, wherever that is not plain."""
    from assistant.games.champions.rules.player_cards.titles import nearest

    known = {each.label for each in before}
    new = [each for each in cards if each.label not in known]
    if outside := [each.title for each in new if not each.counted]:
        yield f"Kept beside the deck, and not counted: {listed(outside)}."
    if guessed := [each.label for each in new if each.guessed]:
        yield f"Several cards share a title, and the list does not say which. Taken: {listed(guessed)}."
    if unknown := {each.title: nearest(each.title) for each in new if not each.card}:
        titles = (f"“{title}” (did you mean {near}?)" if near else f"“{title}”" for title, near in unknown.items())
        yield f"Counted, though the app knows no such card: {listed(titles)}."


def _changed(campaign: S, seat: int, listing: Deck, play: Play, writing_down: bool = False) -> S:
    from assistant.games.champions.rules.player_cards.matching import certain_codes, size_of

    player, old = campaign.players[seat], campaign.deck_of(seat)
    sold = {folded(title): title for title in campaign.campaign_cards}
    listed_cards = _matched(player, listing.cards, listing.codes)
    cards = [each for each in listed_cards if folded(each.title) not in sold]
    before = _matched(player, old.cards, old.codes) if old else []
    changes = _changes(before, cards, {each.title for each in (*before, *cards) if each.guessed}) if old else []
    if changes and not writing_down and (reason := locked(campaign, seat)):
        rule = "frozen-decks" if campaign.expert_campaign and campaign.frozen_decks else "decks"
        play.forbid(f"{reason} The differences: {', '.join(changes)}.", rule)
    size = size_of(cards)
    play.label = play.label or f"{player.name}’s deck"
    play.note(f"{player.name}’s deck: {', '.join(filter(None, (counted(size, 'card'), size_warning(size))))}.", "decks")
    if changes:
        play.note(f"Changed: {', '.join(changes)}.", "decks")
    for remark in _remarks(cards, before):
        play.note(remark, "deck-import")
    for card in (sold[folded(each.title)] for each in listed_cards if folded(each.title) in sold):
        fate = (
            "it stays, outside the count" if card in campaign.gained(seat) else f"left out until {player.name} has it"
        )
        play.note(f"{card} is a {campaign.campaign_source} card: {fate}.", "campaign-cards")
    certain = {code: copies for code, copies in certain_codes(cards).items() if code in listing.codes}
    return _stored(campaign, seat, listing.but(cards=_by_title(cards), codes=certain))


def _digest(*parts: object) -> str:
    return blake2b(json.dumps(parts).encode(), digest_size=5).hexdigest()


def _stored(campaign: S, seat: int, deck: Deck) -> S:
    key = _digest(deck.title, deck.cards)
    twin, player = campaign.decks.get(key, deck), campaign.players[seat]
    if _changes(_matched(player, twin.cards, twin.codes), _matched(player, deck.cards, deck.codes)):
        key = _digest(deck.title, deck.cards, deck.codes)
    campaign = campaign.with_player(seat, deck=key if deck.cards else None)
    used = {each.deck for each in campaign.everyone} | {each for game in campaign.record for each in game.decks}
    return campaign.but(decks={name: each for name, each in {**campaign.decks, key: deck}.items() if name in used})


def titles_of(campaign: GameState, seat: int) -> list[str]:
    """The titles of this player's cards. Until a deck is known, the hero's starter deck is the best guess."""
    player = campaign.players[seat]
    deck = campaign.deck_of(seat) or starter_for(player)
    return [*(deck.cards if deck else ()), *campaign.gained(seat)]


def players_for(players: Sequence[PlayerState], move: SetDeck) -> list[str]:
    """Whose list this can be, by the hero that it names or else by its cards. Two namesakes may both fit."""
    from assistant.games.champions.rules.player_cards.matching import owner_of
    from assistant.games.champions.rules.player_cards.titles import cards_titled

    hero = move.hero or owner_of(map(cards_titled, move.cards or ()))
    return [player.name for player in players if hero and _is_hero(player, hero)]


answer_moved_names(__name__)
