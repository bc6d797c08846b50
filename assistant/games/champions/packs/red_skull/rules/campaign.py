"""The campaign's answers to the engine's questions."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from assistant.core.model import Instruction
from assistant.core.play import Play
from assistant.core.words import counted, listed
from assistant.games.champions.packs.red_skull.rules import upgrades, victory
from assistant.games.champions.packs.red_skull.rules.state import (
    ALGORITHM,
    CAPTIVES,
    OBLIGATIONS,
    TECH,
    WEAPONS,
    RedSkull,
)
from assistant.games.champions.rules.board.activations import DEALT_AT_SETUP
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.declared import Pick, PlayerLog, Question, SetupStep
from assistant.games.champions.rules.facts import EncounterCard, encounter_card
from assistant.games.champions.rules.logbook.common import by_player, lost_card_steps
from assistant.games.champions.rules.logbook.declared import SetupChoice, Shelf
from assistant.games.champions.rules.logbook.log import EditEntry
from assistant.games.champions.rules.logbook.rules import LogbookRules
from assistant.games.champions.rules.state import Attempt

_GOALS = (
    "Each Experimental weapon that enters play comes back in every later scenario.",
    "Each delay counter becomes threat against Red Skull, so be quick.",
    "Each ally that you rescue joins your deck.",
    "Defeat Hydra Prison, or lose the allies in it. With it gone, end in hero form to improve your Condition upgrade.",
)
_STAGE_TWO_DEALS = ("taskmaster", "red_skull")
"""The villains who deal encounter cards as a game in expert mode is set up."""


def _delay_threat(state: RedSkull) -> int:
    return state.number("delay") * (len(state.players) if state.expert_campaign else 1)


def _delay_completes(state: RedSkull) -> bool:
    """Whether the delay alone fills Red Skull's first main scheme, which starts empty."""
    return state.at_last_scenario and _delay_threat(state) >= state.scenario.schemes[0].completes_at(len(state.players))


def _delay_sum(state: RedSkull) -> str:
    players, second = len(state.players), state.scenario.schemes[1]
    times = f" × {counted(players, 'player')}" if state.expert_campaign else ""
    words = f"For {counted(state.number('delay'), 'delay counter')}{times}."
    if not _delay_completes(state):
        return words
    return f"{words} That fills it: turn to {second.name}, with {second.starts_with(players)} threat. {second.revealed}"


def _new_obligation(state: RedSkull, seat: int) -> str:
    """The one that this player drew to heal for the scenario in play."""
    return state.choice(state.seat_key("obligation", seat))


def _deck_steps(state: RedSkull) -> Iterator[SetupStep]:
    def held(seat: int) -> list[str]:
        older = (each for each in state.picks("obligations", seat) if each != _new_obligation(state, seat))
        return [*state.picks("allies", seat), *older]

    yield from lost_card_steps(state, "imprisoned", "hydra-prison")
    if detail := by_player(state, held):
        yield SetupStep("deck-cards", "Have the campaign’s cards in the decks", detail, "hydra-allies")


def _upgrade_steps(state: RedSkull) -> Iterator[SetupStep]:
    detail = by_player(state, lambda seat: (state.tech(seat), state.pick("condition", seat)))
    if state.record and not state.record[-1].won and any(map(state.tech, state.seats)):
        detail += " A Tech upgrade that you used in the lost game is gone: mark it on Upgrades."
    if detail:
        yield SetupStep("upgrades", "Put the upgrades into play", detail, "hydra-tech")


class _RiseOfRedSkull(LogbookRules[RedSkull]):
    title = "The Rise of Red Skull"
    home = "red-skull"
    shop = ("campaign-red-skull", "Upgrades")
    settle_first = "Choose upgrades"
    heal_cost = "a random obligation"
    heal_rule = "hydra-heal"
    heal_lasts = True
    lost_words = "The world is Hydra’s."
    named_things: ClassVar = {"upgrade": upgrades.UPGRADES, "weapon": WEAPONS, "captive": CAPTIVES}

    def full_hit_points(self, state: RedSkull, seat: int) -> int:
        card = state.condition(seat)
        return state.players[seat].printed_hit_points + (card.hit_points if card else 0)

    def pay_heal(self, state: RedSkull, seat: int, play: Play) -> RedSkull:
        left = [title for title in OBLIGATIONS if title not in state.picks("obligations", seat)]
        if not left:
            return state
        key = state.seat_key("obligation", seat)
        title = play.dice.pick(f"{key}/scenario-{state.scenario.number}", left)
        play.note(f"{state.name_at(seat)} drew {title}: it stays in the deck.", "hydra-heal")
        return state.added("obligations", title, seat=seat).but(chosen={**state.chosen, key: (title,)})

    def setup_choices(self, state: RedSkull) -> Iterator[SetupChoice]:
        for seat in state.seats:
            if drawn := state.choice(key := state.seat_key("obligation", seat)):
                held = state.picks("obligations", seat)
                options = tuple(title for title in OBLIGATIONS if title == drawn or title not in held)
                yield SetupChoice(key, f"{state.name_at(seat)}’s obligation", options, "hydra-heal", kept="scenario")

    def replaced(self, state: RedSkull, key: str, old: tuple[str, ...]) -> RedSkull:
        seat = next(seat for seat in state.seats if state.seat_key("obligation", seat) == key)
        return state.struck("obligations", *old, seat=seat).added("obligations", state.choice(key), seat=seat)

    def steps(self, state: RedSkull, attempt: Attempt) -> Iterator[SetupStep]:
        if attempt.scenario == 1:
            return
        yield from _deck_steps(state)
        yield from self.visit_steps(state, "hydra-tech")
        yield from _upgrade_steps(state)
        if weapons := state.picks("weapons"):
            yield SetupStep("weapons", f"Shuffle into the encounter deck: {listed(weapons)}", "", "hydra-weapons")
        last = state.at_last_scenario
        if last and (threat := _delay_threat(state)):
            yield SetupStep("delay", f"Place {threat} threat on the main scheme", _delay_sum(state), "hydra-delay")
        for seat, player in enumerate(state.players):
            if title := _new_obligation(state, seat):
                key, text = state.seat_key("obligation", seat), f"{player.name}: shuffle {title} into your deck"
                detail = f"Drawn from Expert Campaign Set {state.own_seats[seat] + 1}."
                yield SetupStep(key, text, detail, "hydra-heal", key)
        if last and (engaged := [state.name_at(seat) for seat in state.seats if state.ticked("engaged", seat)]):
            text = f"Deal a facedown encounter card to {listed(engaged)}"
            yield SetupStep("engaged", text, "For being engaged as Zola fell.", "hydra-engaged")

    def encounter_cards(self, state: RedSkull, attempt: Attempt) -> Iterable[EncounterCard]:
        weapons = [WEAPONS[title] for title in state.picks("weapons") if attempt.scenario > 1]
        allies = [CAPTIVES[title] for seat in state.seats for title in state.picks("allies", seat)]
        owed = {title for seat in state.seats for title in state.picks("obligations", seat)}
        algorithm = [ALGORITHM] if encounter_card(ALGORITHM).name in owed else []
        return map(encounter_card, (*weapons, *(allies if attempt.scenario > 3 else ()), *algorithm))

    def lay_out(self, state: RedSkull, scene: Scene) -> None:
        if state.at_last_scenario:
            scene.set_threat(scene.board.threat + _delay_threat(state))
        engaged = state.at_last_scenario and any(state.ticked("engaged", seat) for seat in state.seats)
        if engaged or (scene.expert and state.scenario.id in _STAGE_TWO_DEALS):
            scene.set_count(DEALT_AT_SETUP, 1)

    def left_to_set_up(self, state: RedSkull, scene: Scene) -> Iterator[Instruction]:
        if _delay_completes(state) and len(scene.of_kind("side_scheme")) == 1:
            text = f"Add the side scheme that {state.scenario.schemes[1].name} revealed."
            yield Instruction(text=text, rule="hydra-delay")

    def player_log(self, state: RedSkull, seat: int) -> PlayerLog:
        """A Tech upgrade stays in its player's column once it is used, and says so."""
        log, used = super().player_log(state, seat), state.picks("used")
        tech = tuple(Pick(title, f"{title} (used up)" if title in used else title) for title in TECH)
        entries = tuple(replace(each, options=tech) if each.key == "tech" else each for each in log.entries)
        return replace(log, entries=entries)

    def edit(self, state: RedSkull, move: EditEntry, play: Play) -> RedSkull:
        """The two sides of a Condition upgrade are one card."""
        after = super().edit(state, move, play)
        seat = state.seat(move.player) if move.player else None
        if seat is not None and (card := after.condition(seat)) and card != state.condition(seat):
            other = card.basic if after.pick("condition", seat) == card.improved else card.improved
            if holder := state.holder("condition", other):
                play.forbid(f"{holder} has {other}, the other side of that card.", "hydra-condition")
        return after

    def stakes(self, state: RedSkull) -> Sequence[str]:
        return _GOALS[state.scenario.number - 1 : state.scenario.number]

    def questions(self, state: RedSkull) -> Iterable[Question]:
        return victory.questions(state)

    def board_answers(self, state: RedSkull, scene: Scene) -> dict[str, Any]:
        return victory.board_answers(scene)

    def logged(self, state: RedSkull, move: victory.Win, out: Collection[int]) -> RedSkull:
        return victory.logged(state, move, out)

    def shelves(self, state: RedSkull) -> Iterable[Shelf]:
        return upgrades.shelves(state)

    def waiting(self, state: RedSkull, seat: int) -> str:
        if not upgrades.why_not(state, "tech", seat):
            return "choose a Tech upgrade"
        return "" if upgrades.why_not(state, "condition", seat) else "take a Condition upgrade, if you want one"


RULES = _RiseOfRedSkull()
