"""The campaign's set-up steps, and what they do to a fresh board."""

from collections.abc import Iterator

from assistant.core.words import counted, listed
from assistant.games.champions.packs.agents_of_shield.rules.boardroom import (
    MEMBERS,
    Boardroom,
    Member,
    turns_at,
)
from assistant.games.champions.packs.agents_of_shield.rules.cards import (
    ADAPTOID,
    ADAPTOIDS,
    EVIDENCE,
    JOLT,
    THUNDERBOLTS,
)
from assistant.games.champions.packs.agents_of_shield.rules.state import APP_DRAWS, OWN_ENVELOPES, AgentsOfShield
from assistant.games.champions.rules.declared import OWN_PAGE, SetupStep
from assistant.games.champions.rules.facts import EncounterCard, cards_in_set, encounter_card
from assistant.games.champions.rules.hero_sets import hero_sets
from assistant.games.champions.rules.logbook.declared import SetupChoice, reading
from assistant.games.champions.rules.logbook.state import FALLEN

_PER_PLAYER, _JOLT_RETURNS = "1 per player for each captive", "Jolt goes in, without her set"
AT_FULL = "At full hit points"


def recovery(state: AgentsOfShield, seat: int) -> int:
    """0 for a hero whose numbers the app does not have."""
    printed = hero_sets().get(state.players[seat].hero_code or "")
    return printed.recover if printed else 0


def _secrets(state: AgentsOfShield, member: Member, before: int | None = None) -> int:
    """With those that paid for healing, by everyone or by the seats before this one."""
    healed = (seat for seat in state.seats[:before] if state.players[seat].healed)
    return state.secrets(member) + sum(state.choice(state.seat_key("secret", seat)) == member.title for seat in healed)


def _has_turned(state: AgentsOfShield, member: Member, before: int | None = None) -> bool:
    full = _secrets(state, member, before) >= turns_at(state.in_play().expert_mode)
    return full or member.title in state.picks("turned")


def choices(state: AgentsOfShield) -> Iterator[SetupChoice]:
    ways = (OWN_ENVELOPES, APP_DRAWS)
    yield SetupChoice("envelopes", "The evidence", ways, "shield-evidence", default=ways[:1], kept="campaign")
    if state.scenario.number == 3 and state.number("captives") and len(state.players) > 1:
        yield reading("locks", "lock counters that come off", "shield-carried", _PER_PLAYER, "1 for each captive")
    if state.facing_zemo and JOLT in state.picks("thunderbolts"):
        yield reading("jolt", "Jolt", "shield-carried", _JOLT_RETURNS, "Jolt stays out")
    if any(state.ticked(FALLEN.key, seat) for seat in state.seats):
        yield reading("rejoin", "the eliminated rejoin", "shield-heal", "With their REC in hit points", AT_FULL)
    for seat in state.seats:
        if state.players[seat].healed:
            loyal = [each for each in MEMBERS if not _has_turned(state, each, seat)] or list(MEMBERS)
            _, safest = min((_secrets(state, each, seat), each.title) for each in loyal)
            title, titles = f"The secret for healing {state.name_at(seat)}", tuple(each.title for each in loyal)
            yield SetupChoice(state.seat_key("secret", seat), title, titles, "shield-heal", default=(safest,))


def _more_locks(state: AgentsOfShield) -> tuple[int, int]:
    """How many go on, and how many come off."""
    players = len(state.players)
    return 3 * players, state.number("captives") * (players if state.choice("locks") == _PER_PLAYER else 1)


def _elite(state: AgentsOfShield) -> list[EncounterCard]:
    return [encounter_card(THUNDERBOLTS[title]) for title in state.picks("thunderbolts") if title != JOLT]


def encounter_cards(state: AgentsOfShield) -> Iterator[EncounterCard]:
    if state.facing_zemo:
        yield from map(encounter_card, (ADAPTOID, *(ADAPTOIDS[title] for title in state.picks("adaptoids"))))
        yield from (card for minion in _elite(state) for card in cards_in_set(minion.set, state.content))
        if JOLT in state.picks("thunderbolts") and state.choice("jolt") == _JOLT_RETURNS:
            yield encounter_card(THUNDERBOLTS[JOLT])


def _envelope_steps(state: AgentsOfShield) -> Iterator[SetupStep]:
    if state.record and not state.facing_zemo:
        return
    if state.app_draws:
        text, detail = "Leave the evidence cards in the box", "The app draws the evidence, and the mole."
    elif state.to_reseal or not state.wins:
        text = "Seal the evidence again" if state.to_reseal else "Seal the evidence"
        detail = "Unseen: one of each back for A.I.M., the other six for S.H.I.E.L.D. Or let the app draw."
    else:
        text, detail = "Keep both envelopes at hand", "No evidence card goes into a deck."
    if state.facing_zemo and not state.to_reseal:
        detail += " Buy evidence and accuse on the Evidence page."
    yield SetupStep("envelopes", text, detail, "shield-evidence", "envelopes")


def _carried_steps(state: AgentsOfShield) -> Iterator[SetupStep]:
    number, players, rule = state.scenario.number, len(state.players), "shield-carried"
    if number == 2 and (threat := state.number("in_play")):
        total = threat + (2 * players if state.in_play().expert_mode else 0)
        detail = f"That makes {total}" + (": clear it, and flip it to High." if total >= 4 * players else ".")
        yield SetupStep("alert", f"Add {threat} threat to Alert Level", detail, rule)
    if number == 3:
        more, fewer = _more_locks(state)
        text = f"Bring the top Holding Cell to {counted(2 * players + more - fewer, 'lock counter')}"
        detail = f"{2 * players} + {more} − {fewer} for {counted(state.number('captives'), 'captive')}."
        unsettled = fewer and players > 1
        yield SetupStep(
            "locks", text, f"{detail} Check your book." if unsettled else detail, rule, "locks" if unsettled else ""
        )
    if state.facing_zemo:
        upgrades = listed(state.picks("adaptoids"))
        detail = f"Put into play: {upgrades}." if upgrades else ""
        yield SetupStep("adaptoids", "Shuffle in all the Adaptoid minions", detail, rule)
        if elite := _elite(state):
            text = f"Shuffle in {listed(card.name for card in elite)}"
            yield SetupStep("thunderbolts", text, f"With all of {listed(card.set for card in elite)}.", rule)
        if JOLT in state.picks("thunderbolts"):
            yield SetupStep("jolt", state.choice("jolt"), "Check your book: she survived.", rule, "jolt")


def _heal_steps(state: AgentsOfShield) -> Iterator[SetupStep]:
    for seat, player in enumerate(state.players):
        if player.healed:
            key = state.seat_key("secret", seat)
            text = f"{player.name} heals: 1 secret on the {state.choice(key)}"
            yield SetupStep(key, text, "It is counted in the secrets above.", "shield-heal", key)
        if (player.carried or state.ticked(FALLEN.key, seat)) and not recovery(state, seat):
            detail = "Enter any healing, and its secret, on the board."
            yield SetupStep(f"rec-{seat + 1}", f"The app does not know {player.hero}’s REC", detail, "shield-heal")
    if any(state.ticked(FALLEN.key, seat) for seat in state.seats):
        how = "at full health" if state.choice("rejoin") == AT_FULL else "with their REC in hit points"
        text = f"The eliminated rejoin {how}"
        yield SetupStep("rejoin", text, "Check your book.", "shield-heal", "rejoin")


def steps(state: AgentsOfShield) -> Iterator[SetupStep]:
    yield from _envelope_steps(state)
    yield from _carried_steps(state)
    secrets = ", ".join(f"{each.word} {_secrets(state, each)}" for each in MEMBERS)
    turned = listed(each.word for each in MEMBERS if _has_turned(state, each))
    details = [f"Flipped, and on the villain: {turned}."] if turned else []
    details += [] if state.facing_zemo else ["The three A.I.M. Interference cards join the encounter deck."]
    yield SetupStep("members", f"Board members in play, with secrets: {secrets}", " ".join(details), "shield-board")
    if state.owed:
        text = f"Draw {counted(state.owed, 'evidence card')}"
        yield SetupStep(
            "owed",
            text,
            "Do it on the Evidence page." if state.app_draws else "Enter what you get on the Evidence page.",
            "shield-evidence",
            OWN_PAGE,
        )
    if held := "; ".join(f"{title}: {EVIDENCE[title]}" for title in state.picks("evidence")):
        detail = f"{held}. A secret adds one to your deck; 1 threat fetches one to your hand."
        yield SetupStep("evidence", "After mulligans, anyone may use the evidence", detail, "shield-evidence")
    yield from _heal_steps(state)


def lay_out(state: AgentsOfShield, scene: Boardroom) -> None:
    for member in MEMBERS:
        scene.set_count(member.counter, _secrets(state, member))
        if _has_turned(state, member):
            scene.turn(member)
    if state.scenario.number == 2:
        scene.bump("alert", state.number("in_play"))
    if state.scenario.number == 3:
        more, fewer = _more_locks(state)
        scene.bump("locks", more - fewer)
    for title in state.picks("adaptoids") if state.facing_zemo else ():
        scene.bring(ADAPTOIDS[title])
