"""The campaign's part of the checklist, and the same on the board."""

from collections.abc import Iterator, Sequence

from assistant.core.words import listed
from assistant.games.champions.packs.mad_titan.rules import state as cards
from assistant.games.champions.packs.mad_titan.rules.state import MadTitan
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.declared import SetupStep
from assistant.games.champions.rules.facts import EncounterCard, encounter_card
from assistant.games.champions.rules.logbook.common import place_tokens, token_steps

_TOWER_DAMAGE = 3
_SCHEMES = (cards.LANDING_PAD, cards.SHAWARMA_PLACE, cards.HACK, cards.NORN_STONES, cards.DUNGEONS)
_IN_PLAY = {"Cosmo": cards.COSMO, "Black Swan": cards.BLACK_SWAN, "Odin": cards.KING_ODIN}


def _scheme(state: MadTitan) -> EncounterCard:
    return encounter_card(_SCHEMES[state.scenario.number - 1])


def _shuffled_in(state: MadTitan) -> list[EncounterCard]:
    if state.scenario.number >= 4:
        return [encounter_card(cards.SUMMONED_BACK)]
    return [encounter_card(cards.BREACH)] if state.scenario.number == 1 or state.uses("Security Breach") else []


def _in_play(state: MadTitan) -> list[EncounterCard]:
    return [encounter_card(code) for title, code in _IN_PLAY.items() if state.uses(title)]


def _tower_falls(state: MadTitan) -> bool:
    return state.scenario.number == 3 and state.ticked("tower")


def encounter_cards(state: MadTitan) -> list[EncounterCard]:
    scheme = _scheme(state)
    later = (*scheme.brings, *(cards.CAPTIVES if scheme.code == cards.DUNGEONS else ()))
    return [scheme, *map(encounter_card, later), *_shuffled_in(state), *_in_play(state)]


def _tower_step(state: MadTitan, dials: Sequence[int]) -> SetupStep:
    left = {player.name: max(dial - _TOWER_DAMAGE, 0) for player, dial in zip(state.players, dials, strict=True)}
    text = f"Deal everyone {_TOWER_DAMAGE} damage: {', '.join(f'{name} {now}' for name, now in left.items())}"
    doomed = listed(name for name, now in left.items() if not now)
    warning = f" That eliminates {doomed}: heal first." if doomed else ""
    return SetupStep("tower", text, f"Avengers Tower was damaged.{warning}", "titan-tower")


def steps(state: MadTitan, dials: Sequence[int]) -> Iterator[SetupStep]:
    """`dials` has the hit points that each player starts with."""
    players, first, scheme = len(state.players), state.name_at(0), _scheme(state)
    text = f"Put {scheme.name} ({scheme.number}) into play: {scheme.starts_with(players)} threat"
    yield SetupStep("campaign-scheme", text, f"{scheme.starting_sum(players)}.", "titan-schemes")
    if state.uses("Cosmo"):
        yield SetupStep("cosmo", f"{first}: put Cosmo (180) into play", "", "titan-pool")
    for card in _shuffled_in(state):
        yield SetupStep("shuffle-in", f"Shuffle {card.name} ({card.number}) into the encounter deck", "", "titan-pool")
    if titles := listed(f"a {title}" for title in cards.DECK_CARDS if state.uses(title)):
        yield SetupStep("deck-cards", f"Everyone: shuffle {titles} into your deck", "", "titan-pool")
    if state.uses("Black Swan"):
        text = f"Black Swan (182) engages {first}: {encounter_card(cards.BLACK_SWAN).starts_with(players)} hit points"
        yield SetupStep("black-swan", text, "She is tough.", "titan-pool")
    if state.scenario.number >= 4 and state.ticked("stones"):
        detail = "Round up. Do it before you draw your hands."
        yield SetupStep("stones", "Everyone: discard half of your deck, from the top", detail, "titan-stones")
    if state.uses("Norn Stone"):
        yield SetupStep("norn-stone", "Everyone: put a Norn Stone (187) into play", "Setup side up.", "titan-pool")
    if state.uses("Odin"):
        yield SetupStep("odin", f"{first}: put Odin (139) into play", "King side up.", "titan-pool")
    where = "either main scheme" if state.scenario.number == 2 else "the main scheme"
    yield from token_steps(state, "titan-heal", where)
    if _tower_falls(state):
        yield _tower_step(state, dials)


def lay_out(state: MadTitan, scene: Scene) -> None:
    for card in (_scheme(state), *_in_play(state)):
        scene.reveal(card, scene.board.first_player)
    place_tokens(state, scene)
    if _tower_falls(state):
        scene.damage_everyone(_TOWER_DAMAGE)
