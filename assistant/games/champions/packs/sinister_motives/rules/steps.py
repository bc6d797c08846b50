"""The campaign's part of the checklist, in the book's order."""

from collections.abc import Iterator

from assistant.core.words import counted, listed
from assistant.games.champions.packs.sinister_motives.rules.scenes import SAND
from assistant.games.champions.packs.sinister_motives.rules.searches import own_side_schemes
from assistant.games.champions.packs.sinister_motives.rules.state import (
    ASPECT,
    ENHANCED,
    EXPERT_OUTCRY,
    HELICARRIER,
    LAST_NODE,
    MINIONS,
    MULLIGAN,
    OUTCRY,
    SIDE_SCHEME,
    THREAT,
    SinisterMotives,
)
from assistant.games.champions.packs.sinister_motives.rules.victory import has_venom
from assistant.games.champions.rules.declared import OWN_PAGE, SetupStep
from assistant.games.champions.rules.facts import EncounterCard, encounter_card
from assistant.games.champions.rules.logbook.common import by_player
from assistant.games.champions.rules.logbook.keeping import with_copies
from assistant.games.champions.rules.state import Attempt

_TRACK, _CARDS, _EXPERT = "sinister-reputation", "sinister-publicity", "sinister-expert"
_BARRED_SETS = ("Osborn Tech", "Sinister Assault")
_HEAL_CARDS = (1, 1, 2, 2, 3)
EXPERT_SAND = 3
"""An expert campaign adds two sand counters, and its surge one more."""


def outcry(attempt: Attempt) -> EncounterCard:
    return encounter_card(EXPERT_OUTCRY if attempt.expert_mode else OUTCRY)


def heal_price(state: SinisterMotives) -> str:
    return counted(_HEAL_CARDS[state.scenario.number - 1], "facedown encounter card")


def _held(state: SinisterMotives, key: str) -> str:
    return by_player(state, lambda seat: state.picks(key, seat))


def _scenario(state: SinisterMotives, attempt: Attempt) -> Iterator[SetupStep]:
    if attempt.scenario == 1:
        yield SetupStep("barred", "Keep Venom (Eddie Brock) and Symbiote Suit out of the decks", "", "sinister-barred")
    if barred := [name for name in _BARRED_SETS if name in attempt.modulars]:
        detail = "The campaign brings these cards in by itself."
        yield SetupStep("barred-sets", f"Choose another modular set than {listed(barred)}", detail, "sinister-barred")
    if has_venom(state):
        yield SetupStep("venom", f"{state.name_at(0)}: put the ally Venom (190) into play", "A hazard icon.", _CARDS)
    counters = counted(outcry(attempt).starts_with(len(state.players)), "counter")
    side = f"Its {'expert side: a hazard' if attempt.expert_mode else 'standard side: an acceleration'} icon."
    yield SetupStep("outcry", f"Put Public Outcry into play with {counters}", side, _CARDS)
    cards = "Smear Campaign and Snitches Get Stitches" if has_venom(state) else "Smear Campaign"
    yield SetupStep("encounter-cards", f"Shuffle into the encounter deck: {cards}", "", _CARDS)
    if attempt.scenario == 5 and (six := listed(state.picks("standing"))):
        text = f"Shuffle into the encounter deck: {six}"
        yield SetupStep("standing", text, "The minions of Sinister Assault.", "sinister-standing")
    if service := state.choice("service"):
        text = f"Shuffle into the encounter deck: {service}"
        yield SetupStep("service", text, "Drawn from Community Service.", "sinister-service", "service")
    if attempt.scenario == 4 and (threat := state.number("illusions")):
        text = f"Place {threat} more threat on Light at the End"
        yield SetupStep("nightmare", text, "For the Waking Nightmare.", "sinister-nightmare")


def _rewards(state: SinisterMotives) -> Iterator[SetupStep]:
    if held := by_player(state, lambda seat: [with_copies(state, ASPECT, seat)]):
        yield SetupStep("aspect", "Have every copy of your aspect card in your deck", held, "sinister-cards")
    if held := _held(state, "tech"):
        side = ", Enhanced side up" if state.reputation >= ENHANCED else ""
        yield SetupStep("tech", f"Put the S.H.I.E.L.D. Tech into play{side}", held, "sinister-tech")
    if state.reputation >= MULLIGAN:
        yield SetupStep("mulligan", "Anyone may take a second mulligan", "", _TRACK)
    if held := _held(state, "plan"):
        yield SetupStep("plan", "Fetch your planned card to your hand, and shuffle", held, "sinister-cards")
    if state.reputation >= HELICARRIER:
        yield SetupStep("helicarrier", "Anyone may put a Helicarrier into play", "From the collection.", _TRACK)
    if state.reputation >= LAST_NODE:
        detail = f"+10 hit points, and a hazard icon. Wearing one: {listed(state.choices('symbiote')) or 'nobody yet'}."
        yield SetupStep("symbiote", "Anyone may put a Symbiote Suit into play", detail, _TRACK, "symbiote")


def _penalties(state: SinisterMotives, attempt: Attempt) -> Iterator[SetupStep]:
    players = len(state.players)
    if osborn := state.picks("osborn"):
        yield SetupStep("osborn", f"Shuffle into the encounter deck: {listed(osborn)}", "", "sinister-osborn", OWN_PAGE)
    if state.reputation >= THREAT:
        scheme = "Midtown Manhattan" if state.scenario.number == 5 else "the main scheme"
        yield SetupStep("threat", f"Place {players} more threat on {scheme}", "", _TRACK)
    if state.reputation >= MINIONS:
        detail = "From the encounter deck or its discards; shuffle. No minion means a facedown encounter card."
        yield SetupStep("minions", "In turn, each find a minion and engage it", detail, _TRACK)
    if state.reputation >= SIDE_SCHEME:
        text, detail = "No side scheme to find for your reputation", "This scenario’s own set has none."
        in_play = state.scenario.stages_in(attempt.expert_mode)[0].finds
        if names := listed((card.name for card in own_side_schemes(state) if card.code != in_play), "or"):
            text = f"{state.name_at(0)}: reveal {names}, with {players} more threat"
            detail = "From the encounter deck or its discards; shuffle."
        yield SetupStep("side-scheme", text, detail, _TRACK)
    if state.reputation >= LAST_NODE:
        yield SetupStep("facedown", "Deal everyone a facedown encounter card", "", _TRACK)


def _expert(state: SinisterMotives, attempt: Attempt) -> Iterator[SetupStep]:
    if healed := state.healed:
        each = "each to" if len(healed) > 1 else "to"
        yield SetupStep("heal", f"Deal {heal_price(state)} {each} {listed(healed)}", "For healing.", _EXPERT)
    sand = SAND + int(attempt.expert_mode) + EXPERT_SAND
    texts = {
        1: f"Add 3 sand counters, then discard {sand} encounter cards",
        2: "Put a facedown boost card on each identity",
        3: "In turn, each shuffle the top 2 encounter cards into your deck",
        5: f"Place {len(state.players)} more threat on each main scheme",
    }
    if text := texts.get(attempt.scenario):
        why = ": 2, and 1 as the sands surge" if attempt.scenario == 1 else ""
        yield SetupStep("expert", text, f"For the expert campaign{why}.", _EXPERT)


def steps(state: SinisterMotives, attempt: Attempt) -> Iterator[SetupStep]:
    yield from _scenario(state, attempt)
    yield from _rewards(state)
    yield from _penalties(state, attempt)
    if state.expert_campaign:
        yield from _expert(state, attempt)
