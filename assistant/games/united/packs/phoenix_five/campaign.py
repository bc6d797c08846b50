"""The campaign: who has been beaten, and setting up the next game."""

from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from assistant.core.chronicle import options_text, parts
from assistant.core.game import Finished, Seated, Status
from assistant.core.model import Model, Move, State
from assistant.core.play import Play
from assistant.core.refusal import Refusal
from assistant.core.words import counted, listed, named, repeated
from assistant.games.united.rules import challenges, solo
from assistant.games.united.rules.battle import ANY_CASE, Battle, PlayerName, VillainName
from assistant.games.united.rules.catalogue import short, spelled
from assistant.games.united.rules.composing import whole
from assistant.games.united.rules.history import finished, people, rival, winning_side
from assistant.games.united.rules.setup import Lineup, Variants, laid_out

FIVE = ("Cyclops", "Emma Frost", "Colossus", "Magik", "Namor")
CampaignMode = Literal["standard", "super-villain", "solo"]
if TYPE_CHECKING:
    _StoredBattle = Battle
else:
    _StoredBattle = whole(Battle)


class Played(Model):
    villain: str
    result: Literal["won", "lost"]
    heroes: tuple[str, ...]
    """In turn order at the end, followed by any who were banished."""
    players: tuple[str, ...]
    """One for each seat."""
    locations: tuple[str, ...]
    ending: str
    rounds: int = 0
    """0 for a game that was recorded without them."""
    copied: bool = False
    """It was played before the app was used. Only its villain and result are known, and History leaves it out."""


class Campaign(State):
    mode: CampaignMode = "standard"
    standalone: bool = False
    super_villain: str = ""
    games: tuple[Played, ...] = ()
    chosen: str | None = None
    """A standalone game's villain, once the dashboards beneath have been drawn."""
    drawn: tuple[str, ...] = ()
    battle: _StoredBattle | None = None
    """Stored without facts, overrides and instructions: they are the campaign's."""
    solo: bool = False
    solo_knockouts: int = 0
    challenges: tuple[str, ...] = ()

    @property
    def defeated(self) -> tuple[str, ...]:
        """Oldest first. A standalone game's drawn dashboards count."""
        return tuple(dict.fromkeys((*self.drawn, *(game.villain for game in self.games if game.result == "won"))))

    @property
    def locked(self) -> tuple[str, ...]:
        return tuple(sorted(set(FIVE) - set(self.defeated)))

    @property
    def wins(self) -> int:
        return sum(game.result == "won" for game in self.games)

    @property
    def losses(self) -> int:
        return len(self.games) - self.wins

    @property
    def wins_needed(self) -> int:
        return 1 if self.standalone else 3 if self.mode == "super-villain" else len(FIVE)

    @property
    def status(self) -> Status:
        if self.battle:
            return "playing"
        best_of_five = self.mode == "super-villain" and not self.standalone
        if self.losses >= (3 if best_of_five else 1):
            return "lost"
        # A villain fought twice, against the rule, is still only one of the five.
        score = self.wins if best_of_five or self.standalone else len(self.defeated)
        return "won" if score >= self.wins_needed else "between"

    @property
    def action_tokens(self) -> int:
        if self.mode != "super-villain":
            return 0
        return self.overridden("action_tokens", 6 if self.standalone else 6 - 2 * self.wins + 2 * self.losses)

    @property
    def mode_name(self) -> str:
        kind = "standalone" if self.standalone else "campaign"
        ways = [", Super Villain" if self.mode == "super-villain" else "", ", Solo" if self.solo else ""]
        return challenges.mode_name(f"Phoenix Five {kind}{''.join(ways)}", self.challenges)

    def beneath(self, villain: str) -> tuple[str, ...]:
        """The dashboards that would lie under this one, top first."""
        return tuple(each for each in reversed(self.defeated) if each != villain)

    def live(self) -> Battle:
        if self.battle is None:
            over = self.status != "between"
            raise Refusal("The campaign is over." if over else "No game is in play: begin one first.", "campaign")
        return self.battle.but(facts=self.facts, overrides=self.overrides, to_do=self.to_do)

    def history(self) -> tuple[Finished, ...]:
        return tuple(
            Finished(
                full_name(game.villain),
                game.result,
                people(game.players),
                game.heroes,
                self.mode_name,
                rival(self.super_villain, self.mode, game.players),
                seats=tuple(Seated(player, hero) for player, hero in zip(game.players, game.heroes, strict=False)),
                setup=(
                    *parts("beneath", self.but(games=self.games[:number]).beneath(game.villain)),
                    *parts("locations", game.locations),
                    *parts("challenges", self.challenges),
                ),
                difficulty=challenges.difficulty(self.challenges),
                rounds=game.rounds,
                winner=winning_side(game.result, self.mode),
                options=options_text(
                    mode=self.mode,
                    super_villain=self.super_villain,
                    challenges=self.challenges,
                    **solo.options(self.mode, self.solo, self.solo_knockouts),
                ),
                ending=game.ending if game.result == "lost" else "",
            )
            for number, game in enumerate(self.games)
            if not game.copied
        )


class NewCampaign(Variants):
    mode: Annotated[CampaignMode, ANY_CASE] = "standard"
    standalone: bool = False
    super_villain: PlayerName | None = Field(default=None, title="Who plays the villain")


class DrawDashboards(Move):
    """Chooses a standalone game's villain, and draws or names the two beneath."""

    do = "draw_dashboards"
    villain: VillainName
    beneath: tuple[VillainName, ...] = Field(default=(), title="Drawn by hand, top first")


class CopyGame(Move):
    """Takes over the next game of a campaign that was begun on paper."""

    do = "copy_game"
    villain: VillainName
    result: Annotated[Literal["won", "lost"], ANY_CASE] = "won"


class Begin(Lineup):
    do = "begin"
    villain: VillainName


def full_name(villain: str) -> str:
    return f"{villain} (Phoenix Five)"


def _one_of_five(name: str) -> str:
    return named(short(spelled("villains", name)), FIVE, "Phoenix Five villain")


def start(move: NewCampaign, play: Play) -> Campaign:
    alone, knockouts = move.solo_rules(move.mode)
    campaign = Campaign(
        facts=move.facts,
        content=move.content,
        mode="solo" if alone and move.mode == "standard" else move.mode,
        solo=alone,
        solo_knockouts=knockouts,
        challenges=challenges.checked(move.challenges, move.mode, alone, play),
        standalone=move.standalone,
        super_villain=move.super_villain or "",
    )
    play.label = campaign.mode_name
    play.instruct("Choose a villain to face", "standalone" if move.standalone else "campaign")
    return campaign


def _check_between(campaign: Campaign) -> None:
    if campaign.status != "between":
        raise Refusal("A game is already in play." if campaign.battle else "The campaign is over.", "campaign")


def draw_dashboards(campaign: Campaign, move: DrawDashboards, play: Play) -> Campaign:
    _check_between(campaign)
    if not campaign.standalone:
        raise Refusal("Dashboards are drawn only for a standalone game.", "standalone")
    villain, beneath = _one_of_five(move.villain), tuple(map(_one_of_five, move.beneath))
    if beneath and (len(beneath) != 2 or repeated((villain, *beneath))):
        raise Refusal(f"Name two different dashboards, other than {villain}'s.", "standalone")
    beneath = beneath or play.dice.sample(f"dashboards under {villain}", set(FIVE) - {villain}, 2)
    play.note(f"Draw for {villain}: {listed(beneath)} lie beneath, and count as defeated.", "standalone")
    return campaign.but(chosen=villain, drawn=beneath[::-1])


def copy_game(campaign: Campaign, move: CopyGame, play: Play) -> Campaign:
    _check_between(campaign)
    villain = _one_of_five(move.villain)
    if campaign.standalone:
        raise Refusal("A standalone game has no earlier games.", "standalone")
    if not all(game.copied for game in campaign.games):
        raise Refusal("Games from a paper log come before the first one played here.", "campaign")
    if villain in campaign.defeated:
        raise Refusal(f"{villain} has already been defeated.", "campaign")
    ending = f"The heroes {'beat' if move.result == 'won' else 'lost to'} {villain}."
    game = Played(villain=villain, result=move.result, heroes=(), players=(), locations=(), ending=ending, copied=True)
    campaign = campaign.but(games=(*campaign.games, game), overrides={})
    if campaign.status != "between":
        raise Refusal("That game ended the campaign, so nothing would be left to play.", "campaign")
    play.label = f"Copy game {len(campaign.games)}: {villain}"
    play.note(f"Game {len(campaign.games)}, from your log: {ending}", "campaign")
    return campaign


def begin(campaign: Campaign, move: Begin, play: Play) -> Campaign:
    _check_between(campaign)
    villain = _one_of_five(move.villain)
    if campaign.standalone and campaign.chosen != villain:
        campaign = draw_dashboards(campaign, DrawDashboards(villain=villain), play)
    if villain in campaign.defeated:
        play.forbid(f"{villain} has already been defeated.", "campaign")
    battle = laid_out(
        move,
        full_name(villain),
        play,
        facts=campaign.facts,
        content=campaign.content,
        mode=campaign.mode,
        solo=campaign.solo,
        solo_knockouts=campaign.solo_knockouts,
        challenges=campaign.challenges,
        number=len(campaign.games) + 1,
        beneath=tuple(map(full_name, campaign.beneath(villain))),
        locked=campaign.locked,
        action_tokens=campaign.action_tokens if campaign.mode == "super-villain" else None,
        super_villain=campaign.super_villain,
    )
    return with_battle(campaign, battle.but(overrides=campaign.overrides), play)


def with_battle(campaign: Campaign, battle: Battle, play: Play) -> Campaign:
    """Takes a game back into the campaign, and records it if it has ended."""
    campaign = campaign.but(facts=battle.facts, overrides=battle.overrides)
    if battle.result is None:
        return campaign.but(battle=battle.but(facts={}, overrides={}, to_do=()))
    (record,) = finished(battle, campaign.mode_name)
    game = Played(
        villain=short(battle.villain),
        result=battle.result,
        heroes=record.heroes,
        players=tuple(hero.player for hero in battle.heroes),
        locations=tuple(each.name for each in battle.locations),
        ending=battle.ending,
        rounds=record.rounds,
    )
    campaign = campaign.but(battle=None, overrides={}, games=(*campaign.games, game))
    if campaign.standalone:
        return campaign
    rule = "super-villain-campaign" if campaign.mode == "super-villain" else "campaign"
    if campaign.status != "between":
        play.note(f"The campaign is {campaign.status}: {standing(campaign)}.", rule)
        return campaign
    if game.result == "won":
        play.note(f"{game.villain}'s BAM! joined the stack, and the hero {game.villain} is unlocked.", "stacked-bam")
    if campaign.mode == "super-villain":
        tokens = counted(campaign.action_tokens, "Action token")
        play.note(f"{standing(campaign)}. The next game starts with {tokens}.", rule)
    return campaign


def standing(campaign: Campaign) -> str:
    if campaign.standalone:
        return campaign.games[-1].ending if campaign.games else "One game, with two dashboards beneath"
    if campaign.mode == "super-villain":
        return f"Heroes {campaign.wins}, villain {campaign.losses}"
    return f"{len(campaign.defeated)} of 5 defeated"
