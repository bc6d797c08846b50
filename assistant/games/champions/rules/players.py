"""Starting a table, and who plays whom."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from pydantic import Field

from assistant.core.model import Instruction, Model, Move, Name, New
from assistant.core.moved import answer_moved_names
from assistant.core.play import Play
from assistant.core.references import Ref
from assistant.core.refusal import Refusal
from assistant.core.words import find, listed, named, repeated
from assistant.games.champions.rules.facts import heroes, heroes_called
from assistant.games.champions.rules.state import PlayerName, PlayerState, S

HitPoints = Annotated[int, Field(ge=1, le=99)]
FirstScenario = Annotated[int, Field(ge=1, le=5, title="Scenario to start at")]
HERO_FACT = "hero:"


class Seat(Model):
    name: PlayerName
    hero: Annotated[Name, Ref("hero")]
    hit_points: HitPoints | None = Field(default=None, title="Printed hit points, for a hero that the list lacks")
    played_by: PlayerName | None = Field(default=None, title="Player who runs this hero as their second")
    aspect: Name | None = None


class NewGame(New):
    """Each kind of table extends this."""

    players: tuple[Seat, ...] = Field(min_length=1, max_length=4)


class Identity(Move):
    """Corrects a player's name or hero."""

    do = "identity"
    player: PlayerName
    name: Name | None = None
    hero: Annotated[Name, Ref("hero")] | None = None
    hit_points: HitPoints | None = Field(default=None, title="Printed hit points, for a hero that the list lacks")


def typed_heroes(facts: Mapping[str, Any]) -> dict[str, int]:
    """The heroes that the players added, with their hit points."""
    return {key.removeprefix(HERO_FACT): value for key, value in facts.items() if key.startswith(HERO_FACT)}


def seated(seat: Seat, facts: Mapping[str, Any], kind: type[PlayerState] = PlayerState) -> PlayerState:
    found = heroes_called(seat.hero)
    if len(found) > 1:
        choices = listed((f"“{hero.full_name}”, card {hero.code}" for hero in found), "or")
        raise Refusal(f"More than one hero is called {seat.hero}. Say which: {choices}.", "identity")
    if found:
        hero = found[0]
        return kind(name=seat.name, hero=hero.short_name, hero_code=hero.code, printed_hit_points=hero.hit_points)
    known = typed_heroes(facts)
    name = find(seat.hero, known) or seat.hero
    hit_points = seat.hit_points or known.get(name)
    if hit_points is None:
        try:
            named(name, (hero.name for hero in heroes().values()), "hero")
        except Refusal as unknown:
            way_out = "To add a hero that the list lacks, give its printed hit points too."
            raise Refusal(f"{unknown.message} {way_out}", "identity") from None
    return kind(name=seat.name, hero=name, hero_code=None, printed_hit_points=hit_points or 1)


def _checked(campaign: S, newcomers: Sequence[PlayerState], play: Play) -> S:
    if twice := repeated(player.name for player in campaign.everyone):
        raise Refusal(f"Two players are called {twice}. Give each a different name.")
    if newcomers and (twice := repeated(player.hero for player in campaign.everyone)):
        play.forbid(f"Two players have chosen {twice}, and each hero is unique.", "faq-unique")
    for player in newcomers:
        if player.hero_code is None:
            campaign = play.remember(campaign, HERO_FACT + player.hero, player.printed_hit_points)
    return campaign


def new_table(kind: type[S], move: NewGame, play: Play, **fields: Any) -> S:
    """The first state of a table, with its players seated. `fields` are those that the move decides."""
    own = [seat.name for seat in move.players if not seat.played_by]
    players = tuple(
        seated(seat, move.facts, kind.player_type).but(
            played_by=named(seat.played_by, own, "player") if seat.played_by else "", aspect=seat.aspect or ""
        )
        for seat in move.players
    )
    campaign = kind(facts=move.facts, content=move.content, players=players, **fields)
    who = listed(f"{player.name} as {player.hero}" for player in campaign.players)
    if campaign.standalone:
        play.note(f"A game of {campaign.scenario.name}: {who}.", "standalone")
    elif campaign.won_before:
        play.note(f"The campaign goes on from a paper log, at scenario {campaign.scenario.number}: {who}.", "joining")
    elif campaign.expert_campaign:
        play.note(f"An expert campaign begins: {who}.", "expert-campaign")
    else:
        play.note(f"The campaign begins: {who}.", "campaign")
    return _checked(campaign, campaign.players, play)


def _readdressed(instruction: Instruction, old: str, new: str) -> Instruction:
    """With the answers that wait for a player made out to their new name."""
    answers = (
        each.but(move=each.move | {key: new for key in ("player", "owner") if each.move.get(key) == old})
        for each in instruction.answers
    )
    return instruction.but(answers=tuple(answers))


def _renamed(campaign: S, old: str, new: str, play: Play) -> S:
    def called(player: Mapping[str, Any]) -> dict[str, str]:
        return {key: new for key in ("name", "played_by") if player[key] == old}

    play.note(f"{old} is now called {new}.", "campaign-log")
    return campaign.renamed(old, new).but(
        players=tuple(each.but(**called(dict(each))) for each in campaign.players),
        away={at: each | called(each) for at, each in campaign.away.items()},
        to_do=tuple(_readdressed(each, old, new) for each in campaign.to_do),
    )


def identity(campaign: S, move: Identity, play: Play) -> S:
    absent = find(move.player, (each["name"] for each in campaign.away.values()))
    if absent and move.name not in (None, absent) and not (move.hero or move.hit_points):
        return _checked(_renamed(campaign, absent, move.name or absent, play), [], play)
    seat = campaign.seat(move.player)
    old = campaign.players[seat]
    new = seated(
        Seat(name=move.name or old.name, hero=move.hero or old.hero_code or old.hero, hit_points=move.hit_points),
        {HERO_FACT + old.hero: old.printed_hit_points} | campaign.facts,
    )
    if new.name != old.name:
        campaign = _renamed(campaign, old.name, new.name, play)
    recast = (new.hero, new.printed_hit_points) != (old.hero, old.printed_hit_points)
    if recast:
        if new.hero != old.hero:
            if campaign.record or campaign.board:
                play.forbid(f"{old.name} keeps {old.hero} until the campaign ends.", "identity")
            campaign = campaign.with_player(seat, hero=new.hero, hero_code=new.hero_code, deck=None)
        play.note(f"{new.name} plays {new.hero}: {new.printed_hit_points} hit points.", "identity")
        campaign = campaign.with_player(seat, printed_hit_points=new.printed_hit_points)
    if not play.notes:
        raise Refusal(f"That changes nothing about {old.name}.")
    return _checked(campaign, [new] if recast else [], play)


answer_moved_names(__name__)
