"""The minions and the side scheme that the reputation track has the players search for as a game is set up."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from assistant.core.model import Answer, Instruction, Move, Name
from assistant.core.play import Play
from assistant.core.references import Ref
from assistant.core.words import named
from assistant.games.champions.packs.sinister_motives.rules.state import MINIONS, SIDE_SCHEME, SinisterMotives
from assistant.games.champions.rules.board.activations import DEALT_AT_SETUP
from assistant.games.champions.rules.board.cards import copies_left
from assistant.games.champions.rules.board.scenarios import changed_board
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.encounter_sets import encounter_sets
from assistant.games.champions.rules.facts import EncounterCard, cards_in_set
from assistant.games.champions.rules.pack import rules_of
from assistant.games.champions.rules.state import PlayerName

_RULE = "sinister-reputation"
_Kind = Literal["minion", "side_scheme"]


class Search(Move):
    do = "search"
    kind: _Kind
    player: PlayerName
    card: Annotated[Name, Ref("encounter card")] | None = Field(default=None, title="Card, unless there is none to add")


def _done_key(kind: _Kind, seat: int) -> str:
    return f"searched:{kind}:{seat}"


def own_side_schemes(state: SinisterMotives) -> list[EncounterCard]:
    """Those in the deck from the scenario's own set, which is the first that it lists. Mysterio's has none."""
    cards = cards_in_set(state.scenario.sets[0], state.content)
    return [card for card in cards if card.kind == "side_scheme" and "permanent" not in card.keywords]


def _due(state: SinisterMotives, scene: Scene) -> list[tuple[_Kind, int]]:
    """The searches that are still to be made, in the book's order."""
    searches: list[tuple[_Kind, int]] = []
    if state.reputation >= MINIONS:
        searches += (("minion", seat) for seat in scene.standing())
    if state.reputation >= SIDE_SCHEME and own_side_schemes(state):
        searches.append(("side_scheme", scene.board.first_player))
    return [search for search in searches if not scene.count(_done_key(*search))]


def _in_deck(state: SinisterMotives, scene: Scene, kind: _Kind) -> list[EncounterCard]:
    cards = own_side_schemes(state)
    if kind == "minion":
        sets = encounter_sets(state, scene.attempt)
        added = rules_of(state).encounter_cards(state, scene.attempt)
        cards = [*(card for name in sets for card in cards_in_set(name, state.content)), *added]
    return [card for card in cards if card.kind == kind and not card.fixed and copies_left(scene, card) > 0]


def next_search(state: SinisterMotives, scene: Scene) -> Iterator[Instruction]:
    """One at a time, since each takes a card that the next could have had."""
    for kind, seat in _due(state, scene)[:1]:
        name = state.name_at(seat)
        titles = dict.fromkeys(card.name for card in _in_deck(state, scene, kind))
        answers = [Answer.of(title, Search(kind=kind, player=name, card=title)) for title in titles]
        answers.append(Answer.of("None to add", Search(kind=kind, player=name)))
        if kind == "minion":
            text, detail = f"{name}: find a minion, and engage it", "With none to find, take a facedown encounter card."
        else:
            text, detail = f"{name}: find a side scheme, and reveal it", f"It gets {scene.players} more threat."
        yield Instruction(text=text, rule=_RULE, detail=f"{detail} Shuffle.", key="search", answers=tuple(answers))


def _unrevealed(card: EncounterCard) -> EncounterCard:
    """A minion that is put into play is not revealed, so it neither surges nor incites."""
    keywords = [word for word in card.keywords if word.split()[0] not in ("surge", "incite")]
    return card._replace(when_revealed="", keywords=keywords)


def search(state: SinisterMotives, move: Search, play: Play) -> SinisterMotives:
    seat, what = state.seat(move.player), move.kind.replace("_", " ")
    name = state.name_at(seat)

    def find(scene: Scene) -> None:
        if (move.kind, seat) not in _due(state, scene):
            play.forbid(f"{name} has no {what} to search for.", _RULE)
        scene.set_count(_done_key(move.kind, seat), 1)
        if move.card is None:
            play.note(f"{name} searched, and added no {what}.", _RULE)
            if move.kind == "minion":
                play.instruct(f"{name}: take a facedown encounter card", _RULE, "For finding no minion.")
                scene.set_count(DEALT_AT_SETUP, 1)
            return
        card = named(move.card, _in_deck(state, scene, move.kind), f"{what} to find", lambda each: each.name)
        play.note(f"{name} found {card.name}.", _RULE)
        if move.kind == "minion":
            scene.reveal(_unrevealed(card), seat)
        else:
            place = len(scene.board.cards)
            scene.reveal(card, seat)
            found = scene.board.cards[place]
            play.note(f"Reputation: {found.name} {found.left} → {found.left + scene.players} threat.", _RULE)
            scene.set_left(found.id, found.left + scene.players)

    return changed_board(state, play, find)
