"""The group's sections of the campaign log, and correcting them."""

from typing import Annotated

from pydantic import Field

from assistant.core.model import Move
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import counted, listed
from assistant.games.champions.packs.galaxys_most_wanted.rules.state import ArtifactTitle, Campaign
from assistant.games.champions.packs.galaxys_most_wanted.rules.victory import artifact_codes, artifact_picks
from assistant.games.champions.rules.declared import Pick, Question, held_views
from assistant.games.champions.rules.facts import encounter_card
from assistant.games.champions.rules.state import PlayerName
from assistant.games.champions.rules.victory import Collected, held


class EditLog(Move):
    """Replaces each section that it names."""

    do = "edit_log"
    marks: tuple[Annotated[int, Field(ge=1, le=4)], ...] | None = Field(default=None, title="Headhunter defeated in")
    collection: tuple[Collected, ...] | None = Field(default=None, title="Cards in The Collection", max_length=200)
    artifacts: tuple[ArtifactTitle, ...] | None = None
    power_stone: PlayerName | None = Field(default=None, title="Player with the Power Stone")
    no_power_stone: bool = Field(default=False, title="Nobody has the Power Stone")
    per_player_icons: bool | None = Field(default=None, title="Read three amounts as per player")


def log_sections(campaign: Campaign) -> list[Question]:
    early = tuple(Pick(each.number, f"{each.number}. {each.name}") for each in campaign.scenarios[:-1])
    collection = held_views(campaign, campaign.collection)
    logged = [encounter_card(code).name for code in campaign.artifacts]
    holder, hint = campaign.name_at(campaign.power_stone), "Players’ cards left there after scenario 2 go here."
    return [
        Question("marks", "picks", "Headhunter defeated?", rule="headhunter", options=early, value=campaign.marks),
        Question("collection", "cards", "Cards in The Collection", hint, "collection-log", value=collection),
        Question("artifacts", "picks", "Galactic Artifacts", rule="artifacts", options=artifact_picks(), value=logged),
        Question("power_stone", "player", "Power Stone control", rule="power-stone", value=holder),
        Question("evasion", "number", "Evasion counters", value=campaign.evasion, correct="logged_evasion"),
        Question(
            "per_player_icons", "tick", "Per-player icons", rule="per-player-icons", value=campaign.per_player_icons
        ),
    ]


def edit_log(campaign: Campaign, move: EditLog, play: Play) -> Campaign:
    if campaign.standalone:
        raise Refusal("A single scenario has no campaign log.", "standalone")
    if move.marks is not None:
        campaign = campaign.but(marks=tuple(sorted(set(move.marks))))
        play.note(f"Correct the Headhunter marks: now {counted(len(campaign.marks), 'mark')}.", "headhunter")
    if move.collection is not None:
        campaign = campaign.but(collection=held(campaign, move.collection))
        if any(each.owner is None for each in campaign.collection):
            raise Refusal("The log only lists players’ cards from The Collection: name each owner.", "collection-log")
        cards = listed(each.card for each in campaign.collection) or "empty"
        play.note(f"Correct The Collection: now {cards}.", "collection-log")
    if move.artifacts is not None:
        campaign = campaign.but(artifacts=artifact_codes(move.artifacts))
        cards = listed(encounter_card(code).name for code in campaign.artifacts) or "none"
        play.note(f"Correct the artifacts: now {cards}.", "artifacts")
    if move.power_stone or move.no_power_stone:
        campaign = campaign.but(power_stone=campaign.seat(move.power_stone) if move.power_stone else None)
        play.note(
            f"Correct the Power Stone: {campaign.name_at(campaign.power_stone) or 'nobody'} has it.", "power-stone"
        )
    if move.per_player_icons is not None:
        campaign = campaign.but(per_player_icons=move.per_player_icons)
        reading = "per player" if move.per_player_icons else "as flat"
        play.note(f"Read the three amounts {reading}.", "per-player-icons")
    if not play.notes:
        raise Refusal("Name a section of the log to correct.", "campaign-log")
    return campaign
