"""Setting a game up."""

from typing import Annotated, Any, Self

from pydantic import Field

from assistant.core.content import NEWEST
from assistant.core.model import Move, Name, New, Prose
from assistant.core.moved import answer_moved_names
from assistant.core.play import Play
from assistant.core.references import Ref
from assistant.core.refusal import Refusal
from assistant.core.words import find, listed, named, repeated
from assistant.games.united.rules import catalogue, challenges, placing, printed, solo
from assistant.games.united.rules.battle import (
    ANY_CASE,
    RING,
    Battle,
    Figure,
    Hero,
    HeroName,
    Location,
    LocationName,
    Mode,
    PlayerName,
    Team,
    TeamName,
    VillainName,
    opposite,
)
from assistant.games.united.rules.challenges import ChallengeName
from assistant.games.united.rules.composing import whole
from assistant.games.united.rules.heroes import admitted
from assistant.games.united.rules.installed import packs
from assistant.games.united.rules.placing import drawable_locations
from assistant.games.united.rules.ring import deal_threats
from assistant.games.united.rules.villains import villain_named, villain_of

MOST_HEROES = 6


class Lineup(Move):
    """What a single game and a campaign's game are both set up with."""

    heroes: tuple[HeroName, ...] = ()
    players: tuple[Annotated[Prose, Ref("player")], ...] = Field(default=(), title="Who plays each hero")
    locations: tuple[LocationName, ...] = Field(default=(), title="Locations, clockwise")
    draw_rest: bool = Field(default=False, title="Draw any Locations short of six")
    villain_start: LocationName | None = Field(default=None, title="Where the villain starts")
    hero_start: LocationName | None = Field(default=None, title="Or where the heroes start")
    boxes: tuple[Annotated[Name, Ref("box")], ...] = Field(default=(), title="Boxes to draw from")
    own_deal: bool = Field(default=False, title="We deal the Threats ourselves")
    mirror: bool = Field(default=False, title="Mirror the board")


class Variants(New, solo.SoloOptions):
    """A first move that may ask for solo or for Challenges, and with them for the newest content."""

    challenges: tuple[ChallengeName, ...] = ()

    def prepared(self) -> Self:
        later = self.solo or self.challenges or self.solo_knockouts is not None or getattr(self, "mode", "") == "solo"
        return self.but(content=NEWEST) if later else self


class NewGame(Variants, Lineup):
    """The first move of a single game."""

    villain: VillainName
    mode: Annotated[Mode, ANY_CASE] = "standard"
    teams: dict[TeamName, tuple[HeroName, ...]] | None = None
    villain_health: printed.Health | None = None
    hero_turns: Annotated[int, Field(ge=1, le=12)] | None = Field(default=None, title="Hero turns per villain turn")
    accelerated: bool = Field(default=False, title="Accelerated Villain")
    super_villain: PlayerName | None = Field(default=None, title="Who plays the villain")


def _heroes(move: Lineup, most: int, locked: tuple[str, ...], play: Play) -> list[Hero]:
    count = len(move.heroes)
    if not 1 <= count <= MOST_HEROES:
        raise Refusal(f"Choose 2 to {most} heroes.", "setup")
    if not 2 <= count <= most:
        play.forbid(f"This game takes 2 to {most} heroes, not {count}.", "setup")
    if len(move.players) > count or any(len(player) > 80 for player in move.players):
        raise Refusal("Name at most one player for each hero, in at most 80 characters.")
    names: list[str] = []
    for name in (admitted(each, locked, play) for each in move.heroes):
        if find(name, names):
            play.forbid(f"{name} is picked twice; each hero can be at the table once.", "setup")
            # Moves name a hero, so a second copy needs a name of its own.
            name = next(copy for n in range(2, 9) if not find(copy := f"{name[:76]} ({n})", (*names, *move.heroes)))
        names.append(name)
    players = (*(" ".join(player.split()) for player in move.players), *[""] * count)
    return [whole(Hero)(name=name, player=player) for name, player in zip(names, players, strict=False)]


def _locations(move: Lineup, dashboard: dict[str, Any], number: int, play: Play) -> list[str]:
    chosen = [catalogue.spelled("locations", name) for name in move.locations]
    if len(chosen) > RING or (0 < len(chosen) < RING and not move.draw_rest):
        raise Refusal(f"The ring has {RING} Locations, not {len(chosen)}.", "locations")
    if twice := repeated(chosen):
        raise Refusal(f"{twice} is in the ring twice.", "locations")
    if len(chosen) == RING:
        return chosen
    chosen = placing.with_required(chosen, dashboard)
    drawn = play.dice.sample(f"locations {number}", drawable_locations(move.boxes, chosen), RING - len(chosen))
    if drawn:
        play.note(f"Locations drawn: {listed(drawn).removesuffix('.')}.", "locations")
    return placing.facing([*chosen, *drawn], dashboard)


def _check_mode(
    villain: str, dashboard: dict[str, Any], heroes: list[Hero], fields: dict[str, Any], play: Play
) -> None:
    if fields.get("solo") and len(heroes) != solo.HEROES:
        play.forbid(f"Solo takes {solo.HEROES} heroes, not {len(heroes)}.", "solo")
    if fields.get("mode") == "super-villain" and dashboard.get("super_villain") == {}:
        play.forbid(f"{villain} has no Super Villain mode: the dashboard gives the heroes no tokens.", "super-villain")
    for hero in heroes if fields.get("content") else ():
        if catalogue.anti_hero(villain, hero.name):
            play.forbid(f"{hero.name} cannot be both a hero and the villain.", "anti-heroes")


def laid_out(
    move: Lineup, villain: str, play: Play, *, teams: dict[str, tuple[str, ...]] | None = None, **fields: Any
) -> Battle:
    """A game at the start of the villain's first turn. `fields` are further fields of the `Battle`."""
    rules, number = villain_named(villain, fields.get("content", 0)), fields.get("number", 1)
    play.new_turn()
    play.label = f"Set up against {catalogue.called(villain)}"
    names = listed(catalogue.spelled("heroes", hero) for hero in move.heroes)
    play.note(f"{names} {'faces' if len(move.heroes) == 1 else 'face'} {catalogue.called(villain)}.", "setup")
    heroes = _heroes(move, MOST_HEROES if teams else 4, fields.get("locked", ()), play)
    dashboard = catalogue.dashboard(villain, rules.content)
    _check_mode(villain, dashboard, heroes, fields, play)
    if fields.get("solo"):
        player = next((hero.player for hero in heroes if hero.player), "")
        heroes = [hero.but(player=player) for hero in heroes]
    ring = _locations(move, dashboard, number, play)
    if move.villain_start and move.hero_start:
        raise Refusal("Name one start: the other is opposite it.", "setup")
    if move.hero_start:
        lair = opposite(ring.index(named(move.hero_start, ring, "Location in the ring")))
    elif move.villain_start:
        lair = ring.index(named(move.villain_start, ring, "Location in the ring"))
    elif dashboard.get("lair") in ring:
        lair = ring.index(dashboard["lair"])
    else:
        lair = play.dice.pick(f"villain start {number}", range(RING))
    start = opposite(lair)
    battle = whole(Battle)(
        villain=villain,
        heroes=tuple(hero.but(at=start, team=_team_of(hero.name, teams)) for hero in heroes),
        figures=(whole(Figure)(at=lair),) * (len(rules.figure_names) or 1),
        locations=tuple(whole(Location)(name=name) for name in ring),
        start=start,
        teams=tuple(whole(Team)(name=name) for name in teams or [""]),
        master_plan=printed.master_plan_size(fields["facts"], villain, len(heroes), rules.content) - 1,
        own_deal=move.own_deal,
        mirror=move.mirror,
        **fields,
    )
    battle = deal_threats(rules.arrange(battle), play)
    battle = battle.but(under_pressure=rules.under_pressure(battle))
    for team in range(len(battle.teams)):
        battle = battle.with_team(team, can_damage=not rules.protection(battle, ()))
    for pack in packs():
        battle = pack.set_up(battle, play)
    battle = rules.turn_begins(battle, play)
    play.instruct(
        f"Play a Master Plan card for {catalogue.called(villain)}", "turns", "The villain goes first.", "turn"
    )
    return battle


def _team_of(hero: str, teams: dict[str, tuple[str, ...]] | None) -> str:
    if teams is None:
        return ""
    homes = [team for team, members in teams.items() if find(hero, members)]
    if len(homes) != 1:
        raise Refusal(f"{hero} must be in exactly one team.", "team-vs-team")
    return homes[0]


def _with_teams(move: NewGame) -> NewGame:
    """The move with its teams checked, and with whichever of heroes and teams it left to be worked out."""
    if move.mode != "team-vs-team":
        if move.teams or move.hero_turns or move.accelerated:
            raise Refusal("“teams”, “hero_turns” and “accelerated” belong to Team vs Team.", "team-vs-team")
        return move.but(teams=None)
    teams = move.teams or {"Blue": move.heroes[::2], "Gold": move.heroes[1::2]}
    if len(teams) != 2 or repeated(teams) or not all(teams.values()):
        raise Refusal("Team vs Team needs two teams, each with a name and heroes of its own.", "team-vs-team")
    turns = range(max(map(len, teams.values())))
    heroes = move.heroes or tuple(team[turn] for turn in turns for team in teams.values() if turn < len(team))
    for members in teams.values():
        for member in members:
            named(member, heroes, "hero at this table")
    return move.but(teams=teams, heroes=heroes)


def start(move: NewGame, play: Play) -> Battle:
    move, villain = _with_teams(move), catalogue.spelled("villains", move.villain)
    alone, knockouts = move.solo_rules(move.mode)
    chosen = challenges.checked(move.challenges, move.mode, alone, play)
    accelerated = move.accelerated or any(challenges.known()[name].accelerates for name in chosen)
    battle = laid_out(
        move,
        villain,
        play,
        teams=move.teams,
        facts=move.facts,
        content=move.content,
        mode="solo" if alone and move.mode == "standard" else move.mode,
        solo=alone,
        solo_knockouts=knockouts,
        challenges=chosen,
        hero_turns=move.hero_turns or (2 if accelerated else 3),
        accelerated=accelerated,
        super_villain=move.super_villain or "",
    )
    if move.villain_health not in (None, villain_of(battle).base_health(battle)):
        battle = play.remember(battle, printed.health_key(villain, len(battle.heroes)), move.villain_health)
    for pack in packs():
        battle = pack.started(battle, move, play)
    return battle


answer_moved_names(__name__)
