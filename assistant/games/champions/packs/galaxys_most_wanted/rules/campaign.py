"""The campaign's answers to the engine's questions."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from assistant.core.game import Value
from assistant.core.model import Move
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import find
from assistant.games.champions.packs.galaxys_most_wanted.rules import setup, victory
from assistant.games.champions.packs.galaxys_most_wanted.rules.collector import Museum
from assistant.games.champions.packs.galaxys_most_wanted.rules.facts import (
    BOX,
    CRYSTAL_BALL,
    EGG,
    LAST_SCENARIO,
    MODULAR_SETS,
    PHILOSOPHERS_STONE,
    PINCER_MANEUVER,
    TEAPOT,
    artifacts,
    market,
)
from assistant.games.champions.packs.galaxys_most_wanted.rules.log import log_sections
from assistant.games.champions.packs.galaxys_most_wanted.rules.market import for_sale
from assistant.games.champions.packs.galaxys_most_wanted.rules.moves import Begin, Heal, NewCampaign
from assistant.games.champions.packs.galaxys_most_wanted.rules.nebula import Nebula
from assistant.games.champions.packs.galaxys_most_wanted.rules.state import Campaign
from assistant.games.champions.packs.galaxys_most_wanted.rules.view import View
from assistant.games.champions.rules.board.activations import DEALT_AT_SETUP
from assistant.games.champions.rules.board.scene import Scene
from assistant.games.champions.rules.campaign import ONE_TRY, CampaignRules
from assistant.games.champions.rules.declared import Action, LoggedNumber, PlayerLog, Question, Reward, SetupStep
from assistant.games.champions.rules.facts import EncounterCard, encounter_card
from assistant.games.champions.rules.setup import in_campaign
from assistant.games.champions.rules.state import Attempt
from assistant.games.champions.rules.values import on_player


class GalaxysMostWanted(CampaignRules[Campaign]):
    title = "Galaxy’s Most Wanted"
    home = BOX
    pays = ("unit", "units")
    pay_rule = "units"
    shop = ("market", "The Market")

    def begin_questions(self, state: Campaign) -> Sequence[Question]:
        if not in_campaign(state, LAST_SCENARIO):
            return ()
        return (Question("kree_supremacy", "tick", "Kree Supremacy", "An optional Challenge", "challenge"),)

    def begin_answers(self, state: Campaign, attempt: Attempt) -> dict[str, Any]:
        return {"kree_supremacy": attempt.challenge and attempt.scenario == LAST_SCENARIO}

    def attempt(self, state: Campaign, move: Begin, attempt: Attempt) -> Attempt:
        reserved = ("Challenge",) if state.standalone else ("Challenge", "Badoon Headhunter")
        if name := next(filter(None, (find(each, reserved) for each in attempt.modulars)), None):
            raise Refusal(f"Only the campaign’s own set-up brings in the {name} cards.", "campaign-cards")
        return attempt.but(challenge=not state.standalone and (attempt.scenario < LAST_SCENARIO or move.kree_supremacy))

    def modular_sets(self, state: Campaign) -> Sequence[str]:
        return (*MODULAR_SETS, "Badoon Headhunter") if state.standalone else MODULAR_SETS

    def steps(self, state: Campaign, attempt: Attempt) -> Iterable[SetupStep]:
        return setup.campaign_steps(state, attempt)

    def encounter_cards(self, state: Campaign, attempt: Attempt) -> Iterable[EncounterCard]:
        logged = state.artifacts if in_campaign(state, 4) else ()
        return (*setup.headhunter_cards(state), *map(encounter_card, logged))

    def open_board(self, state: Campaign, scene: Scene) -> None:
        if isinstance(scene, Museum) and state.expert_campaign:
            scene.collect_from_everyone()
        if in_campaign(state, 4):
            scene.set_count("evasion", int(EGG in state.artifacts))
            scene.mark(None, "tough", CRYSTAL_BALL in state.artifacts)
            if PHILOSOPHERS_STONE in state.artifacts and isinstance(scene, Nebula):
                scene.give_boost()
        if in_campaign(state, LAST_SCENARIO):
            scene.change(threat=scene.board.threat + setup.main_scheme_threat(state))
            scene.reveal(encounter_card(PINCER_MANEUVER), extra=setup.pincer_threat(state))
        if setup.accused(state) or (in_campaign(state, 4) and TEAPOT in state.artifacts):
            scene.set_count(DEALT_AT_SETUP, 1)

    def goals(self, state: Campaign) -> Sequence[str]:
        if state.has_one_try:
            return (ONE_TRY,)
        return [f"A bonus unit for {each}." for each in victory.bonuses(state)]

    def questions(self, state: Campaign) -> Sequence[Question]:
        return victory.questions(state)

    def board_answers(self, state: Campaign, scene: Scene) -> dict[str, Any]:
        return victory.board_answers(scene)

    def earnings(self, view: View, move: victory.Win) -> tuple[tuple[str, int], ...]:
        return victory.units_for(move, view.asks, len(view.heroes) if view.per_player_icons else 1)

    def won(
        self, state: Campaign, move: victory.Win, unpaid: Collection[int], play: Play
    ) -> tuple[Campaign, tuple[tuple[str, int], ...]]:
        if state.standalone:
            return super().won(state, move, unpaid, play)
        return victory.pay(state, move, unpaid, play)

    def rewards(self, state: Campaign) -> Sequence[Reward]:
        return list(victory.rewards(state))

    def ending(self, state: Campaign) -> str:
        return "The campaign log lists who holds which Market cards: take them out of the decks."

    def sections(self, state: Campaign) -> Sequence[Question]:
        return log_sections(state)

    def player_log(self, state: Campaign, seat: int) -> PlayerLog:
        player = state.players[seat]
        units = LoggedNumber("Unspent units", "unit", "units", player.units, f"units:{player.name}")
        heal = Action("Heal", Heal(player=player.name).stored(), f"to {player.printed_hit_points} for 1 unit", "1 unit")
        can_shop = any(card.units <= player.units for card in for_sale(state))
        return PlayerLog((units,), heal if player.hit_points < player.printed_hit_points else None, can_shop)

    def before_setup(self, state: Campaign) -> str:
        return "Visit The Market" if any(player.units for player in state.players) else ""

    def values(self, state: Campaign) -> Mapping[str, Value[Campaign]]:
        found: dict[str, Value[Campaign]] = {
            "logged_evasion": Value(
                "Evasion counters in the log", state.evasion, lambda each, number, _play: each.but(evasion=number)
            )
        }
        for seat, player in enumerate(state.players):
            found[f"units:{player.name}"] = Value(f"{player.name}’s units", player.units, on_player(seat, "units"))
        return found

    def choices(self, state: Campaign | None, kind: str) -> Mapping[str, str]:
        if kind == "market card":
            return {card.name: card.name for card in market().values()}
        return {card.name: card.name for card in artifacts()} if kind == "artifact" else {}

    def asks(self, state: Campaign | None, move: Move) -> tuple[str, ...] | None:
        if isinstance(move, NewCampaign):
            campaign = ("expert_campaign", "per_player_icons", *(("start_at",) if move.start_at > 1 else ()))
            return ("players", "standalone") if move.standalone else ("players", *campaign)
        return None
