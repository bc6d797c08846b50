"""All that is derived from a campaign."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from assistant.core.game import Status
from assistant.games.united.packs.phoenix_five.campaign import FIVE, Campaign, full_name, standing
from assistant.games.united.packs.phoenix_five.villains import BASE_HEALTH
from assistant.games.united.rules.battle import Mode
from assistant.games.united.rules.composing import flattened, whole
from assistant.games.united.rules.printed import health_key
from assistant.games.united.rules.setup import MOST_HEROES
from assistant.games.united.rules.view import bam_steps
from assistant.games.united.rules.view import view as battle_view
from assistant.games.united.rules.views import BamStepView, BattleView


@dataclass(frozen=True)
class Choice:
    """What facing this villain next would give."""

    villain: str
    defeated: bool
    health: int
    """Against as many heroes as the last game had, or two before the first."""
    phoenix_force: int
    stack: tuple[BamStepView, ...]
    entered_health: dict[int, int]
    """The printed health where the players have changed it, by number of heroes."""

    def health_against(self, heroes: int) -> tuple[int, int]:
        """As printed, and with the dashboards beneath."""
        printed = self.entered_health.get(heroes, BASE_HEALTH)
        return printed, printed + self.phoenix_force


@dataclass(frozen=True)
class GameView:
    villain: str
    result: str
    heroes: tuple[str, ...]
    ending: str
    players: tuple[str, ...] = ()
    locations: tuple[str, ...] = ()
    rounds: int = 0
    copied: bool = False
    """It was taken from a paper log, which gave only its villain and result."""


@dataclass(frozen=True)
class CampaignView:
    status: Status
    standalone: bool
    standing: str
    game: int
    wins: int
    losses: int
    defeated: tuple[str, ...]
    locked_heroes: tuple[str, ...]
    action_tokens: int
    action_tokens_sum: str
    stack: tuple[BamStepView, ...]
    """The BAM! of each defeated villain, in the order of `defeated`."""
    choices: tuple[Choice, ...]
    games: tuple[GameView, ...]
    mode: Mode = "standard"
    super_villain: str = ""
    chosen: str | None = None
    """A standalone game's villain, once the dashboards beneath have been drawn."""
    winners: tuple[str, ...] = ()
    """Who won the latest game, as in a single game's view; empty while one is in play."""
    solo: bool = False
    solo_knockouts: int = 0
    challenges: tuple[str, ...] = ()


if TYPE_CHECKING:

    class PlayingView(CampaignView, BattleView):
        """The campaign and its game in play, as one flat view."""

else:
    PlayingView = flattened("PlayingView", whole(BattleView), CampaignView)


def _choice(campaign: Campaign, villain: str) -> Choice:
    undrawn = campaign.standalone and campaign.chosen != villain
    beneath = () if undrawn else campaign.beneath(villain)
    count = 2 if campaign.standalone else len(beneath)
    beaten = villain in campaign.defeated and not campaign.standalone
    steps = bam_steps(campaign, map(full_name, (villain, *beneath)))
    keys = {heroes: health_key(full_name(villain), heroes) for heroes in range(1, MOST_HEROES + 1)}
    entered = {heroes: campaign.facts[key] for heroes, key in keys.items() if key in campaign.facts}
    seats = (len(campaign.games[-1].players) if campaign.games else 0) or (3 if campaign.solo else 2)
    return Choice(villain, beaten, entered.get(seats, BASE_HEALTH) + count, count, steps, entered)


def _tokens_sum(campaign: Campaign) -> str:
    if campaign.mode != "super-villain" or campaign.standalone:
        return ""
    return f"6 − 2×{campaign.wins} + 2×{campaign.losses}"


def _winners(campaign: Campaign) -> tuple[str, ...]:
    if campaign.battle or not campaign.games:
        return ()
    game = campaign.games[-1]
    if game.result == "won":
        return tuple(dict.fromkeys(player or hero for player, hero in zip(game.players, game.heroes, strict=False)))
    return (campaign.super_villain or game.villain,) if campaign.mode == "super-villain" else ()


def view(campaign: Campaign) -> CampaignView:
    seen = CampaignView(
        status=campaign.status,
        standalone=campaign.standalone,
        standing=standing(campaign),
        game=len(campaign.games) + (campaign.status in ("between", "playing")),
        wins=campaign.wins,
        losses=campaign.losses,
        defeated=campaign.defeated,
        locked_heroes=campaign.locked,
        action_tokens=campaign.action_tokens,
        action_tokens_sum=_tokens_sum(campaign),
        stack=bam_steps(campaign, map(full_name, campaign.defeated)),
        choices=tuple(_choice(campaign, villain) for villain in FIVE) if campaign.status == "between" else (),
        games=tuple(
            GameView(
                game.villain,
                game.result,
                game.heroes,
                game.ending,
                game.players,
                game.locations,
                game.rounds,
                game.copied,
            )
            for game in campaign.games
        ),
        mode=campaign.mode,
        super_villain=campaign.super_villain,
        chosen=campaign.chosen,
        winners=_winners(campaign),
        solo=campaign.solo,
        solo_knockouts=campaign.solo_knockouts,
        challenges=campaign.challenges,
    )
    return PlayingView(**vars(battle_view(campaign.live())) | vars(seen)) if campaign.battle else seen
