"""The campaign's view: the engine's, with the log and The Market."""

from dataclasses import dataclass, field, replace

from assistant.games.champions.packs.galaxys_most_wanted.rules.market import closed, for_sale
from assistant.games.champions.packs.galaxys_most_wanted.rules.setup import with_log
from assistant.games.champions.packs.galaxys_most_wanted.rules.state import Campaign
from assistant.games.champions.rules.declared import HeldView, held_views
from assistant.games.champions.rules.facts import encounter_card
from assistant.games.champions.rules.view import TableView, table_view


@dataclass(frozen=True)
class LogView:
    marks: tuple[int, ...]
    collection: list[HeldView]
    artifacts: list[str]
    power_stone: str | None
    evasion: int


@dataclass(frozen=True)
class View(TableView):
    per_player_icons: bool
    units: dict[str, int]
    market: dict[str, list[str]]
    market_closed: str
    affordable: dict[str, list[str]]
    headhunter_marks: int
    log: LogView
    spends_heal: dict[str, list[str]] = field(default_factory=dict)
    """The cards that would leave each hurt player without the unit for a heal."""


def view(campaign: Campaign) -> View:
    players, base, shut = campaign.players, table_view(campaign), closed(campaign)
    shelf = for_sale(campaign)
    return View(
        **vars(replace(base, setup=base.setup and with_log(campaign, base.setup))),
        per_player_icons=campaign.per_player_icons,
        units={player.name: player.units for player in players},
        market=base.gained,
        market_closed=shut,
        affordable={player.name: [card.name for card in shelf if card.units <= player.units] for player in players},
        headhunter_marks=len(campaign.marks),
        log=LogView(
            marks=campaign.marks,
            collection=held_views(campaign, campaign.collection),
            artifacts=[encounter_card(code).name for code in campaign.artifacts],
            power_stone=campaign.name_at(campaign.power_stone),
            evasion=campaign.evasion,
        ),
        spends_heal={
            player.name: [card.name for card in shelf if card.units == player.units]
            for player in players
            if player.hit_points < player.printed_hit_points
        },
    )
