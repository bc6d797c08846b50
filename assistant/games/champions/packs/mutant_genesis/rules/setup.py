"""What the log adds to a game's set-up: its draws, its steps, its cards and its board."""

from collections.abc import Iterator

from assistant.core.words import listed
from assistant.games.champions.packs.mutant_genesis.rules import building
from assistant.games.champions.packs.mutant_genesis.rules.state import (
    CAPTIVES,
    FUTURE_PAST,
    JUBILEE,
    NO_BUILDING,
    SIDE_SCHEMES,
    MutantGenesis,
)
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.declared import OWN_PAGE, SetupStep
from assistant.games.champions.rules.facts import EncounterCard, encounter_card
from assistant.games.champions.rules.logbook.common import by_player, lost_card_steps, place_tokens, token_steps
from assistant.games.champions.rules.logbook.declared import SetupChoice, reading
from assistant.games.champions.rules.opening import card_step

GONE = "It is gone"


def choices(state: MutantGenesis) -> Iterator[SetupChoice]:
    if not state.earned_upgrades:
        yield reading("building", "role-building with no upgrade earned", "mutant-building", "Allowed", NO_BUILDING)
        return
    for seat, player in enumerate(state.players):
        if left := state.upgrades_left(seat):
            yield SetupChoice(state.upgrade_key(seat), f"{player.name}’s role upgrade", left, "mutant-upgrades")
    yield reading("unused", "an unused role upgrade after a loss", "mutant-upgrades", "It goes back", GONE)


def _future_step(state: MutantGenesis) -> SetupStep:
    aside, gone = state.future_aside, state.picks("future_gone")
    boxed = f"Leave out {listed(gone)}." if gone else ""
    if state.future_in_deck:
        text = f"Shuffle into the encounter deck: {listed(state.future_in_deck)}"
        deck = f"Shuffle the Future Past deck and set it aside: {listed(aside)}." if aside else ""
        return SetupStep("future-past", text, f"{deck} {boxed}".strip(), "mutant-future-past")
    text = "Shuffle the Future Past deck, and set it aside" if aside else "No Future Past card is left"
    return SetupStep("future-past", text, boxed, "mutant-future-past")


def _ally_steps(state: MutantGenesis) -> Iterator[SetupStep]:
    yield from lost_card_steps(state, "prisoners", "mutant-prisoners")
    if state.has_jubilee:
        step = card_step(encounter_card(JUBILEE), len(state.players), whose=f" with {state.name_at(0)}")
        yield SetupStep("jubilee", step.text, "Keep her alive, or she leaves the campaign.", "mutant-allies")
    if state.scenario.number > 2 and state.free_captives:
        detail = by_player(state, state.allies) or "The Roles page keeps track of who has them."
        text = f"You may shuffle into any decks: {listed(state.free_captives)}"
        yield SetupStep("captives", text, detail, "mutant-allies", OWN_PAGE)


def _upgrade_steps(state: MutantGenesis) -> Iterator[SetupStep]:
    if not state.earned_upgrades:
        detail = f"{state.last_side_scheme} was not defeated."
        yield SetupStep("no-upgrades", "Nobody has a role upgrade in this game", detail, "mutant-upgrades")
        return
    for seat, player in enumerate(state.players):
        if title := state.upgrade(seat):
            key, text = state.upgrade_key(seat), f"{player.name}: put {title} into play"
            yield SetupStep(key, text, f"From the {state.pick('role', seat)} set.", "mutant-upgrades", key)
    if any(map(state.upgrade, state.seats)) and not state.has_one_try:
        fate = "is gone" if state.choice("unused") == GONE else "goes back"
        text = f"If you lose, an unused upgrade {fate}"
        yield SetupStep("unused", text, "Check your book, pages 4 and 5.", "mutant-upgrades", "unused")


def steps(state: MutantGenesis) -> Iterator[SetupStep]:
    if missing := [player.name for seat, player in enumerate(state.players) if not state.pick("role", seat)]:
        yield SetupStep("roles", f"Choose a role for {listed(missing)}", "On the Roles page.", "mutant-roles", OWN_PAGE)
    yield _future_step(state)
    yield from _ally_steps(state)
    yield from _upgrade_steps(state)
    yield building.step(state)
    card = encounter_card(SIDE_SCHEMES[state.side_scheme])
    text = f"Reveal {card.name}: {card.starting_sum(len(state.players))} threat"
    yield SetupStep("side-scheme", text, card.when_revealed and f"{card.when_revealed}.", "mutant-schemes")
    yield from token_steps(state, "mutant-heal")


def encounter_cards(state: MutantGenesis) -> Iterator[EncounterCard]:
    codes = [FUTURE_PAST[title] for title in (*state.future_in_deck, *state.future_aside)]
    codes += [SIDE_SCHEMES[state.side_scheme], *(CAPTIVES[title] for title in state.free_captives)]
    if state.has_jubilee:
        codes.append(JUBILEE)
    return map(encounter_card, codes)


def lay_out(state: MutantGenesis, scene: Scene) -> None:
    if state.has_jubilee:
        scene.reveal(encounter_card(JUBILEE))
    scene.reveal(encounter_card(SIDE_SCHEMES[state.side_scheme]))
    place_tokens(state, scene)
