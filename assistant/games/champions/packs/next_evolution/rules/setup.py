"""What the log adds to a game's set-up: its choices, its steps, its cards and its board."""

from collections.abc import Iterator

from assistant.core.words import counted, find, listed
from assistant.games.champions.packs.next_evolution.rules.scenes import GRASP, TELEPORTED
from assistant.games.champions.packs.next_evolution.rules.schemes import CHOICE
from assistant.games.champions.packs.next_evolution.rules.specials import WITH_COUNTER
from assistant.games.champions.packs.next_evolution.rules.state import HOPE, SIDE_SCHEMES, NextEvolution
from assistant.games.champions.rules.board.activations import DEALT_AT_SETUP
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.declared import OWN_PAGE, SetupStep
from assistant.games.champions.rules.facts import EncounterCard, encounter_card
from assistant.games.champions.rules.logbook.common import place_tokens, token_steps
from assistant.games.champions.rules.logbook.declared import SetupChoice

_BURDENED = {4: TELEPORTED, 5: GRASP}
"""By scenario, the side scheme that takes threat for the environments, and can take Hope's damage."""
_ON_HOPE = "Damage on Hope Summers"


def heals_for_token(state: NextEvolution) -> bool:
    return state.scenario.number in (2, 4)


def _hope_survives(state: NextEvolution) -> bool:
    return state.hope_damage < encounter_card(HOPE).starts_with(len(state.players))


def choices(state: NextEvolution) -> Iterator[SetupChoice]:
    default = (state.side_scheme,) if state.side_scheme else None
    yield SetupChoice(CHOICE, "Player side scheme", state.open_schemes, "next-schemes", default=default)
    if state.hope_damage:
        threat = (f"Threat on {encounter_card(_BURDENED[state.scenario.number]).name}",)
        options = (*threat, _ON_HOPE) if _hope_survives(state) else threat
        yield SetupChoice("hope", "Hope’s damage", options, "next-hope", default=threat)


def _damage_on_hope(state: NextEvolution) -> int:
    return state.hope_damage if state.choice("hope") == _ON_HOPE else 0


def _environment_threat(state: NextEvolution) -> int:
    return len(state.environments) * len(state.players)


def _no_hope_steps(state: NextEvolution) -> Iterator[SetupStep]:
    decks = {player.name: state.deck_of(seat) for seat, player in enumerate(state.players)}
    names = [name for name, deck in decks.items() if deck and find("Hope Summers", deck.cards)]
    if names or not state.record:
        detail = f"Take her out: {listed(names)}." if names else "The basic ally is barred from this campaign."
        yield SetupStep("no-hope", "No deck may hold Hope Summers", detail, "next-hope")


def gap_steps(state: NextEvolution) -> Iterator[SetupStep]:
    """What a log that was copied from paper still lacks."""
    blank = [f"Side scheme {number}" for number in state.unlogged]
    if state.scenario.number == 2 and len(state.picks("marauders")) < 3:
        blank.append("Marauders defeated")
    if blank:
        detail = "The steps below depend on it."
        yield SetupStep("gaps", f"Fill in the Campaign log: {listed(blank)}", detail, "campaign-log")


def routed_steps(state: NextEvolution) -> Iterator[SetupStep]:
    if state.scenario.number == 2 and (routed := state.picks("marauders")):
        detail = "Minions with these names stay in."
        yield SetupStep("marauders", f"Box these villains: {listed(routed)}", detail, "next-marauders")


def _on_the_run_steps(state: NextEvolution) -> Iterator[SetupStep]:
    if saved := state.number("morlocks"):
        times = "Once" if saved == 1 else f"{saved} times"
        text = f"{times}: any player fetches a card from their deck"
        detail = f"For {counted(saved, 'Morlock')} saved. Then shuffle, before opening hands."
        yield SetupStep("morlocks", text, detail, "next-morlocks")
    if state.environments:
        detail = "The villain, and each Marauder minion."
        yield SetupStep("tough", "Give every enemy a tough status card", detail, "next-environments")


def _juggernaut_steps(state: NextEvolution) -> Iterator[SetupStep]:
    if number := len(state.environments):
        text = f"Give Juggernaut {counted(number, 'more momentum counter')}"
        yield SetupStep(
            "more-momentum", text, f"One for each environment. That makes {number + 1}.", "next-environments"
        )
    text = f"Shuffle Black Tom Cassidy with {counted(len(state.players), 'Creeping Willow')}, and deal one each"
    detail = "As facedown encounter cards. Shuffle the last one into the encounter deck."
    yield SetupStep("black-tom", text, detail, "next-black-tom")


def _burden_steps(state: NextEvolution) -> Iterator[SetupStep]:
    card, players = encounter_card(_BURDENED[state.scenario.number]), len(state.players)
    more = _environment_threat(state)
    total = card.starts_with(players) + more
    why = f"{counted(len(state.environments), 'environment')} × {counted(players, 'player')}"
    if card.code == TELEPORTED:
        parts = f"{card.starting_sum(players)}, and {more} for {why}" if more else card.starting_sum(players)
        detail = f"{parts}. {card.reminder}"
        yield SetupStep("burden", f"Put {card.name} into play: {total} threat", detail, "next-environments")
    elif more:
        text = f"Place {more} more threat on {card.name}"
        yield SetupStep("burden", text, f"{why}. That makes {total}.", "next-environments")
    if damage := _damage_on_hope(state):
        detail = f"Or choose that much threat on {card.name}."
        yield SetupStep("hope", f"Place {damage} damage on Hope Summers", detail, "next-hope", "hope")
    elif (damage := state.hope_damage) and not _hope_survives(state):
        detail = f"As damage it would defeat Hope. That makes {total + damage}."
        yield SetupStep("hope", f"Place {damage} more threat on {card.name}", detail, "next-hope")
    elif damage:
        text = f"Your choice: {damage} more threat on {card.name}, or as much damage on Hope"
        yield SetupStep("hope", text, f"Chosen: the threat. That makes {total + damage}.", "next-hope", "hope")


def _scheme_steps(state: NextEvolution) -> Iterator[SetupStep]:
    if card := SIDE_SCHEMES.get(state.side_scheme):
        text = f"Put {state.side_scheme} into play: {encounter_card(card.code).starting_sum(len(state.players))} threat"
        change = OWN_PAGE if len(state.open_schemes) > 1 else ""
        yield SetupStep(
            CHOICE, text, f"Defeat it for this: {card.reward[0].lower()}{card.reward[1:]}.", "next-schemes", change
        )
    if foes := listed(encounter_card(each.encounter_code).name for each in state.chosen_schemes):
        yield SetupStep("encounter-cards", f"Shuffle into the encounter deck: {foes}", "", "next-schemes")


def steps(state: NextEvolution) -> Iterator[SetupStep]:
    number = state.scenario.number
    yield from _no_hope_steps(state)
    if earned := listed(card.environment for card in state.environments):
        once = listed(card.environment for card in state.environments if card.environment_code in WITH_COUNTER)
        detail = f"Put a counter on {once}." if once else ""
        yield SetupStep("environments", f"Put into play: {earned}", detail, "next-environments")
    if number == 2:
        yield from _on_the_run_steps(state)
    elif number == 3:
        yield from _juggernaut_steps(state)
    elif number in _BURDENED:
        yield from _burden_steps(state)
    if number == 5:
        text = "In turn, each reveals the next minion or Psionic attachment"
        detail = "Discard encounter cards to find it. Afterwards shuffle the discard pile back in."
        yield SetupStep("stryfe", text, detail, "next-stryfe")
    yield from _scheme_steps(state)
    if heals_for_token(state):
        yield from token_steps(state, "next-heal")
    elif state.healed:
        yield SetupStep(
            "heal", f"Deal a facedown encounter card to {listed(state.healed)}", "For healing.", "next-heal"
        )


def encounter_cards(state: NextEvolution) -> Iterator[EncounterCard]:
    yield from (encounter_card(card.encounter_code) for card in state.chosen_schemes)
    if state.side_scheme:
        yield encounter_card(SIDE_SCHEMES[state.side_scheme].code)


def _lay_burden(state: NextEvolution, scene: Scene, code: str) -> None:
    if code == TELEPORTED:
        scene.reveal(encounter_card(code))
    damage = _damage_on_hope(state)
    for card in scene.board.cards:
        if card.code == code:
            scene.put(card.id, left=card.left + _environment_threat(state) + state.hope_damage - damage)
        elif card.code == HOPE:
            scene.put(card.id, left=card.left - damage)


def lay_out(state: NextEvolution, scene: Scene) -> None:
    number = state.scenario.number
    if number == 2 and state.environments:
        scene.mark(None, "tough", True)
    elif number == 3:
        scene.set_count("momentum", scene.count("momentum") + len(state.environments))
    elif number in _BURDENED:
        _lay_burden(state, scene, _BURDENED[number])
    if state.side_scheme:
        scene.reveal(encounter_card(SIDE_SCHEMES[state.side_scheme].code))
    for card in state.environments:
        scene.reveal(encounter_card(card.environment_code))
    if heals_for_token(state):
        place_tokens(state, scene)
    elif number == 3 or state.healed:
        scene.set_count(DEALT_AT_SETUP, 1)
